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

    fileprivate var seed: UInt64 { font &* 0x9E37_79B9_7F4A_7C15 ^ language }
  }

  /// An entry is a header followed by its glyphs, its cells and its text.
  private struct Header {
    let context: Context
    let glyphCount: Int32
    let cellCount: Int16
    let unitCount: Int16
  }

  private struct Slot {
    var hash: UInt32
    /// One more than the entry's offset in the arena, so that 0 is an empty slot.
    var place: UInt32
  }

  /// Longer stretches seldom come twice.
  static let longestWord: Int = 40
  private static let arenaBytes: Int = 12 << 20
  private static let slotCount: Int = 1 << 17
  /// A bound on probing, so that crafted collisions cost a miss and no more.
  private static let probes: Int = 16

  private let arena: UnsafeMutableRawPointer = .allocate(byteCount: arenaBytes, alignment: 8)
  private let slots: UnsafeMutablePointer<Slot> = zeroedMemory(count: slotCount)
  private var used: Int = 0

  deinit {
    arena.deallocate()
    freeZeroedMemory(slots)
  }

  /// The cached shape of `word`, or else that from `shape`, which is then cached. It is valid until the next call.
  @inline(__always)
  mutating func piece(for word: UnsafeBufferPointer<UInt16>, in context: Context, shape: () -> ShapedPiece)
    -> ShapedPiece
  {
    var mixed = context.seed
    for unit in word { mixed = (mixed ^ UInt64(unit)) &* 0x2545_F491_4F6C_DD1D }
    let hash = UInt32(truncatingIfNeeded: mixed >> 32)
    var slot = slots
    for probe in 0..<Self.probes {
      slot = slots + (Int(hash >> 8) &+ probe) & (Self.slotCount - 1)
      if slot.pointee.place == 0 { break }
      guard slot.pointee.hash == hash else { continue }
      let (stored, piece, text) = entry(at: Int(slot.pointee.place) - 1)
      if stored == context, text.elementsEqual(word) { return piece }
    }
    let piece = shape()
    store(piece, for: word, in: context, hash: hash, at: slot)
    return piece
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

  private mutating func store(
    _ piece: ShapedPiece, for word: UnsafeBufferPointer<UInt16>, in context: Context, hash: UInt32,
    at slot: UnsafeMutablePointer<Slot>
  ) {
    let mostBytes = 16 * (4 + piece.glyphs.count + piece.cells.count + word.count)
    guard used + mostBytes <= Self.arenaBytes else {
      slots.update(repeating: Slot(hash: 0, place: 0), count: Self.slotCount)
      used = 0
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
  }

  private mutating func write<Element>(_ elements: UnsafeBufferPointer<Element>) {
    guard let source = elements.baseAddress else { return }
    (arena + used).initializeMemory(as: Element.self, from: source, count: elements.count)
    used += elements.count * MemoryLayout<Element>.stride
  }
}
