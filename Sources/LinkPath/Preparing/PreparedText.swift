/// Text that has been shaped but not yet broken into lines. Laying it out again is far cheaper than preparing it.
public struct PreparedText: Sendable {
  let store: ParagraphStore

  package var engine: LayoutEngine { store.engine }

  /// The text that was prepared.
  public var text: AttributedText { store.text }
  /// The options that it was prepared with.
  public var options: TextOptions { store.checked.options }
  /// The text's own warnings, and those about missing glyphs and families.
  public var warnings: [LinkPathWarning] { store.warnings(ofParagraphs: 0..<store.count) }

  /// The narrowest width, without insets, at which no word is broken inside.
  ///
  /// - Complexity: O(*n*).
  public var minimumWidth: Double { BlockPlacer.widestLine(of: store, within: 0) }

  /// The width, without insets, at which only line ends break lines.
  ///
  /// - Complexity: O(*n*).
  public var maximumWidth: Double { BlockPlacer.widestLine(of: store, within: nil) }

  /// Breaks the text into lines in `container`. Only line edges that HarfBuzz marks as unsafe are shaped again.
  ///
  /// - Throws: `invalidOption` or `limitExceeded` for a container that is out of range.
  /// - Complexity: O(*n*).
  public func layout(in container: Container) throws(LinkPathError) -> TextLayout {
    try container.validate()
    return try TextLayout(store, in: container)
  }
}
