extension AttributedText {
  /// The offset of an index. One inside a grapheme moves forward to the next boundary.
  ///
  /// - Complexity: O(log *n*).
  public func offset(of index: String.Index, in unit: OffsetUnit) -> Int {
    graphemes.offset(of: graphemes.boundary(atOrAfter: index), in: unit)
  }

  /// The offsets of a range, with both edges moved forward to grapheme boundaries.
  public func offsets(of range: Range<String.Index>, in unit: OffsetUnit) -> Range<Int> {
    offset(of: range.lowerBound, in: unit)..<offset(of: range.upperBound, in: unit)
  }

  /// The index at an offset. One inside a grapheme moves forward, and one outside the text gives its nearer end.
  ///
  /// - Complexity: O(log *n*).
  public func index(at offset: Int, in unit: OffsetUnit) -> String.Index {
    graphemes.index(of: graphemes.boundary(atOrAfter: offset, in: unit))
  }

  /// The range between two offsets, each read as `index(at:in:)` reads it.
  public func range(at offsets: Range<Int>, in unit: OffsetUnit) -> Range<String.Index> {
    index(at: offsets.lowerBound, in: unit)..<index(at: offsets.upperBound, in: unit)
  }

  /// The style of the grapheme at `index`, all its spans combined. At the end it is that of the last grapheme.
  public func style(at index: String.Index) -> TextStyle {
    styleRuns[styleRunIndex(at: graphemes.boundary(atOrAfter: index))].style
  }

  package func styleRunIndex(at grapheme: Int) -> Int {
    partitionPoint(in: 0..<styleRuns.count - 1) { styleRuns[$0].range.upperBound > grapheme }
  }

  package func hasSpoiler(in range: Range<Int>) -> Bool {
    let next = partitionPoint(in: spoilers.indices) { spoilers[$0].upperBound > range.lowerBound }
    return next < spoilers.count && spoilers[next].lowerBound < range.upperBound
  }

  /// The parts of `range` that are spoilers, those that touch joined.
  package func spoilers(in range: Range<Int>) -> [Range<Int>] {
    let next = partitionPoint(in: spoilers.indices) { spoilers[$0].upperBound > range.lowerBound }
    return spoilers[next...].prefix { $0.lowerBound < range.upperBound }.map { $0.clamped(to: range) }
  }

  /// The index of the first link that ends after `grapheme`.
  @inline(__always)
  package func firstLink(endingAfter grapheme: Int) -> Int {
    partitionPoint(in: links.indices) { links[$0].graphemes.upperBound > grapheme }
  }

  /// The index of the first attachment that ends after `grapheme`.
  package func firstAttachment(endingAfter grapheme: Int) -> Int {
    partitionPoint(in: attachments.indices) { attachments[$0].graphemes.upperBound > grapheme }
  }

  package func attachment(covering grapheme: Int) -> TextAttachment? { attachments(in: grapheme..<grapheme + 1).first }

  /// Those that reach into some graphemes.
  package func attachments(in range: Range<Int>) -> ArraySlice<TextAttachment> {
    let first = firstAttachment(endingAfter: range.lowerBound)
    return attachments[
      first..<attachments.firstIndex(in: first..<attachments.count) { $0.graphemes.lowerBound >= range.upperBound }]
  }

  /// The positions of the links that reach into some graphemes.
  package func linkIndices(in range: Range<Int>) -> Range<Int> {
    let first = firstLink(endingAfter: range.lowerBound)
    return first..<partitionPoint(in: first..<links.count) { links[$0].graphemes.lowerBound >= range.upperBound }
  }

  /// The positions of the style runs that reach into some graphemes.
  package func styleRunIndices(in range: Range<Int>) -> Range<Int> {
    range.isEmpty ? 0..<0 : styleRunIndex(at: range.lowerBound)..<styleRunIndex(at: range.upperBound - 1) + 1
  }

  /// The stretches of code among some graphemes that are not in a code block.
  package func inlineCode(in range: Range<Int>) -> [Range<Int>] {
    var found: [Range<Int>] = []
    for run in styleRuns[styleRunIndices(in: range)] where run.style.isCode == true {
      if isInCodeBlock(run.range.lowerBound) { continue }
      let piece = run.range.clamped(to: range)
      let start = found.last?.upperBound == piece.lowerBound ? found.removeLast().lowerBound : piece.lowerBound
      found.append(start..<piece.upperBound)
    }
    return found
  }

  package func isInCodeBlock(_ grapheme: Int) -> Bool {
    let last = blockTree.firstIndex(in: blockTree.indices) { $0.range.lowerBound > grapheme } - 1
    return last >= 0 && blockTree[last].kind == .code && blockTree[last].range.contains(grapheme)
  }
}
