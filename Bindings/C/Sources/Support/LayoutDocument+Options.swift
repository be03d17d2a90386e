import CLinkPath
import LinkPathDocuments
import LinkPathJSON

extension OptionResolver {
  func overridden(by members: [JSONValue.Member]) throws(LinkPathError) -> OptionResolver {
    var resolver = self
    for member in members { try resolver.override(member) }
    return resolver
  }
}

extension LayoutDocument {
  /// The command has this as a flag only, but a program's own options are not a stranger's document.
  private static let page: Option<Settings> = Option("page", "", "") { to, value throws(LinkPathError) in
    to.picture.page = try value.asPageSize()
  }

  static let resolver: OptionResolver<Settings> = {
    var resolver = OptionResolver(OptionTable.all + [page], initial: Settings())
    resolver.base.unit = .utf8
    resolver.ignoreKey("unit")
    return resolver
  }()

  private static let readingKeys: [String] = OptionTable.reading.map(\.info.key)

  func changing(options json: UnsafePointer<CChar>?) throws(LinkPathError) -> LayoutDocument {
    let members = try Argument.options(json)
    guard !members.isEmpty else { return self }
    if let late = members.first(where: { Self.readingKeys.contains($0.key) }) {
      throw LinkPathError(.invalidOption, "\(late.key.quoted) is for reading a text, so give it with the text")
    }
    var resolver = Self.resolver
    resolver.base = settings
    resolver.base.keysInOwnUnit.removeAll { key in members.contains { $0.key == key } }
    return try changing(resolver.overridden(by: members).base)
  }
}
