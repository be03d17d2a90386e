extension LookupTable {
  /// Glyphs of which a word with no marks must hold one for the lookup to do more than kern a glyph against the next.
  ///
  /// - Returns: `nil` if that cannot be told.
  mutating func triggers(ofLookup index: Int, isMark: (Int) -> Bool) -> [ClosedRange<Int>]? {
    guard let subtables = subtables(ofLookup: index) else { return nil }
    var found: [ClosedRange<Int>] = []
    for (type, subtable) in subtables {
      switch (isPositioning, type, word(subtable)) {
      case (true, 2, _) where word(subtable + 6) == 0: break
      case (false, 4, _): found += ligatureTriggers(subtable, isMark: isMark)
      case (false, 6, 3), (true, 8, 3): found += chainTriggers(subtable, isMark: isMark)
      case (false, 5, 3), (true, 7, 3): found += coverage(at: subtable + word(subtable + 6))
      default: found += coverage(at: subtable + word(subtable + 2))
      }
    }
    return isExhausted ? nil : found
  }

  private mutating func coverage(at table: Int) -> [ClosedRange<Int>] {
    let isList = word(table) == 1
    return (0..<word(table + 2)).map { index in
      let first = word(table + 4 + index * (isList ? 2 : 6))
      return first...max(first, isList ? first : word(table + 6 + index * 6))
    }
  }

  /// The first glyph of each ligature that needs no mark.
  private mutating func ligatureTriggers(_ subtable: Int, isMark: (Int) -> Bool) -> [ClosedRange<Int>] {
    var found: [ClosedRange<Int>] = []
    for (index, glyph) in zip(0..<word(subtable + 4), coverage(at: subtable + word(subtable + 2)).joined()) {
      let set = subtable + word(subtable + 6 + 2 * index)
      for ligature in children(of: set, list: set) {
        let needsMark = (0..<max(word(ligature + 2) - 1, 0)).contains { isMark(word(ligature + 4 + 2 * $0)) }
        if !needsMark { found.append(glyph...glyph) }
      }
    }
    return found
  }

  /// A rule has a coverage for each glyph before, in and after its input, and applies only if all of them match.
  private mutating func chainTriggers(_ subtable: Int, isMark: (Int) -> Bool) -> [ClosedRange<Int>] {
    var list = subtable + 2
    var firstInput: [ClosedRange<Int>] = []
    for isInput in [false, true, false] {
      for (index, table) in children(of: subtable, list: list).enumerated() {
        let glyphs = coverage(at: table)
        if glyphs.reduce(0, { $0 + $1.count }) < 1024, glyphs.joined().allSatisfy(isMark) { return [] }
        if isInput, index == 0 { firstInput = glyphs }
      }
      list += 2 + 2 * word(list)
    }
    return firstInput
  }
}
