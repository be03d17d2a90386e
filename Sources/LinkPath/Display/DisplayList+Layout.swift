extension DisplayList {
  /// The marks of a layout: its blocks, backgrounds, glyphs, underlines and covers, in the container's coordinates.
  ///
  /// - Parameters:
  ///   - layout: What to draw.
  ///   - text: The colour of text that sets none.
  ///   - link: The colour of links that set none, and of tasks that are done.
  ///   - muted: The colour from which panels, bars, rules and covers are mixed.
  ///   - revealsSpoilers: Whether to show spoilers, and a post under a content warning.
  ///   - images: Those of its attachments, by `imageName`. Any other is drawn as a placeholder.
  public init(
    _ layout: TextLayout, text: RGBAColor, link: RGBAColor, muted: RGBAColor, revealsSpoilers: Bool = false,
    images: [String: DisplayImage] = [:]
  ) {
    let colors = TextColors(text: text, link: link, muted: muted)
    self.init(
      TextPainter(layout, colors: colors, covers: Covers(of: layout.text, revealed: revealsSpoilers), images: images)
        .pageMarks())
  }
}
