/// A place along the two axes of text. The inline axis runs along a line, from its left or top; the block axis runs from one
/// line to the next. Only `WritingAxes` knows how they lie in x and y.
struct LogicalPoint: Equatable {
  var inline: Double
  var block: Double
}

package struct LogicalRect: Equatable, Sendable {
  package var inlineStart: Double
  package var blockStart: Double
  package var inlineSize: Double
  package var blockSize: Double

  package init(inlineStart: Double, blockStart: Double, inlineSize: Double, blockSize: Double) {
    self.inlineStart = inlineStart
    self.blockStart = blockStart
    self.inlineSize = inlineSize
    self.blockSize = blockSize
  }

  package var inlineEnd: Double { inlineStart + inlineSize }
  package var blockEnd: Double { blockStart + blockSize }
  var center: LogicalPoint { LogicalPoint(inline: inlineStart + inlineSize / 2, block: blockStart + blockSize / 2) }

  /// It holds its start edges, and not its end edges.
  func contains(_ point: LogicalPoint) -> Bool {
    point.inline >= inlineStart && point.inline < inlineEnd && point.block >= blockStart && point.block < blockEnd
  }

  func offset(by origin: LogicalPoint) -> LogicalRect {
    LogicalRect(
      inlineStart: inlineStart + origin.inline, blockStart: blockStart + origin.block, inlineSize: inlineSize,
      blockSize: blockSize)
  }

  func union(_ other: LogicalRect) -> LogicalRect {
    let inline = min(inlineStart, other.inlineStart)
    let block = min(blockStart, other.blockStart)
    return LogicalRect(
      inlineStart: inline, blockStart: block, inlineSize: max(inlineEnd, other.inlineEnd) - inline,
      blockSize: max(blockEnd, other.blockEnd) - block)
  }
}
