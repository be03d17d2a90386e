/// Some graphemes of a text, counted from 0, borrowed for the loops that visit every one of them.
///
/// It points into memory that it does not own, so it must not outlive the call that lent it.
struct GraphemeView {
  static var objectReplacement: UInt16 { 0xFFFC }
  /// A mark that changes no break or level, for keeping offsets when graphemes are respelled.
  static var paddingMark: UInt16 { 0xFE00 }

  /// One for each grapheme, and one more for the end.
  private let entries: UnsafeBufferPointer<Graphemes.Entry>
  /// The code units of just these graphemes.
  let units: UnsafeBufferPointer<UInt16>
  /// The entries' offset for the first of them.
  private let firstUnit: Int

  init(entries: UnsafeBufferPointer<Graphemes.Entry>, units: UnsafeBufferPointer<UInt16>) {
    self.entries = entries
    self.units = units
    firstUnit = Int(entries[0].utf16)
    assert(unitOffset(of: count) == units.count, "the entries and the units are of the same text")
  }

  var count: Int { entries.count &- 1 }

  /// The same graphemes, spelled with other code units.
  func replacingUnits(with others: UnsafeBufferPointer<UInt16>) -> GraphemeView {
    GraphemeView(entries: entries, units: others)
  }

  @inline(__always) func traits(of grapheme: Int) -> Traits { entries[grapheme].traits }
  @inline(__always) func unitOffset(of grapheme: Int) -> Int { Int(entries[grapheme].utf16) &- firstUnit }

  @inline(__always)
  func unitRange(_ range: Range<Int>) -> Range<Int> {
    Range(uncheckedBounds: (unitOffset(of: range.lowerBound), unitOffset(of: range.upperBound)))
  }

  @inline(__always)
  func units(of range: Range<Int>) -> UnsafeBufferPointer<UInt16> { units[rebasing: unitRange(range)] }

  @inline(__always)
  func firstScalar(of grapheme: Int) -> UInt32 {
    let start = unitOffset(of: grapheme)
    let lead = units[start]
    guard UTF16.isLeadSurrogate(lead) else { return UInt32(lead) }
    return 0x10000 &+ UInt32(lead & 0x3FF) << 10 | UInt32(units[start &+ 1] & 0x3FF)
  }
}

extension Graphemes {
  @inline(__always)
  func withView<Result>(of range: Range<Int>, _ body: (GraphemeView) -> Result) -> Result {
    let unitRange = unitRange(range)
    return entries.withUnsafeBufferPointer { entries in
      units.withUnsafeBufferPointer { units in
        body(
          GraphemeView(
            entries: entries[rebasing: range.lowerBound..<range.upperBound + 1], units: units[rebasing: unitRange]))
      }
    }
  }
}
