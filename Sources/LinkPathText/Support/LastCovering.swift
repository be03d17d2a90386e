/// For each position below `count`, the index of the last range that covers it, or -1.
///
/// Ranges are painted from last to first, skipping what is painted already, so overlaps cost nothing extra.
package func lastCovering(_ ranges: [Range<Int>], count: Int) -> [Int] {
  var winners = [Int](repeating: -1, count: count)
  var nextUnpainted = Array(0...count)
  func unpainted(from start: Int) -> Int {
    var position = start
    while nextUnpainted[position] != position {
      nextUnpainted[position] = nextUnpainted[nextUnpainted[position]]
      position = nextUnpainted[position]
    }
    return position
  }
  for (index, range) in ranges.enumerated().reversed() {
    var position = unpainted(from: range.lowerBound)
    while position < range.upperBound {
      winners[position] = index
      nextUnpainted[position] = position + 1
      position = unpainted(from: position)
    }
  }
  return winners
}
