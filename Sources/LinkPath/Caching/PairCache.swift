import LinkPathPlatform

/// How each pair of plain letters is shaped. A word that was never seen is mostly made of pairs that were.
struct PairCache: ~Copyable {
  /// A letter's glyph when a certain letter, or the end of the word, follows it.
  struct Entry {
    enum Kind: UInt8 { case unkerned, kerned, notPlain }

    let letters: UInt32
    let plan: PlanID
    var kind: Kind = .notPlain
    var glyph: UInt16 = 0
    var advance: Int32 = 0
    var dx: Int32 = 0

    var isEmpty: Bool { plan.number == 0 }
  }

  private let slotBits: Int
  private let entries: ZeroedMemory<Entry>

  /// - Parameter slotBits: It holds two to the power of this many pairs, at least two.
  init(slotBits: Int = 15) {
    assert(slotBits >= 1)
    self.slotBits = slotBits
    entries = ZeroedMemory(count: 1 << slotBits, use: .dense)
  }

  /// Whether all the pairs of a word are plain.
  @inline(__always)
  func canFill(_ word: Range<Int>, of text: GraphemeView, plan: PlanID, plans: borrowing PlanTable) -> Bool {
    let units = text.units(of: word)
    guard units.count == word.count else { return false }
    let table = table
    for step in units.indices
    where table.entry(for: Self.letters(at: step, of: units), plan: plan, plans: plans).kind == .notPlain {
      return false
    }
    return true
  }

  /// Fills a word's cells if all its pairs are plain. Otherwise the cells are to be filled again.
  @inline(__always)
  func fill(
    _ word: Range<Int>, of text: GraphemeView, plan: PlanID, plans: borrowing PlanTable, scale: RunScale,
    cells: CellWriter,
    extras: inout Scratch<ExtraGlyph>
  ) -> Bool {
    let units = text.units(of: word)
    guard units.count == word.count else { return false }
    let extrasBefore = extras.count
    // Copies stay in registers, where the writes to cells cannot be taken to change them.
    let table = table
    var offset = cells.offset(of: word.lowerBound)
    for step in units.indices {
      let entry = table.entry(for: Self.letters(at: step, of: units), plan: plan, plans: plans)
      let cell = word.lowerBound &+ step
      guard entry.kind != .notPlain else {
        for earlier in word.lowerBound...cell { cells[flagsOf: earlier].remove(.unsafeToBreak) }
        extras.truncate(to: extrasBefore)
        return false
      }
      let glyph = ShapedGlyph(id: UInt32(entry.glyph), advance: entry.advance, dx: entry.dx)
      offset += scale.advance(entry.advance, flags: cells[flagsOf: cell])
      cells.fill(cell, with: glyph, endingAt: offset) { extras.append($0) }
      if entry.kind == .kerned { cells[flagsOf: cell &+ 1].insert(.unsafeToBreak) }
    }
    return true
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

  /// A pair lies in one of two slots. Those of one first letter lie in a row, so that a language's pairs fill few of the
  /// processor's cache lines.
  @inline(__always)
  func entry(for letters: UInt32, plan: PlanID, plans: borrowing PlanTable) -> PairCache.Entry {
    let key = UInt64(plan.number) << 16 | UInt64(letters >> 16)
    let row = Int(truncatingIfNeeded: (key &* Mixing.golden) &>> (UInt64.bitWidth &- slotBits))
    let slot = (row &+ Int(letters & 0xFFFF)) & (entries.count &- 1)
    var entry = entries.baseAddress.unsafelyUnwrapped + slot
    if entry.pointee.letters != letters || entry.pointee.plan != plan {
      if !entry.pointee.isEmpty { entry = entries.baseAddress.unsafelyUnwrapped + (slot ^ entries.count >> 1) }
      if entry.pointee.letters != letters || entry.pointee.plan != plan {
        Self.shape(letters, plan: plan, plans: plans, into: entry)
      }
    }
    return entry.pointee
  }

  @inline(never)
  private static func shape(
    _ letters: UInt32, plan: PlanID, plans: borrowing PlanTable, into entry: UnsafeMutablePointer<PairCache.Entry>
  ) {
    let next = UInt16(truncatingIfNeeded: letters)
    entry.pointee = PairCache.Entry(letters: letters, plan: plan)
    guard
      let (glyph, isKerned) = plans[plan].plainPairs?.glyph(for: UInt16(letters >> 16), before: next == 0 ? nil : next)
    else { return }
    entry.pointee.kind = isKerned ? .kerned : .unkerned
    entry.pointee.glyph = UInt16(glyph.id)
    entry.pointee.advance = glyph.advance
    entry.pointee.dx = glyph.dx
  }
}
