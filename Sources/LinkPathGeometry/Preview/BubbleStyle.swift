/// The shape of the rounded bubble around a link.
///
/// 1. Each rect grows by `padding`, and they are united.
/// 2. Steps narrower than `minStep` are levelled outward, so lines of nearly one length share an edge.
/// 3. Every corner, convex or concave, is rounded by `radius`. On an edge that is too short for both its corners, they
///    are made smaller.
///
/// A `circular` corner is one cubic. A `continuous` corner is three, and eases out of its edges as the corners of iOS
/// do. The bubble never crosses itself, and it contains the mask while `radius` is at most 3.4 times the smaller
/// padding.
public struct BubbleStyle: Hashable, Sendable {
  /// The curve of a corner.
  @nonexhaustive
  public enum Corners: String, Hashable, Sendable, CaseIterable {
    /// A quarter circle, drawn as one cubic.
    case circular
    /// A curve that eases out of its edges as iOS corners do, drawn as three cubics.
    case continuous
  }

  /// The room added to the left and right of each rect (`width`), and above and below it (`height`).
  public var padding: Size
  /// The corner radius. The bubble contains the mask while this is at most 3.4 times the smaller padding.
  public var radius: Double
  /// The curve of each corner.
  public var corners: Corners
  /// Steps narrower than this are levelled outward. 0 keeps every step.
  public var minStep: Double

  /// Creates a style. Negative values are refused when the style is used.
  public init(
    padding: Size = Size(width: 4, height: 2), radius: Double = 6, corners: Corners = .circular, minStep: Double = 3
  ) {
    self.padding = padding
    self.radius = radius
    self.corners = corners
    self.minStep = minStep
  }

  package func validate() throws(LinkPathError) {
    try padding.validate("padding")
    try Limits.checkLength(radius, "radius")
    try Limits.checkLength(minStep, "minStep")
  }
}
