/// Matches outlines that have upright sides and the same corners, such as a mask and its bubble, corner by corner.
enum CornerMatcher {
  private enum Heading { case up, down, left, right }

  /// A quarter turn. A sharp one has one segment, of no length.
  private struct Corner {
    let entry: Heading
    let exit: Heading
    let segments: [Segment]

    /// Where the sides would meet.
    var tip: Point {
      let start = segments[0].start
      let end = segments[segments.count - 1].end
      return entry == .left || entry == .right ? Point(x: end.x, y: start.y) : Point(x: start.x, y: end.y)
    }
  }

  /// Looking for crossings takes quadratic time, so larger outlines are left to `SliceMatcher`, which needs no look.
  private static let mostCorners: Int = 64
  private static let momentsExamined: Int = 16

  /// Gives `nil` if the corners differ, or if the outline would cross itself on the way.
  static func match(_ sources: [[Segment]], with targets: [[Segment]]) -> [MatchedContour]? {
    guard !sources.isEmpty, sources.count == targets.count else { return nil }
    var contours: [MatchedContour] = []
    var cornerCount = 0
    for (source, target) in zip(sources, targets) {
      guard let from = corners(of: source), let to = corners(of: target), from.map({ $0.entry }) == to.map({ $0.entry })
      else { return nil }
      cornerCount += from.count
      guard cornerCount <= mostCorners else { return nil }
      contours.append(MatchedContour(segments: zip(from, to).flatMap(match)))
    }
    // Two rects, rounded or not, blend into a third.
    if cornerCount == 4 { return contours }
    let crosses = (1..<momentsExamined).contains { moment in
      hasCrossing(contours.map { $0.polygon(at: Double(moment) / Double(momentsExamined)) })
    }
    return crosses ? nil : contours
  }

  private static func match(_ source: Corner, _ target: Corner) -> [MatchedSegment] {
    func parts(of corner: Corner, toMatch other: Corner) -> [Segment] {
      let count = corner.segments.count == other.segments.count ? 1 : other.segments.count
      return corner.segments.flatMap { segment in
        (0..<count).map { segment.part(from: Double($0) / Double(count), to: Double($0 + 1) / Double(count)) }
      }
    }
    return zip(parts(of: source, toMatch: target), parts(of: target, toMatch: source)).map {
      MatchedSegment(source: $0, target: $1)
    }
  }

  /// The corners from the topmost, then leftmost, or `nil` if the contour is not made of upright sides and corners.
  private static func corners(of contour: [Segment]) -> [Corner]? {
    let segments = contour.filter { $0.start.distance(to: $0.end) > MatchedContour.tolerance }
    guard let last = segments.last, var current = heading(from: last.second, to: last.end) else { return nil }
    var corners: [Corner] = []
    var curves: [Segment] = []
    for segment in segments {
      if curves.isEmpty {
        guard let entry = heading(from: segment.start, to: segment.first) else { return nil }
        if entry != current {
          corners.append(
            Corner(entry: current, exit: entry, segments: [Segment(lineFrom: segment.start, to: segment.start)]))
        }
        current = entry
      }
      if segment.isStraight, curves.isEmpty { continue }
      curves.append(segment)
      guard let exit = heading(from: segment.second, to: segment.end) else { continue }
      corners.append(Corner(entry: current, exit: exit, segments: curves))
      current = exit
      curves = []
    }
    func isLevel(_ heading: Heading) -> Bool { heading == .left || heading == .right }
    guard corners.allSatisfy({ isLevel($0.entry) != isLevel($0.exit) }),
      let first = corners.indices.min(by: { isEarlier(corners[$0].tip, than: corners[$1].tip) })
    else { return nil }
    return Array(corners[first...] + corners[..<first])
  }

  private static func isEarlier(_ point: Point, than other: Point) -> Bool {
    abs(point.y - other.y) > MatchedContour.tolerance ? point.y < other.y : point.x < other.x
  }

  private static func heading(from start: Point, to end: Point) -> Heading? {
    let isUpright = abs(end.x - start.x) < MatchedContour.tolerance
    let isLevel = abs(end.y - start.y) < MatchedContour.tolerance
    guard isUpright != isLevel else { return nil }
    return isUpright ? (end.y < start.y ? .up : .down) : (end.x < start.x ? .left : .right)
  }

  private static func hasCrossing(_ polygons: [[Point]]) -> Bool {
    let edges = polygons.flatMap { Array(zip($0, $0.dropFirst() + [$0[0]])) }
    /// Whether the ends of `edge` lie on different sides of the line through `line`.
    func straddles(_ edge: (Point, Point), _ line: (Point, Point)) -> Bool {
      func side(_ point: Point) -> Double {
        (line.1.x - line.0.x) * (point.y - line.0.y) - (line.1.y - line.0.y) * (point.x - line.0.x)
      }
      return min(side(edge.0), side(edge.1)) < -1e-9 && max(side(edge.0), side(edge.1)) > 1e-9
    }
    return edges.indices.contains { index in
      edges[..<index].contains { straddles($0, edges[index]) && straddles(edges[index], $0) }
    }
  }
}
