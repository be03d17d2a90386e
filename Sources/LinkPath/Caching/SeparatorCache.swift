import LinkPathPlatform

/// Knows the spaces and ideographs at which a run can be cut: each shapes to one glyph, whatever stands beside it,
/// and changes nothing beside it.
struct SeparatorCache: ~Copyable {
  /// All zeros is an empty entry, since no separator is U+0000.
  struct Entry {
    let scalar: UInt32
    let face: FaceID
    /// 0 if the scalar is no separator in this face.
    let glyph: UInt32
    let advance: Int32
  }

  static var candidates: Traits { [.space, .ideographic, .syllable] }
  /// Brackets mirror in right-to-left text.
  private static var unfit: Traits { [.compound, .extending, .ignorable, .opensBracket, .closesBracket] }

  private let entries: ZeroedMemory<Entry>

  /// - Parameter capacity: A power of two.
  init(capacity: Int = 1 << 13) {
    assert(capacity.nonzeroBitCount == 1)
    entries = ZeroedMemory(count: capacity, use: .sparse)
  }

  /// The glyph of a grapheme that is a separator, or else `nil`.
  @inline(__always)
  func glyph(at grapheme: Int, of job: borrowing ShapingJob) -> ShapedGlyph? {
    let traits = job.text.traits(of: grapheme)
    guard !traits.isDisjoint(with: Self.candidates), traits.isDisjoint(with: Self.unfit) else { return nil }
    let scalar = job.text.firstScalar(of: grapheme)
    let entry = entries.pointer(to: (Int(scalar) &+ Int(job.run.face.index)) & (entries.count &- 1))
    if entry.pointee.scalar != scalar || entry.pointee.face != job.run.face {
      entry.pointee = Self.entry(for: scalar, of: job)
    }
    return entry.pointee.glyph == 0 ? nil : ShapedGlyph(id: entry.pointee.glyph, advance: entry.pointee.advance)
  }

  @inline(never)
  private static func entry(for scalar: UInt32, of job: borrowing ShapingJob) -> Entry {
    // The full-width < and > mirror too, and HarfBuzz gives the typographic spaces widths of its own.
    let isPlain = scalar == 0x20 || !Traits.of(scalar).contains(.space) && scalar != 0xFF1C && scalar != 0xFF1E
    guard isPlain, let glyph = job.face.glyph(for: scalar), job.face.typeface.contextFreeGlyphs.contains(glyph) else {
      return Entry(scalar: scalar, face: job.run.face, glyph: 0, advance: 0)
    }
    return Entry(scalar: scalar, face: job.run.face, glyph: glyph, advance: job.face.advance(of: glyph))
  }
}
