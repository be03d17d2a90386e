/// A text without its table of graphemes, which takes ten times the memory of its string and is quick to make again.
package struct PackedText: Sendable {
  package let string: String
  private var attributes: AttributedText

  package init(_ text: AttributedText) {
    string = text.string
    attributes = text
    attributes.graphemes = .empty
    if !text.isStyled { attributes.dropStyles() }
  }

  /// Whether it has a link, a cover or embeds.
  package var hasTargets: Bool {
    !attributes.links.isEmpty || !attributes.spoilers.isEmpty || attributes.contentWarning != nil
      || attributes.hasEmbeds
  }

  package var unpacked: AttributedText {
    var text = attributes
    // The string has been within the limits once.
    guard let graphemes = try? Graphemes(string) else { return text }
    text.graphemes = graphemes
    if text.styleRuns.isEmpty { text.setStyles([]) }
    return text
  }
}
