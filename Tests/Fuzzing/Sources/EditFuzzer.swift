import LinkPath
import LinkPathMarkup

/// Edits a parsed text again and again. Each layout that reuses the last must be what a fresh one is.
enum EditFuzzer {
  private static let choiceBytes: Int = 32
  private static let insertions: [String] = [
    "", "a", " ", "\n", "\t", "\u{301}", "שלום", "👩‍", "🇧", "**b** c.com", "- a\n- b", "|a|\n|-|",
  ]

  static func run(_ bytes: [UInt8], with engine: LayoutEngine) throws {
    var dice = Dice(bytes.prefix(choiceBytes))
    var text = try AttributedText(markdown: String(decoding: bytes.dropFirst(choiceBytes), as: UTF8.self))
    let container = Container(width: dice.pick([nil, 30, 200]), maxLines: dice.pick([nil, nil, 3]))
    var layout = try engine.layout(text, in: container)
    for _ in 0..<6 {
      let places = Array(text.string.unicodeScalars.indices) + [text.string.endIndex]
      let start = dice.number(below: 256) % places.count
      let range = places[start]..<places[min(start + dice.number(below: 24), places.count - 1)]
      let piece = dice.pick(insertions)
      switch dice.number(below: 4) {
      case 0: try text.replaceSubrange(range, with: piece)
      case 1: try text.replaceSubrange(range, with: AttributedText(markdown: piece))
      case 2: try text.append(text[range])
      default: try text.addSpan(TextSpan(range, link: "https://example.com", style: .bold))
      }
      layout = try engine.layout(text, in: container, reusing: layout)
      let fresh = try engine.layout(text, in: container)
      precondition(layout.lines.map(\.rect) == fresh.lines.map(\.rect), "reuse changed the lines")
    }
  }
}
