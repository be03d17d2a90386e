/// A subtable that calls other lookups where glyphs stand in some order: given by glyph, by class or by coverage.
struct SequenceContext {
  /// Its values are glyphs, classes or offsets of coverages, by the subtable's format.
  private struct Rule {
    /// The nearest first.
    var backtrack: [Int] = []
    var input: [Int]
    var lookahead: [Int] = []
    var lookupIndices: [Int]

    var all: [Int] { backtrack.reversed() + input + lookahead }
  }

  private enum Format: Int { case glyphs = 1, classes, coverages }

  let view: TableView
  let isChained: Bool

  private var format: Format? { Format(rawValue: view.uint16(at: 0)) }
  private var coverage: Coverage { Coverage(view: view.table(atOffsetIn: 2)) }

  /// The lookups that it calls.
  var lookupIndices: [Int] { rules.flatMap(\.lookupIndices) }

  /// Whether a rule matches class 0, which holds every glyph that is not listed, anywhere but at its first input.
  var matchesClassZero: Bool {
    format == .classes && rules.contains { ($0.backtrack + $0.input.dropFirst() + $0.lookahead).contains(0) }
  }

  var patterns: [GlyphPattern] {
    switch format {
    case .glyphs: return rules.map { $0.all.map(GlyphSet.init(glyph:)) }
    case .coverages: return rules.map { $0.all.map { Coverage(view: view.advanced(by: $0)).glyphs } }
    case nil: return []
    case .classes:
      var sides = (isChained ? [4, 6, 8] : [4, 4, 4]).map { KnownClasses(ClassDefinition(in: view, atOffsetIn: $0)) }
      let covered = coverage.glyphs
      return rules.map { rule in
        // The first glyph is in the coverage too, which says more than class 0 does.
        let first = rule.input[0] == 0 ? covered : sides[1].glyphs(inClass: rule.input[0])
        return rule.backtrack.reversed().map { sides[0].glyphs(inClass: $0) } + [first]
          + rule.input.dropFirst().map { sides[1].glyphs(inClass: $0) }
          + rule.lookahead.map { sides[2].glyphs(inClass: $0) }
      }
    }
  }

  private var rules: [Rule] {
    guard format != .coverages else { return [rule(at: view.advanced(by: 2), after: nil)] }
    let countField = format == .glyphs ? 4 : isChained ? 10 : 6
    let count = view.uint16(at: countField)
    let firsts = format == .glyphs ? Array(coverage.glyphRanges.joined().prefix(count)) : Array(0..<count)
    return zip(firsts, view.uint16Array(at: countField + 2, count: count)).filter { $1 != 0 }.flatMap { first, offset in
      view.advanced(by: offset).tables(countedIn: 0).map { rule(at: $0, after: first) }
    }
  }

  /// - Parameter first: The first input, for the formats whose rules leave it out.
  private func rule(at start: TableView, after first: Int?) -> Rule {
    var field = 0
    func next(_ count: Int) -> [Int] {
      defer { field += TableView.uint16Size * max(count, 0) }
      return start.uint16Array(at: field, count: count)
    }
    func nextCount() -> Int { next(1).first ?? 0 }
    func inputs(_ count: Int) -> [Int] { first.map { [$0] + next(count - 1) } ?? next(count) }
    // Each record is a place in the input, and then a lookup.
    func lookups(_ count: Int) -> [Int] { next(2 * count).enumerated().filter { $0.offset % 2 == 1 }.map(\.element) }
    guard isChained else {
      let glyphCount = nextCount()
      let seqLookupCount = nextCount()
      return Rule(input: inputs(glyphCount), lookupIndices: lookups(seqLookupCount))
    }
    return Rule(
      backtrack: next(nextCount()), input: inputs(nextCount()), lookahead: next(nextCount()),
      lookupIndices: lookups(nextCount()))
  }
}

/// Many rules name the same classes, so each is listed once.
private struct KnownClasses {
  private let definition: ClassDefinition
  private var known: [Int: GlyphSet] = [:]

  init(_ definition: ClassDefinition) { self.definition = definition }

  mutating func glyphs(inClass value: Int) -> GlyphSet {
    let glyphs = known[value] ?? definition.glyphs(inClass: value)
    known[value] = glyphs
    return glyphs
  }
}
