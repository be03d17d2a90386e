/// A link's target in the form in which it may be written into a file.
struct LiveURL: Hashable, Sendable {
  /// Schemes that run nothing and open no local file. The empty one is a relative target's.
  private static let harmlessSchemes: Set<String> = [
    "", "http:", "https:", "mailto:", "tel:", "xmpp:", "matrix:", "geo:",
  ]

  /// Printable ASCII, with no quotes, angle brackets or backslashes.
  let string: String

  /// Gives `nil` unless the target is relative or its scheme is known to be harmless.
  init?(_ url: String) {
    let parts = URLParts(url)
    guard Self.harmlessSchemes.contains(parts.scheme.lowercased()) else { return nil }
    string = parts.string.percentEncoded { (0x21..<0x7F).contains($0) && !"\"'<>\\`".utf8.contains($0) }
  }

  /// Parentheses delimit a PDF's strings. cairo 1.16 writes them raw and 1.18 escapes them, so only percent-encoding
  /// is right for both.
  var pdfString: String { string.percentEncoded { !"()".utf8.contains($0) } }
}
