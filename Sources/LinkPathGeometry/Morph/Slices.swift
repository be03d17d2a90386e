/// A horizontal band of an outline in which no edge starts or ends.
struct Slice {
  /// A filled stretch between two edges, both of which run downward.
  struct Span {
    let left: Segment
    let right: Segment
  }

  let top: Double
  let bottom: Double
  /// From left to right. There is at least one.
  let spans: [Span]

  var height: Double { bottom - top }
  var isCurved: Bool { spans.contains { !$0.left.isStraight || !$0.right.isStraight } }

  /// The spans between two fractions of the height.
  func spans(from early: Double, to late: Double) -> [Span] {
    let upper = early <= 0 ? top : top + height * early
    let lower = late >= 1 ? bottom : top + height * late
    return spans.map {
      Span(left: $0.left.part(fromY: upper, to: lower), right: $0.right.part(fromY: upper, to: lower))
    }
  }

  /// Cuts an outline into slices, from the top down. Bands in which nothing is filled are left out.
  static func cutting(_ contours: [[Segment]]) throws(LinkPathError) -> [Slice] {
    var waiting = contours.joined().flatMap { $0.monotoneParts }.map(Edge.init)
      .filter { $0.segment.end.y - $0.segment.start.y > MatchedContour.tolerance }
    waiting.sort { $0.segment.start.y > $1.segment.start.y }
    let levels = waiting.flatMap { [$0.segment.start.y, $0.segment.end.y] }.sorted()
    var slices: [Slice] = []
    var active: [Edge] = []
    var edgeCount = 0
    for (top, bottom) in zip(levels, levels.dropFirst()) where bottom - top > MatchedContour.tolerance {
      let middle = (top + bottom) / 2
      while let next = waiting.last, next.segment.start.y < middle { active.append(waiting.removeLast()) }
      active.removeAll { $0.segment.end.y < middle }
      edgeCount += active.count
      guard edgeCount <= Limits.vertices else { throw SliceMatcher.tooManySegments }
      let spans = filledSpans(among: active, from: top, to: bottom)
      if !spans.isEmpty { slices.append(Slice(top: top, bottom: bottom, spans: spans)) }
    }
    return slices
  }

  /// By the nonzero rule.
  private static func filledSpans(among edges: [Edge], from top: Double, to bottom: Double) -> [Span] {
    let parts = edges.map { edge in
      let part = edge.segment.part(fromY: top, to: bottom)
      return (segment: part, x: part.middleX, winding: edge.winding)
    }
    var spans: [Span] = []
    var left: Segment?
    var winding = 0
    for part in parts.sorted(by: { $0.x < $1.x }) {
      winding += part.winding
      if winding != 0 {
        left = left ?? part.segment
      } else if let opened = left {
        spans.append(Span(left: opened, right: part.segment))
        left = nil
      }
    }
    return spans
  }
}

/// A segment that goes only up or only down, turned to run downward.
private struct Edge {
  let segment: Segment
  let winding: Int

  init(_ original: Segment) {
    winding = original.start.y < original.end.y ? 1 : -1
    segment = winding > 0 ? original : original.reversed
  }
}

extension Segment {
  /// Of a segment that runs downward, where it is halfway down.
  var middleX: Double { point(at: time(atY: (start.y + end.y) / 2)).x }

  fileprivate func part(fromY top: Double, to bottom: Double) -> Segment {
    var part = part(from: time(atY: top), to: time(atY: bottom))
    part.start.y = top
    part.end.y = bottom
    return part
  }
}
