/// Matches the paragraphs of an edited text with those of an earlier layout: the ones before the first difference, and
/// the ones after the last.
struct Reuse {
  private let prepared: [PreparedParagraph]
  private let placed: [PlacedParagraph]
  /// For each paragraph, the position of its twin among those that the earlier layout placed.
  private var twins: [Int32?]
  /// Whether a paragraph in the same room would get the same lines.
  private let keepsLines: Bool

  /// - Parameter keepsLines: False if exclusions could differ.
  init?(of earlier: PreparedParagraphs, placed: [PlacedParagraph], for new: SourceText, keepsLines: Bool) {
    let old = earlier.source
    guard old.options == new.options, old.isolatesLinks == new.isolatesLinks, old.impliedLanguage == new.impliedLanguage
    else { return nil }
    prepared = earlier.paragraphs
    self.placed = placed
    self.keepsLines = keepsLines
    let head = SharedText(old.text, new.text, isFromEnd: false).length
    let count = new.paragraphs.count
    let isAppended = head >= new.paragraphs.range(of: count - 1).lowerBound
    let tail = isAppended ? 0 : SharedText(old.text, new.text, isFromEnd: true).length
    let growth = new.text.graphemes.count - old.text.graphemes.count
    twins = Array(repeating: nil, count: count)
    for index in 0..<count {
      let range = new.paragraphs.range(of: index)
      let isInHead = range.upperBound <= head
      guard isInHead || range.lowerBound >= new.text.graphemes.count - tail else { continue }
      let twin = isInHead ? index : index + old.paragraphs.count - count
      guard placed.indices.contains(twin),
        old.paragraphs.range(of: twin) == range.shifted(by: isInHead ? 0 : -growth),
        (twin == old.paragraphs.count - 1) == (index == count - 1),
        old[twin].direction == new[index].direction
      else { continue }
      twins[index] = Int32(twin)
    }
  }

  func prepared(for index: Int) -> PreparedParagraph? { twins[index].map { prepared[Int($0)] } }

  /// The paragraph's lines, if it was set whole in just this room and still fits.
  func lines(for index: Int, in room: ParagraphRoom, within budget: ParagraphSetter.Budget) -> SetParagraph? {
    guard keepsLines, room.span.end.isFinite, let twin = twins[index].map(Int.init),
      twin < placed.count - 1, placed[twin].room == room
    else { return nil }
    let set = placed[twin].set
    return set.lines.count <= budget.lines && set.blockSize <= budget.blockEnd ? set : nil
  }
}
