/// A width and a height, in points.
public struct Size: Hashable, Sendable, Codable {
  /// The horizontal extent.
  public var width: Double
  /// The vertical extent.
  public var height: Double

  /// Creates a size.
  @inlinable
  public init(width: Double, height: Double) {
    self.width = width
    self.height = height
  }

  package func validate(_ name: StaticString) throws(LinkPathError) {
    try Limits.checkLength(width, name)
    try Limits.checkLength(height, name)
  }
}
