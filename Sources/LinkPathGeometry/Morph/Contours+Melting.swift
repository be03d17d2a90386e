extension Contours {
  /// The contours with every corner rounded, and each small staircase on its way to being one corner.
  ///
  /// Steps that shrink toward a card's corner leave ever less room for their curves. Without this, that corner would
  /// look bitten, then square, and then snap round.
  ///
  /// - Parameter strength: From 0, which melts nothing, to 1.
  func rounded(by corner: CornerCurve, melting strength: Double) -> Outline {
    let plain = rounded(by: corner)
    guard corner.reach > 0, strength > 0 else { return plain }
    return Outline(
      closing: zip(ranges, plain.contours).map { contour, segments in
        var ring = Ring(tips: Array(vertices[contour]), segments: segments, corner: corner)
        for stairs in ring.staircases { ring.melt(stairs, strength: strength) }
        return ring.segments
      })
  }
}

/// One rounded contour. Positions among its tips may run on past a lap.
private struct Ring {
  private(set) var segments: [Segment]
  private let tips: [Point]
  /// Where each tip's curve is among the segments.
  private let curves: [Int]
  private let corner: CornerCurve

  init(tips: [Point], segments: [Segment], corner: CornerCurve) {
    self.tips = tips
    self.segments = segments
    self.corner = corner
    curves = segments.indices.filter { !segments[$0].isStraight }
  }

  /// The runs of tips that are convex and concave in turn, and have a convex one on either side.
  var staircases: [ClosedRange<Int>] {
    tips.indices.filter { isConvex($0 - 1) && isConvex($0) }.compactMap { first in
      var last = first
      while !isConvex(last + 1), isConvex(last + 2) { last += 2 }
      return last > first && isConvex(last + 1) ? first...last : nil
    }
  }

  /// A step that is smaller than its neighbours melts first, and then the stairs as a whole.
  mutating func melt(_ stairs: ClosedRange<Int>, strength: Double) {
    let steps = stride(from: stairs.lowerBound, to: stairs.upperBound, by: 2).map { $0...$0 + 2 }
    let soft = [0] + steps.map(softness) + [0]
    for (index, step) in steps.enumerated() where steps.count > 1 {
      blend(step, by: strength * (soft[index + 1] - max(soft[index], soft[index + 2])))
    }
    blend(stairs, by: strength * softness(of: stairs))
  }

  private mutating func blend(_ stairs: ClosedRange<Int>, by weight: Double) {
    guard weight > 0 else { return }
    let first = curves[stairs.lowerBound % tips.count]
    let last = curves[stairs.upperBound % tips.count]
    let places = (first...(last < first ? last + segments.count : last)).map { $0 % segments.count }
    let whole = corner.segment(from: segments[first].start, around: meetingPoint(of: stairs), to: segments[last].end)
    let times = places.map { segments[$0] }.timesAtJoints
    for (step, place) in places.enumerated() {
      segments[place] = segments[place].interpolated(to: whole.part(from: times[step], to: times[step + 1]), weight)
    }
  }

  /// From 0, for stairs that are three corners long, to 1, for those that would fit in one.
  private func softness(of stairs: ClosedRange<Int>) -> Double {
    let (first, last) = (tip(stairs.lowerBound), tip(stairs.upperBound))
    return ((3 - max(abs(last.x - first.x), abs(last.y - first.y)) / corner.reach) / 2).clamped(0, 1)
  }

  /// That of the edges before and after the stairs.
  private func meetingPoint(of stairs: ClosedRange<Int>) -> Point {
    let (first, last) = (tip(stairs.lowerBound), tip(stairs.upperBound))
    return tip(stairs.lowerBound - 1).y == first.y ? Point(x: last.x, y: first.y) : Point(x: first.x, y: last.y)
  }

  private func isConvex(_ index: Int) -> Bool {
    let (before, own, after) = (tip(index - 1), tip(index), tip(index + 1))
    return (own.x - before.x) * (after.y - own.y) < (own.y - before.y) * (after.x - own.x)
  }

  private func tip(_ index: Int) -> Point { tips[(index + tips.count) % tips.count] }
}
