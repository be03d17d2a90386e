/// An inline box, such as a custom emoji or an image, that takes the place of its span's text.
public struct AttachmentBox: Hashable, Sendable {
  /// The box's width.
  public var width: Double
  /// The box's height.
  public var height: Double
  /// How much of the height lies below the baseline.
  public var descent: Double
  /// The unit of the three lengths.
  public var unit: LengthUnit
  /// The address of the picture. LinkPath passes it on and never fetches it.
  public var url: String?
  /// Whether it is made smaller, in proportion, where it is longer than a whole line. The images of markup are.
  public var shrinksToFit: Bool

  /// Creates an attachment.
  public init(
    width: Double, height: Double, descent: Double = 0, unit: LengthUnit = .points, url: String? = nil,
    shrinksToFit: Bool = false
  ) {
    self.width = width
    self.height = height
    self.descent = descent
    self.unit = unit
    self.url = url
    self.shrinksToFit = shrinksToFit
  }

  /// A box one em square that sits in the line as an emoji does.
  public static func emoji(url: String?) -> AttachmentBox {
    AttachmentBox(width: 1, height: 1, descent: 0.15, unit: .em, url: url)
  }

  func validate() throws(LinkPathError) {
    try Limits.checkLength(width, "an attachment's width")
    try Limits.checkLength(height, "an attachment's height")
    try Limits.checkCoordinate(descent, "an attachment's descent")
  }
}

/// An attachment at its place in a text.
public struct TextAttachment: Hashable, Sendable {
  /// The box.
  public let box: AttachmentBox
  /// The identifier of its span.
  public let id: SpanID?
  /// The text that the box stands for.
  public let range: Range<String.Index>
  package let graphemes: Range<Int>

  /// What its image goes by: its URL, or with none its identifier, as for Telegram's custom emoji.
  public var imageName: String? { box.url ?? id?.value }
}
