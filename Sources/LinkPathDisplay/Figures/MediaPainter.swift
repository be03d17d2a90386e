/// Draws a post's media as a grid of tiles.
struct MediaPainter {
  /// An image alone loses no more than this share to a crop. Its tile changes shape instead.
  private static let mostCropped: Double = 0.25
  /// The proportions that a tile may follow. A longer strip is cropped.
  private static let aspects: ClosedRange<Double> = 0.5...3

  let easel: Easel
  let media: [PostMedia]
  let isRevealed: Bool

  private var em: Double { easel.em }
  private var tiles: ArraySlice<PostMedia> { media.prefix(Embeds.mostTiles) }
  /// Sounds and files have nothing to show, so they are rows.
  private var isList: Bool { tiles.allSatisfy { $0.kind == .audio || $0.kind == .file } }

  var leastHeight: Double { isList ? 2.2 * em * Double(tiles.count) : 4 * em }

  /// - Parameter fills: Whether to take all of the room's height, as far as its images can be cropped to it.
  func figure(in room: Size, fills: Bool) -> Figure {
    let size = size(in: room, fills: fills)
    var figure = Figure(width: size.width, height: size.height)
    let frames = tiles.allSatisfy(isCovered) ? [figure.frame] : frames(in: figure.frame)
    let badge =
      media.count > tiles.count ? badge(counting: media.count - tiles.count, on: frames[frames.count - 1]) : nil
    for (index, (item, frame)) in zip(tiles, frames).enumerated() {
      let corner =
        index < frames.count - 1 ? nil : badge.map { Size(width: $0.frame.width + 0.4 * em, height: 1.6 * em) }
      figure.add(
        isCovered(item)
          ? cover(frame, tile: index, leaving: corner) : tile(of: item, at: index, in: frame, leaving: corner))
    }
    if let badge {
      figure.add(badge)
      figure.spots[figure.spots.count - 1].label += ", +\(media.count - tiles.count)"
    }
    figure.shapes = [.group(DisplayList.Group(figure.shapes, clip: Outline(figure.frame, radius: easel.radius)))]
    return figure
  }

  private func isCovered(_ item: PostMedia) -> Bool { item.isSensitive && !isRevealed }

  private func image(of item: PostMedia) -> DisplayImage? {
    isCovered(item) ? nil : item.imageName.flatMap { easel.images[$0] }
  }

  private func size(in room: Size, fills: Bool) -> Size {
    let (width, kept) = (room.width, 1 - Self.mostCropped)
    guard !isList else { return Size(width: width, height: min(3.25 * em * Double(tiles.count), room.height)) }
    guard tiles.count == 1 else {
      let height = min(width * (!fills ? 0.6 : tiles.count == 2 ? 0.75 : 1), room.height)
      return Size(width: tiles.count == 4 ? min(width, 2 * height) : width, height: height)
    }
    let aspect = aspect(of: media[0]).clamped(Self.aspects.lowerBound, Self.aspects.upperBound)
    let height = min(fills ? width / aspect / kept : min(width / aspect, 1.1 * width), room.height)
    return Size(width: min(width, height * aspect / kept), height: height)
  }

  /// What the service says comes first, so that nothing moves when the image arrives.
  private func aspect(of item: PostMedia) -> Double {
    if let width = item.width, let height = item.height, width > 0, height > 0 { return Double(width) / Double(height) }
    return image(of: item).map { Double($0.width) / Double($0.height) } ?? 16 / 9
  }

  private func frames(in whole: Rect) -> [Rect] {
    let gap = em / 6
    func columns(_ count: Int, of area: Rect) -> [Rect] {
      let step = (area.width + gap) / Double(count)
      let all = (0..<count).map {
        Rect(x: area.x + step * Double($0), y: area.y, width: step - gap, height: area.height)
      }
      return easel.isMirrored ? all.reversed() : all
    }
    func rows(_ count: Int, of area: Rect) -> [Rect] {
      let step = (area.height + gap) / Double(count)
      return (0..<count).map { Rect(x: area.x, y: area.y + step * Double($0), width: area.width, height: step - gap) }
    }
    switch tiles.count {
    case _ where isList: return rows(tiles.count, of: whole)
    case 4: return rows(2, of: whole).flatMap { columns(2, of: $0) }
    case 3 where whole.width < 2.2 * whole.height:
      let halves = columns(2, of: whole)
      return [halves[0]] + rows(2, of: halves[1])
    default: return columns(tiles.count, of: whole)
    }
  }

  private func tile(of item: PostMedia, at index: Int, in frame: Rect, leaving corner: Size?) -> Figure {
    let words = easel.words.description(of: item)
    var figure: Figure
    if let image = image(of: item) {
      let focus = Point(x: item.focusX.isFinite ? item.focusX : 0.5, y: item.focusY.isFinite ? item.focusY : 0.5)
      let picture = DisplayList.Group([.image(image, image.frame(filling: frame, focus: focus))], clip: Outline(frame))
      // An image may be partly clear, and its tile should still show.
      figure = Figure(frame: frame, shapes: [.fill(Outline(frame), easel.colors.panel), .group(picture)])
      if item.kind == .video { figure.shapes += playMark(on: frame) }
      figure.descriptions = item.description.map { [($0, frame)] } ?? []
    } else {
      figure = easel.placeholder(Symbol(for: item.kind), words: words, in: frame, leaving: corner)
      if item.kind == .image || item.imageName != nil { figure.warnings = [.noImage(for: item.imageName)] }
    }
    figure.spots = [Figure.Spot(part: .media(index, item), frame: frame, label: words)]
    return figure
  }

  /// It has no description, which would give as much away.
  private func cover(_ frame: Rect, tile: Int, leaving corner: Size?) -> Figure {
    var figure = easel.placeholder(.hidden, words: easel.words.sensitive, in: frame, leaving: corner)
    figure.spots = [Figure.Spot(part: .cover(.media, tile: tile), frame: frame, label: easel.words.sensitive)]
    return figure
  }

  private func playMark(on frame: Rect) -> [Mark] {
    let radius = min(1.6 * em, 0.3 * min(frame.width, frame.height))
    return [.fill(.disc(at: frame.center, radius: radius), RGBAColor(hex: 0, alpha: 160))]
      + Symbol.play.marks(side: 1.4 * radius, at: frame.center, color: .white)
  }

  /// It is dark enough for its text on the whitest photo.
  private func badge(counting rest: Int, on frame: Rect) -> Figure {
    let text = easel.label("\u{200E}+\(rest)", scale: 0.87, isBold: true, color: .white, width: frame.width)
    var badge = Figure(width: text.frame.width + em, height: 1.5 * em)
    badge.shapes = [.fill(Outline(badge.frame, radius: 0.75 * em), RGBAColor(hex: 0, alpha: 170))]
    badge.add(easel.placed(text, in: badge.frame, start: em / 2, middle: badge.frame.center.y))
    return easel.placedAtEnd(badge, in: frame.outsetBy(dx: -0.4 * em, dy: 0), middle: frame.maxY - 1.15 * em)
  }
}
