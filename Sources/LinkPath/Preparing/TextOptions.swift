/// How tall lines are.
@nonexhaustive
public enum LineHeight: Hashable, Sendable {
  /// As tall as the fonts on the line ask.
  case natural
  /// A multiple of the font size, with the leading split above and below as in CSS.
  case multiple(Double)
  /// A length for text of the base size. Larger spans and attachments still grow their line.
  case points(Double)
}

/// Where lines may break.
@nonexhaustive
public enum LineBreaks: String, Hashable, Sendable, CaseIterable {
  /// By UAX #14, as in TextKit and Pango.
  case unicode
  /// Where Chromium breaks them.
  case browser
}

/// The settings of a whole text that do not depend on its container.
public struct TextOptions: Hashable, Sendable {
  /// The size of text that sets none, from 0.01 to 4,096.
  public var fontSize: Double
  /// The height of lines.
  public var lineHeight: LineHeight
  /// The direction of paragraphs that set none.
  public var direction: WritingDirection
  /// The BCP 47 tag of text that sets none.
  public var language: String?
  /// Where lines may break.
  public var lineBreaks: LineBreaks
  /// The family of text that sets none, if not the collection's first. It may be a list, as in CSS.
  public var family: String?
  /// What is imitated where a family has no such face.
  public var synthesis: FontSynthesis = .all
  /// The letter spacing of text that sets none, in points.
  public var letterSpacing: Double = 0
  /// Whether each link is a bidi isolate, as services show posts. Links then decide an `auto` direction only where
  /// nothing else has one.
  public var isolatesLinks: Bool = false
  /// The look of blocks, inline code and links.
  public var styleSheet: StyleSheet = StyleSheet()

  /// Creates options. The rarer ones are set afterwards.
  public init(
    fontSize: Double = 16, lineHeight: LineHeight = .natural, direction: WritingDirection = .auto,
    language: String? = nil, lineBreaks: LineBreaks = .unicode
  ) {
    self.fontSize = fontSize
    self.lineHeight = lineHeight
    self.direction = direction
    self.language = language
    self.lineBreaks = lineBreaks
  }

  package func validate() throws(LinkPathError) {
    try Limits.checkFontSize(fontSize)
    try Limits.checkCoordinate(letterSpacing, "letterSpacing")
    try styleSheet.validate()
    if let language { try TextStyle.checkLanguage(language) }
    guard let height = fixedLineHeight else { return }
    guard height > 0 else { throw LinkPathError(.invalidOption, "lineHeight must be more than 0") }
    try Limits.checkLength(height, "lineHeight")
  }

  var fixedLineHeight: Double? {
    switch lineHeight {
    case .natural: nil
    case .multiple(let factor): factor * fontSize
    case .points(let length): length
    }
  }
}
