import LinkPathDocuments

/// The library's messages name no flags, since a program that calls it has none. The command adds them, by code.
enum Hints {
  private static let byCode: [String: String] = [
    LinkPathError.Code.invalidEncoding.rawValue: "name the encoding with --encoding, such as windows-1252 or utf-16le",
    LinkPathWarning.Code.missingGlyphs.rawValue: "add a font with --fallback-font FILE or --system-fonts",
    LinkPathWarning.Code.missingImage.rawValue: "--list-images names those that --images can supply",
    LinkPathWarning.Code.unknownFamily.rawValue: "add it with --font FILE or --system-fonts",
    LinkPathWarning.Code.missingDictionary.rawValue:
      "give --language and --system-hyphens, and install a package such as hyphen-en-us",
  ]

  /// - Parameter isWholeInput: Whether the input was read as one document, not line by line.
  static func adding(to error: LinkPathError, isWholeInput: Bool) -> LinkPathError {
    let hint =
      error.code == .invalidJSON && isWholeInput ? "for one document a line, use --jsonl" : byCode[error.code.rawValue]
    return hint.map { LinkPathError(error.code, "\(error.message); \($0)") } ?? error
  }

  static func adding(to warning: LinkPathWarning) -> LinkPathWarning {
    byCode[warning.code.rawValue].map { LinkPathWarning(warning.code, "\(warning.message); \($0)") } ?? warning
  }
}
