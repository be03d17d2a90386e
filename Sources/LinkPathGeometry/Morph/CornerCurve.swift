/// A corner as one cubic, so that corners of any size and style can be blended.
struct CornerCurve: Hashable, Sendable {
  /// How much of each edge it takes.
  var reach: Double
  /// How far its control points lie from the tip, as a fraction of the reach.
  var handle: Double

  /// The handle of a continuous corner gives it the same middle as its three cubics have.
  init(reach: Double, isContinuous: Bool = false) {
    self.reach = reach
    handle = isContinuous ? 0.175 : 0.44771525
  }

  /// The larger of the two has the more say in the style, and a sharp one has none.
  func interpolated(to other: CornerCurve, _ fraction: Double) -> CornerCurve {
    var blend = self
    blend.reach += (other.reach - reach) * fraction
    if blend.reach > 0 { blend.handle += (other.handle - handle) * other.reach * fraction / blend.reach }
    return blend
  }

  func segment(from start: Point, around tip: Point, to end: Point) -> Segment {
    Segment(from: start, tip.interpolated(to: start, handle), tip.interpolated(to: end, handle), to: end)
  }
}
