/// How some text looks. A property that is `nil` is left as it was; where spans overlap, the later one wins.
public struct TextStyle: Hashable, Sendable {
  /// The font family, by name in any case, or a list with commas as in CSS. If none is known, there is a warning.
  public var family: String?
  /// The font size in points, from 0.01 to 4,096.
  public var fontSize: Double?
  /// A factor on the font size, for text such as headings that should follow the base size.
  public var fontScale: Double?
  /// The weight from 1 to 1,000: 400 is regular and 700 is bold. The nearest face is used.
  public var weight: Int?
  /// The width of the face in percent, from 25 to 400, as CSS's `font-stretch`: 75 is condensed. It is never imitated.
  public var stretch: Double?
  /// Whether to use the family's italic face.
  public var isItalic: Bool?
  /// Whether to use the first fixed-width family.
  public var isMonospace: Bool?
  /// Whether the text is code: it is monospace, and no links are detected in it.
  public var isCode: Bool?
  /// A BCP 47 tag, which picks local letter forms.
  public var language: String?
  /// Points added after each grapheme. Any but 0 turns optional ligatures off; cursive scripts get none.
  public var letterSpacing: Double?
  /// OpenType features by tag, such as `["tnum": 1, "liga": 0]`.
  public var features: [String: Int]?
  /// A variable font's axes by tag, such as `["wdth": 75]`.
  public var variations: [String: Double]?
  /// The colour of the text.
  public var color: RGBAColor?
  /// Whether a line is drawn under the text.
  public var isUnderlined: Bool?
  /// Whether a line is drawn through the text.
  public var isStruckThrough: Bool?
  /// Whether the text is covered until the reader asks for it. It keeps its place, and hits report it.
  public var isSpoiler: Bool?
  /// The colour of a rounded outline behind the text.
  public var background: RGBAColor?
  /// Whether the text is raised or lowered. Either makes it smaller.
  public var baseline: Baseline?

  /// Where text sits on its line.
  @nonexhaustive
  public enum Baseline: String, Hashable, Sendable, CaseIterable {
    /// On the line's baseline.
    case normal
    /// Raised, as an exponent is.
    case superscript = "super"
    /// Lowered, as an index is.
    case `subscript` = "sub"
  }

  /// Creates a style.
  public init(
    family: String? = nil, fontSize: Double? = nil, weight: Int? = nil, isItalic: Bool? = nil, color: RGBAColor? = nil,
    fontScale: Double? = nil, stretch: Double? = nil, isMonospace: Bool? = nil, isCode: Bool? = nil,
    language: String? = nil, letterSpacing: Double? = nil, features: [String: Int]? = nil,
    variations: [String: Double]? = nil, isUnderlined: Bool? = nil, isStruckThrough: Bool? = nil,
    isSpoiler: Bool? = nil, background: RGBAColor? = nil, baseline: Baseline? = nil
  ) {
    self.family = family
    self.fontSize = fontSize
    self.weight = weight
    self.isItalic = isItalic
    self.color = color
    self.fontScale = fontScale
    self.stretch = stretch
    self.isMonospace = isMonospace
    self.isCode = isCode
    self.language = language
    self.letterSpacing = letterSpacing
    self.features = features
    self.variations = variations
    self.isUnderlined = isUnderlined
    self.isStruckThrough = isStruckThrough
    self.isSpoiler = isSpoiler
    self.background = background
    self.baseline = baseline
  }

  /// Weight 700.
  public static var bold: TextStyle { TextStyle(weight: 700) }
  /// The italic face.
  public static var italic: TextStyle { TextStyle(isItalic: true) }
  /// Code, in a fixed-width font.
  public static var code: TextStyle { TextStyle(isCode: true) }

  /// The style with one property changed.
  public func with<Value>(_ property: WritableKeyPath<TextStyle, Value>, _ value: Value) -> TextStyle {
    var style = self
    style[keyPath: property] = value
    return style
  }

  package var isEmpty: Bool { weight == nil && self == Self.empty }

  package static let empty: TextStyle = TextStyle()

  package func validate() throws(LinkPathError) {
    if let fontSize { try Limits.checkFontSize(fontSize) }
    if let letterSpacing { try Limits.checkCoordinate(letterSpacing, "letterSpacing") }
    if let language { try Self.checkLanguage(language) }
    if let weight, !(1...1000).contains(weight) {
      throw LinkPathError(.invalidOption, "weight is \(weight); it must be from 1 to 1000")
    }
    if let stretch, !(25...400).contains(stretch) {
      throw LinkPathError(.invalidOption, "stretch is \(stretch); it must be a percentage from 25 to 400")
    }
    guard features != nil || variations != nil else { return }
    let settings = (features ?? [:]).map { ($0, Double($1)) } + (variations ?? [:]).map { ($0, $1) }
    guard settings.count <= 64 else {
      throw LinkPathError(.limitExceeded, "a style sets more than 64 features and variations")
    }
    for (tag, value) in settings {
      guard tag.utf8.count == 4, tag.utf8.allSatisfy({ (0x20..<0x7F).contains($0) }), value.isFinite else {
        throw LinkPathError(.invalidOption, "\(tag.quoted) needs a four-letter tag, such as liga or wght, and a number")
      }
    }
  }

  package static func isLanguageTag(_ tag: String) -> Bool {
    tag.utf8.count <= 64
      && tag.utf8.allSatisfy {
        (0x61...0x7A).contains($0 | 0x20) || (0x30...0x39).contains($0) || $0 == 0x2D || $0 == 0x5F
      }
  }

  package static func checkLanguage(_ tag: String) throws(LinkPathError) {
    guard isLanguageTag(tag) else {
      throw LinkPathError(.invalidOption, "language \(tag.quoted) is not a BCP 47 tag such as \"en\" or \"zh-Hant\"")
    }
  }
}
