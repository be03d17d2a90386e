/// An upright rectangle that holds its left and top edges, but not its right and bottom ones.
public struct Rect: Hashable, Sendable, Codable {
  /// The left edge.
  public var x: Double
  /// The top edge.
  public var y: Double
  /// The horizontal extent.
  public var width: Double
  /// The vertical extent.
  public var height: Double

  /// Creates a rect from its top left corner and its size.
  @inlinable
  public init(x: Double, y: Double, width: Double, height: Double) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  /// Creates a rect from its four edges.
  @inlinable
  public init(left: Double, top: Double, right: Double, bottom: Double) {
    self.init(x: left, y: top, width: right - left, height: bottom - top)
  }

  /// The smallest rect that holds all of `rects`, or `nil` if there are none.
  package init?(around rects: [Rect]) {
    guard let first = rects.first else { return nil }
    self = rects.reduce(first) { $0.union($1) }
  }

  /// The right edge.
  @inlinable public var maxX: Double { x + width }
  /// The bottom edge.
  @inlinable public var maxY: Double { y + height }
  /// The top left corner.
  @inlinable public var origin: Point { Point(x: x, y: y) }
  /// The width and height.
  @inlinable public var size: Size { Size(width: width, height: height) }
  /// The middle.
  @inlinable public var center: Point { Point(x: x + width / 2, y: y + height / 2) }
  /// Whether the rect has no area.
  @inlinable public var isEmpty: Bool { !(width > 0 && height > 0) }

  /// Whether `point` is inside, or on the left or top edge.
  @inlinable
  public func contains(_ point: Point) -> Bool { point.x >= x && point.x < maxX && point.y >= y && point.y < maxY }

  /// The smallest rect that holds both, even where one is empty.
  public func union(_ other: Rect) -> Rect {
    Rect(left: min(x, other.x), top: min(y, other.y), right: max(maxX, other.maxX), bottom: max(maxY, other.maxY))
  }

  /// The area that both cover, or `nil` if they only touch or lie apart.
  public func intersection(_ other: Rect) -> Rect? {
    let shared = Rect(
      left: max(x, other.x), top: max(y, other.y), right: min(maxX, other.maxX), bottom: min(maxY, other.maxY))
    return shared.isEmpty ? nil : shared
  }

  /// The rect grown by `dx` on its left and right and by `dy` above and below. Negative values shrink it.
  public func outsetBy(dx: Double, dy: Double) -> Rect {
    Rect(x: x - dx, y: y - dy, width: width + 2 * dx, height: height + 2 * dy)
  }

  /// The rect moved right by `dx` and down by `dy`.
  public func offsetBy(dx: Double, dy: Double) -> Rect { Rect(x: x + dx, y: y + dy, width: width, height: height) }

  package func interpolated(to other: Rect, _ fraction: Double) -> Rect {
    let origin = origin.interpolated(to: other.origin, fraction)
    return Rect(
      x: origin.x, y: origin.y, width: width + (other.width - width) * fraction,
      height: height + (other.height - height) * fraction)
  }

  package func validate(_ name: StaticString) throws(LinkPathError) {
    try Limits.checkCoordinate(x, name)
    try Limits.checkCoordinate(y, name)
    if width < 0 || height < 0 {
      throw LinkPathError(.invalidOption, "\(name) has a negative size; a rect is x, y, width, height")
    }
    try size.validate(name)
  }
}
