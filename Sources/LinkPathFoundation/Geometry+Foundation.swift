public import Foundation
@_exported import LinkPath

extension Point {
  /// Creates a point from Foundation's.
  public init(_ point: CGPoint) { self.init(x: point.x, y: point.y) }
}

extension CGPoint {
  /// Creates a point from LinkPath's.
  public init(_ point: Point) { self.init(x: point.x, y: point.y) }
}

extension Rect {
  /// Creates a rect from Foundation's. One with a negative size is turned the right way round.
  public init(_ rect: CGRect) { self.init(x: rect.minX, y: rect.minY, width: rect.width, height: rect.height) }
}

extension CGRect {
  /// Creates a rect from LinkPath's.
  public init(_ rect: Rect) { self.init(x: rect.x, y: rect.y, width: rect.width, height: rect.height) }
}
