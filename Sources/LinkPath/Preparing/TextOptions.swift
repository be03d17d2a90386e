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

/// The settings of a whole text that do not depend on its container.
///
/// Spaces at a line's end hang outside it, and have no rects. A line end at the very end of a text is followed by an
/// empty line. Making text a link moves no glyph unless links are isolated, though with `browser` line breaks, kerning
/// at a link's edges is Chromium's.
public struct TextOptions: Hashable, Sendable {
  /// The size of text that sets none, from 0.01 to 4,096.
  public var fontSize: Double
  /// The height of lines.
  public var lineHeight: LineHeight
  /// The direction of paragraphs that set none.
  public var direction: WritingDirection
  /// The way that lines run.
  public var writingMode: WritingMode
  /// The BCP 47 tag of text that sets none. With `nil`, a post has its own.
  public var language: String?
  /// Where lines may break.
  public var lineBreaks: LineBreaks
  /// The family of text that sets none, if not the collection's first. It may be a list, as in CSS.
  public var family: String?
  /// What is imitated where a family has no such face.
  public var synthesis: FontSynthesis
  /// The letter spacing of text that sets none, in points.
  ///
  /// It turns optional ligatures off. Cursive scripts such as Arabic take none, so that their letters stay joined.
  public var letterSpacing: Double
  /// Points added to each space and no-break space.
  public var wordSpacing: Double
  /// Whether lines may break between letters.
  public var wordBreak: WordBreak
  /// What may start a line in Chinese and Japanese.
  public var lineBreakStrictness: LineBreakStrictness
  /// Where words are hyphenated. `auto` needs a language, and an engine with a `Hyphenator`.
  public var hyphens: Hyphens
  /// Whether each link is a bidi isolate, as services show posts. Links then decide an `auto` direction only where
  /// nothing else has one. With `nil`, those of a service's post are, and no others.
  public var isolatesLinks: Bool?
  /// The look of blocks, inline code and links.
  public var styleSheet: StyleSheet
  /// A factor on the sizes that spans set, for a text that has shrunk to fit.
  var spanScale: Double = 1

  /// Creates options.
  public init(
    fontSize: Double = 16, lineHeight: LineHeight = .natural, direction: WritingDirection = .auto,
    language: String? = nil, lineBreaks: LineBreaks = .unicode, writingMode: WritingMode = .horizontal,
    family: String? = nil, synthesis: FontSynthesis = .all, letterSpacing: Double = 0, wordSpacing: Double = 0,
    wordBreak: WordBreak = .normal, lineBreakStrictness: LineBreakStrictness = .auto, hyphens: Hyphens = .manual,
    isolatesLinks: Bool? = nil, styleSheet: StyleSheet = StyleSheet()
  ) {
    self.fontSize = fontSize
    self.lineHeight = lineHeight
    self.direction = direction
    self.language = language
    self.lineBreaks = lineBreaks
    self.writingMode = writingMode
    self.family = family
    self.synthesis = synthesis
    self.letterSpacing = letterSpacing
    self.wordSpacing = wordSpacing
    self.wordBreak = wordBreak
    self.lineBreakStrictness = lineBreakStrictness
    self.hyphens = hyphens
    self.isolatesLinks = isolatesLinks
    self.styleSheet = styleSheet
  }

  package func validate() throws(LinkPathError) {
    try Limits.checkFontSize(fontSize)
    try Limits.checkCoordinate(letterSpacing, "letterSpacing")
    try Limits.checkCoordinate(wordSpacing, "wordSpacing")
    try styleSheet.validate()
    if let language { try TextStyle.checkLanguage(language) }
    guard let height = fixedLineHeight else { return }
    guard height > 0 else { throw LinkPathError(.invalidOption, "lineHeight must be more than 0") }
    try Limits.checkLength(height, "lineHeight")
  }

  /// The options for the same text at another base size. Spans and lines keep their proportions to it.
  package func resized(to size: Double) -> TextOptions {
    var resized = self
    resized.fontSize = size
    resized.spanScale *= size / fontSize
    if case .points(let length) = lineHeight { resized.lineHeight = .points(length * size / fontSize) }
    return resized
  }

  var fixedLineHeight: Double? {
    switch lineHeight {
    case .natural: nil
    case .multiple(let factor): factor * fontSize
    case .points(let length): length
    }
  }
}
