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
    static var takesWordSpacing: Flags { Flags(rawValue: 1 << 10) }
    /// The break before it is inside a word, and shows a hyphen.
    static var hyphenBefore: Flags { Flags(rawValue: 1 << 11) }
    /// It is part of the same ruby base as the cell before, so justification puts no room between them.
    static var continuesRuby: Flags { Flags(rawValue: 1 << 12) }
    /// The flags that come from shaping, and not from the text.
    static var shaping: Flags { [.unsafeToBreak, .continuesCluster] }
  }

  /// The sum of the advances before it, in text order.
  fileprivate(set) var offset: Double = 0
  /// Its first glyph. The next cell's is its end.
  fileprivate var firstGlyph: Int32 = 0
  var flags: Flags = []
}

/// A glyph, measured in its face's shaping units with y growing upward.
struct ShapedGlyph: Equatable {
  var id: UInt32
  var advance: Int32
  var dx: Int32 = 0
  var dy: Int32 = 0
}

/// Cells and glyphs in text order. Each stretch of cells is followed by one more that marks its end.
struct ShapedText {
  private var cells: [Cell] = []
  private var glyphs: GlyphList = GlyphList()

  init() {}

  init(cells: [Cell], glyphs: GlyphList) {
    assert(cells.last?.firstGlyph == Int32(glyphs.count), "the last cell marks the end of the glyphs")
    self.cells = cells
    self.glyphs = glyphs
  }

  @inline(__always) func flags(of cell: Int) -> Cell.Flags { cells[cell].flags }
  @inline(__always) func has(_ flag: Cell.Flags, at cell: Int) -> Bool { !cells[cell].flags.isDisjoint(with: flag) }

  /// The sum of the advances before a cell.
  @inline(__always) func offset(of cell: Int) -> Double { cells[cell].offset }
  @inline(__always) func width(of range: Range<Int>) -> Double {
    offset(of: range.upperBound) - offset(of: range.lowerBound)
  }

  /// The first cell in `range` that starts past `offset`, or the range's end.
  @inline(__always)
  func firstCell(in range: Range<Int>, past offset: Double) -> Int {
    cells.firstIndex(in: range) { $0.offset > offset }
  }

  /// The first cell in `range` that has one of `flags` or ends more than `room` past `origin`, or the range's end.
  func firstCell(in range: Range<Int>, with flags: Cell.Flags, orEndingMoreThan room: Double, past origin: Double)
    -> Int
  {
    precondition(range.lowerBound >= 0 && range.upperBound < cells.count)
    return cells.withUnsafeBufferPointer { cells in
      range.first { cells[$0 &+ 1].offset - origin > room || !cells[$0].flags.isDisjoint(with: flags) }
        ?? range.upperBound
    }
  }

  /// Adds a stretch with the text's flags of some cells, and a new shaping of them. Gives its first cell.
  mutating func append(_ range: Range<Int>, of source: ShapedText, shapedAs piece: ShapedPiece, scale: RunScale) -> Int
  {
    let first = beginStretch(like: source.cells[range])
    for glyph in piece.glyphs { glyphs.append(glyph) }
    cells.withUnsafeMutableBufferPointer { CellWriter($0).fill(from: first, with: piece, scale: scale) }
    return first
  }

  /// The same for one cell with an advance of its own, such as a tab or a hyphen.
  mutating func append(_ cell: Int, of source: ShapedText, advance: Double, glyph: ShapedGlyph?) -> Int {
    let first = beginStretch(like: source.cells[cell...cell])
    if let glyph { glyphs.append(glyph) }
    let glyphEnd = glyphs.count
    cells.withUnsafeMutableBufferPointer { CellWriter($0).fill(first, advance: advance, glyphEnd: glyphEnd) }
    return first
  }

  /// Makes a hyphen part of the last cell that was added, so that it lies in that grapheme's rects.
  mutating func appendToLastCell(_ glyph: ShapedGlyph, advance: Double) {
    glyphs.append(glyph)
    var end = cells.count - 1
    cells[end].offset += advance
    cells[end].firstGlyph += 1
    // A ligature's glyphs all belong to its first cell.
    while cells[end - 1].flags.contains(.continuesCluster) {
      end -= 1
      cells[end].firstGlyph += 1
    }
  }

  /// Adds a copy of some cells with more room between them. The copies keep pointing at the glyphs of `source`.
  ///
  /// - Parameters:
  ///   - source: Where the cells are, or `nil` if they are here.
  ///   - room: What to add before the glyphs of the cell at each step, and after them.
  mutating func append(
    _ range: Range<Int>, of source: ShapedText?, widenedBy room: (Int) -> (before: Double, after: Double)
  ) -> Int {
    let first = cells.count
    var added = 0.0
    for step in 0...range.count {
      var cell = source?.cells[range.lowerBound + step] ?? cells[range.lowerBound + step]
      let (before, after) = step < range.count ? room(step) : (0, 0)
      cell.offset += added
      if before > 0 { cell.flags.insert(.startsWithGap) }
      cells.append(cell)
      added += before + after
    }
    return first
  }

  /// The glyphs of one of this text's cells, where they are kept by `owner`.
  func glyphs(of cell: Int, keptIn owner: ShapedText) -> some Collection<ShapedGlyph> {
    (Int(cells[cell].firstGlyph)..<Int(cells[cell + 1].firstGlyph)).lazy.map { owner.glyphs[$0] }
  }

  private mutating func beginStretch(like source: ArraySlice<Cell>) -> Int {
    let first = cells.count
    for cell in source { cells.append(Cell(firstGlyph: Int32(glyphs.count), flags: cell.flags.subtracting(.shaping))) }
    cells.append(Cell())
    return first
  }
}

/// Fills in cells from first to last. It borrows them, so it must not outlive the call that lent them.
struct CellWriter {
  private let cells: UnsafeMutableBufferPointer<Cell>

  init(_ cells: UnsafeMutableBufferPointer<Cell>) { self.cells = cells }

  @inline(__always)
  subscript(flagsOf cell: Int) -> Cell.Flags {
    get { cells[cell].flags }
    nonmutating set { cells[cell].flags = newValue }
  }

  /// Gives the cells from `first` on their advances and glyphs. The cell before it must have been filled.
  @inline(__always)
  func fill(from first: Int, with piece: ShapedPiece, scale: RunScale) {
    assert(first + piece.cells.count < cells.count, "a stretch has one more cell, for its end")
    var end = cells[first]
    var index = first
    for shaped in piece.cells {
      cells[index].flags.formUnion(shaped.flags)
      end.offset += scale.advance(shaped.advance, flags: cells[index].flags)
      end.firstGlyph &+= shaped.glyphCount
      index &+= 1
      cells[index].offset = end.offset
      cells[index].firstGlyph = end.firstGlyph
    }
  }

  /// Gives one cell its advance, and the glyphs up to `glyphEnd`.
  @inline(__always)
  func fill(_ index: Int, advance: Double, glyphEnd: Int) {
    end(index, atOffset: offset(of: index) + advance, glyphEnd: glyphEnd)
  }

  @inline(__always)
  func offset(of index: Int) -> Double { cells[index].offset }

  func glyphs(of index: Int) -> Range<Int> { Int(cells[index].firstGlyph)..<Int(cells[index + 1].firstGlyph) }

  /// Adds to the advance of each cell, once all are filled.
  func widen(by amounts: [Double]) {
    var total = 0.0
    for (index, amount) in amounts.enumerated() {
      total += amount
      cells[index + 1].offset += total
    }
  }

  @inline(__always)
  func end(_ index: Int, atOffset offset: Double, glyphEnd: Int) {
    cells[index &+ 1].offset = offset
    cells[index &+ 1].firstGlyph = Int32(truncatingIfNeeded: glyphEnd)
  }
}
