/// A combining mark that its grapheme's face lacks, and another has. It is left out of shaping, and takes no room.
struct BorrowedMark {
  let cell: Int
  /// Where it lies among its paragraph's code units.
  let unit: Int
  let face: FaceID
  let glyph: UInt32
}

extension [BorrowedMark] {
  /// Of marks that are in text order, those of some cells.
  func marks(in cells: Range<Int>) -> ArraySlice<BorrowedMark> {
    self[
      firstIndex(in: indices) { $0.cell >= cells.lowerBound }..<firstIndex(in: indices) { $0.cell >= cells.upperBound }]
  }

  func hasMark(atUnit unit: Int) -> Bool {
    let index = firstIndex(in: indices) { $0.unit >= unit }
    return index < count && self[index].unit == unit
  }
}
