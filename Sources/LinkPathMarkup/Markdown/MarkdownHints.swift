/// Steers cmark-gfm to read Markdown as its writers mean it, by a mark that the parser takes for a letter.
///
/// The mark is taken out of all text again, so it does no harm where it lands in code or in a target.
enum MarkdownHints {
  /// Both are noncharacters, which Unicode keeps for such use.
  static let mark: Unicode.Scalar = "\u{FFFE}"
  /// Where partial Markdown ends, and what was added to complete it starts.
  static let endMark: Unicode.Scalar = "\u{FFFF}"

  static func withoutMarks(_ text: String) -> String {
    text.utf8.contains(0xEF) ? String(text.unicodeScalars.filter { $0 != mark && $0 != endMark }) : text
  }

  static func adding(to markdown: String, isPartial: Bool) -> String {
    let bytes = Array(markdown.utf8)
    let places = places(in: bytes, isPartial: isPartial)
    guard !places.isEmpty else { return markdown }
    let pieces = zip([0] + places, places + [bytes.count]).lazy.map { bytes[$0..<$1] }
    return String(decoding: Array(pieces.joined(separator: Array(String(mark).utf8))), as: UTF8.self)
  }

  private static func places(in bytes: [UInt8], isPartial: Bool) -> [Int] {
    var tags = TagSorter(markdown: bytes, isPartial: isPartial)
    var places: [Int] = []
    var index = 0
    while index < bytes.count {
      var next = index + 1
      switch Unicode.Scalar(bytes[index]) {
      // In a block of HTML, a backslash does not escape a tag.
      case "\\": if bytes[next...].first != UInt8(ascii: "<") { next += 1 }
      case "<": if let tag = WrittenTag(at: index, in: bytes), tags.isText(tag) { places.append(next) }
      case "[" where bytes[next...].first == UInt8(ascii: "^"):
        // A footnote defines no link, and `[^1](2020)` is none.
        let label = bytes[(next + 1)...].prefix { !"[]".utf8.contains($0) && !$0.isHTMLSpace }
        let after = bytes[label.endIndex...]
        let isCitation = label.allSatisfy(\.isASCIIDigit) && after.starts(with: "](".utf8)
        guard !label.isEmpty, isCitation || after.starts(with: "]:".utf8) else { break }
        next = label.endIndex + 1
        places.append(next)
      case "*", "~":
        let run = DelimiterRun(at: index, in: bytes[...])
        next = run.range.upperBound
        if run.closesOnlyBesideCJK { places.append(index) } else if run.opensOnlyBesideCJK { places.append(next) }
      default: break
      }
      index = next
    }
    return places
  }
}
