/// Draws a post's media as a grid of tiles.
struct MediaPainter {
  let easel: Easel
  let media: [PostMedia]
  let isRevealed: Bool

  private var em: Double { easel.em }
  private var tiles: ArraySlice<PostMedia> { media.prefix(Embeds.mostTiles) }

  private var grid: MediaGrid {
    let shape: MediaGrid.Shape =
      if tiles.allSatisfy({ $0.kind == .audio || $0.kind == .file }) {
        .rows
      } else if tiles.count > 1 {
        .tiles
      } else {
        media[0].isSticker ? .sticker(aspect: aspect(of: media[0])) : .photo(aspect: aspect(of: media[0]))
      }
    return MediaGrid(shape: shape, count: tiles.count, em: em, isMirrored: easel.isMirrored)
  }

  var leastHeight: Double { grid.leastHeight }

  /// - Parameter fills: Whether to take all of the room's height, as far as its images can be cropped to it.
  func figure(in room: Size, fills: Bool) -> Figure {
    let size = grid.size(in: room, fills: fills)
    var figure = Figure(width: size.width, height: size.height)
    let frames = tiles.allSatisfy(isCovered) ? [figure.frame] : grid.frames(in: figure.frame)
    let rest = media.count - tiles.count
    for (index, (item, frame)) in zip(tiles, frames).enumerated() {
      let badge = rest > 0 && index == frames.count - 1 ? badge(counting: rest, on: frame) : nil
      let corner = badge.map { Size(width: $0.frame.width + 0.4 * em, height: 1.6 * em) }
      var drawn =
        isCovered(item)
        ? cover(frame, tile: index, leaving: corner) : tile(of: item, at: index, in: frame, leaving: corner)
      if let badge {
        drawn.add(badge)
        drawn.spots[0].label += ", +\(rest)"
      }
      figure.add(drawn)
    }
    figure.shapes = [.group(DisplayList.Group(figure.shapes, clip: Outline(figure.frame, radius: easel.radius)))]
    return figure
  }

  private func isCovered(_ item: PostMedia) -> Bool { item.isSensitive && !isRevealed }

  private func image(of item: PostMedia) -> DisplayImage? {
    isCovered(item) ? nil : item.imageName.flatMap { easel.images[$0] }
  }

  /// What the service says comes first, so that nothing moves when the image arrives.
  private func aspect(of item: PostMedia) -> Double {
    if let width = item.width, let height = item.height, width > 0, height > 0 { return Double(width) / Double(height) }
    return image(of: item).map { Double($0.width) / Double($0.height) } ?? 16 / 9
  }

  private func tile(of item: PostMedia, at index: Int, in frame: Rect, leaving corner: Size?) -> Figure {
    let words = easel.words.description(of: item)
    var figure: Figure
    if let image = image(of: item) {
      let focus = Point(x: item.focusX.isFinite ? item.focusX : 0.5, y: item.focusY.isFinite ? item.focusY : 0.5)
      let picture = DisplayList.Group([.image(image, image.frame(filling: frame, focus: focus))], clip: Outline(frame))
      // A photo may be partly clear, and its tile should still show. A sticker has its own shape.
      let backing: [Mark] = item.isSticker ? [] : [.fill(Outline(frame), easel.colors.panel)]
      figure = Figure(frame: frame, shapes: backing + [.group(picture)])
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
