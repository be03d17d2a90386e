import LinkPathMarkup

/// Everything that options can set for a document.
package struct Settings: Sendable {
  /// How a source becomes a text.
  package struct Reading: Sendable {
    /// Whether the source is a service's post, whose result names its author.
    var isPost: Bool = false
    var detect: Set<LinkKind>?
    var resolver: LinkResolver = LinkResolver()
    var markdown: MarkdownOptions = MarkdownOptions()
    /// The pixels of the images that the program has, by URL.
    package var imageSize: (@Sendable (String) -> Size?)?
  }

  package var container: Container = Container(width: 320)
  var text: TextOptions = TextOptions()
  package var reading: Reading = Reading()
  /// Its spans count in a unit that may be set after it.
  var token: TokenSource?
  package var unit: OffsetUnit?
  /// What a document wrote in a unit of its own, where its caller counts in another.
  package var inOwnUnit: OffsetKeys = []
  var ownUnit: OffsetUnit?
  var trailingBox: Size?
  var isWidthGiven: Bool = false
  var slop: Double = 0
  var ranges: [(start: Int, end: Int)] = []
  package var points: [Point] = []
  package var bubble: BubbleStyle = BubbleStyle()
  package var morph: MorphSettings?
  /// Documents share it until one changes it, since it is large and most never do.
  private var sharedPicture: [PictureSettings] = [PictureSettings()]

  package var picture: PictureSettings {
    get { sharedPicture[0] }
    set { sharedPicture[0] = newValue }
  }

  package init() {}

  package func validate() throws(LinkPathError) {
    try container.validate()
    try text.validate()
    try bubble.validate()
    try Limits.checkLength(slop, "slop")
  }

  /// What the offsets under a key count.
  func unit(of key: OffsetKeys) -> OffsetUnit { (inOwnUnit.contains(key) ? ownUnit : unit) ?? .utf16 }

  /// Lines are as long as a page allows, unless their length is given. Columns are cut only at a width that is given.
  mutating func fitToPage() {
    // Exclusions lie where they do only within a known width.
    if !isWidthGiven, text.writingMode.isVertical, container.exclusions.isEmpty { container.width = nil }
    guard let (page, margin) = sharedPicture[0].page else { return }
    if !isWidthGiven { container.width = text.writingMode.isVertical ? nil : page.width - 2 * margin }
    if text.writingMode.isVertical { container.height = container.height ?? page.height - 2 * margin }
  }

  /// An image with no stated size takes a point for each pixel, or less where it would not fit. Its box is in ems, so
  /// that it shrinks with the text. One that cannot be had gets a box for its placeholder.
  var markupOptions: MarkdownOptions {
    guard let imageSize = reading.imageSize else { return reading.markdown }
    let width = max((container.width ?? .infinity) - container.insets.left - container.insets.right, 1)
    var options = reading.markdown
    options.html.otherImages = { [em = text.fontSize, height = tallestImage] url in
      guard let size = imageSize(url) else { return AttachmentBox(width: 2, height: 2, unit: .em) }
      let scale = min(width / size.width, height / size.height, 1) / em
      return AttachmentBox(width: size.width * scale, height: size.height * scale, unit: .em)
    }
    return options
  }

  /// It leaves room for a line on a page, and for a few on a card.
  private var tallestImage: Double {
    if let (page, margin) = picture.page {
      return max(page.height - 2 * margin - 2 * text.fontSize, 1)
    }
    guard picture.options.view == .card, let canvas = picture.options.canvasSize else { return .infinity }
    return 11 * text.fontSize * max(canvas.height / canvas.width, 0.5)
  }

  var warnings: [LinkPathWarning] {
    guard case .multiple(let factor) = text.lineHeight, factor > 5 else { return token?.warnings ?? [] }
    let number = factor.decimalText
    return (token?.warnings ?? []) + [
      LinkPathWarning(
        .suspiciousValue, "lineHeight \(number) is a multiple of the font size; for points, write \"\(number)pt\"")
    ]
  }
}

/// The keys of a document that hold offsets into a text.
package struct OffsetKeys: OptionSet, Sendable {
  package let rawValue: UInt8

  static var spans: OffsetKeys { OffsetKeys(rawValue: 1) }
  static var ranges: OffsetKeys { OffsetKeys(rawValue: 2) }
  static var token: OffsetKeys { OffsetKeys(rawValue: 4) }

  package init(rawValue: UInt8) { self.rawValue = rawValue }

  package init(where isNamed: (String) -> Bool) {
    self = [isNamed("spans") ? .spans : [], isNamed("ranges") ? .ranges : [], isNamed("token") ? .token : []]
  }
}
