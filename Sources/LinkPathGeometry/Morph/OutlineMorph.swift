/// A change from one outline to another, such as from a link's bubble to its preview's card.
///
/// Masks, bubbles and cards are made of rects. Each rect moves toward its twin, and every frame is wrapped and rounded
/// as a bubble is. So pieces join when they meet, and no frame has a seam, a new hole or a square corner.
///
/// An outline with a slanted edge, a curve that is no corner, or more than 512 corners moves as a straight blend of
/// `start` and `end` instead. The pieces of that blend overlap, so it suits only a fill.
public struct OutlineMorph: Hashable, Sendable {
  private let first: Outline
  private let second: Outline
  /// `nil` unless both are made of rects.
  private let blend: RectBlend?

  /// Matches two outlines, neither of which may cross itself. An empty one stands for a point amid the other.
  ///
  /// - Throws: `invalidOption` for a coordinate that is not finite; `limitExceeded` for one past ±1,000,000,000,000.
  public init(from first: Outline, to second: Outline) throws(LinkPathError) {
    for segment in (first.contours + second.contours).joined() { try segment.validate() }
    self.first = first
    self.second = second
    blend = RectBlend(from: first, to: second)
  }

  /// The outline that lies `progress` of the way, from 0 to 1. Progress beyond those stays at that end.
  public func outline(at progress: Double) -> Outline {
    guard progress > 0 else { return first }
    guard progress < 1 else { return second }
    return blend?.outline(at: progress) ?? PointBlend(from: first, to: second).outline(at: progress)
  }

  /// Outlines at even steps from the first to the second, of which there are at least those two.
  ///
  /// Their commands differ, so show each in turn, as Core Animation and SVG do in their discrete modes.
  public func keyframes(count: Int = 60) -> [Outline] {
    let last = max(count, 2) - 1
    return (0...last).map { outline(at: Double($0) / Double(last)) }
  }

  /// The first outline, redrawn with the commands of `end`, for an animation that takes only two paths.
  ///
  /// The pieces of their straight blend overlap, so it suits a fill and not a stroke.
  public var start: Outline { PointBlend(from: first, to: second).outline(at: 0) }

  /// The second outline, redrawn with the commands of `start`.
  public var end: Outline { PointBlend(from: first, to: second).outline(at: 1) }
}

extension Segment {
  fileprivate func validate() throws(LinkPathError) {
    for point in [start, first, second, end] {
      guard point.x.isFinite, point.y.isFinite else {
        throw LinkPathError(.invalidOption, "an outline to morph has a coordinate that is not a finite number")
      }
      guard max(abs(point.x), abs(point.y)) <= 1e12 else {
        throw LinkPathError(.limitExceeded, "an outline to morph has a coordinate beyond 1,000,000,000,000")
      }
    }
  }
}
