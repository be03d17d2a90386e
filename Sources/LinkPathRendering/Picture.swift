/// A drawing of laid-out text or of a link's paths, ready to be written in any format.
public struct Picture: Sendable {
  /// The picture's size, and where the layout lies in it. It is large enough that no bubble is clipped.
  public var canvas: PictureCanvas { pages[0].canvas }
  /// The same for each page of its PDF. There is one unless the options have a `pageSize`.
  public var pageCanvases: [PictureCanvas] { pages.map(\.canvas) }
  /// The layout that is drawn, which for a card on a canvas is not the one that was given. `nil` for bare rects.
  public var layout: TextLayout? { scene.layout }
  let pages: [PicturePage]
  let scene: Scene
  let background: RGBAColor
  let options: PictureOptions

  /// What the drawing adds to its layout's warnings: about each image that it lacks, what it has no room for, and the
  /// fonts of what lies around the text.
  public var warnings: [LinkPathWarning] {
    let names = layout.map { options.imageNames(for: $0.text) } ?? []
    return (names.filter { options.images[$0] == nil }.map { .noImage(for: $0) } + scene.warnings).withoutRepeats
  }

  /// The same for a caller that supplies no images at all, and so is not told of avatars and emoji.
  package var warningsWithoutImages: [LinkPathWarning] { scene.warnings.withoutRepeats }

  /// Draws a layout. Spoilers, sensitive media and a post under a content warning, are covered unless the options reveal them.
  ///
  /// - Throws: `invalidOption` for a link that does not exist or a preview with no link to show; `limitExceeded`
  ///   past 64 megapixels, a million graphemes or 10,000 pages.
  public init(_ layout: TextLayout, options: PictureOptions = PictureOptions()) throws(LinkPathError) {
    try self.init(fitted: Self.layout(for: layout, options: options), options: options)
  }

  /// The layout that a picture draws in place of this one.
  package static func layout(for layout: TextLayout, options: PictureOptions) throws(LinkPathError) -> TextLayout {
    try FittedCard(for: layout, options: options)?.fitting(layout) ?? layout
  }

  /// - Parameter layout: What `layout(for:options:)` gave.
  package init(fitted layout: TextLayout, options: PictureOptions) throws(LinkPathError) {
    // A picture that is far too large is refused before its glyphs are gathered.
    guard layout.shownGraphemeCount <= Limits.drawnGraphemes else {
      throw Limits.tooMany("graphemes to draw", limit: Limits.drawnGraphemes)
    }
    if options.view != .preview {
      if let size = options.pageSize {
        try Paginator.checkLength(of: layout, pageSize: size, options: options)
      } else {
        _ = try PictureCanvas(around: Scene.page(of: layout), options: options)
      }
    }
    let card = try FittedCard(for: layout, options: options)
    var framing = options
    if card != nil { framing.margin = 0 }
    try self.init(Scene(layout, on: card, options: options), options: framing)
  }

  /// Draws the paths around rects from any engine, with a box in place of each rect's text.
  ///
  /// `legendEngine` sets the legend of the debug view, which is left out without one.
  public init(
    _ preview: LinkPreview, options: PictureOptions = PictureOptions(), legendEngine: LayoutEngine? = nil
  ) throws(LinkPathError) {
    try self.init(Scene(preview, options: options, legendEngine: legendEngine), options: options)
  }

  private init(_ scene: Scene, options: PictureOptions) throws(LinkPathError) {
    pages =
      if let size = options.pageSize {
        try Paginator(scene.layout, embeds: scene.embedFrames, within: scene.bounds, pageSize: size, options: options)
          .pages()
      } else {
        [PicturePage(canvas: try PictureCanvas(around: scene.bounds, options: options), area: nil)]
      }
    background = options.background ?? (options.view == .preview ? .clear : options.theme.background)
    self.scene = scene
    self.options = options
  }

  /// The drawing without its background, in the layout's points, for a renderer of your own.
  public var displayList: DisplayList { DisplayList(scene.marks) }

  /// An SVG document that needs no font. Each link is an `<a>` on its mask, with an accessible name.
  ///
  /// In every format, only relative targets and those of `http`, `https`, `mailto`, `tel`, `xmpp`, `matrix` and `geo`
  /// are live.
  public func svg() -> String {
    var writer = SVGWriter()
    writer.write(self)
    return writer.output.string
  }

  /// A self-contained page with real text over its glyphs. Hover or focus shows a link's bubble and a long press grows it into a card.
  ///
  /// It draws the glyphs as shapes, and lays real text over them unseen. That text has its `language`, its directions,
  /// and its headings, lists, quotes, tables and links. Ruby annotations are only drawn. A link over several blocks
  /// whose target is longer than 2,048 bytes takes the keyboard's focus only in the first.
  ///
  /// A small script fits the real text to the glyphs. With scripts off, a selection is a little out of place. All this
  /// is tested in Chromium only.
  public func html() -> String { HTMLPage.text(of: self) }

  /// A tagged PDF, with text that can be selected and one annotation for each rect of a link.
  ///
  /// It is not PDF/UA: images have no alternative text, and bars and panels are not marked as artifacts. With a
  /// `pageSize`, pages break between lines:
  ///
  /// - A heading stays with its text.
  /// - A table's short rows stay whole. Its header is not repeated.
  /// - A link that crosses pages is live on both.
  /// - If anything is too large for a page, all of the text is made smaller.
  ///
  /// Right-to-left text can be searched and copied in reading order, but readers have their own faults:
  ///
  /// - an Arabic ligature such as لا: PDFium gives its letters. Others give one presentation form, which Unicode
  ///   normalization takes apart
  /// - vowel marks: most readers split the word at them
  /// - brackets in right-to-left text: PDFium turns them around
  /// - vertical text: Poppler reads across the columns
  public func pdf() throws(LinkPathError) -> [UInt8] { try PDFWriter.bytes(of: self) }

  /// The bytes of a PNG file.
  ///
  /// - Throws: `limitExceeded` past 32,767 pixels on a side.
  public func png() throws(LinkPathError) -> [UInt8] {
    try CairoSurface(drawing: self).png(hasPhotos: displayList.hasPhotos)
  }

  package func bytes(as format: PictureFormat) throws(LinkPathError) -> [UInt8] {
    switch format {
    case .png: try png()
    case .pdf: try pdf()
    case .html: Array(html().utf8)
    case .svg: Array(svg().utf8)
    }
  }

  /// The pixels, for a texture or a window.
  ///
  /// - Throws: `limitExceeded` past 32,767 pixels on a side.
  public func pixels() throws(LinkPathError) -> DisplayImage { try CairoSurface(drawing: self).pixels() }
}
