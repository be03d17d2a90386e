import LinkPathDocuments
import LinkPathJSON
import LinkPathMarkup

/// Reads documents under a caller's options. Those win over a document's keys, which win over the caller's `defaults`.
struct DocumentReader {
  private static let keysWithOffsets: [String] = ["spans", "ranges", "token"]

  private let format: InputFormat
  private let options: [JSONValue.Member]
  /// The options that are not settings, and so become keys of each document.
  private var content: [JSONValue.Member] = []
  private var resolver: OptionResolver<Settings> = LayoutDocument.resolver

  init(format: InputFormat, options: [JSONValue.Member]) throws(LinkPathError) {
    self.format = format
    self.options = options
    for defaults in options where defaults.key == "defaults" {
      guard let members = defaults.value.members else {
        throw defaults.value.mismatch("an object").located(at: "defaults")
      }
      for member in members { try resolver.setDefault(member) }
    }
    for member in options where member.key != "defaults" {
      if member.key == "spans" || member.key == "id" { content.append(member) } else { try resolver.override(member) }
    }
  }

  func documents(in input: UnsafeBufferPointer<UInt8>) throws(LinkPathError) -> [LayoutDocument] {
    guard input.count <= Limits.documentBytes else { throw Limits.documentTooLarge }
    // Offsets must count the caller's own bytes, so a byte-order mark stays.
    let json =
      format == .text
      ? .object([.init("text", .string(try String(utf8Text: input, isFile: false)))])
      : try format.json(from: input, isExact: true)
    guard let entries = SocialPost.entries(in: json) else { return [try document(json)] }
    var documents: [LayoutDocument] = []
    for (index, entry) in entries.enumerated() {
      do { documents.append(try document(entry)) } catch { throw error.located(at: "post \(index)") }
    }
    return documents
  }

  private func document(_ entry: JSONValue) throws(LinkPathError) -> LayoutDocument {
    let resolver = try resolver(for: entry)
    let whole =
      content.isEmpty
      ? entry
      : entry.members.map { .object($0.filter { own in !content.contains { $0.key == own.key } } + content) } ?? entry
    guard let service = SocialPost.Service(rawValue: format.rawValue) else {
      return try LayoutDocument(whole, resolver: resolver)
    }
    return try LayoutDocument(post: whole, from: service, resolver: resolver)
  }

  /// A document's own offsets mean what they do to the command, but no document changes what the caller's count.
  private func resolver(for entry: JSONValue) throws(LinkPathError) -> OptionResolver<Settings> {
    var own = resolver
    own.base.keysInOwnUnit = Self.keysWithOffsets.filter { key in
      entry[key] != nil && !options.contains { $0.key == key }
    }
    if !own.base.keysInOwnUnit.isEmpty {
      do { own.base.ownUnit = try entry["unit"]?.choice() } catch { throw error.located(at: "unit") }
    }
    return own
  }
}
