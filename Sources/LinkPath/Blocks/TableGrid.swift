/// A table's cells in their rows and columns, and how wide each column can be.
struct TableGrid {
  struct Cell {
    let block: Int
    let columns: Range<Int>
    let rowCount: Int
  }

  struct Row {
    let block: Int
    let cells: [Cell]
  }

  enum Part {
    /// A block that is no row.
    case caption(Int)
    /// One row, or as many as the cells that span them tie together.
    case rows([Row])
  }

  /// From the narrowest to the widest.
  struct Widths {
    /// With words broken and images shrunk. In less, something would cover the next column.
    var floor: Double = 0
    /// With words broken, but images and tables whole.
    var boxed: Double = 0
    /// With no word broken.
    var least: Double = 0
    /// With no line wrapped.
    var most: Double = 0
  }

  /// What a table does whose columns' longest words do not fit side by side.
  enum Overflow {
    /// Its widest columns break their words, and only then shrink their images.
    case squeeze
    /// It runs past its room, and its columns wrap only beyond a width.
    case runOn(wrappingAt: Double)
  }

  private(set) var parts: [Part] = []
  private(set) var columns: [Widths] = []

  /// - Parameter measure: The widths of a cell or a caption, padding included.
  init(table: Int, in blocks: [Block], measure: (Int) -> Widths) {
    let children = blocks.children(of: table)
    var start = 0
    while start < children.count {
      let rows = children[start...].prefix { blocks[$0].kind == .row }
      parts += rows.isEmpty ? [.caption(children[start])] : Self.parts(ofRows: rows, in: blocks)
      start += max(rows.count, 1)
    }
    let cells = parts.flatMap { part -> [Cell] in if case .rows(let rows) = part { rows.flatMap(\.cells) } else { [] } }
    columns = Array(repeating: Widths(), count: cells.reduce(0) { max($0, $1.columns.upperBound) })
    for cell in cells.sorted(by: { $0.columns.count < $1.columns.count }) {
      widen(cell.columns, to: measure(cell.block))
    }
    var captions = Widths()
    for case .caption(let caption) in parts {
      // A caption wraps to its table.
      let widths = measure(caption)
      let least = max(captions.least, widths.least)
      captions = Widths(
        floor: max(captions.floor, widths.floor), boxed: max(captions.boxed, widths.boxed), least: least, most: least)
    }
    widen(columns.indices, to: captions)
  }

  private static func parts(ofRows rows: ArraySlice<Int>, in blocks: [Block]) -> [Part] {
    var parts: [Part] = []
    var tied: [Row] = []
    var tiedEnd = 0
    // For each column, the first row in which no cell from above takes it.
    var freeFrom: [Int] = []
    for (number, row) in rows.enumerated() {
      func isFree(_ column: Int) -> Bool { column >= freeFrom.count || freeFrom[column] <= number }
      var next = 0
      let cells = blocks.children(of: row).map { cell in
        let role = blocks[cell].kind == .cell ? blocks[cell].role : BlockRole(.cell)
        while !isFree(next) { next += 1 }
        // Spans end before a cell from above, and at the limit, so that a few cells cannot take millions of places.
        let taken = (next..<next + role.columnSpan.clamped(1, Limits.columns - next)).prefix(while: isFree)
        let rowCount = next < Limits.columns ? role.rowSpan.clamped(1, rows.count - number) : 1
        next = taken.upperBound
        freeFrom += repeatElement(0, count: max(next - freeFrom.count, 0))
        for column in taken { freeFrom[column] = number + rowCount }
        tiedEnd = max(tiedEnd, number + rowCount)
        return Cell(block: cell, columns: taken, rowCount: rowCount)
      }
      tied.append(Row(block: row, cells: cells))
      guard tiedEnd <= number + 1 else { continue }
      parts.append(.rows(tied))
      tied = []
    }
    return parts
  }

  func total(_ width: (Widths) -> Double) -> Double { columns.reduce(0) { $0 + width($1) } }

  /// What columns lack is shared among them by their widths, or evenly if they have none.
  private mutating func widen(_ range: Range<Int>, to wanted: Widths) {
    let have = columns[range].reduce(Widths()) {
      Widths(
        floor: $0.floor + $1.floor, boxed: $0.boxed + $1.boxed, least: $0.least + $1.least, most: $0.most + $1.most)
    }
    for index in range {
      var column = columns[index]
      let share = have.most > 0 ? column.most / have.most : 1 / Double(range.count)
      column.floor += max(wanted.floor - have.floor, 0) * share
      column.boxed = max(column.boxed + max(wanted.boxed - have.boxed, 0) * share, column.floor)
      column.least = max(column.least + max(wanted.least - have.least, 0) * share, column.boxed)
      column.most = max(column.most + max(wanted.most - have.most, 0) * share, column.least)
      columns[index] = column
    }
  }

  /// The edges of the columns from the table's start, by CSS's automatic table layout.
  func edges(within room: Double, otherwise overflow: Overflow) -> [Double] {
    let (least, most) = (total(\.least), total(\.most))
    let widths: [Double]
    if most <= room + LineRules.tolerance {
      widths = columns.map(\.most)
    } else if least < room {
      widths = columns.map { $0.least + ($0.most - $0.least) * (room - least) / (most - least) }
    } else if case .runOn(let wrapWidth) = overflow {
      widths = columns.map { max($0.least, min($0.most, wrapWidth)) }
    } else {
      widths = squeezed(into: room, downTo: total(\.boxed) <= room + LineRules.tolerance ? \.boxed : \.floor)
    }
    return widths.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1) }
  }

  /// Lowers one cap on all the columns until they fit, or none can give way.
  private func squeezed(into room: Double, downTo bound: (Widths) -> Double) -> [Double] {
    // The total grows with the cap by one for each column that lies between its bounds.
    let turns = columns.flatMap { [(cap: bound($0), change: 1.0), (cap: $0.least, change: -1.0)] }.sorted {
      $0.cap < $1.cap
    }
    var (cap, growing, spare) = (0.0, 0.0, max(room - total(bound), 0))
    for turn in turns {
      let cost = (turn.cap - cap) * growing
      guard cost <= spare else {
        cap += spare / growing
        break
      }
      (cap, growing, spare) = (turn.cap, growing + turn.change, spare - cost)
    }
    return columns.map { cap.clamped(bound($0), $0.least) }
  }

  /// The edges of rows that have grown, each by its share of their height, to hold the cells that span them.
  static func rowEdges(from top: Double, sizes own: [Double], holding cells: [(rows: Range<Int>, size: Double)])
    -> [Double]
  {
    var sizes = own
    for cell in cells.sorted(by: { $0.rows.count < $1.rows.count }) {
      let have = sizes[cell.rows].reduce(0, +)
      for row in have < cell.size ? cell.rows : 0..<0 {
        sizes[row] = have > 0 ? sizes[row] * cell.size / have : cell.size / Double(cell.rows.count)
      }
    }
    return sizes.reduce(into: [top]) { $0.append($0[$0.count - 1] + $1) }
  }
}
