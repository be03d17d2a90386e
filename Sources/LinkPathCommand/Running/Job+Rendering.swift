import LinkPathDocuments
import LinkPathJSON
import LinkPathRendering

extension Job {
  static let unnumberedPictures: LinkPathError = LinkPathError(
    .invalidOption, "the input has several posts; number their pictures, as in -o 'cards/{index}.png'")

  func render(_ json: JSONValue, at origin: Origin, into answers: inout Answers) throws(LinkPathError) {
    guard invocation.takesManyPictures || origin.index ?? 0 == 0 else { throw Self.unnumberedPictures }
    let output = PictureOutput(invocation, origin: origin)
    if json["rects"] != nil, json["text"] == nil {
      let document = try RectsDocument(json, resolver: resolver)
      try answers.warn(document.warnings, at: origin)
      let picture = try Picture(document.preview, options: pictureOptions(document.settings), legendEngine: engine)
      return try output.save(picture, id: document.id, into: &answers) { $0.members(of: document) }
    }
    let document = try document(from: json)
    var options = pictureOptions(document.settings)
    options.byline = document.byline
    var warnings = addImages(of: document, to: &options)
    let layout = try Picture.layout(for: document.layout(with: engine), options: options)
    let result = try LayoutResult(document, layout, detail: .links)
    options.ranges = result.ranges
    if options.linkIndex == nil { options.linkIndex = try pickedLink(in: result) }
    let picture = try Picture(fitted: layout, options: options)
    warnings += picture.mastheadWarnings
    result.warnings += warnings.filter { !result.warnings.contains($0) }
    try answers.warn(result.warnings, at: origin)
    try output.save(picture, id: document.id, into: &answers) { $0.members(of: result) }
  }

  private func pickedLink(in result: LayoutResult) throws(LinkPathError) -> Int? {
    guard let (point, hit) = result.hits.first else { return nil }
    guard let index = hit.linkIndex else {
      throw LinkPathError(
        .invalidOption, "there is no link at \(point.x.decimalText),\(point.y.decimalText); try --slop or --link")
    }
    return index
  }

  /// Without `--images`, placeholders are what was asked for, so there are no warnings.
  private func addImages(of document: LayoutDocument, to options: inout PictureOptions) -> [LinkPathWarning] {
    guard let images else { return [] }
    var urls = document.text.attachments.compactMap(\.imageName)
    if options.view == .card {
      let byline = document.byline
      urls = [byline.avatarURL].compactMap(\.self) + byline.emojiURLs.values.sorted() + urls
    }
    let found = images.images(of: urls)
    options.images = found.images
    return found.warnings
  }

  private func pictureOptions(_ settings: Settings) -> PictureOptions {
    let asked = settings.picture
    let isOnDark = asked.background.map { $0.alpha > 127 && $0.luma < 0.5 } ?? false
    var theme: PictureTheme = asked.theme.map { $0 == .dark } ?? isOnDark ? .dark : .light
    theme.text = asked.textColor ?? theme.text
    theme.link = asked.linkColor ?? theme.link
    theme.highlight =
      asked.highlightColor ?? asked.linkColor?.faded(to: Double(theme.highlight.alpha) / 255) ?? theme.highlight
    theme.mark = asked.highlightColor ?? theme.mark
    var options = PictureOptions(
      view: PictureOptions.View(rawValue: asked.view.rawValue) ?? .highlight, linkIndex: asked.link, theme: theme,
      scale: asked.scale ?? (invocation.options.pictureFormat == .png && asked.canvas == nil ? 2 : nil))
    options.background = asked.background
    options.canvasSize = asked.canvas
    options.pageSize = asked.page
    options.margin = asked.pageMargin ?? options.margin
    options.bubbleStyle = settings.bubble
    options.revealsSpoilers = asked.revealsSpoilers
    options.underlinesLinks = asked.underlinesLinks
    options.title = asked.title
    return options
  }
}
