import LinkPathJSON
import LinkPathMarkup

/// Everything that options can set.
package struct Settings: Sendable {
  var container: Container = Container(width: 320)
  var text: TextOptions = TextOptions()
  /// Read last, since its spans count in `unit`.
  var token: JSONValue?
  /// With none, a service's post has its links isolated and other text does not.
  var isolatesLinks: Bool?
  package var unit: OffsetUnit?
  /// The keys whose offsets a document wrote in a unit of its own, where its caller counts in another.
  package var keysInOwnUnit: [String] = []
  package var ownUnit: OffsetUnit?
  var detect: Set<LinkKind>?
  var resolver: LinkResolver = LinkResolver()
  var markdown: MarkdownOptions = MarkdownOptions()
  var trailingBox: Size?
  var isWidthGiven: Bool = false
  /// The pixels of the images that the program has, by URL.
  package var imageSize: (@Sendable (String) -> Size?)?
  var slop: Double = 0
  var ranges: [(start: Int, end: Int)] = []
  package var points: [Point] = []
  package var bubble: BubbleStyle = BubbleStyle()
  package var picture: PictureSettings = PictureSettings()

  package init() {}

  package func validate() throws(LinkPathError) {
    try container.validate()
    try text.validate()
    try bubble.validate()
    try Limits.checkLength(slop, "slop")
  }

  /// What the offsets under a key count.
  func unit(of key: String) -> OffsetUnit { (keysInOwnUnit.contains(key) ? ownUnit : unit) ?? .utf16 }

  /// Lines are as long as a page allows, unless their length is given. Columns are cut only at a width that is given.
  mutating func fitToPage() {
    // Exclusions lie where they do only within a known width.
    if !isWidthGiven, text.writingMode.isVertical, container.exclusions.isEmpty { container.width = nil }
    guard let page = picture.page, let margin = picture.pageMargin else { return }
    if !isWidthGiven { container.width = text.writingMode.isVertical ? nil : page.width - 2 * margin }
    if text.writingMode.isVertical { container.height = container.height ?? page.height - 2 * margin }
  }

  /// An image with no stated size takes a point for each pixel, or less where it would not fit. Its box is in ems, so
  /// that it shrinks with the text. One that cannot be had gets a box for its placeholder.
  var markupOptions: MarkdownOptions {
    guard let imageSize else { return markdown }
    let width = max((container.width ?? .infinity) - container.insets.left - container.insets.right, 1)
    var options = markdown
    options.otherImages = { [em = text.fontSize, height = tallestImage] url in
      guard let size = imageSize(url) else { return AttachmentBox(width: 2, height: 2, unit: .em) }
      let scale = min(width / size.width, height / size.height, 1) / em
      return AttachmentBox(width: size.width * scale, height: size.height * scale, unit: .em)
    }
    return options
  }

  /// It leaves room for a line on a page, and for a few on a card.
  private var tallestImage: Double {
    if let page = picture.page, let margin = picture.pageMargin {
      return max(page.height - 2 * margin - 2 * text.fontSize, 1)
    }
    guard picture.view == .card, let canvas = picture.canvas else { return .infinity }
    return 11 * text.fontSize * max(canvas.height / canvas.width, 0.5)
  }

  var warnings: [LinkPathWarning] {
    guard case .multiple(let factor) = text.lineHeight, factor > 5 else { return [] }
    let number = factor.decimalText
    return [
      LinkPathWarning(
        .suspiciousValue, "lineHeight \(number) is a multiple of the font size; for points, write \"\(number)pt\"")
    ]
  }
}

/// The options of `render`. They are plain values here, so that reading documents needs no cairo.
package struct PictureSettings: Sendable {
  package enum View: String, CaseIterable { case text, highlight, debug, preview, card }
  package enum Theme: String, CaseIterable { case light, dark }

  package var view: View = .highlight
  package var theme: Theme?
  package var link: Int?
  package var revealsSpoilers: Bool = false
  package var scale: Double?
  package var background: RGBAColor?
  package var canvas: Size?
  package var textColor: RGBAColor?
  package var linkColor: RGBAColor?
  package var highlightColor: RGBAColor?
  package var underlinesLinks: Bool = false
  package var title: String?
  /// What a post's own byline lacks or has is filled in or replaced by this.
  package var byline: Byline = Byline()
  package var page: Size?

  package var pageMargin: Double? { page.map { min($0.width, $0.height) / 12 } }
}
