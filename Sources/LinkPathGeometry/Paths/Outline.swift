/// A path of closed contours, made of lines and cubic curves.
public struct Outline: Hashable, Sendable, Codable {
  /// One drawing command. These four are all that there will be.
  public enum Element: Hashable, Sendable, Codable {
    /// Starts a contour.
    case move(to: Point)
    /// Draws a straight line.
    case line(to: Point)
    /// Draws a cubic Bézier curve.
    case curve(to: Point, control1: Point, control2: Point)
    /// Draws a straight line back to the contour's start.
    case close
  }

  /// The drawing commands, in order.
  public let elements: [Element]

  /// Creates an outline from its commands.
  public init(elements: [Element] = []) { self.elements = elements }

  /// Creates the outline of a rect, from its top left corner and down its left side.
  public init(_ rect: Rect) {
    self = Contours(rect).outline
  }

  /// Creates the outline of a rect with circular corners, which shrink along an edge that is too short for them.
  public init(_ rect: Rect, radius: Double) {
    self = rect.isEmpty ? Outline() : Contours(rect).rounded(radius: radius, corners: .circular)
  }

  /// Whether there is nothing to draw.
  public var isEmpty: Bool { elements.isEmpty }

  /// The outline with every point transformed.
  public func applying(_ transform: Transform2D) -> Outline { mapping { $0.applying(transform) } }

  @inline(__always)
  package func mapping(_ move: (Point) -> Point) -> Outline {
    Outline(
      elements: elements.map { element in
        switch element {
        case .move(let point): .move(to: move(point))
        case .line(let point): .line(to: move(point))
        case .curve(let point, let first, let second):
          .curve(to: move(point), control1: move(first), control2: move(second))
        case .close: .close
        }
      })
  }
}
