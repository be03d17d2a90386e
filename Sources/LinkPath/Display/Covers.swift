/// What of a text is hidden from the reader: its spoilers, or under a content warning all of it.
package struct Covers: Hashable, Sendable {
  package private(set) var hideEverything: Bool
  /// The graphemes of the spoilers that are still covered, in order.
  package private(set) var spoilers: [Range<Int>]
  private let hideTokenSpoilers: Bool

  package init(of text: AttributedText, revealed: Bool = false) {
    hideEverything = !revealed && text.contentWarning != nil
    spoilers = revealed ? [] : text.spoilers(in: 0..<text.graphemes.count)
    hideTokenSpoilers = !revealed
  }

  /// The covered parts of some graphemes.
  package func ranges(in graphemes: Range<Int>) -> [Range<Int>] {
    if hideEverything { return [graphemes] }
    let first = partitionPoint(in: spoilers.indices) { spoilers[$0].upperBound > graphemes.lowerBound }
    return spoilers[first...].prefix { $0.lowerBound < graphemes.upperBound }.map { $0.clamped(to: graphemes) }
  }

  package func uncovered(in graphemes: Range<Int>) -> [Range<Int>] {
    let covered = ranges(in: graphemes)
    let starts = [graphemes.lowerBound] + covered.map(\.upperBound)
    return zip(starts, covered.map(\.lowerBound) + [graphemes.upperBound]).compactMap { $0 < $1 ? $0..<$1 : nil }
  }

  package mutating func liftWarning() { hideEverything = false }

  package mutating func revealSpoiler(at grapheme: Int) { spoilers.removeAll { $0.contains(grapheme) } }

  func hide(_ run: GlyphRun) -> Bool {
    guard !hideEverything, run.style.isSpoiler == true else { return hideEverything }
    if run.isToken { return hideTokenSpoilers }
    return !ranges(in: run.graphemes).isEmpty
  }
}
