/// Steers cmark-gfm to read Markdown as its writers mean it, by a mark that the parser takes for a letter.
///
/// The mark is taken out of all text again, so it does no harm where it lands in code or in a target.
struct MarkdownHints {
  /// Both are noncharacters, which Unicode keeps for such use.
  static let mark: Unicode.Scalar = "\u{FFFE}"
  /// Where partial Markdown ends, and what was added to complete it starts.
  static let endMark: Unicode.Scalar = "\u{FFFF}"

  /// The elements that gumbo does not know: newer ones, those of chat services, and MathML's.
  private static let otherElements: Set<String> = [
    "dialog", "picture", "search", "slot", "tg-spoiler", "tg-emoji", "mx-reply", "annotation", "menclose", "mfrac",
    "mmultiscripts", "mover", "mpadded", "mphantom", "mroot", "mrow", "mspace", "msqrt", "mstyle", "msub", "msubsup",
    "msup", "mtable", "mtd", "mtr", "munder", "munderover", "semantics",
  ]
  /// Names that it knows, but that are SVG's or obsolete. Two of them would show the tags of Markdown's own elements.
  private static let noElements: Set<String> = [
    "desc", "image", "isindex", "multicol", "plaintext", "spacer", "xmp", MarkdownHTML.inlineName,
  ]

  private let bytes: [UInt8]
  private lazy var endedNames: Set<String> = Set(WrittenTag.all(in: bytes).lazy.filter(\.isEnd).map(\.name))

  static func withoutMarks(_ text: String) -> String {
    text.utf8.contains(0xEF) ? String(text.unicodeScalars.filter { $0 != mark && $0 != endMark }) : text
  }

  static func adding(to markdown: String) -> String {
    var hints = MarkdownHints(bytes: Array(markdown.utf8))
    let places = hints.places()
    guard !places.isEmpty else { return markdown }
    let pieces = zip([0] + places, places + [hints.bytes.count]).lazy.map { [bytes = hints.bytes] in bytes[$0..<$1] }
    return String(decoding: Array(pieces.joined(separator: String(mark).utf8)), as: UTF8.self)
  }

  private mutating func places() -> [Int] {
    var places: [Int] = []
    var index = 0
    while index < bytes.count {
      var next = index + 1
      switch Unicode.Scalar(bytes[index]) {
      case "\\": next += 1
      case "<": if let tag = WrittenTag(at: index, in: bytes), isText(tag) { places.append(next) }
      case "[":
        // What would be a link's definition is a footnote's.
        let label = bytes[next...].prefix { !"[]".utf8.contains($0) && !$0.isHTMLSpace }
        guard label.first == UInt8(ascii: "^"), bytes[label.endIndex...].starts(with: "]:".utf8) else { break }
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

  private mutating func isText(_ tag: WrittenTag) -> Bool {
    // With any other sign it is no tag to Markdown, and may be an autolink.
    guard tag.spelling.allSatisfy({ $0.isASCIILetter || $0.isASCIIDigit || $0 == UInt8(ascii: "-") }) else {
      return false
    }
    let name = tag.name
    guard Self.otherElements.contains(name) || HTMLNode.isStandardName(name) && !Self.noElements.contains(name) else {
      return true
    }
    // In `List<Object>` and `Pair<S>` the names are types, which have a capital and no end tag.
    let isCapitalized =
      tag.spelling.first != name.utf8.first && tag.spelling.dropFirst().elementsEqual(name.utf8.dropFirst())
    return isCapitalized && name != "br" && bytes[tag.spelling.endIndex...].first == UInt8(ascii: ">")
      && !endedNames.contains(name)
  }
}
