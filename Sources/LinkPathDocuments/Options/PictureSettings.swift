/// The options of a picture as far as they were given. Its colours depend on one another, so they are settled last.
package struct PictureSettings: Sendable {
  package enum Theme: String, CaseIterable { case light, dark }

  /// What a post's own byline lacks or has is filled in or replaced by this one's.
  package var options: PictureOptions = PictureOptions()
  var theme: Theme?
  var textColor: RGBAColor?
  var linkColor: RGBAColor?
  var highlightColor: RGBAColor?

  var page: (size: Size, margin: Double)? { options.pageSize.map { ($0, min($0.width, $0.height) / 12) } }

  fileprivate var colors: PictureTheme {
    let isOnDark = options.background.map { $0.alpha > 127 && $0.luma < 0.5 } ?? false
    var colors: PictureTheme = theme.map { $0 == .dark } ?? isOnDark ? .dark : .light
    colors.text = textColor ?? colors.text
    colors.muted = textColor?.faded(to: 0.75) ?? colors.muted
    colors.link = linkColor ?? colors.link
    if let highlightColor { (colors.highlight, colors.match) = (highlightColor, highlightColor) }
    return colors
  }
}

extension Settings {
  /// - Parameter format: `nil` for bare pixels.
  package func pictureOptions(for format: PictureFormat?, images: [String: DisplayImage] = [:]) throws(LinkPathError)
    -> PictureOptions
  {
    var options = picture.options
    guard options.pageSize == nil || format == .pdf else { throw LinkPathError(.invalidOption, "only a PDF has pages") }
    if format == .png, options.canvasSize == nil { options.scale = options.scale ?? 2 }
    options.theme = picture.colors
    options.margin = picture.page?.margin ?? options.margin
    options.bubbleStyle = bubble
    options.images = images
    return options
  }
}

extension LayoutResult {
  /// The options with the document's ranges marked, and its link picked.
  package func marking(_ unmarked: PictureOptions) throws(LinkPathError) -> PictureOptions {
    var options = unmarked
    options.ranges = ranges
    options.linkIndex = try pickedLink()
    return options
  }
}
