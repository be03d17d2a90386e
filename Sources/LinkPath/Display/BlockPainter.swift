/// Draws what lies behind a layout's text: quote bars, code panels, rules, a table's grid and the boxes of tasks.
package struct BlockPainter {
  private let layout: TextLayout
  private let colors: TextColors
  private let covers: Covers
  private let sheet: StyleSheet
  private let em: Double

  package init(_ layout: TextLayout, colors: TextColors, covers: Covers) {
    self.layout = layout
    self.colors = colors
    self.covers = covers
    sheet = layout.options.styleSheet
    em = layout.options.fontSize
  }

  private var hairline: Double { layout.container.pixelScale.map { max((em / 16 * $0).rounded(), 1) / $0 } ?? em / 16 }

  package func marks(of block: TextBlock) -> [Mark] {
    guard !covers.hideEverything, let frame = layout.frame(of: block) else { return [] }
    return [background(of: block, in: frame), lines(of: block, in: frame)].compactMap(\.self) + taskBox(of: block)
  }

  private func background(of block: TextBlock, in frame: Rect) -> Mark? {
    let usual = block.kind == .code || block.role.isHeader ? colors.panel : nil
    let isSquare = [.table, .row, .cell].contains(block.kind)
    return (sheet[block.kind].background ?? usual).map { .fill(Outline(frame, radius: isSquare ? 0 : 0.375 * em), $0) }
  }

  private func lines(of block: TextBlock, in frame: Rect) -> Mark? {
    let color = sheet[block.kind].lineColor ?? colors.muted.faded(to: block.kind == .quote ? 0.55 : 0.35)
    var line = layout.axes.logical(frame)
    switch block.kind {
    case .rule:
      line.blockStart += (line.blockSize - hairline) / 2
      line.blockSize = hairline
      return .fill(Outline(layout.axes.unsnapped(line)), color)
    case .quote:
      let width = 3 * hairline
      if layout.direction(of: block) == .rightToLeft { line.inlineStart = line.inlineEnd - width }
      line.inlineSize = width
      return .fill(Outline(layout.axes.unsnapped(line), radius: width / 2), color)
    case .table: return .fill(grid(of: block, in: frame), sheet[.cell].lineColor ?? color)
    default: return nil
    }
  }

  /// One shape, so that it is no darker where its lines cross. The outer ones lie inside the table.
  private func grid(of table: TextBlock, in frame: Rect) -> Outline {
    let tree = layout.text.blockTree
    let cells = tree.children(of: table.index).flatMap(tree.children).compactMap(layout.frame(ofBlockAt:))
    let edges = cells.flatMap { cell in
      let left = max(cell.x - hairline, frame.x)
      let top = max(cell.y - hairline, frame.y)
      return [top, cell.maxY - hairline].map { Rect(left: left, top: $0, right: cell.maxX, bottom: $0 + hairline) }
        + [left, cell.maxX - hairline].map { Rect(left: $0, top: top, right: $0 + hairline, bottom: cell.maxY) }
    }
    return Outline(joining: edges.map { Outline($0) })
  }

  /// The box stands in place of the marker's text, at its end.
  private func taskBox(of item: TextBlock) -> [Mark] {
    let marker = item.graphemes.prefix(max(item.role.markerLength - 1, 0))
    guard let isChecked = item.role.isChecked, covers.ranges(in: marker).isEmpty else { return [] }
    let pieces = layout.rects(ofGraphemes: marker)
    guard let first = pieces.first, let last = pieces.last else { return [] }
    let side = 0.875 * em
    let axes = layout.axes
    var place = axes.logical(first.rect)
    if layout.direction(of: item) != .rightToLeft { place.inlineStart = axes.logical(last.rect).inlineEnd - side }
    place.blockStart = axes.across(layout.lines[first.line].baseline) - (axes.mode.isVertical ? side / 2 : 0.8 * em)
    place.inlineSize = side
    place.blockSize = side
    let box = axes.unsnapped(place)
    let color = sheet[.item].lineColor ?? (isChecked ? colors.link : colors.muted)
    guard isChecked else {
      return [
        .stroke(Outline(box.outsetBy(dx: -hairline / 2, dy: -hairline / 2), radius: side / 5), color, width: hairline)
      ]
    }
    let tick = Outline(elements: [
      .move(to: Point(x: 0.24, y: 0.52)), .line(to: Point(x: 0.43, y: 0.71)), .line(to: Point(x: 0.77, y: 0.3)),
    ])
    return [
      .fill(Outline(box, radius: side / 5), color),
      .stroke(
        tick.applying(Transform2D(a: side, d: side, tx: box.x, ty: box.y)), RGBAColor(hex: 0xFFFFFF), width: side / 8),
    ]
  }
}
