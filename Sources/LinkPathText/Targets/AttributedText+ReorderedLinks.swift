extension AttributedText {
  /// Marks the links in a dotted name whose letters are not shown in the order of the text: an override turns them
  /// around, or isolates cut the name into pieces that can change places. It could then spell any host.
  ///
  /// - Parameter isRightToLeft: Whether the text is laid out in that direction, whatever it holds.
  package mutating func judgeReorderedLinks(isRightToLeft: Bool = false) {
    guard !isolates.isEmpty, !links.isEmpty else { return }
    let overrides = isolates.filter(\.isolation.overrides)
    let reordersPieces = isRightToLeft || mayRunRightToLeft
    guard !overrides.isEmpty || reordersPieces else { return }
    let overrideAt = lastCovering(overrides.map(\.range), count: graphemes.count)
    let edges = Set(isolates.flatMap { [$0.range.lowerBound, $0.range.upperBound] })
    var name = Name()
    for grapheme in 0...graphemes.count {
      let scalar = grapheme < graphemes.count ? graphemes.substring(grapheme..<grapheme + 1).unicodeScalars.first : nil
      name.isAfterEdge = name.isAfterEdge || reordersPieces && name.hasLeftToRightLetter && edges.contains(grapheme)
      // A dot that only ends a sentence stays at the name's end.
      name.hasInnerDot =
        name.hasInnerDot || name.hasDot && (scalar?.isLetterOrDigit == true || edges.contains(grapheme))
      if scalar?.isLabelSeparator == true || scalar?.imitatesDot == true {
        name.hasDot = true
      } else if let scalar, scalar.isLetterOrDigit, !UnicodeData.isUnspaced(scalar.value) || overrideAt[grapheme] >= 0 {
        let runsLeft = graphemes.entries[grapheme].traits.contains(.bidirectional)
        let imposed = overrideAt[grapheme] < 0 ? nil : overrides[overrideAt[grapheme]].isolation.direction
        let isTurned = imposed == (runsLeft ? .leftToRight : .rightToLeft)
        name.isReordered = name.isReordered || isTurned || name.isAfterEdge && !runsLeft
        name.hasLeftToRightLetter = name.hasLeftToRightLetter || !runsLeft
      } else if scalar != "-", scalar?.isInvisible != true {
        for index in name.hasInnerDot && name.isReordered ? linkIndices(in: name.start..<grapheme) : 0..<0 {
          links[index].helpsNameAnotherHost = true
        }
        name = Name(start: grapheme + 1)
      }
    }
  }

  private struct Name {
    var start: Int = 0
    var hasDot: Bool = false
    var hasInnerDot: Bool = false
    var hasLeftToRightLetter: Bool = false
    /// Whether an isolate has started or ended since such a letter.
    var isAfterEdge: Bool = false
    var isReordered: Bool = false
  }

  private var mayRunRightToLeft: Bool {
    graphemes.summary.contains(.bidirectional) || isolates.contains { $0.isolation.direction == .rightToLeft }
      || paragraphSpans.contains { $0.style.direction == .rightToLeft }
  }
}
