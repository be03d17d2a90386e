extension BlockFlow {
  /// In ems, the width at which a cell wraps in a table that is scrolled anyway.
  private static let roomyCell: Double = 12

  /// A table's columns at their places.
  private struct PlacedColumns {
    let edges: [Double]
    let room: InlineSpan
    let isRightToLeft: Bool

    func span(of columns: Range<Int>) -> InlineSpan {
      room.part(from: edges[columns.lowerBound], to: edges[columns.upperBound], isRightToLeft: isRightToLeft)
    }
  }

  /// A row that is placed, but may still move down and grow for the cells that span it.
  private struct PlacedRow {
    let position: Int
    let firstParagraph: Int
    var size: Double = 0
    var cells: [(position: Int, rowCount: Int, size: Double, lines: Int)] = []
  }

  mutating func placeTable(_ index: Int, at position: Int, in outer: Column, isRightToLeft: Bool) {
    let grid = measurer.grid(ofTable: index)
    let edges = grid.edges(within: outer.span.size, otherwise: overflow(under: outer.rules))
    let columns = PlacedColumns(edges: edges, room: outer.span, isRightToLeft: isRightToLeft)
    let width = edges[edges.count - 1]
    var whole = outer
    whole.rules.scrollsWideBlocks = false
    whole.indents = 0
    if width > 0 { whole.span = columns.span(of: grid.columns.indices) }
    widestTable = max(widestTable, width + outer.margins)
    tableFloor = max(tableFloor, grid.total(\.floor) + outer.margins)
    let padding = inset(
      Column(span: InlineSpan(start: 0, end: .infinity), rules: outer.rules), by: padding(of: .table),
      isRightToLeft: isRightToLeft)
    placed[position].rect.inlineStart = whole.span.start - padding.span.start
    placed[position].rect.inlineSize = whole.span.size + padding.margins
    for part in grid.parts where !stack.isStopped {
      switch part {
      case .caption(let caption):
        var centred = whole
        if width > 0 { centred.rules.alignment = .center }
        place(caption, in: centred)
        // It keeps as clear of the rule below it as a cell's text does.
        if width > 0 { stack.cursor.position += self.padding(of: .cell).bottom }
      case .rows(let rows) where outer.rules.isMeasuring:
        // The grid has measured the cells already.
        for cell in rows.compactMap(\.cells.last) { stack.skip(before: end(ofCell: cell.block)) }
      case .rows(let rows):
        let drop = place(rows, in: columns, clearIn: whole)
        if rows[0].block == index + 1 { placed[position].rect.blockStart += drop }
      }
    }
  }

  /// Places what is in a cell, with the tab or line end that follows it.
  mutating func placeContent(ofCell index: Int, in column: Column, isRightToLeft: Bool = false) {
    let cell = blocks[index]
    let inner = inset(column, by: padding(of: cell.kind), isRightToLeft: isRightToLeft)
    stack.cursor.position += padding(of: cell.kind).top
    let top = stack.cursor.position
    for child in blocks.children(of: index) { place(child, in: inner) }
    stack.set(before: end(ofCell: index), in: inner)
    stack.cursor.position =
      max(stack.cursor.position, top + stack.text.source.metrics.strut.size) + padding(of: cell.kind).bottom
  }

  private func end(ofCell index: Int) -> Int {
    let next = blocks[index].end
    return min(blocks[index].range.upperBound + 1, next < blocks.count ? blocks[next].range.lowerBound : .max)
  }

  private func overflow(under rules: LineRules) -> TableGrid.Overflow {
    if rules.isMeasuring { return .runOn(wrappingAt: 0) }
    let sides = padding(of: .cell).left + padding(of: .cell).right
    return rules.scrollsWideBlocks ? .runOn(wrappingAt: Self.roomyCell * em + sides) : .squeeze
  }

  /// Rows go around exclusions as a whole: they move on to where none is in their way.
  ///
  /// - Returns: How far they moved.
  private mutating func place(_ rows: [TableGrid.Row], in columns: PlacedColumns, clearIn table: Column) -> Double {
    stack.set(before: blocks[rows[0].block].range.lowerBound, in: table)
    guard !stack.isStopped else { return 0 }
    var exclusions = Exclusions([])
    swap(&exclusions, &stack.slots.exclusions)
    defer { swap(&exclusions, &stack.slots.exclusions) }
    let (top, paragraphCount, position) = (stack.progress, stack.paragraphs.count, placed.count)
    place(rows, in: columns, of: table)
    guard !exclusions.isEmpty else { return 0 }
    var rect = placed[position].rect
    rect.blockSize = stack.cursor.position - rect.blockStart
    let drop = exclusions.firstClearStart(for: rect) - top.cursor.position
    guard drop > 0 else { return 0 }
    stack.progress = top
    stack.cursor.position += drop
    stack.paragraphs.removeSubrange(paragraphCount...)
    placed.removeSubrange(position...)
    place(rows, in: columns, of: table)
    return drop
  }

  private mutating func place(_ rows: [TableGrid.Row], in columns: PlacedColumns, of table: Column) {
    var placedRows: [PlacedRow] = []
    // For each row, how far down the cells reach that end in it.
    var bottoms = rows.map { _ in stack.cursor }
    for (index, row) in rows.enumerated() {
      stack.set(before: blocks[row.block].range.lowerBound, in: table)
      guard !stack.isStopped else { break }
      placedRows.append(place(row, in: columns, of: table))
      let top = placed[placedRows[index].position].rect.blockStart
      for cell in placedRows[index].cells {
        let last = index + cell.rowCount - 1
        bottoms[last].position = max(bottoms[last].position, top + cell.size)
        bottoms[last].lines = max(bottoms[last].lines, cell.lines)
      }
      stack.cursor.position = max(stack.cursor.position, bottoms[index].position)
      stack.cursor.lines = max(stack.cursor.lines, bottoms[index].lines)
    }
    if rows.count > 1 { stretch(placedRows) }
  }

  /// The row is as tall as the cells that lie in it alone.
  private mutating func place(_ row: TableGrid.Row, in columns: PlacedColumns, of table: Column) -> PlacedRow {
    stack.cursor.owedSpacing = 0
    let top = stack.cursor
    var bottom = top
    let isRightToLeft = columns.isRightToLeft
    var placedRow = PlacedRow(
      position: begin(in: table.span, isRightToLeft: isRightToLeft), firstParagraph: stack.paragraphs.count)
    for cell in row.cells where !stack.isStopped {
      stack.cursor = top
      var column = table
      column.span = columns.span(of: cell.columns)
      column.rules.alignment = Self.alignment(of: blocks[cell.block].role, isRightToLeft: isRightToLeft)
      if blocks[cell.block].kind == .cell {
        let position = begin(in: column.span, isRightToLeft: isRightToLeft)
        placeContent(ofCell: cell.block, in: column, isRightToLeft: isRightToLeft)
        placedRow.cells.append((position, cell.rowCount, stack.cursor.position - top.position, stack.cursor.lines))
      } else {
        place(cell.block, in: column)
      }
      guard cell.rowCount == 1 else { continue }
      bottom.position = max(bottom.position, stack.cursor.position)
      bottom.lines = max(bottom.lines, stack.cursor.lines)
    }
    stack.cursor = bottom
    placedRow.size = bottom.position - top.position
    for cell in placedRow.cells { placed[cell.position].rect.blockSize = placedRow.size }
    end(placedRow.position)
    return placedRow
  }

  /// Makes rows as tall as the cells that span them need, and those cells as tall as their rows.
  private mutating func stretch(_ rows: [PlacedRow]) {
    let tops = rows.map { placed[$0.position].rect.blockStart } + [stack.cursor.position]
    let cells = rows.enumerated().flatMap { index, row in
      row.cells.map { (rows: index..<min(index + $0.rowCount, rows.count), size: $0.size) }
    }
    var edges = TableGrid.rowEdges(
      from: tops[0], sizes: rows.map(\.size), holding: cells)
    // Lines were fitted to the page where they lie now. If they might leave it, they stay, and a cell makes only its
    // last row taller.
    if stack.isStopped || edges[rows.count] > stack.page.blockEnd + padding(of: .cell).bottom + LineRules.tolerance {
      edges = tops.dropLast() + [cells.reduce(tops[rows.count]) { max($0, tops[$1.rows.lowerBound] + $1.size) }]
    }
    for (index, row) in rows.enumerated() {
      let next = rows.dropFirst(index + 1).first
      let drop = edges[index] - tops[index]
      for block in row.position..<(next?.position ?? placed.count) { placed[block].rect.blockStart += drop }
      for paragraph in row.firstParagraph..<(next?.firstParagraph ?? stack.paragraphs.count) {
        stack.paragraphs[paragraph].origin.block += drop
      }
      placed[row.position].rect.blockSize = edges[index + 1] - edges[index]
      for cell in row.cells {
        let bottom = edges[min(index + cell.rowCount, rows.count)]
        placed[cell.position].rect.blockSize = bottom - edges[index]
        stack.cursor.lines = max(stack.cursor.lines, cell.lines)
      }
    }
    stack.cursor.position = edges[rows.count]
  }

  private static func alignment(of cell: BlockRole, isRightToLeft: Bool) -> Container.Alignment {
    switch cell.alignment {
    case .left: .left
    case .center: .center
    case .right: .right
    default: cell.isHeader ? .center : isRightToLeft ? .right : .left
    }
  }
}
