/// How large a post's media is, and where each of its tiles lies.
struct MediaGrid {
  enum Shape {
    /// Sounds and files have nothing to show, so each is a low row.
    case rows
    case tiles
    case photo(aspect: Double)
    case sticker(aspect: Double)
  }

  /// A crop leaves at least this share of a photo that is alone. Its tile changes shape instead.
  private static let leastKept: Double = 0.75
  /// The proportions that such a tile may follow. A longer strip is cropped.
  private static let aspects: ClosedRange<Double> = 0.5...3
  /// In ems.
  private static let stickerSide: Double = 10
  private static let rowHeights: ClosedRange<Double> = 2.2...3.25

  let shape: Shape
  let count: Int
  let em: Double
  let isMirrored: Bool

  private var gap: Double { em / 6 }

  var leastHeight: Double { if case .rows = shape { Self.rowHeights.lowerBound * em * Double(count) } else { 4 * em } }

  /// - Parameter fills: Whether to take all of the room's height, as far as its images can be cropped to it.
  func size(in room: Size, fills: Bool) -> Size {
    let width = room.width
    switch shape {
    case .rows: return Size(width: width, height: min(Self.rowHeights.upperBound * em * Double(count), room.height))
    case .tiles:
      // Two side by side would be too narrow in a square, and four too flat in a strip.
      let tallest: Double = count == 2 ? 0.75 : 1
      let height = min(width * (fills ? tallest : 0.6), room.height)
      return Size(width: count == 4 ? min(width, 2 * height) : width, height: height)
    case .photo(let own):
      let aspect = own.clamped(Self.aspects.lowerBound, Self.aspects.upperBound)
      let wanted = fills ? width / aspect / Self.leastKept : min(width / aspect, 1.1 * width)
      let height = min(wanted, room.height)
      return Size(width: min(width, height * aspect / Self.leastKept), height: height)
    case .sticker(let aspect):
      let side = Self.stickerSide * em
      let height = min(side, min(side, width) / aspect, room.height)
      return Size(width: height * aspect, height: height)
    }
  }

  func frames(in whole: Rect) -> [Rect] {
    if case .rows = shape { return rows(count, of: whole) }
    if count == 4 { return rows(2, of: whole).flatMap { columns(2, of: $0) } }
    guard count == 3, whole.width < 2.2 * whole.height else { return columns(count, of: whole) }
    let halves = columns(2, of: whole)
    return [halves[0]] + rows(2, of: halves[1])
  }

  private func columns(_ count: Int, of area: Rect) -> [Rect] {
    let step = (area.width + gap) / Double(count)
    let all = (0..<count).map { Rect(x: area.x + step * Double($0), y: area.y, width: step - gap, height: area.height) }
    return isMirrored ? all.reversed() : all
  }

  private func rows(_ count: Int, of area: Rect) -> [Rect] {
    let step = (area.height + gap) / Double(count)
    return (0..<count).map { Rect(x: area.x, y: area.y + step * Double($0), width: area.width, height: step - gap) }
  }
}
