/// Reads just enough of a GSUB or GPOS table to find what HarfBuzz's glyph collection cannot see: rules about class 0,
/// which holds every glyph that is not listed, and lookups that skip base glyphs.
struct LookupTable {
  let bytes: UnsafeRawBufferPointer
  let isPositioning: Bool
  /// Offsets in a damaged font can overlap without end. When this runs out, every count reads as 0 and the answer is yes.
  private var readsLeft: Int = 4_000_000

  init(bytes: UnsafeRawBufferPointer, isPositioning: Bool) {
    self.bytes = bytes
    self.isPositioning = isPositioning
  }

  var isExhausted: Bool { readsLeft <= 0 }

  mutating func word(_ offset: Int) -> Int {
    readsLeft -= 1
    return readsLeft > 0 && offset + 1 < bytes.count ? Int(bytes[offset]) << 8 | Int(bytes[offset + 1]) : 0
  }

  /// The tables that a count at `list`, and the offsets after it, lead to from `base`.
  mutating func children(of base: Int, list: Int) -> [Int] {
    (0..<word(list)).map { word(list + 2 + 2 * $0) }.filter { $0 != 0 }.map { base + $0 }
  }

  /// A lookup's subtables with extensions followed, or `nil` if it skips base glyphs and so can reach anywhere.
  mutating func subtables(ofLookup index: Int) -> [(type: Int, start: Int)]? {
    let list = word(8)
    let lookup = list + word(list + 2 + 2 * index)
    guard word(lookup + 2) & 2 == 0 else { return nil }
    return children(of: lookup, list: lookup + 4).map { subtable in
      guard word(lookup) == (isPositioning ? 9 : 7) else { return (word(lookup), subtable) }
      return (word(subtable + 2), subtable + (word(subtable + 4) << 16 | word(subtable + 6)))
    }
  }

  mutating func actsOnUnlistedGlyphs(lookup index: Int) -> Bool {
    guard let subtables = subtables(ofLookup: index) else { return true }
    for (type, subtable) in subtables where word(subtable) == 2 {
      switch (isPositioning, type) {
      case (true, 2): if kernsAgainstClassZero(subtable) { return true }
      case (true, 7), (false, 5): if matchesClassZero(subtable, isChained: false) { return true }
      case (true, 8), (false, 6): if matchesClassZero(subtable, isChained: true) { return true }
      default: break
      }
    }
    return isExhausted
  }

  private mutating func kernsAgainstClassZero(_ subtable: Int) -> Bool {
    let recordWords = word(subtable + 4).nonzeroBitCount + word(subtable + 6).nonzeroBitCount
    let rowBytes = 2 * recordWords * word(subtable + 14)
    return (0..<word(subtable + 12)).contains { row in
      (0..<recordWords).contains { word(subtable + 16 + row * rowBytes + 2 * $0) != 0 }
    }
  }

  private mutating func matchesClassZero(_ subtable: Int, isChained: Bool) -> Bool {
    for set in children(of: subtable, list: subtable + (isChained ? 10 : 6)) {
      for var position in children(of: set, list: set) {
        // The input sequence leaves out its first glyph, which the coverage table lists.
        for omitted in isChained ? [0, 1, 0] : [1] {
          let count = max(word(position) - omitted, 0)
          position += isChained ? 2 : 4
          if (0..<count).contains(where: { word(position + 2 * $0) == 0 }) { return true }
          position += 2 * count
        }
      }
    }
    return false
  }
}
