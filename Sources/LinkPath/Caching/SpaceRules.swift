internal import CHarfBuzz

/// The neighbours between which something acts on a space or across it. Between any others, text can be cut there.
struct SpaceRules {
  /// For each side of a space, the rules that a neighbour there could take part in, one bit for each. Past 64 rules the
  /// bits are shared, which only costs some cuts.
  struct Reach {
    var asBefore: UInt64 = 0
    var asAfter: UInt64 = 0

    static var everything: Reach { Reach(asBefore: .max, asAfter: .max) }
  }

  /// `nil` is a side at which the rule needs nothing.
  private typealias Rule = (before: GlyphSet?, after: GlyphSet?)

  private static let mostGlyphsCheckedForMarks: Int = 512

  let glyph: ShapedGlyph
  private let face: FontFace
  private let substitutions: [LookupSummary]
  private var rules: [Rule] = []
  /// That of the edge of a run.
  private(set) var reachOfNothing: Reach = Reach()

  init(glyph: UInt32, in face: FontFace, substitutions: [LookupSummary]) {
    self.glyph = ShapedGlyph(id: glyph, advance: face.advance(of: glyph))
    self.face = face
    self.substitutions = substitutions
  }

  var isEmpty: Bool { rules.isEmpty }

  mutating func add(_ kernPairs: [(left: Int, right: Int)]) {
    add((GlyphSet(kernPairs.filter { $0.right == glyph.id }.map { $0.left...$0.left }), nil))
    add((nil, GlyphSet(kernPairs.filter { $0.left == glyph.id }.map { $0.right...$0.right })))
  }

  mutating func add(_ lookup: Lookup) {
    let space = Int(glyph.id)
    var found: [Rule] = []
    var kerned: (before: [GlyphSet], after: [GlyphSet]) = ([], [])
    for subtable in lookup.subtables {
      if case .pair(let pair) = subtable {
        kerned.before.append(pair.glyphs(kernedBefore: space))
        kerned.after.append(pair.glyphs(kernedAfter: space))
      }
      for pattern in subtable.patterns {
        for place in pattern.indices where pattern[place].contains(space) {
          found.append((place > 0 ? pattern[place - 1] : nil, place + 1 < pattern.count ? pattern[place + 1] : nil))
        }
      }
    }
    found += [(GlyphSet(uniting: kerned.before), nil), (nil, GlyphSet(uniting: kerned.after))]
    for rule in found where rule.before?.isEmpty != true && rule.after?.isEmpty != true {
      // One that skips ligatures may meet any glyph beyond them.
      add(lookup.ignoresLigatures ? (nil, nil) : rule)
    }
  }

  private mutating func add(_ rule: Rule) {
    guard rule.before?.isEmpty != true, rule.after?.isEmpty != true else { return }
    let bit = Self.bit(ofRule: rules.count)
    if rule.before == nil { reachOfNothing.asBefore |= bit }
    if rule.after == nil { reachOfNothing.asAfter |= bit }
    rules.append(rule)
  }

  private static func bit(ofRule index: Int) -> UInt64 { 1 << UInt64(index % UInt64.bitWidth) }

  /// That of a grapheme of one scalar.
  func reach(of scalar: UInt32) -> Reach {
    guard let own = face.glyph(for: scalar), hb_unicode_mirroring(hb_unicode_funcs_get_default(), scalar) == scalar
    else { return .everything }
    let forms = forms(of: Int(own))
    // Lookups can skip a mark, and so meet what lies beyond it.
    guard forms.count <= Self.mostGlyphsCheckedForMarks, !forms.ranges.joined().contains(where: face.typeface.isMark)
    else { return .everything }
    var reach = Reach()
    for (index, rule) in rules.enumerated() {
      if rule.before?.intersects(forms) != false { reach.asBefore |= Self.bit(ofRule: index) }
      if rule.after?.intersects(forms) != false { reach.asAfter |= Self.bit(ofRule: index) }
    }
    return reach
  }

  /// At least the glyphs that substitutions can make of one.
  private func forms(of glyph: Int) -> GlyphSet {
    var forms = GlyphSet(glyph: glyph)
    var unused = substitutions
    while let index = unused.firstIndex(where: { $0.replaces.intersects(forms) }) {
      forms = GlyphSet(uniting: [forms, unused.remove(at: index).makes])
    }
    return forms
  }
}
