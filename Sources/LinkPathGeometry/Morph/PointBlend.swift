/// Redraws any two outlines with the same commands, so that each point can go straight to its twin.
struct PointBlend {
  private typealias Pair = (source: Segment, target: Segment)

  private let contours: [[Pair]]

  init(from first: Outline, to second: Outline) {
    let source = Parts(of: first, amid: second.bounds?.center)
    let target = Parts(of: second, amid: first.bounds?.center)
    let pieces = (0..<max(source.pieces.count, target.pieces.count)).map {
      Self.match(source.piece($0), with: target.piece($0))
    }
    let holes = (0..<max(source.holes.count, target.holes.count)).map { index in
      Self.match(source.hole(index), with: target.hole(index)).reversed().map { ($0.reversed, $1.reversed) as Pair }
    }
    contours = (pieces + holes).filter { !$0.isEmpty }
  }

  func outline(at progress: Double) -> Outline {
    Outline(closing: contours.map { $0.map { $0.interpolated(to: $1, progress) } })
  }

  /// Each side goes to the same side, and each corner, or whatever stands in its place, to the same corner.
  private static func match(_ source: [Segment], with target: [Segment]) -> [Pair] {
    zip(source.sidesAndCorners, target.sidesAndCorners).flatMap { source, target -> [Pair] in
      let (sourceTimes, targetTimes) = (source.timesAtJoints, target.timesAtJoints)
      guard source.contains(where: { $0.chord > 0 }) || target.contains(where: { $0.chord > 0 }) else { return [] }
      let cuts = sourceTimes.distinct(with: targetTimes)
      return zip(cuts, cuts.dropFirst()).map { early, late in
        (
          source.part(from: early, to: late, joints: sourceTimes),
          target.part(from: early, to: late, joints: targetTimes)
        )
      }
    }
  }
}

/// An outline's contours, all turned to run down their left sides.
private struct Parts {
  let pieces: [[Segment]]
  let holes: [[Segment]]
  private let point: [Segment]

  init(of outline: Outline, amid otherCenter: Point?) {
    let contours = outline.contours
    let isReversed = contours.reduce(0) { $0 + $1.signedArea } < 0
    func isHole(_ contour: [Segment]) -> Bool { isReversed ? contour.signedArea > 0 : contour.signedArea < 0 }
    func turned(_ contour: [Segment]) -> [Segment] {
      contour.signedArea < 0 ? contour.reversed().map { $0.reversed } : contour
    }
    pieces = contours.filter { !isHole($0) }.map(turned)
    holes = contours.filter(isHole).map(turned)
    let center = outline.bounds?.center ?? otherCenter ?? .zero
    point = [Segment(lineFrom: center, to: center)]
  }

  /// Where the other outline has more pieces, they all become this one's last, unless that would fill a hole.
  func piece(_ index: Int) -> [Segment] {
    index < pieces.count ? pieces[index] : holes.isEmpty ? pieces.last ?? point : point
  }

  func hole(_ index: Int) -> [Segment] { index < holes.count ? holes[index] : point }
}

extension [Segment] {
  /// A contour cut at both ends of its leftmost, lowest, rightmost and highest edge. An empty stretch is a point.
  fileprivate var sidesAndCorners: [[Segment]] {
    let orders: [(Point) -> (Double, Double)] = [
      { ($0.x, $0.y) }, { ($0.x, -$0.y) }, { (-$0.y, $0.x) }, { (-$0.y, -$0.x) },
      { (-$0.x, -$0.y) }, { (-$0.x, $0.y) }, { ($0.y, -$0.x) }, { ($0.y, $0.x) },
    ]
    let extremes = orders.map { order in indices.min { order(self[$0].start) < order(self[$1].start) } ?? 0 }
    let lap = Array(self[extremes[0]...] + self[..<extremes[0]])
    var start = 0
    return (1...8).map { next in
      let step = next < 8 ? (extremes[next] - extremes[0] + count) % count : 0
      let end = step == 0 && (start > 0 || next == 8) ? count : Swift.max(step, start)
      defer { start = end }
      let place = lap[start % count].start
      return end > start ? Array(lap[start..<end]) : [Segment(lineFrom: place, to: place)]
    }
  }

  /// The stretch between two times, which lie within one segment.
  fileprivate func part(from early: Double, to late: Double, joints: [Double]) -> Segment {
    let index = partitionPoint(in: indices) { joints[$0 + 1] > early }
    let duration = joints[index + 1] - joints[index]
    return self[index].part(from: (early - joints[index]) / duration, to: (late - joints[index]) / duration)
  }
}
