/// The card that a held link grows into, at rest in a frame under its post.
struct LinkCardFrame {
  /// Pages make their pictures for cards of 1200 by 630.
  private static let imageShare: Double = 630 / 1200

  let easel: Easel
  let card: LinkCard
  let address: LinkAddress
  let isRevealed: Bool

  private var em: Double { easel.em }

  var leastHeight: Double { (address.isDeceptive ? 6.6 : 4.4) * em }

  func figure(in room: Size) -> Figure {
    // In less room its image would be a sliver.
    let hasImage = (card.image != nil || card.imageName != nil) && room.height >= leastHeight + room.width / 4
    var shown = card.shown(with: easel.images, revealed: isRevealed)
    if !hasImage { shown.image = nil }
    let painter = painter(in: room, hasImage: hasImage)
    let frame = Rect(x: 0, y: 0, width: room.width, height: painter.height(of: shown))
    var figure = painter.figure(of: shown, in: frame)
    figure.spots = [Figure.Spot(part: .linkCard(url: card.url ?? ""), frame: frame, label: spoken)]
    if hasImage, shown.image == nil { figure.add(standIn(painter.imageArea(of: shown, in: frame))) }
    let clipped = DisplayList.Group(figure.shapes, clip: Outline(frame, radius: easel.radius))
    figure.shapes = [.group(clipped), easel.rim(of: frame, radius: easel.radius)]
    return figure
  }

  private func painter(in room: Size, hasImage: Bool) -> CardPainter {
    let style = CardPainter.Style(
      fontSize: em, colors: easel.colors, warningColor: easel.colors.ink(easel.deceptive.color, on: .clear),
      warning: easel.deceptive.words)
    var painter = CardPainter(
      labels: easel.labels, style: style, address: address,
      size: Size(width: room.width, height: min(room.height, 20 * em)), isMirrored: easel.isMirrored)
    painter.padding = Size(width: 0.9 * em, height: 0.7 * em)
    painter.imageShare = hasImage ? Self.imageShare : nil
    return painter
  }

  /// The cover of its picture, or that one's placeholder.
  private func standIn(_ area: Rect) -> Figure {
    guard card.isSensitive, !isRevealed else {
      var figure = easel.placeholder(.picture, words: nil, in: area)
      figure.warnings = [.noImage(for: card.imageName)]
      return figure
    }
    var figure = easel.placeholder(.hidden, words: easel.words.sensitive, in: area)
    figure.spots = [Figure.Spot(part: .cover(.media, tile: -1), frame: area, label: easel.words.sensitive)]
    return figure
  }

  private var spoken: String {
    let site = address.site.isEmpty ? address.whole : address.site
    return [address.isDeceptive ? easel.deceptive.words : nil, card.title?.asOneParagraph, site].compactMap(\.self)
      .joined(separator: ", ")
  }
}
