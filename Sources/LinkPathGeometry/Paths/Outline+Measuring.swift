extension Outline {
  /// The smallest rect that holds the drawn shape (control points may lie outside it), or `nil` if it is empty.
  public var bounds: Rect? {
    var low = Point(x: .infinity, y: .infinity)
    var high = Point(x: -.infinity, y: -.infinity)
    func include(_ point: Point) {
      low = Point(x: min(low.x, point.x), y: min(low.y, point.y))
      high = Point(x: max(high.x, point.x), y: max(high.y, point.y))
    }
    forEachSegment { segment in
      include(segment.start)
      include(segment.end)
      guard !segment.isStraight else { return }
      for time in segment.turningTimes(\.x) + segment.turningTimes(\.y) { include(segment.point(at: time)) }
    }
    return low.x <= high.x ? Rect(left: low.x, top: low.y, right: high.x, bottom: high.y) : nil
  }

  /// Whether `point` is filled under the nonzero rule. As with a rect, left and top edges are inside.
  ///
  /// - Complexity: O(*n*) in the number of elements.
  public func contains(_ point: Point) -> Bool {
    var winding = 0
    forEachSegment { winding += $0.crossings(leftOf: point) }
    return winding != 0
  }

  private func forEachSegment(_ visit: (Segment) -> Void) {
    var start: Point?
    var pen = Point.zero
    func line(to end: Point?) {
      guard let end else { return }
      visit(Segment(start: pen, first: pen, second: end, end: end))
      pen = end
    }
    for element in elements {
      switch element {
      case .move(let point):
        line(to: start)
        (start, pen) = (point, point)
      case .line(let point): line(to: point)
      case .curve(let point, let first, let second):
        visit(Segment(start: pen, first: first, second: second, end: point))
        pen = point
      case .close: line(to: start)
      }
    }
    line(to: start)
  }
}

/// A cubic curve. A line is one whose control points are its ends.
private struct Segment {
  let start: Point
  let first: Point
  let second: Point
  let end: Point

  var isStraight: Bool { first == start && second == end }

  func point(at time: Double) -> Point {
    if time >= 1 { return end }
    let middle = first.interpolated(to: second, time)
    let early = start.interpolated(to: first, time).interpolated(to: middle, time)
    return early.interpolated(to: middle.interpolated(to: second.interpolated(to: end, time), time), time)
  }

  /// The times inside the curve at which it turns back along an axis: the roots of its derivative.
  func turningTimes(_ axis: (Point) -> Double) -> [Double] {
    let c = axis(first) - axis(start)
    let b = axis(second) - axis(first) - c
    let a = axis(end) - axis(second) - c - 2 * b
    let root = (b * b - a * c).squareRoot()
    let times = abs(a) < 1e-12 ? [-c / (2 * b)] : [(-b - root) / a, (-b + root) / a]
    return times.filter { $0 > 0 && $0 < 1 }.sorted()
  }

  /// The signed number of times that the curve crosses the ray going left from `target`.
  func crossings(leftOf target: Point) -> Int {
    if isStraight {
      guard (start.y <= target.y) != (end.y <= target.y) else { return 0 }
      let x = start.x + (end.x - start.x) * (target.y - start.y) / (end.y - start.y)
      return x <= target.x ? (start.y < end.y ? 1 : -1) : 0
    }
    let times = [0] + turningTimes(\.y) + [1]
    var total = 0
    for var (early, late) in zip(times, times.dropFirst()) {
      let startsAbove = point(at: early).y <= target.y
      guard startsAbove != (point(at: late).y <= target.y) else { continue }
      for _ in 0..<48 {
        let middle = (early + late) / 2
        if (point(at: middle).y <= target.y) == startsAbove { early = middle } else { late = middle }
      }
      if point(at: early).x <= target.x { total += startsAbove ? 1 : -1 }
    }
    return total
  }
}
