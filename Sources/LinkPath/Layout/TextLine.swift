/// One line of a layout.
public struct TextLine: Sendable {
  fileprivate let layout: TextLayout
  /// The line's position in the layout, from 0.
  public let index: Int

  /// Its text, with hanging spaces and the line end.
  public var range: Range<String.Index> { layout.text.graphemes.indices(layout.lineBoxes[index].range) }
  /// The box around what it shows. Hanging spaces lie outside it.
  public var rect: Rect { layout.lineBoxes[index].rect }
  /// The y of its baseline.
  public var baseline: Double { layout.lineBoxes[index].baseline }
  /// The direction of its paragraph, never `auto`.
  public var direction: WritingDirection { layout.lineBoxes[index].isRightToLeft ? .rightToLeft : .leftToRight }

  /// Its glyphs from left to right, the token's included.
  ///
  /// Each glyph comes once: a ligature that spans two styles or links is in the run where it starts.
  public var runs: [GlyphRun] { layout.runs(onLine: index, ligatures: .whole) }
}

extension TextLayout {
  /// The lines of a layout, made as they are asked for.
  public struct Lines: RandomAccessCollection, Sendable {
    let layout: TextLayout

    /// Always 0.
    public var startIndex: Int { 0 }
    /// The number of lines.
    public var endIndex: Int { layout.lineBoxes.count }

    /// The line at `position`, which must be a valid index.
    public subscript(position: Int) -> TextLine {
      precondition(indices.contains(position), "Index out of range")
      return TextLine(layout: layout, index: position)
    }
  }
}
