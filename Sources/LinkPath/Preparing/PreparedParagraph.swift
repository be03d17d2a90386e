/// One paragraph, shaped but not yet broken into lines. Its cells count from 0, and it holds none of its text, so it
/// can serve any text that has the same paragraph.
final class PreparedParagraph: Sendable {
  let shaped: ShapedText
  let runs: [TextRun]
  let styles: [ShapingStyle]
  private let extents: [LineExtent]
  let faces: [FontFace]
  let level: UInt8
  /// The cells that no font has.
  let missing: [Int32]
  let borrowedMarks: [BorrowedMark]
  let rubies: [PreparedRuby]

  init(shaped: ShapedText, items: consuming ParagraphItems, faces: [FontFace], level: UInt8) {
    assert(zip(items.runs, items.runs.dropFirst()).allSatisfy { $0.end == $1.start }, "the runs leave no gaps")
    self.shaped = shaped
    runs = items.runs
    styles = items.styles
    extents = items.extents
    self.faces = faces
    self.level = level
    missing = items.missing
    borrowedMarks = items.borrowedMarks
    rubies = items.rubies
  }

  /// The number of its cells, its separator included.
  var count: Int { runs.last?.range.upperBound ?? 0 }

  func scale(of run: TextRun) -> RunScale { RunScale(style: styles[run.style], face: faces[run.face]) }

  func extent(of run: TextRun) -> LineExtent { extents[Int(run.extent)] }

  /// The run that holds `cell`, or the number of runs at the paragraph's end.
  func runIndex(at cell: Int) -> Int { runs.firstIndex(in: runs.indices) { $0.end > cell } }

  /// The next place that is not inside an attachment.
  func boundary(after position: Int) -> Int {
    var next = position + 1
    while shaped.has(.continuesBox, at: next) { next += 1 }
    return next
  }

  func boundary(before position: Int) -> Int {
    var previous = position - 1
    while shaped.has(.continuesBox, at: previous) { previous -= 1 }
    return previous
  }

  /// The end of `range` without the cells at its end that have one of `flags`.
  func end(of range: Range<Int>, trimming flags: Cell.Flags) -> Int {
    var end = range.upperBound
    while end > range.lowerBound, shaped.has(flags, at: end - 1) { end -= 1 }
    return end
  }
}
