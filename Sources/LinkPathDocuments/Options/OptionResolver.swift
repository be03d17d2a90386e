import LinkPathJSON
import LinkPathMarkup

/// Settles a document's options. An override beats the document's key, which beats a default.
package struct OptionResolver<Target: Sendable>: Sendable {
  private let options: [String: Option<Target>]
  private var overriddenKeys: [String] = []
  /// The defaults with the overrides applied.
  package var base: Target

  package init(_ table: [Option<Target>], initial: Target) {
    options = Dictionary(uniqueKeysWithValues: table.map { ($0.info.key, $0) })
    base = initial
  }

  package mutating func setDefault(_ member: JSONValue.Member) throws(LinkPathError) {
    try option(named: member.key).apply(member.value, to: &base, naming: member.key)
  }

  package mutating func override(_ member: JSONValue.Member) throws(LinkPathError) {
    let option = try option(named: member.key)
    if !member.value.isNull || Self.takesNull(member.key) {
      try override(option, with: member.value, naming: member.key)
    }
  }

  package func overridden(by members: [JSONValue.Member]) throws(LinkPathError) -> OptionResolver {
    var resolver = self
    for member in members { try resolver.override(member) }
    return resolver
  }

  /// From now on no document sets this option.
  package mutating func ignoreKey(_ key: String) { overriddenKeys.append(key) }

  private func option(named key: String) throws(LinkPathError) -> Option<Target> {
    guard let option = options[key] else {
      throw LinkPathError(
        .invalidOption, "\(key.quoted) is not an option\(key.suggestion(from: options.keys.sorted()))")
    }
    return option
  }

  package mutating func override(_ option: Option<Target>, with value: JSONValue, naming name: String)
    throws(LinkPathError)
  {
    try option.apply(value, to: &base, naming: name)
    overriddenKeys.append(option.info.key)
  }

  /// Applies a document's keys to a copy of `base`.
  ///
  /// - Parameter contentKeys: The keys that are not options but are known all the same.
  package func resolve(_ json: JSONValue, contentKeys: [String], unknown: inout UnknownKeys) throws(LinkPathError)
    -> Target
  {
    guard let members = json.members else { throw json.notADocument }
    var target = base
    for member in members where !contentKeys.contains(member.key) {
      try apply(member, to: &target, contentKeys: contentKeys, unknown: &unknown)
    }
    return target
  }

  func apply(_ member: JSONValue.Member, to target: inout Target, contentKeys: [String], unknown: inout UnknownKeys)
    throws(LinkPathError)
  {
    guard let option = options[member.key] else {
      return unknown.note(member.key, known: contentKeys + options.keys.sorted())
    }
    guard !isOverridden(member.key), !member.value.isNull || Self.takesNull(member.key) else { return }
    do { try option.apply(member.value, to: &target, naming: member.key) } catch {
      guard Self.mayBeForeign(member.key) else { throw error }
      unknown.note(member.key, in: ", whose value is not of that option's kind,", known: [])
    }
  }

  /// For a service's post, to which the caller may have added options: what is not a valid one is the service's own.
  func applyLeniently(_ json: JSONValue, to target: inout Target) {
    for member in json.members ?? [] where !isOverridden(member.key) {
      guard let option = options[member.key], !SocialPost.owns(key: member.key, of: json) else { continue }
      try? option.apply(member.value, to: &target, naming: member.key)
    }
  }

  func isOverridden(_ key: String) -> Bool { overriddenKeys.contains(key) }

  /// Documents often carry data of their own under these keys, which must not keep them from being read.
  private static func mayBeForeign(_ key: String) -> Bool {
    ["title", "author", "date", "site", "words"].contains(key)
  }

  /// For these `null` means "no limit". For the rest it is as if the key were absent.
  private static func takesNull(_ key: String) -> Bool { ["width", "height", "maxLines"].contains(key) }
}

extension JSONValue {
  var notADocument: LinkPathError { LinkPathError(.invalidDocument, "a document is a JSON object, not \(summary)") }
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
