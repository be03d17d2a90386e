import LinkPathPlatform

/// What HarfBuzz made of each pair of plain letters. A word that was never seen is mostly made of pairs that were,
/// and then needs no shaping.
struct PairCache: ~Copyable {
  /// A letter's glyph when a certain letter, or the end of the word, follows it.
  struct Entry {
    let letters: UInt32
    let plan: PlanID
    let makesBreakUnsafe: Bool
    let glyph: UInt16
    let advance: Int32
    let dx: Int32

    var isEmpty: Bool { plan.number == 0 }
  }

  private static let irregular: Traits = [.compound, .mark, .extending, .ignorable, .complexGrapheme, .control]

  private let slotBits: Int
  private let entries: ZeroedMemory<Entry>

  /// - Parameter slotBits: It holds two to the power of this many pairs, at least two.
  init(slotBits: Int = 15) {
    assert(slotBits >= 1)
    self.slotBits = slotBits
    entries = ZeroedMemory(count: 1 << slotBits, use: .dense)
  }

  /// Whether all the pairs of a word are known.
  @inline(__always)
  func knows(_ word: Range<Int>, of text: GraphemeView, plan: PlanID) -> Bool {
    let units = text.units(of: word)
    let table = table
    return units.count == word.count
      && units.indices.allSatisfy { table.find(Self.letters(at: $0, of: units), plan: plan).isFound }
  }

  /// Fills a word's cells and adds its glyphs if all its pairs are known. Otherwise the cells are to be filled again.
  @inline(__always)
  func fill(
    _ word: Range<Int>, of text: GraphemeView, plan: PlanID, scale: RunScale, cells: CellWriter,
    glyphs: inout Scratch<ShapedGlyph>
  ) -> Bool {
    let units = text.units(of: word)
    guard units.count == word.count else { return false }
    let glyphsBefore = glyphs.count
    let own = glyphs.extend(by: units.count)
    // Copies stay in registers, where the writes to cells and glyphs cannot be taken to change them.
    let table = table
    var offset = cells.offset(of: word.lowerBound)
    for step in units.indices {
      let (found, isFound) = table.find(Self.letters(at: step, of: units), plan: plan)
      let cell = word.lowerBound &+ step
      guard isFound else {
        for earlier in word.lowerBound...cell { cells[flagsOf: earlier].remove(.unsafeToBreak) }
        glyphs.truncate(to: glyphsBefore)
        return false
      }
      let entry = found.pointee
      own[step] = ShapedGlyph(id: UInt32(entry.glyph), advance: entry.advance, dx: entry.dx)
      offset += scale.advance(entry.advance, flags: cells[flagsOf: cell])
      cells.end(cell, atOffset: offset, glyphEnd: glyphsBefore &+ step &+ 1)
      if entry.makesBreakUnsafe { cells[flagsOf: cell &+ 1].insert(.unsafeToBreak) }
    }
    return true
  }

  /// Keeps the pairs of a word that HarfBuzz has shaped, if they are all plain.
  ///
  /// - Returns: Whether they were kept without pushing others out, so that the word need not be kept whole.
  func learn(
    _ word: Range<Int>, of text: GraphemeView, shapedAs piece: ShapedPiece, plan: PlanID, analysis: PlanAnalysis
  ) -> Bool {
    let units = text.units(of: word)
    guard units.count == word.count, piece.glyphs.count == word.count,
      word.allSatisfy({ text.traits(of: $0).isDisjoint(with: Self.irregular) }), let plain = analysis.plainPairs
    else { return false }
    for step in units.indices where !table.find(Self.letters(at: step, of: units), plan: plan).isFound {
      let next = step + 1 < units.count ? UInt32(units[step + 1]) : nil
      guard piece.glyphs[step].dy == 0, plain.contains(piece.glyphs[step].id, for: UInt32(units[step]), before: next)
      else { return false }
    }
    var hadRoom = true
    for step in units.indices {
      let letters = Self.letters(at: step, of: units)
      let glyph = piece.glyphs[step]
      let (entry, isFound) = table.find(letters, plan: plan)
      hadRoom = hadRoom && (isFound || entry.pointee.isEmpty)
      entry.pointee = Entry(
        letters: letters, plan: plan,
        makesBreakUnsafe: step + 1 < units.count && piece.cells[step + 1].flags.contains(.unsafeToBreak),
        glyph: UInt16(truncatingIfNeeded: glyph.id), advance: glyph.advance, dx: glyph.dx)
    }
    return hadRoom
  }

  /// A letter and the next as one key. At a word's end, the next is 0.
  @inline(__always)
  private static func letters(at step: Int, of units: UnsafeBufferPointer<UInt16>) -> UInt32 {
    UInt32(units[step]) << 16 | (step &+ 1 < units.count ? UInt32(units[step &+ 1]) : 0)
  }

  private var table: Table {
    Table(entries: UnsafeMutableBufferPointer(start: entries.start, count: entries.count), slotBits: slotBits)
  }
}

/// The entries of a `PairCache`, valid for as long as that lives.
private struct Table {
  let entries: UnsafeMutableBufferPointer<PairCache.Entry>
  let slotBits: Int

  /// The pair's entry, or the one of two neighbours that it would take.
  @inline(__always)
  func find(_ letters: UInt32, plan: PlanID) -> (entry: UnsafeMutablePointer<PairCache.Entry>, isFound: Bool) {
    let key = UInt64(plan.number) << 32 | UInt64(letters)
    let slot = Int(truncatingIfNeeded: (key &* Mixing.golden) &>> (UInt64.bitWidth &- slotBits))
    assert(slot | 1 < entries.count)
    let first = entries.baseAddress.unsafelyUnwrapped + slot
    if first.pointee.letters == letters, first.pointee.plan == plan { return (first, true) }
    let second = entries.baseAddress.unsafelyUnwrapped + (slot ^ 1)
    if second.pointee.letters == letters, second.pointee.plan == plan { return (second, true) }
    return (first.pointee.isEmpty ? first : second, false)
  }
}
