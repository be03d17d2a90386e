import LinkPathPlatform

/// Shaped words in font units, so that one entry serves every size. When its fixed memory is full, it starts again.
///
/// Entries lie end to end in the first `used` bytes of the arena, each aligned for its header. An entry is a header,
/// its glyphs, its cells and its text, in that order, in which each part's alignment also suits the next.
struct WordCache: ~Copyable {
  private struct Header {
    let glyphCount: Int32
    let cellCount: UInt8
    let unitCount: UInt8
    let plan: PlanID
  }

  struct Slot {
    var hash: UInt32 = 0
    /// One more than the entry's offset in the arena, so that 0 is an empty slot.
    var place: UInt32 = 0

    /// Where probing starts. The hash's lowest bits are its weakest.
    static func home(of hash: UInt32) -> Int { Int(hash >> 8) }
  }

  /// In code units. Longer stretches seldom come twice.
  static let longestWord: Int = 64
  /// A bound on probing, so that crafted collisions cost a miss and no more.
  private static let probes: Int = 16
  private static let growth: Int = 4

  private let arena: ZeroedMemory<UInt8>
  private let mostSlots: Int
  /// It starts small, as a sparse table would touch a new page for every word.
  private var slots: ZeroedMemory<Slot>
  private var wordCount: Int = 0
  private var used: Int = 0

  /// - Parameter slotCounts: The table's first size and its largest, both powers of two.
  init(arenaBytes: Int = 12 << 20, slotCounts: ClosedRange<Int> = (1 << 11)...(1 << 17)) {
    assert(slotCounts.lowerBound.nonzeroBitCount == 1 && arenaBytes < UInt32.max)
    arena = ZeroedMemory(count: arenaBytes, use: .growing)
    slots = ZeroedMemory(count: slotCounts.lowerBound, use: .dense)
    mostSlots = slotCounts.upperBound
  }

  /// The cached shape of `word`, valid until the next is stored.
  @inline(__always)
  func piece(for word: UnsafeBufferPointer<UInt16>, plan: PlanID) -> ShapedPiece? {
    find(word, plan: plan).piece
  }

  mutating func store(_ piece: ShapedPiece, for word: UnsafeBufferPointer<UInt16>, plan: PlanID) {
    assert(word.count <= Self.longestWord && piece.cells.count <= word.count)
    let (known, hash, slot) = find(word, plan: plan)
    guard known == nil else { return }
    let size = Self.size(glyphs: piece.glyphs.count, cells: piece.cells.count, units: word.count)
    guard used + size <= arena.count else { return removeAll() }

    let end = used + size
    slot.pointee = Slot(hash: hash, place: UInt32(used + 1))
    let header = Header(
      glyphCount: Int32(piece.glyphs.count), cellCount: UInt8(piece.cells.count), unitCount: UInt8(word.count),
      plan: plan)
    UnsafeMutableRawPointer(arena.pointer(to: used)).initializeMemory(as: Header.self, to: header)
    used += MemoryLayout<Header>.stride
    write(piece.glyphs)
    write(piece.cells)
    write(word)
    assert(used <= end)
    used = end
    wordCount += 1
    if wordCount > slots.count / 2, slots.count < mostSlots { grow() }
  }

  private static func size(glyphs: Int, cells: Int, units: Int) -> Int {
    let bytes =
      MemoryLayout<Header>.stride + glyphs * MemoryLayout<ShapedGlyph>.stride + cells * MemoryLayout<ShapedCell>.stride
      + units * MemoryLayout<UInt16>.stride
    let alignment = MemoryLayout<Header>.alignment
    return (bytes + alignment - 1) / alignment * alignment
  }

  /// The word's shape if it is known, and otherwise the slot that it would take.
  @inline(__always)
  private func find(_ word: UnsafeBufferPointer<UInt16>, plan: PlanID) -> (
    piece: ShapedPiece?, hash: UInt32, slot: UnsafeMutablePointer<Slot>
  ) {
    var mixed = UInt64(plan.number) &* Mixing.golden
    for unit in word { mixed = (mixed ^ UInt64(unit)) &* Mixing.xorshift }
    let hash = UInt32(truncatingIfNeeded: mixed >> 32)
    var slot = slots.start
    for probe in 0..<Self.probes {
      slot = slots.pointer(to: (Slot.home(of: hash) &+ probe) & (slots.count &- 1))
      if slot.pointee.place == 0 { break }
      guard slot.pointee.hash == hash else { continue }
      let entry = entry(at: Int(slot.pointee.place) - 1)
      guard entry.plan == plan, entry.text.count == word.count else { continue }
      // With no early exit, this is compiled to vector instructions.
      var difference: UInt16 = 0
      for index in word.indices { difference |= entry.text[index] ^ word[index] }
      if difference == 0 { return (entry.piece, hash, slot) }
    }
    return (nil, hash, slot)
  }

  @inline(__always)
  private func entry(at offset: Int) -> (plan: PlanID, piece: ShapedPiece, text: UnsafeBufferPointer<UInt16>) {
    assert(offset < used && offset.isMultiple(of: MemoryLayout<Header>.alignment))
    var position = UnsafeRawPointer(arena.pointer(to: offset))
    func next<Element>(_ count: Int) -> UnsafeBufferPointer<Element> {
      defer { position += count &* MemoryLayout<Element>.stride }
      return UnsafeBufferPointer(start: position.assumingMemoryBound(to: Element.self), count: count)
    }
    let header: Header = next(1)[0]
    let glyphs: UnsafeBufferPointer<ShapedGlyph> = next(Int(header.glyphCount))
    let piece = ShapedPiece(cells: next(Int(header.cellCount)), glyphs: glyphs)
    return (header.plan, piece, next(Int(header.unitCount)))
  }

  private mutating func write<Element>(_ elements: UnsafeBufferPointer<Element>) {
    guard let source = elements.baseAddress, !elements.isEmpty else { return }
    assert(used.isMultiple(of: MemoryLayout<Element>.alignment))
    UnsafeMutableRawPointer(arena.pointer(to: used)).initializeMemory(
      as: Element.self, from: source, count: elements.count)
    used += elements.count * MemoryLayout<Element>.stride
  }

  private mutating func removeAll() {
    slots.start.update(repeating: Slot(), count: slots.count)
    used = 0
    wordCount = 0
  }

  private mutating func grow() {
    let larger = ZeroedMemory<Slot>(count: Self.growth * slots.count, use: .dense)
    let mask = larger.count - 1
    for slot in UnsafeBufferPointer(start: slots.start, count: slots.count) where slot.place != 0 {
      var index = Slot.home(of: slot.hash)
      while larger.pointer(to: index & mask).pointee.place != 0 { index += 1 }
      larger.pointer(to: index & mask).pointee = slot
    }
    slots = larger
  }
}
