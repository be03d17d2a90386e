/// Joins the edges of matched slices into contours. Left edges run down, right edges run up, and level lines link them.
struct ContourTracer {
  /// The edges of one slice, by their positions in `edges`.
  private struct Row {
    var lefts: [Int] = []
    var rights: [Int] = []
  }

  private let sourceLeads: Bool
  private var edges: [MatchedSegment] = []
  private var successors: [Int?] = []
  private var above: Row = Row()

  init(sourceLeads: Bool) { self.sourceLeads = sourceLeads }

  var segmentCount: Int { edges.count }

  /// Takes the next slice down, which has as many spans in both outlines.
  mutating func add(from sources: [Slice.Span], to targets: [Slice.Span]) {
    var row = Row()
    for (source, target) in zip(sources, targets) {
      row.lefts.append(append(Self.match(source.left, target.left)))
      row.rights.append(append(Self.match(source.right, target.right).reversed))
    }
    if touchesRowAbove(row) {
      link(above: above, below: row)
    } else {
      link(above: above, below: Row())
      link(above: Row(), below: row)
    }
    above = row
  }

  mutating func finish() -> [MatchedContour] {
    link(above: above, below: Row())
    var contours: [MatchedContour] = []
    for first in edges.indices where successors[first] != nil {
      var segments: [MatchedSegment] = []
      var index = first
      while let next = successors[index] {
        successors[index] = nil
        segments.append(edges[index])
        index = next
      }
      contours.append(MatchedContour(segments: segments))
    }
    return contours
  }

  private mutating func append(_ edge: MatchedSegment) -> Int {
    edges.append(edge)
    successors.append(nil)
    return edges.count - 1
  }

  private func touchesRowAbove(_ row: Row) -> Bool {
    guard let upper = above.lefts.first.map({ edges[$0] }) else { return false }
    let lower = edges[row.lefts[0]]
    return lower.source.start.y - upper.source.end.y < 4 * MatchedContour.tolerance
      && lower.target.start.y - upper.target.end.y < 4 * MatchedContour.tolerance
  }

  /// Along one level, each edge that arrives goes on in the one that leaves next to it.
  private mutating func link(above: Row, below: Row) {
    func sorted(_ indices: [Int], by end: (Segment) -> Point) -> [Int] {
      func place(_ index: Int) -> (Double, Double) {
        let source = end(edges[index].source).x
        let target = end(edges[index].target).x
        return sourceLeads ? (source, target) : (target, source)
      }
      return indices.sorted { place($0) < place($1) }
    }
    let arriving = sorted(above.lefts + below.rights) { $0.end }
    let leaving = sorted(below.lefts + above.rights) { $0.start }
    for (from, to) in zip(arriving, leaving) { successors[from] = to }
  }

  /// A line that becomes a curve descends at the curve's pace, so that their blend pairs points of equal height.
  private static func match(_ source: Segment, _ target: Segment) -> MatchedSegment {
    func paced(_ line: Segment, like curve: Segment) -> Segment {
      let height = curve.end.y - curve.start.y
      guard line.isStraight, !curve.isStraight, height > 0 else { return line }
      func point(like control: Point) -> Point {
        line.start.interpolated(to: line.end, (control.y - curve.start.y) / height)
      }
      return Segment(
        from: line.start, point(like: curve.first), point(like: curve.second), to: line.end, isStraight: true)
    }
    return MatchedSegment(source: paced(source, like: target), target: paced(target, like: source))
  }
}
