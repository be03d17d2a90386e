/// Cuts one outline's spans, slice after slice, until there are as many as the other outline has. Each cut is a seam
/// of no width, which opens into one of the other's gaps.
struct SeamCutter {
  private let bounds: Rect
  private let otherBounds: Rect
  /// The last slice's seams, each with the gap that it opens into. A seam goes on straight down while its gap does.
  private var previous: [(gap: ClosedRange<Double>, x: Double)] = []

  init(in bounds: Rect, toMatch otherBounds: Rect) {
    self.bounds = bounds
    self.otherBounds = otherBounds
  }

  mutating func cut(_ spans: [Slice.Span], toMatch others: [Slice.Span]) -> [Slice.Span] {
    guard spans.count < others.count else {
      previous = []
      return spans
    }
    let wanted = zip(others, others.dropFirst()).map(place)
    var result: [Slice.Span] = []
    var next = 0
    for (index, span) in spans.enumerated() {
      // The gap after this span takes the nearest of the other's, leaving one for each gap after it.
      let last = wanted.count - (spans.count - 1 - index)
      var taken = last
      if index + 1 < spans.count {
        let gap = (span.right.middleX + spans[index + 1].left.middleX) / 2
        taken = next
        while taken < last, abs(wanted[taken + 1] - gap) < abs(wanted[taken] - gap) { taken += 1 }
      }
      result += Self.cut(span, at: Array(wanted[next..<taken]))
      next = taken + 1
    }
    previous = zip(zip(others, others.dropFirst()), wanted).map { pair, seam in
      (min(pair.0.right.end.x, pair.1.left.end.x)...max(pair.0.right.end.x, pair.1.left.end.x), seam)
    }
    return result
  }

  /// Where the gap between two of the other outline's spans belongs in this one.
  private func place(_ before: Slice.Span, _ after: Slice.Span) -> Double {
    let gap = min(before.right.start.x, after.left.start.x)...max(before.right.start.x, after.left.start.x)
    let near = partitionPoint(in: previous.indices) { previous[$0].gap.upperBound >= gap.lowerBound }
    if near < previous.count, previous[near].gap.overlaps(gap) { return previous[near].x }
    let middle = (before.right.middleX + after.left.middleX) / 2
    return bounds.x + (middle - otherBounds.x) / otherBounds.width * bounds.width
  }

  private static func cut(_ span: Slice.Span, at places: [Double]) -> [Slice.Span] {
    let leftmost = max(span.left.start.x, span.left.first.x, span.left.second.x, span.left.end.x)
    let rightmost = min(span.right.start.x, span.right.first.x, span.right.second.x, span.right.end.x)
    var reached = leftmost
    let seams = places.enumerated().map { index, place in
      // Where the span slants too much for an upright seam, the seams slant with it.
      guard leftmost < rightmost else {
        return span.left.interpolated(to: span.right, Double(index + 1) / Double(places.count + 1))
      }
      reached = place.clamped(reached, rightmost)
      return Segment(lineFrom: Point(x: reached, y: span.left.start.y), to: Point(x: reached, y: span.left.end.y))
    }
    return zip([span.left] + seams, seams + [span.right]).map { Slice.Span(left: $0, right: $1) }
  }
}
