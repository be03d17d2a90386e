/// The old `kern` table, which HarfBuzz applies where GPOS has no kerning.
struct KernTable {
  let view: TableView

  /// Its pairs, or `nil` if it holds anything but plain horizontal lists of them.
  var pairs: [(left: Int, right: Int)]? {
    let version = view.uint16(at: 0)
    let horizontalList = 0x0001
    var subtable = view.advanced(by: 4)
    var pairs: [(left: Int, right: Int)] = []
    for _ in 0..<view.uint16(at: 2) {
      guard subtable.uint16(at: 4) == horizontalList else { return nil }
      let nPairs = subtable.uint16(at: 6)
      pairs += (0..<nPairs).map { (subtable.uint16(at: 14 + 6 * $0), subtable.uint16(at: 16 + 6 * $0)) }
      subtable = subtable.advanced(by: subtable.uint16(at: 2))
    }
    return version == 0 && !view.isExhausted ? pairs : nil
  }
}
