/// Notes where blocks start and end as a text is built, in bytes.
struct BlockRecorder {
  private(set) var spans: [TextSpan<Int>] = []
  /// The positions of the blocks that are open, outermost first.
  private var open: [Int] = []
  /// How many blocks have a start. The others start with the next text, after the line ends that are owed.
  private var started: Int = 0
  private var cellCount: Int = 0

  /// The innermost open block that is more than a paragraph.
  var container: BlockRole.Kind? {
    open.reversed().lazy.compactMap { spans[$0].block?.kind }.first { $0 != .paragraph }
  }
  /// Whether the last block to begin is a row, which then has no cell yet.
  var isAtRowStart: Bool { spans.last?.block?.kind == .row && open.last == spans.count - 1 }

  mutating func begin(_ role: BlockRole) throws(LinkPathError) {
    if role.kind == .cell { cellCount += 1 }
    guard cellCount <= Limits.cells else { throw Limits.tooManyCells }
    var span = TextSpan(0..<0, block: role)
    span.block?.depth = open.count
    open.append(spans.count)
    spans.append(span)
  }

  /// Changes the `container`, if it is of this kind.
  mutating func update(_ kind: BlockRole.Kind, _ change: (inout BlockRole) -> Void) {
    guard let index = open.last(where: { spans[$0].block?.kind != .paragraph }), var role = spans[index].block,
      role.kind == kind
    else { return }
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

  mutating func end(at position: Int) {
    let index = open.removeLast()
    if index < started { spans[index].end = max(position, spans[index].start) }
  }
}
