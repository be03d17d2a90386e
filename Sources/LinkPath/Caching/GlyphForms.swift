/// What some lookups of substitution can make of each glyph.
struct GlyphForms {
  private static let mostForms: Int = 64

  private var results: [Int: [[Int]]] = [:]
  private var ligated: Set<Int> = []

  init() {}

  /// Gives `nil` if any of the lookups is too damaged to read.
  init?(lookups: [Int], of typeface: Typeface) {
    let isWhole = typeface.withLayoutTable(.substitution) { table in
      for subtable in lookups.lazy.flatMap({ table.lookup(at: $0).subtables }) {
        for (glyph, result) in subtable.substitutions {
          results[glyph, default: []].append(result)
          if case .ligature = subtable { ligated.insert(glyph) }
        }
      }
      return !table.view.isExhausted
    }
    guard isWhole else { return nil }
  }

  /// Whether a glyph can be joined to others.
  func canBeLigated(_ glyph: Int) -> Bool { ligated.contains(glyph) }

  /// A glyph and all that can come of it. Gives `nil` if they are very many, or if a letter may become only marks,
  /// since lookups can skip those and so meet what lies beyond.
  func forms(of glyph: Int, in typeface: Typeface) -> [Int]? {
    var forms = [glyph]
    var next = 0
    while next < forms.count {
      let source = forms[next]
      for result in results[source] ?? [] {
        if forms.count > Self.mostForms || result.allSatisfy(typeface.isMark) && !typeface.isMark(source) { return nil }
        for form in result where !forms.contains(form) { forms.append(form) }
      }
      next += 1
    }
    return forms
  }
}
