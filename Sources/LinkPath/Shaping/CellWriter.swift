/// Fills in cells from first to last. It borrows them, so it must not outlive the call that lent them.
struct CellWriter {
  private let cells: UnsafeMutableBufferPointer<Cell>

  init(_ cells: UnsafeMutableBufferPointer<Cell>) { self.cells = cells }

  @inline(__always)
  subscript(flagsOf cell: Int) -> Cell.Flags {
    get { cells[cell].flags }
    nonmutating set { cells[cell].flags = newValue }
  }

  @inline(__always)
  func offset(of index: Int) -> Double { cells[index].offset }

  /// Gives the cells from `first` on their advances and glyphs. The cell before it must have been filled.
  @inline(__always)
  func fill(from first: Int, with piece: ShapedPiece, scale: RunScale, extra: (ExtraGlyph) -> Void) {
    assert(first + piece.cells.count < cells.count, "a stretch has one more cell, for its end")
    var offset = cells[first].offset
    var index = first
    var next = 0
    for shaped in piece.cells {
      let end = next &+ Int(shaped.glyphCount)
      if shaped.glyphCount != 1 || !cells[index].hold(piece.glyphs[next]) {
        cells[index].dropOwnGlyph()
        for glyph in piece.glyphs[rebasing: Range(uncheckedBounds: (next, end))] { extra(ExtraGlyph(glyph, of: index)) }
      }
      next = end
      cells[index].flags.formUnion(shaped.flags)
      offset += scale.advance(shaped.advance, flags: cells[index].flags)
      index &+= 1
      cells[index].offset = offset
    }
  }

  /// Gives one cell its glyph, and says where the next starts.
  @inline(__always)
  func fill(_ index: Int, with glyph: ShapedGlyph, endingAt offset: Double, extra: (ExtraGlyph) -> Void) {
    if !cells[index].hold(glyph) { extra(ExtraGlyph(glyph, of: index)) }
    cells[index &+ 1].offset = offset
  }

  /// Gives a cell with no glyph its advance.
  func fill(_ index: Int, advance: Double) { cells[index + 1].offset = cells[index].offset + advance }

  /// Once all cells are filled, adds to the advance of each, and moves its glyphs along the line by some shaping units.
  func pad(by amounts: [(advance: Double, shift: Int32)], extras: inout Scratch<ExtraGlyph>) {
    var waiting = Array(extras.elements)[...]
    extras.truncate()
    var total = 0.0
    for (index, amount) in amounts.enumerated() {
      total += amount.advance
      cells[index + 1].offset += total
      var own = Array(waiting.prefix { $0.cell == index })
      waiting.removeFirst(own.count)
      if amount.shift != 0, let glyph = cells[index].ownGlyph {
        own = [ExtraGlyph(glyph, of: index)]
        cells[index].dropOwnGlyph()
      }
      for var extra in own {
        extra.glyph.dx &+= amount.shift
        extras.append(extra)
      }
    }
  }
}
