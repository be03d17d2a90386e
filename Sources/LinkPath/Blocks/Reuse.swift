/// Matches the paragraphs of an edited text with those of an earlier layout: the ones before the first difference, and
/// the ones after the last.
struct Reuse {
  private let earlier: TextLayout.Storage
  /// For each paragraph, the position of its twin among those that the earlier layout placed.
  private var twins: [Int32?]
  /// Whether a paragraph in the same room would get the same lines and targets.
  private let keepsLines: Bool

  init?(of layout: TextLayout, for new: borrowing CheckedText, in container: borrowing Container) {
    let old = layout.storage.store.checked
    guard old.options == new.options else { return nil }
    earlier = layout.storage
    keepsLines =
      container.exclusions.isEmpty && earlier.container.exclusions.isEmpty
      && container.rectHeight == earlier.container.rectHeight
    let head = SharedText(old.text, new.text, isFromEnd: false).length
    let tail = SharedText(old.text, new.text, isFromEnd: true).length
    let count = new.paragraphs.count
    let growth = new.text.graphemes.count - old.text.graphemes.count
    twins = Array(repeating: nil, count: count)
    for index in 0..<count {
      let range = new.paragraphs.range(of: index)
      let isInHead = range.upperBound <= head
      guard isInHead || range.lowerBound >= new.text.graphemes.count - tail else { continue }
      let twin = isInHead ? index : index + old.paragraphs.count - count
      guard earlier.paragraphs.indices.contains(twin),
        old.paragraphs.range(of: twin) == range.shifted(by: isInHead ? 0 : -growth),
        (twin == old.paragraphs.count - 1) == (index == count - 1),
        old.direction(ofParagraph: twin) == new.direction(ofParagraph: index)
      else { continue }
      twins[index] = Int32(twin)
    }
  }

  func prepared(for index: Int) -> PreparedParagraph? { twins[index].map { earlier.paragraphs[Int($0)].set.prepared } }

  /// The paragraph's lines and targets, if it was set whole in just this room.
  func lines(for index: Int, in room: ParagraphRoom) -> (set: SetParagraph, targets: HitTargets?)? {
    guard keepsLines, room.span.end.isFinite, let twin = twins[index].map(Int.init) else { return nil }
    let placed = earlier.paragraphs[twin]
    let isWhole = twin < earlier.paragraphs.count - 1
    return isWhole && placed.room == room ? (placed.set, placed.targets) : nil
  }
}

/// How many graphemes two texts share at one end, with all that preparing them and finding their links reads.
private struct SharedText {
  private let old: AttributedText
  private let new: AttributedText
  private let isFromEnd: Bool
  private(set) var length: Int = 0

  init(_ old: AttributedText, _ new: AttributedText, isFromEnd: Bool) {
    self.old = old
    self.new = new
    self.isFromEnd = isFromEnd
    length = min(sharedGraphemes(in: old), sharedGraphemes(in: new))
    guard length > 0 else { return }
    shorten(old.styleRuns, new.styleRuns, range: { $0.range }, mayBeCut: true) { $0.style == $1.style }
    shorten(old.links, new.links, range: { $0.graphemes }) { _, _ in true }
    shorten(old.attachments, new.attachments, range: { $0.graphemes }) { $0.box == $1.box }
    shorten(old.isolates, new.isolates, range: { $0.range }) { $0.direction == $1.direction }
  }

  private func sharedGraphemes(in text: borrowing AttributedText) -> Int {
    let graphemes = text.graphemes
    let units = old.graphemes.units.sharedCount(with: new.graphemes.units, isFromEnd: isFromEnd)
    guard isFromEnd else { return graphemes.boundary(atOrAfter: units, in: .utf16) - 1 }
    return graphemes.count - graphemes.boundary(atOrAfter: graphemes.units.count - units, in: .utf16)
  }

  /// Stops the shared stretch before the first span that differs.
  ///
  /// - Parameter mayBeCut: Whether two spans that differ only in how far they reach are alike up to the nearer end.
  @inline(__always)
  private mutating func shorten<Span>(
    _ olds: [Span], _ news: [Span], range: (Span) -> Range<Int>, mayBeCut: Bool = false, areAlike: (Span, Span) -> Bool
  ) {
    let isFromEnd = isFromEnd
    let oldCount = old.graphemes.count
    let newCount = new.graphemes.count
    func position(_ step: Int, in spans: [Span]) -> Int { isFromEnd ? spans.count - 1 - step : step }
    func reach(_ step: Int, in spans: [Span], count: Int) -> Range<Int> {
      let own = range(spans[position(step, in: spans)])
      return isFromEnd ? count - own.upperBound..<count - own.lowerBound : own
    }
    var step = 0
    while step < min(olds.count, news.count) {
      let first = reach(step, in: olds, count: oldCount)
      let second = reach(step, in: news, count: newCount)
      guard first.lowerBound == second.lowerBound,
        areAlike(olds[position(step, in: olds)], news[position(step, in: news)])
      else { break }
      if first != second, mayBeCut { return length = min(length, first.upperBound, second.upperBound) }
      if first != second { break }
      step += 1
    }
    for later in step..<olds.count { length = min(length, reach(later, in: olds, count: oldCount).lowerBound) }
    for later in step..<news.count { length = min(length, reach(later, in: news, count: newCount).lowerBound) }
  }
}

extension [UInt16] {
  /// How many units both have alike at one end.
  fileprivate func sharedCount(with other: [UInt16], isFromEnd: Bool) -> Int {
    typealias Chunk = SIMD16<UInt16>
    let most = Swift.min(count, other.count)
    var shared = 0
    func offset(of length: Int, among count: Int) -> Int { isFromEnd ? count - shared - length : shared }
    withUnsafeBytes { first in
      other.withUnsafeBytes { second in
        func chunk(of bytes: UnsafeRawBufferPointer, among count: Int) -> Chunk {
          bytes.loadUnaligned(
            fromByteOffset: offset(of: Chunk.scalarCount, among: count) * MemoryLayout<UInt16>.size, as: Chunk.self)
        }
        while shared + Chunk.scalarCount <= most,
          chunk(of: first, among: count) == chunk(of: second, among: other.count)
        {
          shared += Chunk.scalarCount
        }
      }
    }
    while shared < most, self[offset(of: 1, among: count)] == other[offset(of: 1, among: other.count)] { shared += 1 }
    return shared
  }
}
