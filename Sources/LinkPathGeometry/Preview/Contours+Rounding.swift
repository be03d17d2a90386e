extension Contours {
  /// The contours with every corner rounded, convex and concave.
  func rounded(radius: Double, corners: BubbleStyle.Corners) -> Outline {
    guard radius > 0 else { return outline }
    let profile = corners == .circular ? CornerProfile.circular : CornerProfile.continuous
    let reach = radius * profile.reach
    let obstacles = vertices.count > 4 ? CornerObstacles(vertices) : nil
    var elements: [Outline.Element] = []
    elements.reserveCapacity(vertices.count * (1 + profile.points.count / 3) + ranges.count)
    for contour in ranges {
      var pen: Point?
      for index in contour {
        let tip = vertices[index]
        var corner = Corner(
          tip: tip, entry: Self.arm(from: tip, to: vertex(index - 1, in: contour), reach: reach),
          exit: Self.arm(from: tip, to: vertex(index + 1, in: contour), reach: reach))
        if let obstacles { corner.scale(by: obstacles.clearance(of: corner)) }
        let start = corner.point(Point(x: 1, y: 0))
        if let pen {
          if abs(pen.x - start.x) + abs(pen.y - start.y) > 1e-7 { elements.append(.line(to: start)) }
        } else {
          elements.append(.move(to: start))
        }
        for first in stride(from: 0, to: profile.points.count, by: 3) {
          let end = corner.point(profile.points[first + 2])
          elements.append(
            .curve(
              to: end, control1: corner.point(profile.points[first]), control2: corner.point(profile.points[first + 1]))
          )
          pen = end
        }
      }
      elements.append(.close)
    }
    return Outline(elements: elements)
  }

  /// The part of an edge that a corner takes: at most half, since another corner shares the edge.
  private static func arm(from tip: Point, to neighbour: Point, reach: Double) -> Point {
    Point(x: ((neighbour.x - tip.x) / 2).clamped(-reach, reach), y: ((neighbour.y - tip.y) / 2).clamped(-reach, reach))
  }
}

/// A sharp corner, with the vectors from its tip to where its curve starts and ends.
private struct Corner {
  let tip: Point
  var entry: Point
  var exit: Point

  func point(_ unit: Point) -> Point {
    Point(x: tip.x + entry.x * unit.x + exit.x * unit.y, y: tip.y + entry.y * unit.x + exit.y * unit.y)
  }

  mutating func scale(by factor: Double) {
    entry = Point.zero.interpolated(to: entry, factor)
    exit = Point.zero.interpolated(to: exit, factor)
  }
}

/// The cubics of a corner whose tip is the origin, from (1, 0) to (0, 1).
private struct CornerProfile {
  /// How many radii the curve takes from each edge.
  let reach: Double
  let points: [Point]

  init(reach: Double, inRadii points: [(Double, Double)]) {
    self.reach = reach
    self.points = points.map { Point(x: $0 / reach, y: $1 / reach) }
  }

  static let circular: CornerProfile = CornerProfile(reach: 1, inRadii: [(0.44771525, 0), (0, 0.44771525), (0, 1)])
  static let continuous: CornerProfile = CornerProfile(
    reach: 1.52866483,
    inRadii: [
      (1.08849323, 0), (0.86840689, 0), (0.63149399, 0.074911),
      (0.37282392, 0.16905899), (0.16905899, 0.37282392), (0.074911, 0.63149399),
      (0, 0.86840689), (0, 1.08849323), (0, 1.52866483),
    ])
}

/// Keeps curves from crossing. An upright edge cannot enter the area that a corner's curve cuts off without having
/// a vertex in it, so it is enough to shrink each corner until that area holds no vertex.
private struct CornerObstacles {
  /// Among very many rows, a corner shrinks to those that were examined, which bounds the work.
  private static let rowsExamined: Int = 256

  private let sorted: [Point]

  init(_ vertices: [Point]) { sorted = vertices.sorted { ($0.y, $0.x) < ($1.y, $1.x) } }

  /// The factor, at most 1, by which `corner` must shrink.
  func clearance(of corner: Corner) -> Double {
    let tip = corner.tip
    let width = corner.entry.x + corner.exit.x
    let height = corner.entry.y + corner.exit.y
    var factor = 1.0
    var y = tip.y
    for examined in 0... {
      let next = height > 0 ? firstIndex(after: .infinity, y) : firstIndex(after: -.infinity, y) - 1
      guard sorted.indices.contains(next) else { break }
      y = sorted[next].y
      let v = (y - tip.y) / height
      guard v < factor else { break }
      if examined == Self.rowsExamined { return v }
      let nearest = width > 0 ? firstIndex(after: tip.x, y) : firstIndex(after: tip.x.nextDown, y) - 1
      guard sorted.indices.contains(nearest), sorted[nearest].y == y else { continue }
      let u = (sorted[nearest].x - tip.x) / width
      // The quarter circle through (u, v) has this radius. Both profiles cut off no more, but for the margin.
      factor = min(factor, max(0.95 * (u + v + (2 * u * v).squareRoot()), u, v))
    }
    return factor
  }

  private func firstIndex(after x: Double, _ y: Double) -> Int {
    partitionPoint(in: sorted.indices) { (sorted[$0].y, sorted[$0].x) > (y, x) }
  }
}
