extension AttributedText {
  /// Replaces some of the text with other text, which brings its own styles, links and blocks.
  ///
  /// A link around the range stays one link, unless the new text has links; an attachment or a ruby that is touched goes. Text
  /// with no blocks joins the block that it lands in, though at either end of the whole only a paragraph. The edges of
  /// `range` move forward to grapheme boundaries. If either text has a content warning or embeds, so has the result.
  ///
  /// The new text's first paragraph joins the one before it, and its last the one after it, but a heading, code or a
  /// table is never joined. In the middle of a paragraph, its blocks become plain text. Deleting the line ends between
  /// two blocks joins them, and a cell or a list item that is emptied stays.
  ///
  /// - Throws: `limitExceeded`, leaving the text as it was.
  /// - Complexity: O(*n*).
  public mutating func replaceSubrange(_ range: Range<String.Index>, with text: AttributedText) throws(LinkPathError) {
    self = try TextEdit(self, replacing: graphemes.boundaries(range), with: text, isTyped: false).result()
  }

  /// Replaces some of the text as typing does: the string takes the style of the first grapheme that it replaces, or
  /// else of the one before, and goes on in the block. A link grows only from inside.
  public mutating func replaceSubrange(_ range: Range<String.Index>, with string: String) throws(LinkPathError) {
    let replaced = graphemes.boundaries(range)
    let style = styleRuns[styleRunIndex(at: replaced.lowerBound - (replaced.isEmpty ? 1 : 0))].style
    let typed = try AttributedText(string, style: style)
    self = try TextEdit(self, replacing: replaced, with: typed, isTyped: true).result()
  }

  /// Adds text at the end, as `replaceSubrange(_:with:)` does.
  public mutating func append(_ text: AttributedText) throws(LinkPathError) {
    try replaceSubrange(string.endIndex..<string.endIndex, with: text)
  }

  /// Adds a string at the end, in a style of its own.
  public mutating func append(_ string: String, style: TextStyle = TextStyle()) throws(LinkPathError) {
    try append(AttributedText(string, style: style))
  }

  /// Creates text that is all in one style.
  public init(_ string: String, style: TextStyle) throws(LinkPathError) {
    let whole = TextSpan(start: 0, end: string.utf8.count, style: style)
    try self.init(string, spans: [whole], unit: .utf8, reportsRepairs: false)
  }

  /// One text after the other.
  public static func + (first: AttributedText, second: AttributedText) throws(LinkPathError) -> AttributedText {
    var sum = first
    try sum.append(second)
    return sum
  }

  /// A part of the text, with its share of every span and without the embeds. A link that is cut still leads where it did.
  public subscript(range: Range<String.Index>) -> AttributedText {
    let kept = graphemes.boundaries(range)
    do {
      let nothing = try AttributedText("")
      var head = try TextEdit(self, replacing: kept.upperBound..<graphemes.count, with: nothing, isTyped: false)
        .result()
      head.sharedEmbeds = nil
      return try TextEdit(head, replacing: 0..<kept.lowerBound, with: nothing, isTyped: false).result()
    } catch {
      preconditionFailure("a part of a text is within every limit that the whole is")
    }
  }
}

extension Sequence<AttributedText> {
  /// The texts one after another, with plain text between them.
  ///
  /// - Complexity: O(*n* log *n*).
  public func joined(separator: String = "") throws(LinkPathError) -> AttributedText {
    let between = try AttributedText(separator)
    let texts = Array(self)
    func join(_ range: Range<Int>) throws(LinkPathError) -> AttributedText {
      guard range.count > 1 else { return texts[range.lowerBound] }
      let middle = range.lowerBound + range.count / 2
      return try join(range.lowerBound..<middle) + between + join(middle..<range.upperBound)
    }
    return try texts.isEmpty ? AttributedText("") : join(texts.indices)
  }
}
