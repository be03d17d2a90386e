/// Measures each table once, however often the table around it is set.
final class TableMeasurer {
  /// In ems, the width down to which a cell's words are broken.
  private static let narrowestText: Double = 2

  private let text: PreparedParagraphs
  private var page: Page
  private var grids: [Int: TableGrid] = [:]

  init(_ text: PreparedParagraphs, rules: LineRules) {
    self.text = text
    page = Page(measuring: text.source, within: nil)
    page.rules = rules
    page.rules.isMeasuring = true
    page.rules.scrollsWideBlocks = false
  }

  func grid(ofTable index: Int) -> TableGrid {
    let grid = grids[index] ?? TableGrid(table: index, in: text.source.text.blockTree, measure: widths)
    grids[index] = grid
    return grid
  }

  private func widths(of block: Int) -> TableGrid.Widths {
    let (narrow, wide) = (flow(of: block, within: 0), flow(of: block, within: .infinity))
    var widths = TableGrid.Widths(
      floor: narrow.tableFloor, boxed: narrow.widestTable,
      least: max(narrow.stack.paragraphs.widestLine, narrow.widestTable),
      most: max(wide.stack.paragraphs.widestLine, wide.widestTable))
    let em = text.source.options.fontSize
    for paragraph in narrow.stack.paragraphs {
      let (grapheme, image) = widestPieces(of: paragraph.index)
      let margins = paragraph.margins + paragraph.room.indent
      // Deep quotes and lists give way, as long as they can keep some room.
      let isDeep = margins > 2 * BlockFlow.deepestRoom * em && grapheme <= Self.narrowestText * em
      let broken = max(Self.narrowestText * em, grapheme) + (isDeep ? 2 * BlockFlow.deepestRoom * em : margins)
      widths.floor = max(widths.floor, min(broken, paragraph.set.widestLine + paragraph.margins))
      if image > 0 { widths.boxed = max(widths.boxed, image + margins) }
    }
    widths.boxed = widths.boxed.clamped(widths.floor, widths.least)
    return widths
  }

  private func flow(of block: Int, within room: Double) -> BlockFlow {
    let first = text.source.paragraphs.index(at: text.source.text.blockTree[block].range.lowerBound)
    var flow = BlockFlow(ParagraphStack(text, on: page, from: 0, paragraph: first), measurer: self)
    let column = Column(span: InlineSpan(start: 0, end: room), rules: page.rules)
    let isInRow = text.source.text.blockTree[block].kind == .cell
    if isInRow { flow.placeContent(ofCell: block, in: column) } else { flow.place(block, in: column) }
    return flow
  }

  /// The widest of what no line can break: a grapheme or a box of fixed size, and an image, which can shrink.
  private func widestPieces(of index: Int) -> (grapheme: Double, image: Double) {
    let (source, prepared) = (text.source[index], text.paragraphs[index])
    var widest = (grapheme: 0.0, image: 0.0)
    var start = 0
    while start < source.count {
      let end = prepared.boundary(after: start)
      let width = prepared.shaped.width(of: start..<end)
      if source.whole.text.attachment(covering: source.start + start)?.box.shrinksToFit == true {
        widest.image = max(widest.image, width)
      } else {
        widest.grapheme = max(widest.grapheme, width)
      }
      start = end
    }
    return widest
  }
}
