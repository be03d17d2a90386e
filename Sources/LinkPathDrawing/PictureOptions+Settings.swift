import LinkPathDocuments
import LinkPathRendering

extension PictureOptions {
  package init(_ settings: Settings, for format: PictureFormat?) {
    let asked = settings.picture
    let isOnDark = asked.background.map { $0.alpha > 127 && $0.luma < 0.5 } ?? false
    var theme: PictureTheme = asked.theme.map { $0 == .dark } ?? isOnDark ? .dark : .light
    theme.text = asked.textColor ?? theme.text
    theme.muted = asked.textColor?.faded(to: 0.75) ?? theme.muted
    theme.link = asked.linkColor ?? theme.link
    theme.highlight =
      asked.highlightColor ?? asked.linkColor?.faded(to: Double(theme.highlight.alpha) / 255) ?? theme.highlight
    theme.mark = asked.highlightColor ?? theme.mark
    self.init(
      view: PictureOptions.View(rawValue: asked.view.rawValue) ?? .highlight, linkIndex: asked.link, theme: theme,
      scale: asked.scale ?? (format == .png && asked.canvas == nil ? 2 : nil))
    self.background = asked.background
    self.canvasSize = asked.canvas
    self.pageSize = asked.page
    self.margin = asked.pageMargin ?? self.margin
    self.bubbleStyle = settings.bubble
    self.revealsSpoilers = asked.revealsSpoilers
    self.underlinesLinks = asked.underlinesLinks
    self.title = asked.title
    self.byline = asked.byline
  }
}
