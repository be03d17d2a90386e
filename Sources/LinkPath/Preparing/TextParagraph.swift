/// A prepared paragraph at its place in its text.
struct TextParagraph {
  let store: ParagraphStore
  let index: Int
  /// Its first grapheme in the text.
  let start: Int
  let prepared: PreparedParagraph

  var count: Int { prepared.count }
  var isLast: Bool { index == store.count - 1 }

  /// The empty paragraph after a final line end goes on in the direction of the one before.
  var level: UInt8 {
    count == 0 && index > 0 && store.checked.direction(ofParagraph: index) == .auto
      ? store[index - 1].prepared.level : prepared.level
  }

  /// How far its first line and its others are from the leading edge.
  var indents: (first: Double, others: Double) {
    guard let (range, style) = store.checked.paragraphs.indentSpan(of: index, in: store.checked.text) else {
      return (0, 0)
    }
    let factor = style.unit == .em ? store.checked.options.fontSize : 1
    let marker = store.width(
      ofGraphemes: range.lowerBound..<range.lowerBound + style.markerLength.clamped(0, range.count))
    let holdsMarker = range.lowerBound >= start
    return ((style.firstIndent ?? style.indent) * factor + (holdsMarker ? 0 : marker), style.indent * factor + marker)
  }

  func traits(of cell: Int) -> Traits { store.checked.text.graphemes.entries[start + cell].traits }

  func firstScalar(of cell: Int) -> UInt32 {
    store.checked.text.graphemes.withView(of: start + cell..<start + cell + 1) { $0.firstScalar(of: 0) }
  }

  /// Whether a place is both between two words and one at which a line could end, so that punctuation stays with its word.
  func partsWords(at cell: Int) -> Bool {
    guard cell > 0, !prepared.shaped.has([.space, .endsLine], at: cell), cell < count else { return true }
    return prepared.shaped.has(.breakBefore, at: cell)
      && store.text.word(around: start + cell).lowerBound == start + cell
  }

  /// Shapes cells of one run without their neighbours, though their letters still join with those, as in CSS.
  func withReshaping<Result>(of cells: Range<Int>, _ body: (ShapedPiece, RunScale) -> Result) -> Result {
    let run = prepared.runs[prepared.runIndex(at: cells.lowerBound)]
    assert(cells.upperBound <= run.end, "nothing is unsafe across a run's edge")
    return store.checked.text.graphemes.withView(of: start..<start + count) { text in
      let job = ShapingJob(
        text: text, run: run, style: prepared.styles[run.style], face: prepared.faces[run.face],
        borrowedMarks: prepared.borrowedMarks)
      return store.engine.withPreparer { body($0.shaper.plain.shape(cells, of: job, seesContext: true), job.scale) }
    }
  }
}
