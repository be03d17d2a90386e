/// Shaped glyphs, kept in a quarter of the room. Most have no offsets, and an id and an advance of 16 bits each.
struct GlyphList {
  private struct Packed {
    /// Stands for a glyph that is among `unusual`.
    static let elsewhere: Packed = Packed(id: .max, advance: 0)

    let id: UInt16
    let advance: UInt16
  }

  private var packed: [Packed] = []
  /// In the order of their positions.
  private var unusual: [(position: Int32, glyph: ShapedGlyph)] = []

  init() {}

  init(_ glyphs: UnsafeBufferPointer<ShapedGlyph>) {
    var unusualCount = 0
    packed = Array(unsafeUninitializedCapacity: glyphs.count) { packed, count in
      for position in glyphs.indices {
        let small = Self.pack(glyphs[position])
        packed[position] = small ?? .elsewhere
        unusualCount &+= small == nil ? 1 : 0
      }
      count = glyphs.count
    }
    guard unusualCount > 0 else { return }
    unusual.reserveCapacity(unusualCount)
    for position in glyphs.indices where packed[position].id == Packed.elsewhere.id {
      unusual.append((Int32(position), glyphs[position]))
    }
  }

  var count: Int { packed.count }

  subscript(position: Int) -> ShapedGlyph {
    let small = packed[position]
    guard small.id == Packed.elsewhere.id else {
      return ShapedGlyph(id: UInt32(small.id), advance: Int32(small.advance))
    }
    return unusual[unusual.firstIndex(in: unusual.indices) { $0.position >= position }].glyph
  }

  mutating func append(_ glyph: ShapedGlyph) {
    let small = Self.pack(glyph)
    if small == nil { unusual.append((Int32(count), glyph)) }
    packed.append(small ?? .elsewhere)
  }

  @inline(__always)
  private static func pack(_ glyph: ShapedGlyph) -> Packed? {
    guard glyph.id < Packed.elsewhere.id, glyph.advance >> 16 | glyph.dx | glyph.dy == 0 else { return nil }
    return Packed(id: UInt16(truncatingIfNeeded: glyph.id), advance: UInt16(truncatingIfNeeded: glyph.advance))
  }
}
