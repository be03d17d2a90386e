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

  private mutating func word(_ offset: Int) -> Int {
    readsLeft -= 1
    return readsLeft > 0 && offset + 1 < bytes.count ? Int(bytes[offset]) << 8 | Int(bytes[offset + 1]) : 0
  }

  /// The tables that a count at `list`, and the offsets after it, lead to from `base`.
  private mutating func children(of base: Int, list: Int) -> [Int] {
    (0..<word(list)).map { word(list + 2 + 2 * $0) }.filter { $0 != 0 }.map { base + $0 }
  }

  mutating func actsOnUnlistedGlyphs(lookup index: Int) -> Bool {
    let list = word(8)
    let lookup = list + word(list + 2 + 2 * index)
    let ignoresBaseGlyphs = word(lookup + 2) & 2 != 0
    if ignoresBaseGlyphs { return true }
    for var subtable in children(of: lookup, list: lookup + 4) {
      var type = word(lookup)
      if type == (isPositioning ? 9 : 7) {
        type = word(subtable + 2)
        subtable += word(subtable + 4) << 16 | word(subtable + 6)
      }
      guard word(subtable) == 2 else { continue }
      switch (isPositioning, type) {
      case (true, 2): if kernsAgainstClassZero(subtable) { return true }
      case (true, 7), (false, 5): if matchesClassZero(subtable, isChained: false) { return true }
      case (true, 8), (false, 6): if matchesClassZero(subtable, isChained: true) { return true }
      default: break
      }
    }
    return readsLeft <= 0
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
