extension Contours {
  /// The contours with every corner rounded, convex and concave.
  func rounded(radius: Double, corners: BubbleStyle.Corners) -> Outline {
    let profile = corners == .circular ? CornerProfile.circular : CornerProfile.continuous
    return rounded(reach: radius * profile.reach, profile: profile)
  }

  /// The same with one cubic for each vertex.
  func rounded(by corner: CornerCurve) -> Outline {
    let profile = CornerProfile(reach: 1, inRadii: [(corner.handle, 0), (0, corner.handle), (0, 1)])
    return rounded(reach: corner.reach, profile: profile)
  }

  private func rounded(reach: Double, profile: CornerProfile) -> Outline {
    guard reach > 0 else { return outline }
    let obstacles = CornerObstacles(vertices)
    let curves = profile.curves
    let elements = [Outline.Element](room: vertices.count * (1 + curves.count) + ranges.count) { elements in
      for contour in ranges {
        var pen: Point?
        var (previous, tip) = (vertices[contour.upperBound - 1], vertices[contour.lowerBound])
        for index in contour {
          let next = vertices[index + 1 < contour.upperBound ? index + 1 : contour.lowerBound]
          var corner = Corner(
            tip: tip, entry: Self.arm(from: tip, to: previous, reach: reach),
            exit: Self.arm(from: tip, to: next, reach: reach))
          if vertices.count > 4 { corner.scale(by: obstacles.clearance(of: corner)) }
          let start = corner.point(Point(x: 1, y: 0))
          if let pen {
            if abs(pen.x - start.x) + abs(pen.y - start.y) > 1e-7 { elements.append(.line(to: start)) }
          } else {
            elements.append(.move(to: start))
          }
          for (first, second, last) in curves {
            let end = corner.point(last)
            elements.append(.curve(to: end, control1: corner.point(first), control2: corner.point(second)))
            pen = end
          }
          (previous, tip) = (tip, next)
        }
        elements.append(.close)
      }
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
  let curves: [(control1: Point, control2: Point, end: Point)]

  init(reach: Double, inRadii points: [(Double, Double)]) {
    self.reach = reach
    let scaled = points.map { Point(x: $0 / reach, y: $1 / reach) }
    curves = stride(from: 0, to: scaled.count, by: 3).map { (scaled[$0], scaled[$0 + 1], scaled[$0 + 2]) }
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

  /// Up to this many, it is quicker to look at each vertex than to search.
  private static let mostUnsorted: Int = 24

  /// By row and then by column, if there are many.
  private let vertices: [Point]

  init(_ all: [Point]) { vertices = all.count > Self.mostUnsorted ? all.sorted { ($0.y, $0.x) < ($1.y, $1.x) } : all }

  /// The factor, at most 1, by which `corner` must shrink.
  func clearance(of corner: Corner) -> Double {
    let tip = corner.tip
    let width = corner.entry.x + corner.exit.x
    let height = corner.entry.y + corner.exit.y
    var factor = 1.0
    guard vertices.count > Self.mostUnsorted else {
      let (top, bottom) = (min(tip.y, tip.y + height), max(tip.y, tip.y + height))
      for vertex in vertices where vertex.y > top && vertex.y < bottom && (vertex.x - tip.x) * width > 0 {
        factor = min(factor, Self.radius(through: (vertex.x - tip.x) / width, (vertex.y - tip.y) / height))
      }
      return factor
    }
    var y = tip.y
    for examined in 0... {
      let next = height > 0 ? firstIndex(after: .infinity, y) : firstIndex(after: -.infinity, y) - 1
      guard vertices.indices.contains(next) else { break }
      y = vertices[next].y
      let v = (y - tip.y) / height
      guard v < factor else { break }
      if examined == Self.rowsExamined { return v }
      let nearest = width > 0 ? firstIndex(after: tip.x, y) : firstIndex(after: tip.x.nextDown, y) - 1
      guard vertices.indices.contains(nearest), vertices[nearest].y == y else { continue }
      factor = min(factor, Self.radius(through: (vertices[nearest].x - tip.x) / width, v))
    }
    return factor
  }

  /// That of the quarter circle through a point. Both profiles cut off no more, but for the margin.
  private static func radius(through u: Double, _ v: Double) -> Double {
    max(0.95 * (u + v + (2 * u * v).squareRoot()), u, v)
  }

  private func firstIndex(after x: Double, _ y: Double) -> Int {
    partitionPoint(in: vertices.indices) { (vertices[$0].y, vertices[$0].x) > (y, x) }
  }
}
