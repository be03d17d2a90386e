/// Where one lookup acts, read in full.
final class LookupRules: Sendable {
  /// The neighbours between which it acts on some glyph or across it. `nil` is a side at which it needs nothing.
  struct Neighbours {
    var before: GlyphSet?
    var after: GlyphSet?
    /// Where both sides let most glyphs by: a few, one of which must stand within so many places.
    var trigger: (glyphs: GlyphSet, distance: Int)?
  }

  /// A set of more glyphs than this is not looked through for marks.
  private static let largestSetOfMarks: Int = 1024
  /// How many times rarer than the neighbours a glyph further off must be, to be worth looking for.
  private static let triggerRarity: Int = 8

  /// In text with no marks: the glyphs on which it does more than kern, wherever they stand.
  let acting: [GlyphSet]
  /// For each other way in which it acts on such text, two places in a row that it cannot do without.
  let links: [(first: GlyphSet, second: GlyphSet)]
  let aroundSpace: [Neighbours]

  init(_ lookup: Lookup, in typeface: Typeface, space: Int?) {
    func holdsOnlyMarks(_ glyphs: GlyphSet) -> Bool {
      glyphs.ranges.prefix(1).allSatisfy { typeface.isMark($0.lowerBound) } && glyphs.count < Self.largestSetOfMarks
        && glyphs.ranges.joined().allSatisfy(typeface.isMark)
    }
    var coverages = KnownCoverages()
    var acting: [GlyphSet] = []
    var links: [(first: GlyphSet, second: GlyphSet)] = []
    var aroundSpace: [Neighbours] = []
    let subtables = lookup.subtables
    for subtable in subtables {
      for pattern in subtable.patterns(coverages: &coverages) {
        if let space { aroundSpace += Self.neighbours(of: space, in: pattern) }
        if case .attachment = subtable {
          // An attached glyph looks back past others, so it alone decides.
          acting += pattern.suffix(1)
        } else if !pattern.contains(where: holdsOnlyMarks) {
          let rarest = zip(pattern, pattern.dropFirst()).min { $0.0.count * $0.1.count < $1.0.count * $1.1.count }
          if let rarest { links.append(rarest) } else { acting += pattern }
        }
      }
    }
    if let space { aroundSpace += Self.neighbours(kernedWith: space, by: subtables) }
    aroundSpace.removeAll { $0.before?.isEmpty == true || $0.after?.isEmpty == true }
    // One that skips ligatures may meet any glyph beyond them.
    self.aroundSpace = lookup.ignoresLigatures ? aroundSpace.prefix(1).map { _ in Neighbours() } : aroundSpace
    self.acting = acting
    self.links = links
  }

  private static func neighbours(of glyph: Int, in pattern: GlyphPattern) -> [Neighbours] {
    pattern.indices.filter { pattern[$0].contains(glyph) }.map { place in
      var found = Neighbours(
        before: place > 0 ? pattern[place - 1] : nil, after: place + 1 < pattern.count ? pattern[place + 1] : nil)
      let nearest = min(found.before?.count ?? .max, found.after?.count ?? .max)
      if let rarest = pattern.indices.min(by: { pattern[$0].count < pattern[$1].count }), abs(rarest - place) > 1,
        pattern[rarest].count < nearest / Self.triggerRarity
      {
        found.trigger = (pattern[rarest], abs(rarest - place))
      }
      return found
    }
  }

  private static func neighbours(kernedWith glyph: Int, by subtables: [Subtable]) -> [Neighbours] {
    let pairs = subtables.compactMap(\.asPair)
    return [
      Neighbours(before: GlyphSet(uniting: pairs.map { $0.glyphs(kernedBefore: glyph) })),
      Neighbours(after: GlyphSet(uniting: pairs.map { $0.glyphs(kernedAfter: glyph) })),
    ]
  }
}
