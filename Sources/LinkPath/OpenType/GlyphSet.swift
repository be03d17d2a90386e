/// Some glyphs of a face, as ranges of their ids.
struct GlyphSet: Sendable {
  private static let lastGlyph: Int = 0xFFFF

  static let none: GlyphSet = GlyphSet([])
  static let all: GlyphSet = GlyphSet([0...lastGlyph])

  /// In order, and apart from one another.
  private(set) var ranges: [ClosedRange<Int>] = []
  private(set) var count: Int = 0

  init(_ unordered: [ClosedRange<Int>]) {
    let isSorted = unordered.indices.dropFirst().allSatisfy { unordered[$0 - 1].lowerBound <= unordered[$0].lowerBound }
    ranges.reserveCapacity(min(unordered.count, 16))
    for range in isSorted ? unordered : unordered.sorted(by: { $0.lowerBound < $1.lowerBound }) {
      if let last = ranges.last, range.lowerBound <= last.upperBound + 1 {
        ranges[ranges.count - 1] = last.lowerBound...max(last.upperBound, range.upperBound)
      } else {
        ranges.append(range)
      }
    }
    count = ranges.reduce(0) { $0 + $1.count }
  }

  init(glyph: Int) {
    ranges = [glyph...glyph]
    count = 1
  }

  init(uniting sets: [GlyphSet]) { self.init(sets.flatMap(\.ranges)) }

  var isEmpty: Bool { ranges.isEmpty }

  var complement: GlyphSet {
    let starts = [0] + ranges.map { $0.upperBound + 1 }
    let ends = ranges.map { $0.lowerBound - 1 } + [Self.lastGlyph]
    return GlyphSet(zip(starts, ends).filter { $0 <= $1 }.map { $0...$1 })
  }

  func contains(_ glyph: Int) -> Bool {
    let index = ranges.firstIndex(in: ranges.indices) { $0.upperBound >= glyph }
    return index < ranges.count && ranges[index].lowerBound <= glyph
  }
}
