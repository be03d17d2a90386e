/// The signs on placeholders and covers.
enum Symbol {
  /// A sun over a hill.
  case picture
  case play
  /// A sound's wave.
  case sound
  case sheet
  /// An eye that is struck out.
  case hidden

  init(for kind: PostMedia.Kind) { self = [.image: .picture, .video: .play, .audio: .sound][kind] ?? .sheet }

  func marks(side: Double, at center: Point, color: RGBAColor) -> [Mark] {
    let place = Transform2D(a: side, d: side, tx: center.x - side / 2, ty: center.y - side / 2)
    let (filled, stroked) = outlines
    return filled.map { .fill($0.applying(place), color) }
      + stroked.map { .stroke($0.applying(place), color, width: side / 14) }
  }

  /// In the square from 0 to 1.
  private var outlines: (filled: [Outline], stroked: [Outline]) {
    switch self {
    case .picture:
      let hill = Self.polygon((0.16, 0.78), (0.42, 0.42), (0.58, 0.64), (0.68, 0.54), (0.84, 0.78))
      return ([hill, .disc(at: Point(x: 0.7, y: 0.3), radius: 0.09)], [])
    case .play:
      let triangle = Self.polygon((0.36, 0.25), (0.78, 0.5), (0.36, 0.75))
      return ([triangle], [triangle])
    case .sound:
      let bars = [0.2, 0.5, 0.72, 0.36, 0.56, 0.2].enumerated().map { index, height in
        Outline(Rect(x: 0.11 + 0.14 * Double(index), y: 0.5 - height / 2, width: 0.08, height: height), radius: 0.04)
      }
      return ([Outline(joining: bars)], [])
    case .sheet:
      let fold = Self.polygon((0.56, 0.14), (0.76, 0.34), (0.56, 0.34))
      return ([fold], [Self.polygon((0.24, 0.14), (0.56, 0.14), (0.76, 0.34), (0.76, 0.86), (0.24, 0.86))])
    case .hidden:
      let (left, right) = (Point(x: 0.08, y: 0.5), Point(x: 0.92, y: 0.5))
      let lids = Outline(elements: [
        .move(to: left), .curve(to: right, control1: Point(x: 0.3, y: 0.14), control2: Point(x: 0.7, y: 0.14)),
        .curve(to: left, control1: Point(x: 0.7, y: 0.86), control2: Point(x: 0.3, y: 0.86)), .close,
      ])
      return ([.disc(at: Point(x: 0.5, y: 0.5), radius: 0.13)], [lids, Self.polygon((0.2, 0.84), (0.8, 0.16))])
    }
  }

  private static func polygon(_ corners: (x: Double, y: Double)...) -> Outline {
    let points = corners.map { Point(x: $0.x, y: $0.y) }
    return Outline(elements: [.move(to: points[0])] + points.dropFirst().map { .line(to: $0) } + [.close])
  }
}
