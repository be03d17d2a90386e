/// Matches the paragraphs of an edited text with those of an earlier layout: the ones before the first difference, and
/// the ones after the last.
struct Reuse {
  private let earlier: TextLayout.Storage
  /// For each paragraph, the position of its twin among those that the earlier layout placed.
  private var twins: [Int32?]
  /// Whether a paragraph in the same room would get the same lines and targets.
  private let keepsLines: Bool

  init?(of layout: TextLayout, for new: CheckedText, in container: borrowing Container) {
    let old = layout.storage.store.checked
    guard old.options == new.options, old.impliedLanguage == new.impliedLanguage else { return nil }
    earlier = layout.storage
    keepsLines =
      container.exclusions.isEmpty && earlier.container.exclusions.isEmpty
      && container.rectHeight == earlier.container.rectHeight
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
    let isWhole = twin < earlier.paragraphs.count - 1
    return isWhole && earlier.paragraphs[twin].room == room
      ? (earlier.paragraphs[twin].set, earlier.paragraphs[twin].targets) : nil
  }
}
