/// What has been done to a row that outlives its layouts. Most rows have none.
final class ReaderNotes {
  var revealedSpoilers: Set<Range<Int>> = []
  var liftedWarning: String?
  /// By each cover of its embeds that the reader has lifted, what that hid.
  var revealedEmbeds: [EmbedCovers: Set<String>] = [:]
  var isExpanded: Bool = false
  /// How far each wide block has been moved to the right, by its first grapheme.
  var shifts: [Int: Double] = [:]
  /// The graphemes that the host has highlighted.
  var highlights: [Range<Int>] = []

  /// A spoiler with other words or another warning is covered, whatever was revealed before.
  func covers(of text: AttributedText) -> Covers {
    var covers = Covers(of: text)
    if liftedWarning == text.contentWarning { covers.liftWarning() }
    for spoiler in covers.spoilers.filter(revealedSpoilers.contains) { covers.revealSpoiler(at: spoiler.lowerBound) }
    return covers
  }

  /// - Parameter isPlaced: Placed texts are often named by their positions, so that a post that is merely alike takes
  ///   the id. It must not take what the reader has revealed too.
  func follow(_ change: TextChange, isPlaced: Bool) {
    highlights = highlights.compactMap(change.intact)
    revealedSpoilers = isPlaced && !change.onlyAppends ? [] : Set(revealedSpoilers.compactMap(change.intact))
    shifts = Dictionary(shifts.map { (change.start(at: $0), $1) }) { first, _ in first }
    guard liftedWarning != nil || isExpanded, !(isPlaced ? change.onlyAppends : change.keepsMost) else { return }
    (liftedWarning, isExpanded) = (nil, false)
  }
}

extension Row {
  func covers(of text: AttributedText) -> Covers { notes?.covers(of: text) ?? Covers(of: text) }

  /// Other media, or another quote, is covered whatever was revealed before.
  func revealed(in text: AttributedText) -> EmbedCovers {
    guard let notes, text.hasEmbeds else { return [] }
    return notes.revealedEmbeds.filter { text.embeds.hidden(by: $0).isSubset(of: $1) }.keys.reduce([]) { $0.union($1) }
  }

  /// The text to copy for some graphemes, or for all. What is covered is left out.
  func copiedText(of graphemes: Range<Int> = 0..<Int.max) -> String {
    let text = content
    return covers(of: text).uncovered(in: graphemes.clamped(to: 0..<text.graphemes.count)).map(text.copiedText).joined()
  }
}

extension Embeds {
  /// Names for all that a cover hides. They stay the same through a change of anything else, such as a poll's counts.
  func hidden(by cover: EmbedCovers) -> Set<String> {
    guard cover == .media else {
      guard let text = quote?.text else { return [] }
      return text.embeds.hidden(by: .media).union(
        [text.string, text.contentWarning ?? ""] + text.embeds.pictureNames(revealed: true))
    }
    let files = media.filter(\.isSensitive).map { $0.imageName ?? $0.url ?? $0.id ?? $0.description ?? "" }
    return Set(files + (linkCard?.isSensitive == true ? [linkCard?.imageName ?? linkCard?.url ?? ""] : []))
  }
}
