/// The glyphs, one set for each place in a row, on which part of a lookup acts.
typealias GlyphPattern = [GlyphSet]

/// A lookup's subtable, by its type.
enum Subtable {
  /// It acts on one glyph, whatever stands beside it.
  case single(Coverage)
  case replacement(Replacement)
  case ligature(LigatureSubstitution)
  case pair(PairPositioning)
  /// It joins a glyph to the one before.
  case attachment(before: Coverage, Coverage)
  case context(SequenceContext)
  case reverseContext(ReverseContext)

  init(_ view: TableView, of kind: LayoutTable.Kind, lookupType: Int) {
    let coverage = Coverage(view: view.table(atOffsetIn: 2))
    switch (kind, lookupType) {
    case (.substitution, 1...3): self = .replacement(Replacement(view: view, lookupType: lookupType))
    case (.substitution, 4): self = .ligature(LigatureSubstitution(view: view))
    case (.substitution, 5), (.positioning, 7): self = .context(SequenceContext(view: view, isChained: false))
    case (.substitution, 6), (.positioning, 8): self = .context(SequenceContext(view: view, isChained: true))
    case (.substitution, 8): self = .reverseContext(ReverseContext(view: view))
    case (.positioning, 2): self = .pair(PairPositioning(view: view))
    case (.positioning, 3): self = .attachment(before: coverage, coverage)
    case (.positioning, 4...6): self = .attachment(before: Coverage(view: view.table(atOffsetIn: 4)), coverage)
    default: self = .single(coverage)
    }
  }

  var asPair: PairPositioning? { if case .pair(let pair) = self { pair } else { nil } }

  /// It acts only where one of these matches. Kerning has none, unless it moves the second glyph too. Then
  /// the next pair starts at the third glyph, so HarfBuzz marks a break before that one as unsafe as well.
  func patterns(coverages: inout KnownCoverages) -> [GlyphPattern] {
    switch self {
    case .single(let coverage): [[coverage.glyphs]]
    case .replacement(let table): [[table.coverage.glyphs]]
    case .ligature(let table): table.ligatures.map { $0.components.map(GlyphSet.init(glyph:)) }
    case .pair(let table):
      table.movesSecondGlyph ? [[table.coverage.glyphs, .all], [table.coverage.glyphs, .all, .all]] : []
    case .attachment(let before, let own): [[before.glyphs, own.glyphs]]
    case .context(let table): table.patterns(coverages: &coverages)
    case .reverseContext(let table): [table.pattern]
    }
  }

  /// What it can put in the place of each glyph, not counting the lookups that it calls.
  var substitutions: [(glyph: Int, result: [Int])] {
    switch self {
    case .replacement(let table): table.substitutions
    case .ligature(let table):
      table.ligatures.flatMap { ligature in ligature.components.map { ($0, [ligature.glyph]) } }
    case .reverseContext(let table): table.substitutions
    default: []
    }
  }
}

/// A single, multiple or alternate substitution.
struct Replacement {
  let view: TableView
  let lookupType: Int

  var coverage: Coverage { Coverage(view: view.table(atOffsetIn: 2)) }
  private var isSingle: Bool { lookupType == 1 }
  private var isMultiple: Bool { lookupType == 2 }

  var deletesGlyphs: Bool { isMultiple && view.tables(countedIn: 4).contains { $0.uint16(at: 0) == 0 } }

  var substitutions: [(glyph: Int, result: [Int])] {
    let isByDelta = isSingle && view.uint16(at: 0) == 1
    return zip(0..<(isByDelta ? 1 << 16 : view.uint16(at: 4)), coverage.glyphRanges.joined()).flatMap { index, glyph in
      let field = 6 + TableView.uint16Size * index
      guard !isSingle else {
        return [(glyph, [isByDelta ? (glyph + view.uint16(at: 4)) & 0xFFFF : view.uint16(at: field)])]
      }
      let list = view.table(atOffsetIn: field)
      let glyphs = list.uint16Array(at: 2, count: list.uint16(at: 0))
      return isMultiple ? [(glyph, glyphs)] : glyphs.map { (glyph, [$0]) }
    }
  }
}

struct LigatureSubstitution {
  let view: TableView

  private var coverage: Coverage { Coverage(view: view.table(atOffsetIn: 2)) }
  private var ligatureSetCount: Int { view.uint16(at: 4) }

  var ligatures: [(glyph: Int, components: [Int])] {
    zip(0..<ligatureSetCount, coverage.glyphRanges.joined()).flatMap { index, first in
      view.table(atOffsetIn: 6 + TableView.uint16Size * index).tables(countedIn: 0).map { ligature in
        let componentCount = ligature.uint16(at: 2)
        return (ligature.uint16(at: 0), [first] + ligature.uint16Array(at: 4, count: componentCount - 1))
      }
    }
  }
}

struct ReverseContext {
  let view: TableView

  var pattern: GlyphPattern {
    let backtrack = view.tables(countedIn: 4).reversed()
    let lookahead = view.tables(countedIn: view.field(afterArrayCountedIn: 4))
    return (backtrack + [view.table(atOffsetIn: 2)] + lookahead).map { Coverage(view: $0).glyphs }
  }

  var substitutions: [(glyph: Int, result: [Int])] {
    let countField = view.field(afterArrayCountedIn: view.field(afterArrayCountedIn: 4))
    let substitutes = view.uint16Array(at: countField + 2, count: view.uint16(at: countField))
    return zip(Coverage(view: view.table(atOffsetIn: 2)).glyphRanges.joined(), substitutes).map { ($0, [$1]) }
  }
}
