extension PageText {
  /// WCAG's least contrast for what is not small text. A link with less is hard to find, let alone to read.
  static let leastContrast: Double = 3

  /// The colours that suit what it lies on. A link that would not show there takes the text's.
  func theme(in style: ViewStyle) -> PictureTheme {
    var theme = style.theme.suited(to: ground)
    if let ground, theme.link.contrast(on: ground) < Self.leastContrast {
      theme.link = theme.text
      theme.muted = theme.text.faded(to: 0.75)
    }
    return theme
  }

  func painter(in style: ViewStyle) -> TextPainter {
    let theme = theme(in: style)
    var painter = TextPainter(layout, colors: theme.textColors, covers: covers, images: placed.images)
    painter.underlinesLinks = theme.link == theme.text
    return painter
  }

  /// Ink can reach outside its line, so lines just outside the area count too.
  func lines(in area: Rect) -> Range<Int> {
    let margin = 2 * layout.options.fontSize
    let area = area.outsetBy(dx: margin, dy: margin)
    guard area.maxY > 0, area.y < frame.height || !layout.writingMode.isVertical else { return 0..<0 }
    return layout.lineIndices(across: area)
  }
}
