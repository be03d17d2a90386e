/// What shaping says about one grapheme, before it is scaled or placed.
struct ShapedCell: Equatable {
  var advance: Int32 = 0
  var glyphCount: Int32 = 0
  var flags: Cell.Flags = []
}

/// The shaping of some graphemes, borrowed from the shaper or the cache until their next use.
struct ShapedPiece {
  let cells: UnsafeBufferPointer<ShapedCell>
  let glyphs: UnsafeBufferPointer<ShapedGlyph>

  init(cells: UnsafeBufferPointer<ShapedCell>, glyphs: UnsafeBufferPointer<ShapedGlyph>) {
    assert(cells.reduce(0) { $0 + Int($1.glyphCount) } == glyphs.count, "each glyph belongs to one cell")
    self.cells = cells
    self.glyphs = glyphs
  }
}

/// Turns shaping units into points.
struct RunScale {
  let size: Double
  let em: Double
  private let spacing: Double
  private let wordSpacing: Double
  private let isSpaced: Bool

  init(style: borrowing ShapingStyle, face: borrowing FontFace) {
    size = style.size
    em = face.shapingEm
    spacing = style.spacing
    wordSpacing = style.wordSpacing
    isSpaced = spacing != 0 || wordSpacing != 0
  }

  /// Dividing last keeps round numbers exact.
  @inline(__always) func points(_ units: Int32) -> Double { Double(units) * size / em }

  /// With any letter and word spacing that the cell takes.
  @inline(__always) func advance(_ units: Int32, flags: Cell.Flags) -> Double {
    guard isSpaced, !flags.contains(.takesNoSpacing) else { return points(units) }
    return max(points(units) + spacing + (flags.contains(.takesWordSpacing) ? wordSpacing : 0), 0)
  }
}

/// A run with all that it takes to shape it.
struct ShapingJob {
  let text: GraphemeView
  let run: TextRun
  let style: ShapingStyle
  let face: FontFace
  let borrowedMarks: [BorrowedMark]

  var scale: RunScale { RunScale(style: style, face: face) }
}

/// A paragraph's runs with all that they refer to. It borrows its parts, so it must not outlive the call that lent them.
struct ShapingParagraph {
  let text: GraphemeView
  let runs: UnsafeBufferPointer<TextRun>
  let styles: UnsafeBufferPointer<ShapingStyle>
  let faces: UnsafeBufferPointer<FontFace>
  let borrowedMarks: [BorrowedMark]

  func job(for run: TextRun) -> ShapingJob {
    ShapingJob(
      text: text, run: run, style: styles[Int(run.style.index)], face: faces[Int(run.face.index)],
      borrowedMarks: borrowedMarks)
  }

  @inline(__always)
  func scale(of run: TextRun) -> RunScale {
    RunScale(style: styles[Int(run.style.index)], face: faces[Int(run.face.index)])
  }
}
