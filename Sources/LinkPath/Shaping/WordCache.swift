/// Shaped words in font units, so that one entry serves every size. When its fixed memory is full, it starts again.
struct WordCache: ~Copyable {
  /// Everything besides the text that a word's shape depends on. The face includes its axes.
  struct Context: Equatable {
    private let font: UInt64
    private let language: UInt64

    init(run: TextRun, style: borrowing ShapingStyle) {
      let switches: UInt64 = (run.isRightToLeft ? 1 : 0) | (style.spacing != 0 && !run.isCursive ? 2 : 0)
      font = UInt64(run.face) << 32 | UInt64(run.script) << 2 | switches
      language = UInt64(UInt(bitPattern: style.language))
    }

    var seed: UInt64 { font &* 0x9E37_79B9_7F4A_7C15 ^ language }
  }

  /// An entry is a header followed by its glyphs, its cells and its text.
  private struct Header {
    let context: Context
    let glyphCount: Int32
    let cellCount: Int16
    let unitCount: Int16
  }

  struct Slot {
    var hash: UInt32
    /// One more than the entry's offset in the arena, so that 0 is an empty slot.
    var place: UInt32
  }

  /// Longer stretches seldom come twice.
  static let longestWord: Int = 40
  private static let arenaBytes: Int = 12 << 20
  private static let mostSlots: Int = 1 << 17
  /// A bound on probing, so that crafted collisions cost a miss and no more.
  private static let probes: Int = 16

  private let memory: ZeroedMemory<UInt8> = ZeroedMemory(count: arenaBytes, use: .growing)
  /// The table starts small, as a sparse one would touch a new page for every word.
  private var slotCount: Int = 1 << 11
  private var table: ZeroedMemory<Slot> = ZeroedMemory(count: 1 << 11, use: .dense)
  private var wordCount: Int = 0
  private var used: Int = 0

  private var arena: UnsafeMutableRawPointer { UnsafeMutableRawPointer(memory.start) }
  private var slots: UnsafeMutablePointer<Slot> { table.start }

  /// The cached shape of `word`, valid until the next is stored.
  @inline(__always)
  func piece(for word: UnsafeBufferPointer<UInt16>, in context: Context) -> ShapedPiece? {
    find(word, in: context).piece
  }

  @inline(__always)
  private func find(_ word: UnsafeBufferPointer<UInt16>, in context: Context) -> (
    piece: ShapedPiece?, hash: UInt32, slot: UnsafeMutablePointer<Slot>
  ) {
    var mixed = context.seed
    for unit in word { mixed = (mixed ^ UInt64(unit)) &* 0x2545_F491_4F6C_DD1D }
    let hash = UInt32(truncatingIfNeeded: mixed >> 32)
    var slot = slots
    for probe in 0..<Self.probes {
      slot = slots + (Int(hash >> 8) &+ probe) & (slotCount &- 1)
      if slot.pointee.place == 0 { break }
      guard slot.pointee.hash == hash else { continue }
      let (stored, piece, text) = entry(at: Int(slot.pointee.place) - 1)
      guard stored == context, text.count == word.count else { continue }
      var difference: UInt16 = 0
      for index in word.indices { difference |= text[index] ^ word[index] }
      if difference == 0 { return (piece, hash, slot) }
    }
    return (nil, hash, slot)
  }

  @inline(__always)
  private func entry(at offset: Int) -> (Context, ShapedPiece, UnsafeBufferPointer<UInt16>) {
    var position = UnsafeRawPointer(arena + offset)
    func next<Element>(_ count: Int) -> UnsafeBufferPointer<Element> {
      defer { position += count &* MemoryLayout<Element>.stride }
      return UnsafeBufferPointer(start: position.assumingMemoryBound(to: Element.self), count: count)
    }
    let header: Header = next(1)[0]
    let glyphs: UnsafeBufferPointer<ShapedGlyph> = next(Int(header.glyphCount))
    let piece = ShapedPiece(cells: next(Int(header.cellCount)), glyphs: glyphs)
    return (header.context, piece, next(Int(header.unitCount)))
  }

  mutating func store(_ piece: ShapedPiece, for word: UnsafeBufferPointer<UInt16>, in context: Context) {
    let (known, hash, slot) = find(word, in: context)
    guard known == nil else { return }
    let mostBytes = 16 * (4 + piece.glyphs.count + piece.cells.count + word.count)
    guard used + mostBytes <= Self.arenaBytes else {
      slots.update(repeating: Slot(hash: 0, place: 0), count: slotCount)
      (used, wordCount) = (0, 0)
      return
    }
    slot.pointee = Slot(hash: hash, place: UInt32(used + 1))
    let header = Header(
      context: context, glyphCount: Int32(piece.glyphs.count), cellCount: Int16(piece.cells.count),
      unitCount: Int16(word.count))
    withUnsafePointer(to: header) { write(UnsafeBufferPointer(start: $0, count: 1)) }
    write(piece.glyphs)
    write(piece.cells)
    write(word)
    used = (used + 7) & ~7
    wordCount += 1
    if wordCount > slotCount / 2, slotCount < Self.mostSlots { grow() }
  }

  private mutating func grow() {
    let grown = ZeroedMemory<Slot>(count: 4 * slotCount, use: .dense)
    let larger = grown.start
    for slot in UnsafeBufferPointer(start: slots, count: slotCount) where slot.place != 0 {
      var index = Int(slot.hash >> 8)
      while larger[index & (4 * slotCount - 1)].place != 0 { index += 1 }
      larger[index & (4 * slotCount - 1)] = slot
    }
    table = grown
    slotCount *= 4
  }

  private mutating func write<Element>(_ elements: UnsafeBufferPointer<Element>) {
    guard let source = elements.baseAddress else { return }
    (arena + used).initializeMemory(as: Element.self, from: source, count: elements.count)
    used += elements.count * MemoryLayout<Element>.stride
  }
}
