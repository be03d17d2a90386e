/// The first index in `range` for which `isPast` holds, given that it holds for all later ones.
@inlinable @inline(__always)
package func partitionPoint(in range: Range<Int>, where isPast: (Int) -> Bool) -> Int {
  var low = range.lowerBound
  var high = range.upperBound
  while low < high {
    let middle = (low &+ high) >> 1
    if isPast(middle) { high = middle } else { low = middle &+ 1 }
  }
  return low
}

extension Array {
  /// The same search among elements, with one check of the bounds in place of one for each step.
  @inlinable @inline(__always)
  package func firstIndex(in range: Range<Int>, thatIsPast isPast: (Element) -> Bool) -> Int {
    precondition(range.lowerBound >= 0 && range.upperBound <= count)
    return withUnsafeBufferPointer { elements in partitionPoint(in: range) { isPast(elements[$0]) } }
  }
}

extension UnsafeBufferPointer<UInt8> {
  /// The first byte from `start` on that is below 0x20 or is one of four others, or else the end.
  @inlinable @inline(__always)
  package func firstControl(from start: Int, or a: UInt8, _ b: UInt8, _ c: UInt8, _ d: UInt8) -> Int {
    assert((0...count).contains(start))
    var index = start
    // Eight bytes at a time: subtracting from each byte borrows into its top bit only if it was smaller.
    let ones: UInt64 = 0x0101_0101_0101_0101
    while index &+ 8 <= count {
      let word = UInt64(
        littleEndian: UnsafeRawBufferPointer(self).loadUnaligned(fromByteOffset: index, as: UInt64.self))
      @inline(__always) func equal(_ byte: UInt8) -> UInt64 {
        let difference = word ^ (ones &* UInt64(byte))
        return (difference &- ones) & ~difference
      }
      let found = ((word &- ones &* 0x20) & ~word | equal(a) | equal(b) | equal(c) | equal(d)) & (ones &* 0x80)
      if found != 0 { return index &+ found.trailingZeroBitCount / 8 }
      index &+= 8
    }
    while index < count {
      let byte = self[index]
      if byte < 0x20 || byte == a || byte == b || byte == c || byte == d { break }
      index &+= 1
    }
    return index
  }
}

extension Comparable {
  /// The nearest value from `low` to `high`; `low` if they are the wrong way round.
  @inlinable
  package func clamped(_ low: Self, _ high: Self) -> Self { max(low, min(self, high)) }
}

extension Range<Int> {
  @inlinable @inline(__always)
  package func shifted(by distance: Int) -> Range<Int> {
    Range(uncheckedBounds: (lowerBound + distance, upperBound + distance))
  }
}
