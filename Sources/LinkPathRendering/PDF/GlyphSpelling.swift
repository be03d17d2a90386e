/// Tells which characters the glyphs of a run stand for, from left to right.
///
/// PDF readers take right-to-left text as it is seen, and turn it around one character at a time. So there each glyph
/// should stand for one character.
struct GlyphSpelling {
  typealias Piece = (text: String, glyphCount: Int)

  private static let presentationForms: ClosedRange<UInt32> = 0xFB1D...0xFEFC

  /// By face and by glyph, the presentation form that it is, if any.
  private var forms: [FontFace: [UInt32: Unicode.Scalar]] = [:]

  mutating func pieces(of glyphs: ArraySlice<Glyph>, in run: GlyphRun) -> [Piece] {
    var pieces: [Piece] = []
    var rest = glyphs
    while let first = rest.first {
      let cluster = rest.prefix { $0.cluster == first.cluster }
      rest = rest[cluster.endIndex...]
      // A shared ligature is set once for each side, each time with that side's characters.
      let bytes = run.text.utf8[first.cluster.clamped(to: run.text.startIndex..<run.text.endIndex)]
      let scalars = String(decoding: bytes, as: UTF8.self).unicodeScalars.map {
        $0.properties.isNoncharacterCodePoint ? "\u{FFFD}" : $0
      }
      let isBackward = run.direction == .rightToLeft && scalars.count > 1
      if isBackward, scalars.count == cluster.count {
        pieces += scalars.reversed().map { (String($0), 1) }
      } else if isBackward, cluster.count == 1, let form = presentationForm(of: first.id, in: run.face) {
        pieces.append((String(form), 1))
      } else {
        pieces.append(
          (
            String(String.UnicodeScalarView(isBackward && cluster.count > 1 ? scalars.reversed() : scalars)),
            cluster.count
          ))
      }
    }
    return pieces
  }

  private mutating func presentationForm(of glyph: UInt32, in face: FontFace) -> Unicode.Scalar? {
    if forms[face] == nil {
      let pairs = Self.presentationForms.compactMap { value in
        face.glyph(for: value).flatMap { glyph in Unicode.Scalar(value).map { (glyph, $0) } }
      }
      forms[face] = Dictionary(pairs) { first, _ in first }
    }
    return forms[face]?[glyph]
  }
}
