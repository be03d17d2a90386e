/// A text's graphemes, borrowed for the loops that visit every one of them.
struct GraphemeView {
  let entries: UnsafeBufferPointer<Graphemes.Entry>
  let units: UnsafeBufferPointer<UInt16>

  var count: Int { entries.count &- 1 }

  @inline(__always)
  func unitRange(_ range: Range<Int>) -> Range<Int> {
    Range(uncheckedBounds: (Int(entries[range.lowerBound].utf16), Int(entries[range.upperBound].utf16)))
  }

  @inline(__always)
  func units(of range: Range<Int>) -> UnsafeBufferPointer<UInt16> { units[rebasing: unitRange(range)] }

  @inline(__always)
  func firstScalar(of grapheme: Int) -> UInt32 {
    let start = Int(entries[grapheme].utf16)
    let lead = UInt32(units[start])
    return lead & 0xFC00 == 0xD800 ? (lead &- 0xD7C0) << 10 | UInt32(units[start &+ 1] & 0x3FF) : lead
  }
}

extension Graphemes {
  @inline(__always)
  func withView<Result, Failure>(_ body: (GraphemeView) throws(Failure) -> Result) throws(Failure) -> Result {
    try entries.withUnsafeBufferPointer { entries throws(Failure) in
      try units.withUnsafeBufferPointer { units throws(Failure) in
        try body(GraphemeView(entries: entries, units: units))
      }
    }
  }
}
