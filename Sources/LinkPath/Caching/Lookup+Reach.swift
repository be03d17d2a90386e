extension Lookup {
  /// A coverage of more glyphs than this is not looked through for marks.
  private static let largestCoverageOfMarks: Int = 1024

  /// Whether it can act on glyphs that it does not name, which HarfBuzz's own collection of its glyphs would miss.
  var actsOnUnlistedGlyphs: Bool {
    if ignoresBaseGlyphs { return true }
    let namesClassZero = subtables.contains { subtable in
      switch subtable {
      case .pair(let pair): pair.adjustsBeforeClassZero
      case .context(.classBased(let context)): context.matchesClassZero
      default: false
      }
    }
    return namesClassZero || view.budget.isExhausted
  }

  /// Glyphs of which a word with no marks must hold one for the lookup to do more than kern a glyph against the next.
  ///
  /// - Returns: `nil` if that cannot be told.
  func triggers(isMark: (Int) -> Bool) -> [ClosedRange<Int>]? {
    if ignoresBaseGlyphs { return nil }
    let found = subtables.flatMap { subtable -> [ClosedRange<Int>] in
      switch subtable {
      case .pair(let pair): pair.movesSecondGlyph ? pair.coverage.glyphRanges : []
      case .ligature(let table):
        table.ligatures.filter { !$0.componentGlyphIDs.contains(where: isMark) }.map { $0.first...$0.first }
      case .context(.coverageBased(let context)): Self.triggers(of: context, isMark: isMark)
      case .context(.classBased(let context)): context.coverage.glyphRanges
      case .other(let coverage): coverage.glyphRanges
      }
    }
    return view.budget.isExhausted ? nil : found
  }

  private static func triggers(of context: CoverageSequenceContext, isMark: (Int) -> Bool) -> [ClosedRange<Int>] {
    let inputs = context.inputCoverages
    let needsMark = (context.backtrackCoverages + inputs + context.lookaheadCoverages).contains { coverage in
      let ranges = coverage.glyphRanges
      return ranges.reduce(0) { $0 + $1.count } < largestCoverageOfMarks && ranges.joined().allSatisfy(isMark)
    }
    return needsMark ? [] : inputs.first?.glyphRanges ?? []
  }
}
