/// How many graphemes two texts share at one end, with all that preparing them and finding their links reads.
struct SharedText {
  private let isFromEnd: Bool
  private let oldCount: Int
  private let newCount: Int
  private(set) var length: Int

  init(_ old: AttributedText, _ new: AttributedText, isFromEnd: Bool) {
    self.isFromEnd = isFromEnd
    oldCount = old.graphemes.count
    newCount = new.graphemes.count
    let units = old.graphemes.units.sharedCount(with: new.graphemes.units, isFromEnd: isFromEnd)
    func graphemes(in text: Graphemes) -> Int {
      // What follows the shared units may still belong to their last grapheme.
      guard isFromEnd else { return text.boundary(atOrAfter: units, in: .utf16) - 1 }
      return text.count - text.boundary(atOrAfter: text.units.count - units, in: .utf16)
    }
    length = min(graphemes(in: old.graphemes), graphemes(in: new.graphemes))
    guard length > 0 else { return }
    shorten(old.styleRunRanges, new.styleRunRanges, mayBeCut: true) {
      old.styleRuns[$0].isPlain ? new.styleRuns[$1].isPlain : old.styleRuns[$0].style == new.styleRuns[$1].style
    }
    shorten(old.linkRanges, new.linkRanges) { old.links[$0].kind == new.links[$1].kind }
    shorten(old.attachments.map(\.graphemes), new.attachments.map(\.graphemes)) {
      old.attachments[$0].box == new.attachments[$1].box
    }
    shorten(old.rubies.map(\.graphemes), new.rubies.map(\.graphemes)) {
      old.rubies[$0].annotation == new.rubies[$1].annotation
    }
    shorten(old.isolates.map(\.range), new.isolates.map(\.range)) {
      old.isolates[$0].isolation == new.isolates[$1].isolation
    }
  }

  /// Stops the shared stretch before the first span that differs.
  ///
  /// - Parameter mayBeCut: Whether two spans that differ only in how far they reach are alike up to the nearer end.
  @inline(__always)
  private mutating func shorten(
    _ olds: [Range<Int>], _ news: [Range<Int>], mayBeCut: Bool = false, areAlike: (Int, Int) -> Bool
  ) {
    let isFromEnd = isFromEnd
    func position(_ step: Int, in spans: [Range<Int>]) -> Int { isFromEnd ? spans.count - 1 - step : step }
    func reach(_ step: Int, in spans: [Range<Int>], count: Int) -> Range<Int> {
      let own = spans[position(step, in: spans)]
      return isFromEnd ? count - own.upperBound..<count - own.lowerBound : own
    }
    var step = 0
    while step < min(olds.count, news.count) {
      let first = reach(step, in: olds, count: oldCount)
      let second = reach(step, in: news, count: newCount)
      guard first.lowerBound == second.lowerBound, areAlike(position(step, in: olds), position(step, in: news)) else {
        break
      }
      if first != second, mayBeCut {
        length = min(length, first.upperBound, second.upperBound)
        return
      }
      if first != second { break }
      step += 1
    }
    for later in step..<olds.count { length = min(length, reach(later, in: olds, count: oldCount).lowerBound) }
    for later in step..<news.count { length = min(length, reach(later, in: news, count: newCount).lowerBound) }
  }
}

extension AttributedText {
  // Reading by position copies no link and no style.
  fileprivate var styleRunRanges: [Range<Int>] { styleRuns.indices.map { styleRuns[$0].range } }
  fileprivate var linkRanges: [Range<Int>] { links.indices.map { links[$0].graphemes } }
}
