import LinkPath
import LinkPathMarkup
@_exported import TestSupport

extension Dice {
  private static let words = [
    "the", "office", "AVAST", "To", "Ty.", "Wave,", "fjord", "naïve", "e\u{301}te\u{301}", "well-known", "(a)", "\"q\"",
    "12:30", "1/2", "3.14",
    "a.co/b?c=d", "Ёлка", "ГДЕ", "ώρα", "שלום", "עולם,", "שָׁלוֹם", "بيت", "السلام", "لا", "مَرحبًا،", "می\u{200C}روم", "٣٤",
    "किताब", "क्षत्रिय",
    "ภาษาไทยง่าย", "漢字", "，", "。", "「かな」", "한국어", "🎉", "👩‍🚀", "🇳🇴", "❤️", "1️⃣", "soft\u{AD}hy\u{AD}phen", "\u{A0}",
    "\u{200B}", "\u{200D}",
    "\u{301}", "!", "—", "difficulties", "Wonderful,", "ちょっとー", "ก\u{30A}", "語\u{20DD}",
  ]

  mutating func string() -> String {
    (0..<number(0...18)).map { _ in
      // Made-up words bring pairs of letters that the list lacks.
      let alphabet = Array(pick(["AVTWYafijlorty.,", "ГТУАадоя.", "אבדרתו", "بلاتمهر"]))
      let word = oneIn(3) ? String((0...number(0...6)).map { _ in pick(alphabet) }) : pick(Self.words)
      return word + pick([" ", " ", " ", " ", " ", " ", "", "", "  ", oneIn(2) ? "\n" : "\t"])
    }.joined()
  }

  mutating func range(in count: Int) -> Range<Int> {
    let start = number(0...count)
    return start..<min(start + number(1...14), count)
  }

  mutating func styles(for string: String) -> [TextSpan<Int>] {
    (0..<number(0...3)).map { _ in
      let range = range(in: string.unicodeScalars.count)
      if oneIn(6) { return TextSpan(range, attachment: AttachmentBox(width: length(1...30), height: length(1...40))) }
      if oneIn(6) { return TextSpan(range, ruby: pick(["よみ", "ながいよみがな", "pīn yīn", "אב"])) }
      if oneIn(6) { return TextSpan(range, isolate: pick(WritingDirection.allCases)) }
      return TextSpan(range, style: pick([.bold, .italic, .code, TextStyle(fontSize: 27)]))
    }
  }

  mutating func links(for string: String) -> [TextSpan<Int>] {
    (0..<number(1...4)).map { _ in TextSpan(range(in: string.unicodeScalars.count), link: url) }
  }

  mutating func text() throws -> AttributedText {
    let string = string()
    return try AttributedText(string, spans: styles(for: string) + links(for: string), unit: .scalar)
  }

  mutating func options() -> TextOptions {
    var options = TextOptions(
      fontSize: pick([11, 16, 17.3]), lineHeight: pick([.natural, .multiple(1.4)]),
      direction: pick(WritingDirection.allCases),
      language: pick([nil, "tr", "sr", "fa", "en", "ja"]), lineBreaks: pick(LineBreaks.allCases))
    options.letterSpacing = pick([0, 0, 0, 1.5])
    options.wordSpacing = pick([0, 0, 0, 4, -1])
    options.wordBreak = oneIn(3) ? pick(WordBreak.allCases) : .normal
    options.lineBreakStrictness = pick(LineBreakStrictness.allCases)
    options.hyphens = pick(Hyphens.allCases)
    return options
  }

  /// Options in any writing mode, with a container that is turned to match.
  mutating func setting() -> (container: Container, options: TextOptions) {
    var (container, options) = (container(), options())
    options.writingMode = oneIn(2) ? .horizontal : pick(WritingMode.allCases)
    if options.writingMode.isVertical { swap(&container.width, &container.height) }
    if options.writingMode == .verticalRightToLeft, container.width == nil { container.exclusions = [] }
    return (container, options)
  }

  mutating func layout() throws -> TextLayout {
    let (container, options) = setting()
    return try engine.layout(text(), in: container, options: options)
  }

  mutating func container() -> Container {
    var container = Container(
      width: oneIn(10) ? nil : length(30...260), insets: Insets(all: pick([0, 5])),
      alignment: pick(Container.Alignment.allCases),
      maxLines: oneIn(3) ? number(1...3) : nil)
    container.truncation = pick(Container.Truncation.allCases)
    container.truncateAt = pick(Container.TruncationUnit.allCases)
    container.wrapStyle = oneIn(4) ? .balance : .greedy
    container.minFontSize = oneIn(8) ? 9 : nil
    container.paragraphSpacing = pick([0, 6])
    if oneIn(4) {
      (container.height, container.verticalAlignment) = (length(30...200), pick(Container.VerticalAlignment.allCases))
    }
    if oneIn(4) { container.exclusions = [Rect(length(0...150), length(0...40), length(5...80), length(5...50))] }
    return container
  }

  /// Markdown with blocks of every kind, nested.
  mutating func markdown(depth: Int = 0) -> String {
    func phrase() -> String {
      pick(["a", "one two three", "שלום עולם", "[a link that wraps](/a) x", "**b** `c`", "漢字かな"])
    }
    func indented(_ text: String, first: String, others: String) -> String {
      first + text.replacing("\n", with: "\n" + others)
    }
    return (0..<number(1...3)).map { _ in
      switch number(0...(depth < 2 ? 8 : 5)) {
      case 0: return "# " + phrase()
      case 1: return "```\nlet a\n\nb\n```"
      case 2: return "***"
      case 3:
        let rows = (0..<number(1...3)).map { _ in "|" + (0..<3).map { _ in (oneIn(5) ? " " : phrase()) + "|" }.joined()
        }
        return ([rows[0], "|-|:-:|-:|"] + rows.dropFirst()).joined(separator: "\n")
      case 6: return indented(markdown(depth: depth + 1), first: "> ", others: "> ")
      case 7, 8:
        let marker = pick(["9.  ", "-   "])
        return (0..<number(1...2)).map { _ in indented(markdown(depth: depth + 1), first: marker, others: "    ") }
          .joined(separator: "\n")
      default: return phrase() + " " + phrase()
      }
    }.joined(separator: "\n\n")
  }

  mutating func document() throws -> AttributedText { try AttributedText(markdown: markdown()) }
}
