/// A lookup's subtable, by its type and format.
enum Subtable {
  enum Context {
    case classBased(ClassSequenceContext)
    case coverageBased(CoverageSequenceContext)
  }

  case ligature(LigatureSubstitution)
  case pair(PairPositioning)
  /// A sequence context, chained or not.
  case context(Context)
  /// Any other. Each acts only where its first glyph is in this coverage.
  case other(Coverage)

  init(_ view: TableView, of kind: LayoutTable.Kind, lookupType: Int) {
    let format = view.uint16(at: 0)
    let contextType = kind == .substitution ? 5 : 7
    let isChained = lookupType == contextType + 1
    let isContext = lookupType == contextType || isChained
    switch kind {
    case .substitution where lookupType == 4: self = .ligature(LigatureSubstitution(view: view))
    case .positioning where lookupType == 2: self = .pair(PairPositioning(view: view))
    case _ where isContext && format == 2:
      self = .context(.classBased(ClassSequenceContext(view: view, isChained: isChained)))
    case _ where isContext && format == 3:
      self = .context(.coverageBased(CoverageSequenceContext(view: view, isChained: isChained)))
    default: self = .other(Coverage(view: view.table(atOffsetIn: 2)))
    }
  }
}

struct LigatureSubstitution {
  let view: TableView

  private var coverage: Coverage { Coverage(view: view.table(atOffsetIn: 2)) }
  private var ligatureSetCount: Int { view.uint16(at: 4) }

  /// Each ligature's first glyph, and the components after it.
  var ligatures: [(first: Int, componentGlyphIDs: [Int])] {
    zip(0..<ligatureSetCount, coverage.glyphRanges.joined()).flatMap { index, first in
      view.table(atOffsetIn: 6 + TableView.uint16Size * index).tables(countedIn: 0).map { ligature in
        let componentCount = ligature.uint16(at: 2)
        return (first, ligature.uint16Array(at: 4, count: componentCount - 1))
      }
    }
  }
}

struct PairPositioning {
  let view: TableView

  private var format: Int { view.uint16(at: 0) }
  var coverage: Coverage { Coverage(view: view.table(atOffsetIn: 2)) }
  private var valueFormat1: Int { view.uint16(at: 4) }
  private var valueFormat2: Int { view.uint16(at: 6) }

  var movesSecondGlyph: Bool { valueFormat2 != 0 }

  /// Whether it does anything before a second glyph of class 0, which holds every glyph that is not listed.
  var adjustsBeforeClassZero: Bool {
    guard format == 2 else { return false }
    let class1Count = view.uint16(at: 12)
    let class2Count = view.uint16(at: 14)
    let fieldsInARecord = valueFormat1.nonzeroBitCount + valueFormat2.nonzeroBitCount
    let class1RecordSize = class2Count * fieldsInARecord * TableView.uint16Size
    return (0..<class1Count).contains { class1 in
      view.uint16Array(at: 16 + class1 * class1RecordSize, count: fieldsInARecord).contains { $0 != 0 }
    }
  }
}

/// Format 2 of a sequence context.
struct ClassSequenceContext {
  let view: TableView
  let isChained: Bool

  var coverage: Coverage { Coverage(view: view.table(atOffsetIn: 2)) }
  private var rules: some Sequence<TableView> {
    view.tables(countedIn: isChained ? 10 : 6).lazy.flatMap { ruleSet in ruleSet.tables(countedIn: 0) }
  }

  /// Whether a rule matches class 0, which holds every glyph that is not listed, anywhere but at its first input.
  var matchesClassZero: Bool { rules.contains { classes(in: $0).contains(0) } }

  private func classes(in rule: TableView) -> [Int] {
    guard isChained else { return rule.uint16Array(at: 4, count: rule.uint16(at: 0) - 1) }
    let backtrackSequence = rule.uint16Array(at: 2, count: rule.uint16(at: 0))
    let input = rule.advanced(by: rule.field(afterArrayCountedIn: 0))
    let inputSequence = input.uint16Array(at: 2, count: input.uint16(at: 0) - 1)
    let lookahead = input.advanced(by: TableView.uint16Size * (1 + inputSequence.count))
    return backtrackSequence + inputSequence + lookahead.uint16Array(at: 2, count: lookahead.uint16(at: 0))
  }
}

/// Format 3 of a sequence context. It applies only where every one of its coverages matches.
struct CoverageSequenceContext {
  let view: TableView
  let isChained: Bool

  var backtrackCoverages: [Coverage] { isChained ? view.tables(countedIn: 2).map(Coverage.init) : [] }

  var inputCoverages: [Coverage] {
    if isChained { return view.tables(countedIn: inputCountField).map(Coverage.init) }
    let glyphCount = view.uint16(at: 2)
    return view.uint16Array(at: 6, count: glyphCount).map { Coverage(view: view.advanced(by: $0)) }
  }

  var lookaheadCoverages: [Coverage] {
    isChained ? view.tables(countedIn: view.field(afterArrayCountedIn: inputCountField)).map(Coverage.init) : []
  }

  private var inputCountField: Int { view.field(afterArrayCountedIn: 2) }
}
