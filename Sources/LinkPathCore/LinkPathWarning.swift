/// Something in the input that was repaired or ignored. The result is still usable.
public struct LinkPathWarning: Hashable, Sendable, CustomStringConvertible {
  /// A stable name for a kind of warning. Later releases may add codes.
  public struct Code: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
    /// The code as JSON results spell it.
    public let rawValue: String

    /// Creates a code from its spelling.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Its spelling.
    public var description: String { rawValue }

    /// A range was dropped, cut to the text or moved to a grapheme boundary.
    public static let badRange: Code = Code(rawValue: "bad-range")
    /// A link was dropped because it overlaps one that starts earlier.
    public static let overlappingLinks: Code = Code(rawValue: "overlapping-links")
    /// A link of markup or a post led to a script or to local data, and was dropped. Its text was kept.
    public static let unsafeLink: Code = Code(rawValue: "unsafe-link")
    /// No font has some of the characters.
    public static let missingGlyphs: Code = Code(rawValue: "missing-glyphs")
    /// No font belongs to a family that a style names.
    public static let unknownFamily: Code = Code(rawValue: "unknown-family")
    /// Some text cannot be hyphenated, for want of a dictionary or of a language.
    public static let missingDictionary: Code = Code(rawValue: "missing-dictionary")
    /// An image is not there or cannot be read, so a placeholder is drawn.
    public static let missingImage: Code = Code(rawValue: "missing-image")
    /// A document has a key that means nothing here.
    public static let unknownKey: Code = Code(rawValue: "unknown-key")
    /// A value is valid but probably not what was meant.
    public static let suspiciousValue: Code = Code(rawValue: "suspicious-value")
    /// Some or all of the content could not be read, and is not in the text.
    public static let unreadContent: Code = Code(rawValue: "unread-content")
    /// An entry of a service's stream or list, such as a like or a deletion, holds no post. Its text is empty.
    public static let noPost: Code = Code(rawValue: "no-post")
  }

  /// The kind of warning, for programs.
  public let code: Code
  /// What happened, for people. The wording may change between releases.
  public let message: String

  /// Creates a warning.
  package init(_ code: Code, _ message: String) {
    self.code = code
    self.message = message
  }

  /// The message, followed by the code.
  public var description: String { "\(message) [\(code.rawValue)]" }
}

extension LinkPathWarning {
  /// It spells a name out, since a service's URLs differ only at their ends.
  package static func noImage(for name: String?, because cause: String? = nil) -> LinkPathWarning {
    let lack = name.map { "there is no image for \($0.quoted(limit: 400))" } ?? "the post gives no address for an image"
    return LinkPathWarning(.missingImage, cause.map { "\(lack): \($0)" } ?? lack)
  }
}
