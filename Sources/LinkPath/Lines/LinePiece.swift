/// A part of a line that lies in one run and is set in one way. Measuring and building both go by these.
struct LinePiece: Equatable {
  enum Kind {
    /// As it was prepared.
    case prepared
    /// Shaped again, since a line's edge cuts through its kerning or a ligature.
    case reshaped
    case tab
    /// A soft hyphen that shows.
    case hyphen
    /// Shaped again, with a hyphen after its last letter.
    case hyphenated
  }

  let kind: Kind
  let cells: Range<Int>
  let run: Int
}

extension PreparedParagraph {
  /// Visits the pieces of a line's content in text order. From an unsafe edge to the nearest safe place, it is reshaped.
  @inline(__always)
  func forEachPiece(
    of content: Range<Int>, showsHyphen: Bool = false, reshapesEnd: Bool = true, _ visit: (LinePiece) -> Void
  ) {
    let hyphen = showsHyphen ? hyphenPiece(ending: content) : nil
    let end = hyphen?.cells.lowerBound ?? content.upperBound
    var safeStart = content.lowerBound
    var safeEnd = end
    while safeStart < end, shaped.has(.unsafeToBreak, at: safeStart) { safeStart += 1 }
    while reshapesEnd, safeEnd > safeStart, shaped.has(.unsafeToBreak, at: safeEnd) { safeEnd -= 1 }

    if content.lowerBound < safeStart { visit(piece(.reshaped, content.lowerBound..<safeStart)) }
    forEachPreparedPiece(of: safeStart..<safeEnd, visit)
    if safeEnd < end { visit(piece(.reshaped, safeEnd..<end)) }
    if let hyphen { visit(hyphen) }
  }

  private func hyphenPiece(ending content: Range<Int>) -> LinePiece {
    var start = content.upperBound - 1
    if shaped.has(.softHyphen, at: start) { return piece(.hyphen, start..<content.upperBound) }
    while start > content.lowerBound, shaped.has(.unsafeToBreak, at: start) { start -= 1 }
    return piece(.hyphenated, start..<content.upperBound)
  }

  @inline(__always)
  func forEachPreparedPiece(of range: Range<Int>, _ visit: (LinePiece) -> Void) {
    guard !range.isEmpty else { return }
    var start = range.lowerBound
    var run = runIndex(at: start)
    while start < range.upperBound {
      let end = min(Int(runs[run].end), range.upperBound)
      visit(LinePiece(kind: runs[run].kind == .tab ? .tab : .prepared, cells: start..<end, run: run))
      start = end
      run += 1
    }
  }

  /// The hyphen of a run's face.
  func hyphen(inRun index: Int) -> (glyph: ShapedGlyph?, advance: Double) {
    let face = faces[runs[index].face]
    let glyph = (face.glyph(for: 0x2010) ?? face.glyph(for: 0x2D)).map {
      ShapedGlyph(id: $0, advance: face.advance(of: $0))
    }
    return (glyph, scale(of: runs[index]).points(glyph?.advance ?? 0))
  }

  private func piece(_ kind: LinePiece.Kind, _ cells: Range<Int>) -> LinePiece {
    LinePiece(kind: kind, cells: cells, run: runIndex(at: cells.lowerBound))
  }
}
