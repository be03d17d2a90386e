/// The view's own icons, in the square from 0 to 24.
enum Icons {
  static let check: Outline = strokes([(5, 13), (10, 18), (19, 7)])
  static let forward: Outline = strokes([(10, 6), (16, 12), (10, 18)])
  static let back: Outline = strokes([(14, 6), (8, 12), (14, 18)])
  static let up: Outline = strokes([(6, 15), (12, 9), (18, 15)])
  static let down: Outline = strokes([(6, 9), (12, 15), (18, 9)])

  /// An arrow that leaves a box.
  static let open: Outline = strokes(
    [(10, 5), (4, 5), (4, 20), (19, 20), (19, 14)], [(11, 13), (20, 4)], [(14, 4), (20, 4), (20, 10)])

  /// One sheet over another.
  static let copy: Outline = strokes(
    [(9, 9), (20, 9), (20, 21), (9, 21), (9, 9)], [(5, 15), (4, 15), (4, 3), (15, 3), (15, 5)])

  static func place(_ icon: Outline, in frame: Rect) -> Outline {
    icon.applying(Transform2D(fitting: Rect(x: 0, y: 0, width: 24, height: 24), into: frame))
  }

  /// Lines through points, as a shape to fill: a bar with round ends for each step.
  private static func strokes(_ paths: [(x: Double, y: Double)]...) -> Outline {
    let radius = 0.9
    let bars = paths.flatMap { zip($0, $0.dropFirst()) }.map { from, to in
      let length = Point(x: from.x, y: from.y).distance(to: Point(x: to.x, y: to.y))
      let cosine = (to.x - from.x) / length
      let sine = (to.y - from.y) / length
      return Outline(Rect(x: 0, y: 0, width: length, height: 0).outsetBy(dx: radius, dy: radius), radius: radius)
        .applying(Transform2D(a: cosine, b: sine, c: -sine, d: cosine, tx: from.x, ty: from.y))
    }
    return Outline(joining: bars)
  }
}
