/// Where the columns of a table lie along the line.
struct TableColumns {
  /// From the table's leading edge, with one more than there are columns.
  private let edges: [Double]
  private let room: InlineSpan
  private let isMirrored: Bool

  init(edges: [Double], in room: InlineSpan, isRightToLeft: Bool) {
    self.edges = edges
    self.room = room
    // Room without an end has no right edge to count from.
    isMirrored = isRightToLeft && room.end.isFinite
  }

  var width: Double { edges[edges.count - 1] }
  var wholeSpan: InlineSpan { span(of: 0..<edges.count - 1) }

  func span(of columns: Range<Int>) -> InlineSpan {
    let start = edges[columns.lowerBound]
    let end = edges[columns.upperBound]
    return isMirrored
      ? InlineSpan(start: room.end - end, end: room.end - start)
      : InlineSpan(start: room.start + start, end: room.start + end)
  }
}
