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
  var unit: OffsetUnit?
  var detect: Set<LinkKind>?
  var resolver: LinkResolver = LinkResolver()
  var markdown: MarkdownOptions = MarkdownOptions()
  var trailingBox: Size?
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
  package enum View: String, CaseIterable { case text, highlight, debug, preview }
  package enum Theme: String, CaseIterable { case light, dark }

  package var view: View = .highlight
  package var theme: Theme?
  package var link: Int?
  package var revealsSpoilers: Bool = false
  package var scale: Double?
  package var background: RGBAColor?
  package var canvas: Size?
}
