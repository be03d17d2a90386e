/// An affine map, `(x, y) → (a·x + c·y + tx, b·x + d·y + ty)`, laid out as in SVG and Core Graphics.
public struct Transform2D: Hashable, Sendable, Codable {
  /// How much of x goes into the new x.
  public var a: Double
  /// How much of x goes into the new y.
  public var b: Double
  /// How much of y goes into the new x.
  public var c: Double
  /// How much of y goes into the new y.
  public var d: Double
  /// The horizontal shift.
  public var tx: Double
  /// The vertical shift.
  public var ty: Double

  /// Creates a transform from its matrix. With no arguments it changes nothing.
  public init(a: Double = 1, b: Double = 0, c: Double = 0, d: Double = 1, tx: Double = 0, ty: Double = 0) {
    self.a = a
    self.b = b
    self.c = c
    self.d = d
    self.tx = tx
    self.ty = ty
  }

  /// A move right by `dx` and down by `dy`.
  public static func translation(dx: Double, dy: Double) -> Transform2D { Transform2D(tx: dx, ty: dy) }

  /// A scaling that leaves `anchor` where it is.
  public static func scale(_ factor: Double, around anchor: Point = .zero) -> Transform2D {
    Transform2D(a: factor, d: factor, tx: anchor.x * (1 - factor), ty: anchor.y * (1 - factor))
  }

  /// The uniform scaling and move that put `source` in the middle of `target`, as large as fits.
  package init(fitting source: Rect, into target: Rect) {
    let scale = source.isEmpty ? 1 : min(target.width / source.width, target.height / source.height)
    self.init(
      a: scale, d: scale, tx: target.center.x - source.center.x * scale, ty: target.center.y - source.center.y * scale)
  }

  /// This transform followed by `next`.
  public func concatenating(_ next: Transform2D) -> Transform2D {
    let shift = Point(x: tx, y: ty).applying(next)
    return Transform2D(
      a: a * next.a + b * next.c, b: a * next.b + b * next.d, c: c * next.a + d * next.c,
      d: c * next.b + d * next.d, tx: shift.x, ty: shift.y)
  }
}

extension Point {
  /// Where `transform` takes the point.
  public func applying(_ transform: Transform2D) -> Point {
    Point(x: transform.a * x + transform.c * y + transform.tx, y: transform.b * x + transform.d * y + transform.ty)
  }
}

extension Rect {
  /// The smallest rect that holds the four transformed corners.
  public func applying(_ transform: Transform2D) -> Rect {
    let corners = [origin, Point(x: maxX, y: y), Point(x: x, y: maxY), Point(x: maxX, y: maxY)]
    let boxes = corners.map { $0.applying(transform) }.map { Rect(x: $0.x, y: $0.y, width: 0, height: 0) }
    return boxes.reduce(boxes[0]) { $0.union($1) }
  }
}
