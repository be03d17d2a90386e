import CLinkPath
import LinkPathDocuments
import LinkPathJSON
import LinkPathMarkup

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

  private static let resolver: OptionResolver<Settings> = {
    var settings = Settings()
    settings.unit = .utf8
    return OptionResolver(OptionTable.all + [page], initial: settings)
  }()

  private static let readingKeys: [String] = OptionTable.reading.map(\.info.key)

  static func read(_ input: UnsafeBufferPointer<UInt8>, as format: InputFormat, options: [JSONValue.Member])
    throws(LinkPathError)
    -> [LayoutDocument]
  {
    func isContent(_ member: JSONValue.Member) -> Bool { member.key == "spans" || member.key == "id" }
    guard input.count <= Limits.documentBytes else { throw Limits.documentTooLarge }
    let resolver = try resolver.overridden(by: options.filter { !isContent($0) })
    let content = options.filter(isContent)
    // Offsets must count the caller's own bytes, so a byte-order mark stays.
    let json =
      format == .text
      ? .object([.init("text", .string(try Encodings.decodeUTF8(input)))]) : try format.json(from: input, isExact: true)
    func document(_ entry: JSONValue) throws(LinkPathError) -> LayoutDocument {
      let whole =
        content.isEmpty
        ? entry
        : entry.members.map { .object($0.filter { own in !content.contains { $0.key == own.key } } + content) } ?? entry
      guard let service = SocialPost.Service(rawValue: format.rawValue) else {
        return try LayoutDocument(whole, resolver: resolver)
      }
      return try LayoutDocument(post: whole, from: service, resolver: resolver)
    }
    guard let entries = SocialPost.entries(in: json) else { return [try document(json)] }
    var documents: [LayoutDocument] = []
    for (index, entry) in entries.enumerated() {
      do { documents.append(try document(entry)) } catch { throw error.located(at: "post \(index)") }
    }
    return documents
  }

  func changing(options json: UnsafePointer<CChar>?) throws(LinkPathError) -> LayoutDocument {
    let members = try Argument.options(json)
    guard !members.isEmpty else { return self }
    if let late = members.first(where: { Self.readingKeys.contains($0.key) }) {
      throw LinkPathError(.invalidOption, "\(late.key.quoted) is for reading a text, so give it with the text")
    }
    var resolver = Self.resolver
    resolver.base = settings
    return try changing(resolver.overridden(by: members).base)
  }
}
