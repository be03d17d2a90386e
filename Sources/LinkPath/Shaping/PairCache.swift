internal import CHarfBuzz

/// What HarfBuzz made of each pair of plain letters. A word that was never seen is mostly made of pairs that were,
/// and then needs no shaping.
struct PairCache: ~Copyable {
  /// A letter's glyph when a certain letter, or the end of the word, follows it.
  struct Entry {
    var letters: UInt32
    /// One more than the plan's index, so that 0 is an empty entry.
    var plan: UInt8
    var makesBreakUnsafe: Bool
    var glyph: UInt16
    var advance: Int32
    var dx: Int32
  }

  private static let slotBits: UInt32 = 14
  private static let irregular: Traits = [.compound, .extending, .ignorable, .complexGrapheme, .control]

  private let entries: ZeroedMemory<Entry> = ZeroedMemory(count: 1 << slotBits, use: .dense)
  private var plans: [PlainGlyphs] = []
  private var planNumbers: [PlainGlyphs.Plan: UInt8] = [:]
  private var recentContexts: [(context: WordCache.Context, plan: UInt8)?] = Array(repeating: nil, count: 1024)

  /// The number under which a context's pairs are kept, or 0 if it can have none.
  mutating func plan(for context: WordCache.Context, face: FontFace, properties: () -> hb_segment_properties_t) -> UInt8
  {
    let slot = Int((context.seed &* 0x2545_F491_4F6C_DD1D) >> 54)
    for near in [slot, slot ^ 1] { if let known = recentContexts[near], known.context == context { return known.plan } }
    let plan = PlainGlyphs.Plan(face: face, properties: properties())
    if let plan, planNumbers[plan] == nil, plans.count < UInt8.max {
      plans.append(PlainGlyphs(plan))
      planNumbers[plan] = UInt8(plans.count)
    }
    let number = plan.flatMap { planNumbers[$0] } ?? 0
    recentContexts[recentContexts[slot] == nil ? slot : slot ^ 1] = (context, number)
    return number
  }

  /// Fills a word's cells and adds its glyphs if all its pairs are known. Otherwise the cells are to be filled again.
  @inline(__always)
  func fill(
    _ word: Range<Int>, of text: GraphemeView, plan: UInt8, scale: RunScale, cells: UnsafeMutableBufferPointer<Cell>,
    glyphs: inout Scratch<ShapedGlyph>
  ) -> Bool {
    let units = text.units(of: word)
    guard plan != 0, units.count == word.count else { return false }
    let known = glyphs.count
    for step in units.indices {
      let (entry, isFound) = find(Self.letters(at: step, of: units), plan: plan)
      let cell = word.lowerBound &+ step
      guard isFound else {
        for earlier in word.lowerBound...cell { cells[earlier].flags.remove(.unsafeToBreak) }
        glyphs.count = known
        return false
      }
      glyphs.append(ShapedGlyph(id: UInt32(entry.pointee.glyph), advance: entry.pointee.advance, dx: entry.pointee.dx))
      cells.fill(cell, advance: scale.advance(entry.pointee.advance, of: cells[cell]), glyphEnd: glyphs.count)
      if entry.pointee.makesBreakUnsafe { cells[cell &+ 1].flags.insert(.unsafeToBreak) }
    }
    return true
  }

  /// Keeps the pairs of a word that HarfBuzz has shaped, if all its letters are plain.
  ///
  /// - Returns: Whether they were kept without pushing others out, so that the word need not be kept whole.
  func learn(_ word: Range<Int>, of text: GraphemeView, shapedAs piece: ShapedPiece, plan: UInt8) -> Bool {
    let units = text.units(of: word)
    guard plan != 0, units.count == word.count, piece.glyphs.count == word.count else { return false }
    let plain = plans[Int(plan) - 1]
    for step in units.indices where !find(Self.letters(at: step, of: units), plan: plan).isFound {
      guard text.entries[word.lowerBound + step].traits.isDisjoint(with: Self.irregular), piece.glyphs[step].dy == 0,
        plain.contains(piece.glyphs[step].id, for: UInt32(units[step]))
      else { return false }
    }
    var hadRoom = true
    for step in units.indices {
      let (letters, glyph) = (Self.letters(at: step, of: units), piece.glyphs[step])
      let (entry, isFound) = find(letters, plan: plan)
      hadRoom = hadRoom && (isFound || entry.pointee.plan == 0)
      entry.pointee = Entry(
        letters: letters, plan: plan,
        makesBreakUnsafe: step + 1 < units.count && piece.cells[step + 1].flags.contains(.unsafeToBreak),
        glyph: UInt16(truncatingIfNeeded: glyph.id), advance: glyph.advance, dx: glyph.dx)
    }
    return hadRoom
  }

  @inline(__always)
  private static func letters(at step: Int, of units: UnsafeBufferPointer<UInt16>) -> UInt32 {
    UInt32(units[step]) << 16 | (step &+ 1 < units.count ? UInt32(units[step &+ 1]) : 0)
  }

  /// The pair's entry, or the one of two neighbours that it would take.
  @inline(__always)
  private func find(_ letters: UInt32, plan: UInt8) -> (entry: UnsafeMutablePointer<Entry>, isFound: Bool) {
    let slot = Int(((letters &+ UInt32(plan) &* 0x0101_0101) &* 0x9E37_79B1) >> (32 - Self.slotBits))
    let (first, second) = (entries.start + slot, entries.start + (slot ^ 1))
    if first.pointee.letters == letters, first.pointee.plan == plan { return (first, true) }
    if second.pointee.letters == letters, second.pointee.plan == plan { return (second, true) }
    return (first.pointee.plan == 0 ? first : second, false)
  }
}
