/// A link's target in the form in which it may be written into a file.
struct LiveURL: Hashable, Sendable {
  /// Printable ASCII, with no quotes, angle brackets or backslashes.
  let string: String

  /// Gives `nil` unless the target is relative or its scheme is known to be harmless.
  init?(_ url: String) {
    guard TargetSafety(of: url) == .harmless else { return nil }
    string = URLParts(url).string.percentEncoded { (0x21..<0x7F).contains($0) && !"\"'<>\\`".utf8.contains($0) }
  }

  /// For a target that is only a fragment, the name of the place that it leads to.
  var anchor: String? { string.hasPrefix("#") ? String(string.dropFirst()).percentDecoded : nil }

  /// Parentheses delimit a PDF's strings. cairo 1.16 writes them raw and 1.18 escapes them, so only percent-encoding
  /// is right for both.
  var pdfString: String { string.percentEncoded { !"()".utf8.contains($0) } }
}
