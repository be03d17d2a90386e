/// Moves the rects of one upright shape to those of another, and wraps them on their way.
struct RectBlend: Hashable, Sendable {
  private struct Pair: Hashable, Sendable {
    let source: Rect
    let target: Rect
  }

  private let source: UprightShape
  private let target: UprightShape
  private let pairs: [Pair]

  /// Each rect of either shape goes with the one of the other that is most like it.
  init?(from first: Outline, to second: Outline) {
    guard let source = UprightShape(first), let target = UprightShape(second) else { return nil }
    self.source = source
    self.target = target
    let onward = source.rects.map { Pair(source: $0, target: $0.twin(among: target.rects)) }
    let backward = target.rects.map { Pair(source: $0.twin(among: source.rects), target: $0) }
    pairs = onward + backward.filter { !onward.contains($0) }
  }

  func outline(at progress: Double) -> Outline? {
    // Neither end has a step that this levels, so neither is left with a jump.
    let minStep = min(BubbleStyle().minStep, source.shortestEdge, target.shortestEdge)
    let style = BubbleStyle(padding: Size(width: 0, height: 0), minStep: minStep)
    let rects = pairs.map { $0.source.interpolated(to: $0.target, progress) }
    let slits = Self.slits(among: rects, narrowerThan: BubbleStyle().minStep * min(8 * progress, 8 - 8 * progress, 1))
    var contours = Contours()
    do { try contours.level(rects + slits, as: style) } catch { return nil }
    if !source.hasHoles, !target.hasHoles { contours.fillHoles() }
    let corner = source.corner.interpolated(to: target.corner, progress)
    let towardOneRect = target.rects.count == 1 ? progress : source.rects.count == 1 ? 1 - progress : 0
    return contours.rounded(by: corner, melting: min(4 * towardOneRect, 1))
  }

  /// The gaps between rects that are about to meet along an edge, which would otherwise close as hairlines.
  private static func slits(among rects: [Rect], narrowerThan least: Double) -> [Rect] {
    rects.indices.flatMap { index in
      rects[..<index].compactMap { other -> Rect? in
        let own = rects[index]
        let (left, right) = (max(own.x, other.x), min(own.maxX, other.maxX))
        let (top, bottom) = (max(own.y, other.y), min(own.maxY, other.maxY))
        let overlaps = (right - left, bottom - top)
        guard (-least..<0).contains(min(overlaps.0, overlaps.1)), max(overlaps.0, overlaps.1) > 3 * least else {
          return nil
        }
        return Rect(left: min(left, right), top: min(top, bottom), right: max(left, right), bottom: max(top, bottom))
      }
    }
  }
}

extension Rect {
  fileprivate func twin(among others: [Rect]) -> Rect {
    func distance(_ other: Rect) -> Double {
      abs(x - other.x) + abs(y - other.y) + abs(maxX - other.maxX) + abs(maxY - other.maxY)
    }
    return others.min { distance($0) < distance($1) } ?? self
  }
}

extension Contours {
  /// An outer contour leaves its first vertex downward.
  fileprivate mutating func fillHoles() {
    let outer = ranges.filter { vertices[$0.lowerBound].x == vertices[$0.lowerBound + 1].x }
    guard outer.count < ranges.count else { return }
    // What stood inside a hole is now inside another piece.
    let pieces = outer.map { Outline(polygon: vertices[$0]) }
    ranges = outer.indices.filter { index in
      let corner = vertices[outer[index].lowerBound]
      return !pieces[..<index].contains { $0.contains(Point(x: corner.x + Self.tolerance / 2, y: corner.y)) }
    }.map { outer[$0] }
  }
}

extension Outline {
  fileprivate init(polygon corners: ArraySlice<Point>) {
    self.init(
      elements: corners.indices.map { $0 == corners.startIndex ? .move(to: corners[$0]) : .line(to: corners[$0]) })
  }
}
