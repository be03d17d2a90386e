import LinkPathJSON
import LinkPathMarkup

/// Settles a document's options. A flag beats the document's key, which beats a default.
package struct OptionResolver<Target: Sendable>: Sendable {
  private let options: [String: Option<Target>]
  private let flags: [JSONValue.Member]
  /// The defaults with the flags applied.
  package private(set) var base: Target

  /// - Parameter flags: By key, their arguments already turned into JSON.
  package init(
    _ table: [Option<Target>], initial: Target, defaults: [JSONValue.Member] = [], flags: [JSONValue.Member] = []
  ) throws(LinkPathError) {
    options = Dictionary(uniqueKeysWithValues: table.map { ($0.info.key, $0) })
    (self.flags, base) = (flags.filter { flag in table.contains { $0.info.key == flag.key } }, initial)
    for member in defaults {
      guard let option = options[member.key] else {
        let hint = member.key.suggestion(from: options.keys.sorted())
        throw LinkPathError(.invalidOption, "--defaults: \(member.key.quoted) is not an option\(hint)")
      }
      try option.apply(member.value, to: &base, naming: "--defaults: \(member.key)")
    }
    for member in flags {
      if let option = options[member.key] { try option.apply(member.value, to: &base, naming: "--\(option.info.flag)") }
    }
  }

  /// - Parameter contentKeys: The keys that are not options but are known all the same.
  package func resolve(_ json: JSONValue, contentKeys: [String], unknown: inout UnknownKeys) throws(LinkPathError)
    -> Target
  {
    guard let members = json.members else {
      throw LinkPathError(.invalidDocument, "a document is a JSON object, not \(json.summary)")
    }
    var target = base
    for member in members where !contentKeys.contains(where: member.key.isSame) {
      guard let option = options[member.key] else {
        unknown.note(member.key, known: contentKeys + options.keys.sorted())
        continue
      }
      guard !isSetByFlag(member.key), !member.value.isNull || Self.takesNull(member.key) else { continue }
      try option.apply(member.value, to: &target, naming: member.key)
    }
    return target
  }

  /// For a service's post, to which the caller may have added options: what is not a valid one is the service's own.
  func resolveLeniently(_ json: JSONValue) -> Target {
    var target = base
    for member in json.members ?? [] where !isSetByFlag(member.key) {
      guard let option = options[member.key], !SocialPost.owns(key: member.key, of: json) else { continue }
      try? option.apply(member.value, to: &target, naming: member.key)
    }
    return target
  }

  func isSetByFlag(_ key: String) -> Bool { flags.contains { $0.key.isSame(as: key) } }

  /// For these `null` means "no limit". For the rest it is as if the key were absent.
  private static func takesNull(_ key: String) -> Bool { ["width", "height", "maxLines"].contains(key) }
}

/// Collects warnings about keys that mean nothing, each once.
package struct UnknownKeys {
  private static let mostReported: Int = 20

  private var keys: [String] = []
  package private(set) var warnings: [LinkPathWarning] = []

  package init() {}

  package mutating func note(_ key: String, in place: String = "", known: @autoclosure () -> [String]) {
    guard keys.count < Self.mostReported, !keys.contains(key) else { return }
    keys.append(key)
    warnings.append(
      LinkPathWarning(.unknownKey, "the key \(key.quoted)\(place) was ignored\(key.suggestion(from: known()))"))
  }
}
