/// Closed polygons whose edges are alternately horizontal and vertical.
///
/// The filled side is always on the left of a walker: outer contours run down their left side, holes the other way.
struct Contours {
  /// Edges closer than this are one edge.
  static let tolerance: Double = 0.001

  var vertices: [Point] = []
  var ranges: [Range<Int>] = []

  init() {}

  /// One contour for each of some rects that do not touch.
  init(apart rects: [Rect]) {
    vertices.reserveCapacity(4 * rects.count)
    ranges.reserveCapacity(rects.count)
    for rect in rects {
      vertices.append(rect.origin)
      vertices.append(Point(x: rect.x, y: rect.maxY))
      vertices.append(Point(x: rect.maxX, y: rect.maxY))
      vertices.append(Point(x: rect.maxX, y: rect.y))
      ranges.append(vertices.count - 4..<vertices.count)
    }
  }

  /// The vertex at `index`, which may be up to one lap outside `contour`.
  @inline(__always)
  func vertex(_ index: Int, in contour: Range<Int>) -> Point {
    if index < contour.lowerBound { return vertices[index + contour.count] }
    return vertices[index < contour.upperBound ? index : index - contour.count]
  }

  var outline: Outline {
    var elements: [Outline.Element] = []
    elements.reserveCapacity(vertices.count + ranges.count)
    for contour in ranges {
      elements.append(.move(to: vertices[contour.lowerBound]))
      for index in contour.dropFirst() { elements.append(.line(to: vertices[index])) }
      elements.append(.close)
    }
    return Outline(elements: elements)
  }
}
