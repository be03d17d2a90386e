public import Foundation

extension AttributedText {
  /// Creates text with the links and languages of an attributed string. Other attributes are ignored.
  ///
  /// Foundation joins neighbouring runs with equal URLs, so two such links that touch arrive as one.
  public init(_ source: AttributedString) throws(LinkPathError) {
    func spans<Value>(
      _ runs: some Sequence<(Value?, Range<AttributedString.Index>)>, _ apply: (Value, inout TextSpan<Int>) -> Void
    ) -> [TextSpan<Int>] {
      var offset = 0
      return runs.compactMap { value, range in
        var span = TextSpan(start: offset, end: offset + source.unicodeScalars[range].count)
        offset = span.end
        guard let value else { return nil }
        apply(value, &span)
        return span
      }
    }
    let links = spans(source.runs[\.link]) { $1.link = LinkTarget(url: $0.absoluteString) }
    let languages = spans(source.runs[\.languageIdentifier]) { $1.style.language = $0 }
    try self.init(String(String.UnicodeScalarView(source.unicodeScalars)), spans: links + languages, unit: .scalar)
  }

  /// A range as UTF-16 offsets, with its edges moved forward to grapheme boundaries.
  public func nsRange(of range: Range<String.Index>) -> NSRange { NSRange(offsets(of: range, in: .utf16)) }

  /// The range for UTF-16 offsets, cut to the text; `nil` for `NSNotFound` or a negative range.
  public func range(at range: NSRange) -> Range<String.Index>? {
    let (end, overflows) = range.location.addingReportingOverflow(range.length)
    guard range.location != NSNotFound, range.location >= 0, range.length >= 0, !overflows else { return nil }
    return self.range(at: range.location..<end, in: .utf16)
  }
}

extension AttributedString {
  /// Creates an attributed string with the links and languages of `text`. A link with no valid URL is left plain.
  public init(_ text: AttributedText) {
    self.init()
    let linkEdges = text.links.flatMap { [$0.graphemes.lowerBound, $0.graphemes.upperBound] }
    let edges = Set(linkEdges + text.styleRuns.map(\.range.upperBound) + [0]).sorted()
    for (start, end) in zip(edges, edges.dropFirst()) {
      var piece = AttributedString(text.graphemes.substring(start..<end))
      let link = text.firstLink(endingAfter: start)
      if link < text.links.count, text.links[link].graphemes.contains(start) {
        piece.link = text.links[link].url.flatMap(URL.init(string:))
      }
      piece.languageIdentifier = text.styleRuns[text.styleRunIndex(at: start)].style.language
      append(piece)
    }
  }
}
