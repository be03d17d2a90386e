extension AttributedText {
  /// How far from a grapheme its word is looked for.
  private static let longestHalfWord: Int = 256

  /// The word, punctuation, spaces or attachment that holds a grapheme.
  package func word(around grapheme: Int) -> Range<Int> {
    if let attachment = attachment(covering: grapheme) { return attachment.graphemes }
    let next = firstAttachment(endingAfter: grapheme)
    let start = max(grapheme - Self.longestHalfWord, next > 0 ? attachments[next - 1].graphemes.upperBound : 0)
    let end = min(
      grapheme + 1 + Self.longestHalfWord,
      next < attachments.count ? attachments[next].graphemes.lowerBound : graphemes.count)
    let window = graphemes.unitRange(start..<end)
    let word = graphemes.units.withUnsafeBufferPointer { units in
      BreakIterator.words.withItem { iterator in
        iterator.segment(
          around: graphemes.offset(of: grapheme, in: .utf16) - window.lowerBound,
          in: UnsafeBufferPointer(rebasing: units[window]))
      }
    }
    let units = word.shifted(by: window.lowerBound)
    return graphemes.boundary(
      atOrAfter: units.lowerBound, in: .utf16)..<graphemes.boundary(atOrAfter: units.upperBound, in: .utf16)
  }
}
