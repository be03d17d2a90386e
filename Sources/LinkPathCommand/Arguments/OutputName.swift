import LinkPathDocuments

/// The value of `-o`: a path in which `{index}` and `{id}` stand for a picture's place in its batch and its document's id.
struct OutputName: Sendable {
  private enum Piece: Equatable {
    case text(Substring)
    case index, id
  }

  /// File systems allow 255 bytes, and the rest of the name needs some.
  private static let longestID: Int = 180

  private var pieces: [Piece] = []

  init(_ pattern: String) throws(LinkPathError) {
    var rest = pattern[...]
    while let close = rest.firstIndex(of: "}") {
      defer { rest = rest[close...].dropFirst() }
      guard let open = rest[..<close].lastIndex(of: "{") else {
        pieces.append(.text(rest[...close]))
        continue
      }
      let name = String(rest[open..<close].dropFirst())
      guard let piece = ["index": Piece.index, "id": .id][name] else {
        throw usage("-o knows the placeholders {index} and {id}, but not \("{\(name)}".quoted)")
      }
      pieces += [.text(rest[..<open]), piece]
    }
    pieces.append(.text(rest))
  }

  var hasPlaceholders: Bool { pieces.contains(.index) || pieces.contains(.id) }
  /// Whether two documents could be given the same path.
  var dependsOnID: Bool { pieces.contains(.id) && !pieces.contains(.index) }

  func path(index: String, id: SpanID?) throws(LinkPathError) -> String {
    guard id?.value.isEmpty == false || !pieces.contains(.id) else {
      throw LinkPathError(.invalidOption, "-o has {id}, but the document has no id; give it one, or use {index}")
    }
    return pieces.map { piece in
      switch piece {
      case .text(let text): String(text)
      case .index: index
      case .id: Self.fileName(for: id?.value ?? "")
      }
    }.joined()
  }

  /// Different ids get different names, none of which is hidden, looks like a flag or leaves its folder.
  private static func fileName(for id: String) -> String {
    var name = id.percentEncoded { byte in
      (0x30...0x39).contains(byte) || (0x61...0x7A).contains(byte | 0x20) || "-_.".utf8.contains(byte)
    }
    if name.first == "." || name.first == "-" { name = (name.first == "." ? "%2E" : "%2D") + name.dropFirst() }
    guard name.count > longestID else { return name }
    // FNV-1a, which unlike Swift's hashing is the same in every run.
    let hash = id.utf8.reduce(0xCBF2_9CE4_8422_2325 as UInt64) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
    return name.prefix(longestID - 17) + "~" + String(hash, radix: 16)
  }
}
