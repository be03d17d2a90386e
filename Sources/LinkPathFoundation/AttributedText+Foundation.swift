public import Foundation

extension AttributedText {
  /// Creates text with the links, languages and `LinkPathAttributes` of an attributed string.
  ///
  /// Foundation's own link and language win where they differ from those. It joins neighbouring runs with equal
  /// attributes, so two links to one URL that touch arrive as one, unless they came from an `AttributedText`.
  public init(_ source: AttributedString) throws(LinkPathError) {
    var spans: [TextSpan<Int>] = []
    func add<Runs: Sequence>(
      _ runs: Runs, at range: (Runs.Element) -> Range<AttributedString.Index>,
      _ fill: (Runs.Element, inout TextSpan<Int>) -> Void
    ) {
      var offset = 0
      for run in runs {
        let empty = TextSpan(start: offset, end: offset + source.unicodeScalars[range(run)].count)
        var span = empty
        fill(run, &span)
        if span != empty { spans.append(span) }
        offset = span.end
      }
    }
    add(source.runs[LinkPathAttributes.Style.self], at: \.1) { $1.style = $0.0 ?? TextStyle() }
    add(source.runs[\.languageIdentifier], at: \.1) { $1.style.language = $0.0 }
    add(source.runs[LinkPathAttributes.Attachment.self], at: \.1) { run, span in
      span.attachment = run.0?.value
      span.id = run.0?.id
    }
    add(source.runs[AttributeScopes.FoundationAttributes.LinkAttribute.self, LinkPathAttributes.Target.self], at: \.2) {
      run, span in
      let (url, own, _) = run
      let agrees = own != nil && own?.value.url.flatMap(URL.init(string:)) == url
      span.link = agrees ? own?.value : url.map { LinkTarget(url: $0.absoluteString) }
      span.id = agrees ? own?.id : nil
    }
    try self.init(String(String.UnicodeScalarView(source.unicodeScalars)), spans: spans, unit: .scalar)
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
  /// Creates an attributed string with the links and languages of `text` as Foundation's attributes, and with its styles,
  /// kinds of link and attachments as `LinkPathAttributes`. Blocks, rubies and paragraph styles are left out.
  public init(_ text: AttributedText) {
    self.init()
    let ranges = text.links.map(\.graphemes) + text.attachments.map(\.graphemes) + text.styleRuns.map(\.range)
    let edges = Set(ranges.flatMap { [$0.lowerBound, $0.upperBound] }).sorted()
    for (start, end) in zip(edges, edges.dropFirst()) {
      var piece = AttributedString(text.graphemes.substring(start..<end))
      if let link = text.links[text.linkIndices(in: start..<end)].first {
        piece.link = link.url.flatMap(URL.init(string:))
        let neighbours = text.linkIndices(in: link.graphemes.lowerBound - 1..<link.graphemes.upperBound + 1).count - 1
        // Most links are no more than their URL.
        if link.target != piece.link.map({ LinkTarget(url: $0.absoluteString) }) || link.id != nil || neighbours > 0 {
          piece[LinkPathAttributes.Target.self] = .init(link.target, id: link.id, start: link.graphemes.lowerBound)
        }
      }
      if let placed = text.attachment(covering: start) {
        piece[LinkPathAttributes.Attachment.self] = .init(placed.box, id: placed.id, start: placed.graphemes.lowerBound)
      }
      var style = text.styleRuns[text.styleRunIndex(at: start)].style
      piece.languageIdentifier = style.language.take()
      piece[LinkPathAttributes.Style.self] = style.isEmpty ? nil : style
      append(piece)
    }
  }
}
