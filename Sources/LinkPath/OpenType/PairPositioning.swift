/// A subtable of kerning, by glyphs (format 1) or by classes (format 2).
struct PairPositioning {
  let view: TableView

  private var format: Int { view.uint16(at: 0) }
  var coverage: Coverage { Coverage(view: view.table(atOffsetIn: 2)) }
  private var valueFormat1: Int { view.uint16(at: 4) }
  private var valueFormat2: Int { view.uint16(at: 6) }
  private var pairSetCount: Int { view.uint16(at: 8) }
  private var class1Count: Int { view.uint16(at: 12) }
  private var class2Count: Int { view.uint16(at: 14) }
  private var fieldsInARecord: Int { valueFormat1.nonzeroBitCount + valueFormat2.nonzeroBitCount }

  var movesSecondGlyph: Bool { valueFormat2 != 0 }

  /// Whether it does anything before a second glyph of class 0, which holds every glyph that is not listed.
  var adjustsBeforeClassZero: Bool { format == 2 && (0..<class1Count).contains { adjusts($0, before: 0) } }

  /// The first glyphs that it kerns against `second`.
  func glyphs(kernedBefore second: Int) -> GlyphSet {
    guard format == 2 else {
      let sets = zip(0..<pairSetCount, coverage.glyphRanges.joined())
      return GlyphSet(sets.filter { index, _ in pairSet(index, holds: second) }.map { $1...$1 })
    }
    let class2 = ClassDefinition(in: view, atOffsetIn: 10).classValue(of: second)
    let kerned = (0..<class1Count).filter { adjusts($0, before: class2) }
    guard !kerned.isEmpty else { return .none }
    let classDef1 = ClassDefinition(in: view, atOffsetIn: 8)
    let uncovered = coverage.glyphs.complement
    return GlyphSet(uniting: [GlyphSet(uniting: kerned.map(classDef1.glyphs)).complement, uncovered]).complement
  }

  /// The second glyphs that it kerns `first` against.
  func glyphs(kernedAfter first: Int) -> GlyphSet {
    guard let index = coverage.index(of: first) else { return .none }
    guard format == 2 else {
      let set = pairSet(index)
      return GlyphSet((0..<set.uint16(at: 0)).map { secondGlyph($0, in: set) }.map { $0...$0 })
    }
    let class1 = ClassDefinition(in: view, atOffsetIn: 8).classValue(of: first)
    let kerned = (0..<class2Count).filter { adjusts(class1, before: $0) }
    return kerned.isEmpty ? .none : GlyphSet(uniting: kerned.map(ClassDefinition(in: view, atOffsetIn: 10).glyphs))
  }

  private func pairSet(_ index: Int) -> TableView { view.table(atOffsetIn: 10 + TableView.uint16Size * index) }

  private func secondGlyph(_ record: Int, in set: TableView) -> Int {
    set.uint16(at: TableView.uint16Size * (1 + record * (1 + fieldsInARecord)))
  }

  private func pairSet(_ index: Int, holds second: Int) -> Bool {
    let set = pairSet(index)
    let count = set.uint16(at: 0)
    let found = partitionPoint(in: 0..<count) { secondGlyph($0, in: set) >= second }
    return found < count && secondGlyph(found, in: set) == second
  }

  private func adjusts(_ class1: Int, before class2: Int) -> Bool {
    let fields = fieldsInARecord
    let record = 16 + (class1 * class2Count + class2) * fields * TableView.uint16Size
    return (0..<fields).contains { view.uint16(at: record + TableView.uint16Size * $0) != 0 }
  }
}
