/// Notes where blocks start and end as a text is built, in bytes.
struct BlockRecorder {
  /// The rows that an open table has had since its last head, body or foot ended, and their cells that span rows.
  private struct RowGroup {
    var rowCount: Int = 0
    var spanning: [(cell: Int, row: Int)] = []
  }

  private(set) var spans: [TextSpan<Int>] = []
  /// The positions of the blocks that are open, outermost first.
  private var open: [Int] = []
  /// How many blocks have a start. The others start with the next text, after the line ends that are owed.
  private var started: Int = 0
  private var cellCount: Int = 0
  /// One for each open table.
  private var rowGroups: [RowGroup] = []

  /// The innermost open block that is more than a paragraph.
  var container: BlockRole? { containerIndex.flatMap { spans[$0].block } }
  private var containerIndex: Int? { open.last { spans[$0].block?.kind != .paragraph } }
  /// Whether the last block to begin is a row, which then has no cell yet.
  var isAtRowStart: Bool { spans.last?.block?.kind == .row && open.last == spans.count - 1 }

  /// Whether a block of this kind can start here: a row needs its table, and a cell its row.
  func admits(_ kind: BlockRole.Kind) -> Bool {
    kind == .row ? container?.kind == .table : kind != .cell || container?.kind == .row
  }

  mutating func begin(_ role: BlockRole) throws(LinkPathError) {
    if role.kind == .cell { cellCount += 1 }
    guard cellCount <= Limits.cells else { throw Limits.tooManyCells }
    switch role.kind {
    case .table: rowGroups.append(RowGroup())
    case .row: rowGroups[rowGroups.count - 1].rowCount += 1
    case .cell where role.rowSpan > 1:
      rowGroups[rowGroups.count - 1].spanning.append((spans.count, rowGroups[rowGroups.count - 1].rowCount - 1))
    default: break
    }
    var span = TextSpan(0..<0, block: role)
    span.block?.depth = open.count
    open.append(spans.count)
    spans.append(span)
  }

  /// Changes the `container`, if it is of this kind.
  mutating func update(_ kind: BlockRole.Kind, _ change: (inout BlockRole) -> Void) {
    guard let index = containerIndex, var role = container, role.kind == kind else { return }
    change(&role)
    spans[index].block = role
  }

  mutating func startWaiting(at position: Int) {
    for index in started..<spans.count {
      spans[index].start = position
      spans[index].end = position
    }
    started = spans.count
  }

  /// No cell spans rows beyond its group.
  mutating func endRowGroup() {
    guard container?.kind == .table, let group = rowGroups.popLast() else { return }
    for (cell, row) in group.spanning {
      let asked = spans[cell].block?.rowSpan ?? 1
      spans[cell].block?.rowSpan = min(asked, group.rowCount - row)
    }
    rowGroups.append(RowGroup())
  }

  mutating func end(at position: Int) {
    if open.last.flatMap({ spans[$0].block?.kind }) == .table {
      endRowGroup()
      rowGroups.removeLast()
    }
    let index = open.removeLast()
    if index < started { spans[index].end = max(position, spans[index].start) }
  }
}
