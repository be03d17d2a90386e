/// A piece of an outline: a cubic curve, or a line with control points on it.
struct Segment: Equatable {
  var start: Point
  var first: Point
  var second: Point
  var end: Point
  let isStraight: Bool

  init(from start: Point, _ first: Point, _ second: Point, to end: Point, isStraight: Bool = false) {
    self.start = start
    self.first = first
    self.second = second
    self.end = end
    self.isStraight = isStraight
  }

  init(lineFrom start: Point, to end: Point) {
    self.init(
      from: start, start.interpolated(to: end, 1 / 3), start.interpolated(to: end, 2 / 3), to: end, isStraight: true)
  }

  var reversed: Segment { Segment(from: end, second, first, to: start, isStraight: isStraight) }

  /// The straight distance between its ends.
  var chord: Double { start.distance(to: end) }

  func point(at time: Double) -> Point { time >= 1 ? end : blossom(time, time, time) }

  /// The part between two times.
  func part(from early: Double, to late: Double) -> Segment {
    Segment(
      from: point(at: early), blossom(early, early, late), blossom(early, late, late), to: point(at: late),
      isStraight: isStraight)
  }

  /// The segment that lies `fraction` of the way to `other`, point by point.
  func interpolated(to other: Segment, _ fraction: Double) -> Segment {
    Segment(
      from: start.interpolated(to: other.start, fraction), first.interpolated(to: other.first, fraction),
      second.interpolated(to: other.second, fraction), to: end.interpolated(to: other.end, fraction),
      isStraight: isStraight && other.isStraight)
  }

  /// The times inside the curve at which it turns back along an axis: the roots of its derivative.
  func turningTimes(along axis: (Point) -> Double) -> [Double] {
    if isStraight { return [] }
    let c = axis(first) - axis(start)
    let b = axis(second) - axis(first) - c
    let a = axis(end) - axis(second) - c - 2 * b
    let root = (b * b - a * c).squareRoot()
    let times = abs(a) < 1e-12 ? [-c / (2 * b)] : [(-b - root) / a, (-b + root) / a]
    return times.filter { $0 > 0 && $0 < 1 }.sorted()
  }

  /// The segment in parts that each go only up or only down.
  var monotoneParts: [Segment] {
    let turns = turningTimes { $0.y }
    if turns.isEmpty { return [self] }
    return zip([0] + turns, turns + [1]).map { part(from: $0, to: $1) }
  }

  /// When a segment that goes only up or only down reaches `y`.
  func time(atY y: Double) -> Double {
    if y == start.y { return 0 }
    if y == end.y { return 1 }
    if isStraight { return ((y - start.y) / (end.y - start.y)).clamped(0, 1) }
    var early = 0.0
    var late = 1.0
    for _ in 0..<Double.significandBitCount {
      let middle = (early + late) / 2
      if (point(at: middle).y <= y) == (start.y < end.y) { early = middle } else { late = middle }
    }
    return early
  }

  /// De Casteljau's construction with a time of its own for each round.
  private func blossom(_ u: Double, _ v: Double, _ w: Double) -> Point {
    let middle = first.interpolated(to: second, u)
    let early = start.interpolated(to: first, u).interpolated(to: middle, v)
    let late = middle.interpolated(to: second.interpolated(to: end, u), v)
    return early.interpolated(to: late, w)
  }
}

extension [Segment] {
  /// That of the polygon of its control points. It is positive for a contour that runs down its left side.
  var signedArea: Double {
    reduce(0) { area, segment in
      let points = [segment.start, segment.first, segment.second, segment.end]
      return zip(points, points.dropFirst()).reduce(area) { $0 + ($1.1.x * $1.0.y - $1.0.x * $1.1.y) / 2 }
    }
  }

  /// From 0 to 1, when a steady walker reaches the start of each segment, and the end of the last.
  var timesAtJoints: [Double] {
    var distances = [0.0]
    for segment in self {
      let length = [segment.start.distance(to: segment.first), segment.first.distance(to: segment.second)]
      distances.append(length.reduce(distances[distances.count - 1] + segment.second.distance(to: segment.end), +))
    }
    let total = distances[count]
    return distances.indices.map { total > 0 ? distances[$0] / total : Double($0) / Double(count) }
  }
}

extension Outline {
  /// - Parameter contours: None is empty.
  init(closing contours: [[Segment]]) {
    var elements: [Element] = []
    for contour in contours {
      elements.append(.move(to: contour[0].start))
      for segment in contour.dropLast(contour[contour.count - 1].isStraight ? 1 : 0) {
        elements.append(
          segment.isStraight
            ? .line(to: segment.end) : .curve(to: segment.end, control1: segment.first, control2: segment.second))
      }
      elements.append(.close)
    }
    self.init(elements: elements)
  }

  /// Each contour as segments, closed by a line where it does not end at its start.
  var contours: [[Segment]] {
    var contours: [[Segment]] = []
    var current: [Segment] = []
    var start = Point.zero
    var pen = Point.zero
    func close() {
      if pen != start { current.append(Segment(lineFrom: pen, to: start)) }
      if !current.isEmpty { contours.append(current) }
      current = []
      pen = start
    }
    for element in elements {
      switch element {
      case .move(let point):
        close()
        start = point
        pen = point
      case .line(let point):
        current.append(Segment(lineFrom: pen, to: point))
        pen = point
      case .curve(let point, let first, let second):
        current.append(Segment(from: pen, first, second, to: point))
        pen = point
      case .close: close()
      }
    }
    close()
    return contours
  }
}
