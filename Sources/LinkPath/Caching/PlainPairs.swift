/// The pairs of glyphs at which no lookup of a plan can do more than kern the first against the second. In a word of only
/// such pairs, each glyph's place depends on it and its successor alone.
final class PlainPairs {
  /// A set of more glyphs than this is not looked through for marks.
  private static let largestSetOfMarks: Int = 1024

  private let face: FontFace
  /// The glyphs on which some lookup acts wherever they stand.
  private var acting: [GlyphSet] = []
  /// For each other pattern, two places in a row that it cannot do without.
  private var links: [(first: GlyphSet, second: GlyphSet)] = []
  /// By glyph: what must not follow it, or `nil` if it is never plain.
  private var known: [UInt32: [GlyphSet]?] = [:]

  init(face: FontFace) { self.face = face }

  func add(_ lookup: Lookup) {
    for subtable in lookup.subtables {
      // An attached glyph looks back past others, so it alone decides.
      if case .attachment(_, let own) = subtable {
        acting.append(own.glyphs)
        continue
      }
      for pattern in subtable.patterns where !pattern.contains(where: holdsOnlyMarks) {
        let rarest = zip(pattern, pattern.dropFirst()).min { $0.0.count * $0.1.count < $1.0.count * $1.1.count }
        if let rarest { links.append(rarest) } else { acting += pattern }
      }
    }
  }

  private func holdsOnlyMarks(_ glyphs: GlyphSet) -> Bool {
    glyphs.count < Self.largestSetOfMarks && glyphs.ranges.joined().allSatisfy(face.typeface.isMark)
  }

  /// Whether `glyph` is what the face maps `scalar` to, and is plain before the scalar `next`, or at a word's end.
  func contains(_ glyph: UInt32, for scalar: UInt32, before next: UInt32?) -> Bool {
    guard face.glyph(for: scalar) == glyph, let barred = barredFollowers(of: glyph) else { return false }
    guard let next, !barred.isEmpty else { return true }
    return face.glyph(for: next).map { follower in !barred.contains { $0.contains(Int(follower)) } } ?? false
  }

  private func barredFollowers(of glyph: UInt32) -> [GlyphSet]? {
    if let found = known[glyph] { return found }
    let isPlain = face.typeface.isBase(glyph) && !acting.contains { $0.contains(Int(glyph)) }
    let barred = isPlain ? links.filter { $0.first.contains(Int(glyph)) }.map(\.second) : nil
    known[glyph] = .some(barred)
    return barred
  }
}
