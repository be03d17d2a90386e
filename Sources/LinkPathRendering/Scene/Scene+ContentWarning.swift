extension Scene {
  /// Puts a post's content warning on a panel over its first line. The post itself keeps its place.
  mutating func addBanner(_ warning: String, over layout: TextLayout, theme: PictureTheme) throws(LinkPathError) {
    var options = layout.preparedText.options
    options.lineHeight = .natural
    options.writingMode = .horizontal
    let em = options.fontSize
    let width = max(layout.containerSize.width, 10 * em)
    let insets = Insets(top: em / 3, left: em * 2 / 3, bottom: em / 3, right: em * 2 / 3)
    let text = try AttributedText(warning, spans: [TextSpan(warning.startIndex..<warning.endIndex, style: .bold)])
    let banner = try layout.engine.layout(text, in: Container(width: width, insets: insets), options: options)

    let panel = Rect(x: 0, y: 0, width: width, height: banner.size.height)
    let corner = Point(x: 0, y: bounds.y - em / 2 - panel.height)
    let fill = Mark.fill(Outline(panel, radius: em / 2), theme.muted.faded(to: 0.16))
    marks.insert(.group([fill] + banner.lines.flatMap(\.runs).map { .glyphs($0, theme.text) }, movedTo: corner), at: 0)
    bounds = bounds.union(panel.offsetBy(dx: corner.x, dy: corner.y))
  }
}
