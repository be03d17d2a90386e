/// A place along the two axes of text. The inline axis runs along a line, from its left; the block axis runs from one
/// line to the next. Only `WritingAxes` knows how they lie in x and y.
struct LogicalPoint: Equatable {
  var inline: Double
  var block: Double
}

struct LogicalRect: Equatable {
  var inlineStart: Double
  var blockStart: Double
  var inlineSize: Double
  var blockSize: Double

  var inlineEnd: Double { inlineStart + inlineSize }
  var blockEnd: Double { blockStart + blockSize }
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

/// Turns logical places into the container's x and y, and back.
struct WritingAxes {
  /// The pixels in a point, if results are to land on them.
  var pixelScale: Double?

  func snapped(_ place: Double) -> Double { pixelScale.map { (place * $0).rounded() / $0 } ?? place }

  /// Each edge goes to its nearest pixel, so that rects which meet still do. One that had a size keeps a pixel.
  @inline(__always)
  func snapped(_ rect: LogicalRect) -> LogicalRect {
    guard let pixelScale else { return rect }
    func size(from start: Double, to end: Double) -> Double {
      end > start ? max(snapped(end) - snapped(start), 1 / pixelScale) : 0
    }
    return LogicalRect(
      inlineStart: snapped(rect.inlineStart), blockStart: snapped(rect.blockStart),
      inlineSize: size(from: rect.inlineStart, to: rect.inlineEnd),
      blockSize: size(from: rect.blockStart, to: rect.blockEnd))
  }

  func physical(_ point: LogicalPoint) -> Point { Point(x: point.inline, y: point.block) }
  func logical(_ point: Point) -> LogicalPoint { LogicalPoint(inline: point.x, block: point.y) }

  func physical(_ exact: LogicalRect) -> Rect {
    let rect = snapped(exact)
    return Rect(x: rect.inlineStart, y: rect.blockStart, width: rect.inlineSize, height: rect.blockSize)
  }

  func logical(_ rect: Rect) -> LogicalRect {
    LogicalRect(inlineStart: rect.x, blockStart: rect.y, inlineSize: rect.width, blockSize: rect.height)
  }
}
