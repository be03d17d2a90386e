/// Distances inward from the four sides of a rect.
public struct Insets: Hashable, Sendable, Codable {
  /// The distance from the top.
  public var top: Double
  /// The distance from the left.
  public var left: Double
  /// The distance from the bottom.
  public var bottom: Double
  /// The distance from the right.
  public var right: Double

  /// Creates insets; sides that are left out are 0.
  @inlinable
  public init(top: Double = 0, left: Double = 0, bottom: Double = 0, right: Double = 0) {
    self.top = top
    self.left = left
    self.bottom = bottom
    self.right = right
  }

  /// Creates insets that are the same on every side.
  public init(all length: Double) { self.init(top: length, left: length, bottom: length, right: length) }

  package func validate(_ name: StaticString) throws(LinkPathError) {
    try Limits.checkLength(top, name)
    try Limits.checkLength(left, name)
    try Limits.checkLength(bottom, name)
    try Limits.checkLength(right, name)
  }
}
