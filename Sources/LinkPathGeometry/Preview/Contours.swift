/// Closed polygons whose edges are alternately horizontal and vertical.
///
/// The filled side is always on the left of a walker: outer contours run down their left side, holes the other way.
struct Contours {
  /// Edges closer than this are one edge.
  static let tolerance: Double = 0.001

  var vertices: [Point] = []
  var ranges: [Range<Int>] = []

  init() {}

  init(_ rect: Rect) {
    vertices = [
      rect.origin, Point(x: rect.x, y: rect.maxY), Point(x: rect.maxX, y: rect.maxY), Point(x: rect.maxX, y: rect.y),
    ]
    ranges = [0..<4]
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
