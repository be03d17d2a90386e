/// One grapheme as layout sees it.
struct Cell {
  struct Flags: OptionSet {
    let rawValue: UInt16

    static var breakBefore: Flags { Flags(rawValue: 1 << 0) }
    /// Breaking before it changes the glyphs on either side.
    static var unsafeToBreak: Flags { Flags(rawValue: 1 << 1) }
    /// It is drawn by a ligature that starts in an earlier cell.
    static var continuesCluster: Flags { Flags(rawValue: 1 << 2) }
    /// It is the hidden rest of an attachment's text, so no break or caret comes before it.
    static var continuesBox: Flags { Flags(rawValue: 1 << 3) }
    static var space: Flags { Flags(rawValue: 1 << 4) }
    static var endsLine: Flags { Flags(rawValue: 1 << 5) }
    static var tab: Flags { Flags(rawValue: 1 << 6) }
    static var softHyphen: Flags { Flags(rawValue: 1 << 7) }
    static var takesNoSpacing: Flags { Flags(rawValue: 1 << 8) }
    /// Justification has put room before its glyphs.
    static var startsWithGap: Flags { Flags(rawValue: 1 << 9) }
    /// The flags that come from shaping, and not from the text.
    static var shaping: Flags { [.unsafeToBreak, .continuesCluster] }
  }

  /// The sum of the advances before it, in text order.
  var offset: Double = 0
  /// Its first glyph. The next cell's is its end.
  var glyph: Int32 = 0
  var flags: Flags = []
}

extension UnsafeMutableBufferPointer<Cell> {
  /// Gives the cells from `first` on their advances and glyphs. That cell's own offset and glyph must be set.
  @inline(__always)
  func fill(from first: Int, with piece: ShapedPiece, scale: RunScale) {
    var (offset, glyph, index) = (self[first].offset, self[first].glyph, first)
    for shaped in piece.cells {
      self[index].flags.formUnion(shaped.flags)
      offset += scale.advance(shaped.advance, of: self[index])
      glyph &+= shaped.glyphCount
      index &+= 1
      (self[index].offset, self[index].glyph) = (offset, glyph)
    }
  }

  /// Gives one cell its advance, and the glyphs up to `glyphEnd`.
  @inline(__always)
  func fill(_ index: Int, advance: Double, glyphEnd: Int) {
    self[index &+ 1].offset = self[index].offset + advance
    self[index &+ 1].glyph = Int32(truncatingIfNeeded: glyphEnd)
  }
}

/// A glyph, measured in its face's shaping units with y growing upward.
struct ShapedGlyph: Equatable {
  var id: UInt32
  var advance: Int32
  var dx: Int32 = 0
  var dy: Int32 = 0
}

/// What shaping says about one grapheme, before it is scaled or placed.
struct ShapedCell {
  var advance: Int32 = 0
  var glyphCount: Int32 = 0
  var flags: Cell.Flags = []
}

/// The shaping of some graphemes, borrowed from the shaper or the cache until their next use.
struct ShapedPiece {
  let cells: UnsafeBufferPointer<ShapedCell>
  let glyphs: UnsafeBufferPointer<ShapedGlyph>
}

/// Turns shaping units into points.
struct RunScale {
  let size: Double
  let em: Double
  let spacing: Double

  /// Dividing last keeps round numbers exact.
  @inline(__always) func points(_ units: Int32) -> Double { Double(units) * size / em }

  @inline(__always) func advance(_ units: Int32, of cell: Cell) -> Double {
    spacing == 0 || cell.flags.contains(.takesNoSpacing) ? points(units) : max(points(units) + spacing, 0)
  }
}

/// Cells and glyphs in text order. Each stretch of cells is followed by one more that marks its end.
struct ShapedText {
  var cells: [Cell] = []
  var glyphs: [ShapedGlyph] = []

  mutating func fill(from first: Int, with piece: ShapedPiece, scale: RunScale) {
    glyphs.append(contentsOf: piece.glyphs)
    cells.withUnsafeMutableBufferPointer { $0.fill(from: first, with: piece, scale: scale) }
  }

  mutating func fill(_ index: Int, advance: Double, glyph: ShapedGlyph?) {
    if let glyph { glyphs.append(glyph) }
    cells.withUnsafeMutableBufferPointer { [glyphs] in $0.fill(index, advance: advance, glyphEnd: glyphs.count) }
  }

  /// Starts a new stretch with the text's flags of `source`, ready to be filled, and gives its first index.
  mutating func beginStretch(like source: ArraySlice<Cell>) -> Int {
    for cell in source { cells.append(Cell(glyph: Int32(glyphs.count), flags: cell.flags.subtracting(.shaping))) }
    cells.append(Cell())
    return cells.count - source.count - 1
  }
}
