/// The pairs of glyphs at which no lookup of a plan can do more than kern the first against the second. In a word of only
/// such pairs, each glyph's place depends on it and its successor alone.
final class PlainPairs {
  private let face: FontFace
  private let lookups: [LookupRules]
  /// By glyph: what must not follow it, or `nil` if it is never plain.
  private var known: [UInt32: [GlyphSet]?] = [:]

  init(face: FontFace, lookups: [LookupRules]) {
    self.face = face
    self.lookups = lookups
  }

  /// Whether `glyph` is what the face maps `scalar` to, and is plain before the scalar `next`, or at a word's end.
  func contains(_ glyph: UInt32, for scalar: UInt32, before next: UInt32?) -> Bool {
    guard face.glyph(for: scalar) == glyph, let barred = barredFollowers(of: glyph) else { return false }
    guard let next, !barred.isEmpty else { return true }
    return face.glyph(for: next).map { follower in !barred.contains { $0.contains(Int(follower)) } } ?? false
  }

  private func barredFollowers(of glyph: UInt32) -> [GlyphSet]? {
    if let found = known[glyph] { return found }
    let isPlain = face.typeface.isBase(glyph) && !lookups.contains { $0.acting.contains { $0.contains(Int(glyph)) } }
    let barred = isPlain ? lookups.flatMap { $0.links.filter { $0.first.contains(Int(glyph)) }.map(\.second) } : nil
    known[glyph] = .some(barred)
    return barred
  }
}
