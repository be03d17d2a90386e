import LinkPath
import LinkPathMarkup

/// Makes each byte a piece of a table, so that nearly every input has rows, spans and blocks inside cells.
enum TableFuzzer {
  private static let choiceBytes: Int = 8
  private static let pieces: [String] = [
    "<table>", "</table>", "<tr>", "<tr>", "<td>", "<td>", "<th align=right>", "<td colspan=3>", "<td rowspan=2>",
    "<td rowspan=0>", "</td>", "</tr>", "<tfoot>", "<tbody>", "<caption>", "<td dir=rtl>", "<ul><li>", "<blockquote>",
    "<pre>", "<hr>", "<br>", "<img src=a>", "<a href=a>", "</a>", "word ", "unbreakable", "שלום ", "語",
  ]

  static func run(_ bytes: [UInt8], with engine: LayoutEngine) throws {
    var dice = Dice(bytes.prefix(choiceBytes))
    let html =
      "<table><tr><td>" + bytes.dropFirst(choiceBytes).prefix(400).map { pieces[Int($0) % pieces.count] }.joined()
    var options = TextOptions()
    options.writingMode = dice.pick(WritingMode.allCases)
    let container = Container(width: dice.maybeLength(), height: dice.maybeLength(), maxLines: dice.pick([nil, 1, 4]))
    let images = HTMLOptions(imageSizes: ["a": AttachmentBox(width: 90, height: 30)])
    let layout = try engine.layout(AttributedText(html: html, options: images), in: container, options: options)
    for block in layout.blocks {
      guard let frame = layout.frame(of: block) else { continue }
      precondition(frame.width >= 0 && frame.height >= 0 && frame.maxX.isFinite && frame.maxY.isFinite)
      _ = (layout.block(at: frame.center), layout.rect(of: layout.hit(at: frame.center).caret))
    }
    _ = try layout.visibleLinks()
  }
}
