/// A paragraph cut into runs, with what those refer to.
struct ParagraphItems {
  var runs: [TextRun]
  let styles: [ShapingStyle]
  /// The cells that no font has.
  let missing: [Int32]
  let borrowedMarks: [BorrowedMark]
  var rubies: [PreparedRuby] = []
}
