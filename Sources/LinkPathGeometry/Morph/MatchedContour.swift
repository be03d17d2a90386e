/// A segment of the first outline, and the one that it becomes.
struct MatchedSegment {
  let source: Segment
  let target: Segment

  var reversed: MatchedSegment { MatchedSegment(source: source.reversed, target: target.reversed) }
}

/// A closed chain of matched segments. Where one does not start at the end of the last, a line joins them.
struct MatchedContour {
  /// Points that are closer than this are one.
  static let tolerance: Double = 1e-7

  let segments: [MatchedSegment]

  /// The contour's commands on one side of the morph. Both sides get the same kinds in the same order.
  func elements(_ side: (MatchedSegment) -> Segment) -> [Outline.Element] {
    var elements: [Outline.Element] = [.move(to: side(segments[0]).start)]
    for (index, matched) in segments.enumerated() {
      let segment = side(matched)
      if index > 0, !Self.meet(segments[index - 1], matched) { elements.append(.line(to: segment.start)) }
      if matched.source.isStraight, matched.target.isStraight {
        elements.append(.line(to: segment.end))
      } else {
        elements.append(.curve(to: segment.end, control1: segment.first, control2: segment.second))
      }
    }
    return elements + [.close]
  }

  /// The contour at one moment, with a few points along each curve.
  func polygon(at progress: Double) -> [Point] {
    segments.flatMap { matched in
      let segment = matched.source.interpolated(to: matched.target, progress)
      return (segment.isStraight ? [0, 1] : [0, 0.25, 0.5, 0.75, 1]).map { segment.point(at: $0) }
    }
  }

  private static func meet(_ earlier: MatchedSegment, _ later: MatchedSegment) -> Bool {
    earlier.source.end.distance(to: later.source.start) < tolerance
      && earlier.target.end.distance(to: later.target.start) < tolerance
  }
}
