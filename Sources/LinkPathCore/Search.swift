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

extension Comparable {
  /// The nearest value from `low` to `high`; `low` if they are the wrong way round.
  @inlinable
  package func clamped(_ low: Self, _ high: Self) -> Self { max(low, min(self, high)) }
}
