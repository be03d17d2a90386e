/// The way that lines run and follow one another, as CSS's `writing-mode`.
///
/// In vertical text, insets, exclusions and a bubble's padding stay in x and y, and in `verticalRightToLeft` exclusions
/// need a width. A baseline is the x on which glyphs are centred. Underlines lie on the right in Japanese and Korean,
/// and otherwise on the left. Attachments, ideographs, kana and emoji stand upright, and other letters are turned
/// sideways, as UAX #50 says.
@nonexhaustive
public enum WritingMode: String, Hashable, Sendable, CaseIterable {
  /// Lines run across, and follow from the top down.
  case horizontal = "horizontal-tb"
  /// Lines run down, and follow from right to left, as in Chinese and Japanese.
  case verticalRightToLeft = "vertical-rl"
  /// Lines run down, and follow from left to right, as in Mongolian.
  case verticalLeftToRight = "vertical-lr"

  /// Whether lines run down.
  package var isVertical: Bool { self != .horizontal }

  /// Which way along the block axis the tops of letters point. In a vertical line they always point to the right.
  var upward: Double { self == .verticalLeftToRight ? 1 : -1 }
}

/// Turns logical places into the container's x and y, and back.
package struct WritingAxes: Sendable {
  package var mode: WritingMode = .horizontal
  /// The pixels in a point, if results are to land on them.
  var pixelScale: Double?
  /// The x at which lines start to follow one another, if they go from right to left.
  var rightEdge: Double = 0

  package init(mode: WritingMode = .horizontal, pixelScale: Double? = nil) {
    self.mode = mode
    self.pixelScale = pixelScale
  }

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

  /// A place on the block axis as a y, or in vertical text an x. It is its own inverse.
  package func across(_ place: Double) -> Double { mode == .verticalRightToLeft ? rightEdge - place : place }

  /// A size along the lines and across them as a width and a height. It is its own inverse.
  package func turned(_ size: Size) -> Size { mode.isVertical ? Size(width: size.height, height: size.width) : size }

  func physical(_ point: LogicalPoint) -> Point {
    mode.isVertical ? Point(x: across(point.block), y: point.inline) : Point(x: point.inline, y: point.block)
  }

  @inline(__always)
  func logical(_ point: Point) -> LogicalPoint {
    switch mode {
    case .horizontal: LogicalPoint(inline: point.x, block: point.y)
    case .verticalLeftToRight: LogicalPoint(inline: point.y, block: point.x)
    // A rect holds its left edge, which here is its end.
    case .verticalRightToLeft: LogicalPoint(inline: point.y, block: across(point.x).nextDown)
    }
  }

  func physical(_ exact: LogicalRect) -> Rect { unsnapped(snapped(exact)) }

  /// The same without moving any edge to a pixel.
  package func unsnapped(_ rect: LogicalRect) -> Rect {
    guard mode.isVertical else {
      return Rect(x: rect.inlineStart, y: rect.blockStart, width: rect.inlineSize, height: rect.blockSize)
    }
    return Rect(
      x: min(across(rect.blockStart), across(rect.blockEnd)), y: rect.inlineStart, width: rect.blockSize,
      height: rect.inlineSize)
  }

  package func logical(_ rect: Rect) -> LogicalRect {
    guard mode.isVertical else {
      return LogicalRect(inlineStart: rect.x, blockStart: rect.y, inlineSize: rect.width, blockSize: rect.height)
    }
    return LogicalRect(
      inlineStart: rect.y, blockStart: min(across(rect.x), across(rect.maxX)), inlineSize: rect.height,
      blockSize: rect.width)
  }

  /// From the container's coordinates to ones in which x is the inline axis and y the block axis.
  var toLogical: Transform2D {
    mode.isVertical ? Transform2D(a: 0, b: across(1) - across(0), c: 1, d: 0, ty: across(0)) : Transform2D()
  }
}
