/// What looks like the start of a tag. It may lie in a script or an attribute, which only the parser can tell.
struct WrittenTag {
  /// Every element that a tag ends reads its name, so a longer one is cut.
  private static let longestName: Int = 128

  /// The offset of its `<`.
  let start: Int
  let isEnd: Bool
  let spelling: ArraySlice<UInt8>

  var name: String { String(decoding: spelling.map { $0.isASCIILetter ? $0 | 0x20 : $0 }, as: UTF8.self) }

  init?(at start: Int, in bytes: [UInt8]) {
    guard start + 2 < bytes.count, bytes[start] == UInt8(ascii: "<") else { return nil }
    self.start = start
    isEnd = bytes[start + 1] == UInt8(ascii: "/")
    let first = start + (isEnd ? 2 : 1)
    guard bytes[first].isASCIILetter else { return nil }
    spelling = bytes[first...].prefix(Self.longestName).prefix {
      !$0.isHTMLSpace && $0 != UInt8(ascii: "<") && $0 != UInt8(ascii: "/") && $0 != UInt8(ascii: ">")
    }
  }

  /// Those outside comments.
  static func all(in bytes: [UInt8]) -> some Sequence<WrittenTag> {
    sequence(state: bytes[...]) { rest in
      while let start = rest.firstIndex(of: UInt8(ascii: "<")) {
        rest = rest[(start + 1)...]
        if let tag = WrittenTag(at: start, in: bytes) { return tag }
        guard rest.starts(with: "!--".utf8) else { continue }
        rest = rest[(rest.indices.first { bytes[$0...].starts(with: "-->".utf8) } ?? rest.endIndex)...]
      }
      return nil
    }
  }

  /// By the offset of each start tag that has an end tag, the offset of that.
  static func pairs(in bytes: [UInt8]) -> [Int: Int] {
    var open: [String: [Int]] = [:]
    var pairs: [Int: Int] = [:]
    for tag in all(in: bytes) {
      if !tag.isEnd {
        open[tag.name, default: []].append(tag.start)
      } else if let start = open[tag.name]?.popLast() {
        pairs[start] = tag.start
      }
    }
    return pairs
  }
}
