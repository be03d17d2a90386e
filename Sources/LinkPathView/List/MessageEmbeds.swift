/// Draws a message's embeds under its text.
struct MessageEmbeds {
  /// In ems. In a wide window, a photo across all of it would push everything else out of sight.
  private static let widest: Double = 26
  /// A bubble has this much less padding at its top and foot than at its sides, which a picture would make plain.
  private static let margin: Double = 5

  let labels: LabelSetter
  let style: ViewStyle
  let images: [String: DisplayImage]
  let revealed: EmbedCovers

  /// In the layout's coordinates, in colours that suit a ground. They lie at the side that its text is at.
  func draw(under layout: TextLayout, on ground: RGBAColor?, isCovered: Bool) -> DrawnEmbeds {
    let (theme, direction) = (style.theme.suited(to: ground), layout.lines[0].direction)
    let solid = ground?.over(style.theme.solidBackground) ?? style.theme.solidBackground
    var easel = Easel(
      labels: labels, em: 0.94 * layout.fontSize, colors: theme.textColors.readable(on: solid), images: images,
      words: style.words.post, isMirrored: direction == .rightToLeft)
    easel.deceptive = (style.words.deceptive, theme.warning)
    let painter = EmbedPainter(layout.text.embeds, easel: easel, revealed: revealed)
    let (insets, text) = (layout.container.insets, layout.contentBounds)
    let (left, right) = (insets.left, layout.containerSize.width - insets.right)
    let drawn = painter.draw(in: Size(width: min(right - left, Self.widest * layout.fontSize), height: .infinity))
    guard let frame = drawn.frame else { return drawn }
    let (roomAtLeft, roomAtRight) = (text.x - left, right - text.maxX)
    let isAtRight = abs(roomAtLeft - roomAtRight) < 1 ? easel.isMirrored : roomAtLeft > roomAtRight
    let top = layout.text.string.isEmpty ? text.y + Self.margin : text.maxY + painter.gap
    let placed = drawn.moved(to: Point(x: (isAtRight ? right - frame.width : left).rounded(), y: top.rounded()))
    return isCovered ? placed.covered(by: painter, hasSymbol: false) : placed
  }

  /// The layout with their room.
  func makingRoom(under layout: TextLayout) -> TextLayout {
    guard let frame = draw(under: layout, on: nil, isCovered: false).frame else { return layout }
    return layout.with(footer: frame.outsetBy(dx: 0, dy: Self.margin))
  }
}
