extension TextLayout {
  /// What shows of a link's text, with an ellipsis for the part that truncation has cut.
  package func shownText(of link: TextLink) -> String {
    let whole = link.graphemes
    guard let cut = hidden?.clamped(to: whole), !cut.isEmpty else { return String(link.text) }
    let before = text.graphemes.substring(whole.lowerBound..<cut.lowerBound)
    return "\(before)…\(text.graphemes.substring(cut.upperBound..<whole.upperBound))"
  }

  /// The container's size, with that of the text where the container has none.
  package var containerSize: Size {
    Size(width: container.width ?? size.width, height: footer == nil ? container.height ?? size.height : size.height)
  }

  /// - Parameter indices: At least one.
  package func graphemes(onLines indices: Range<Int>) -> Range<Int> {
    lines[indices.lowerBound].graphemes.lowerBound..<lines[indices.upperBound - 1].graphemes.upperBound
  }

  /// The line through one of this layout's runs. It too follows the primary face.
  func strikethrough(of run: GlyphRun) -> Rect {
    let metrics = primaryFace.metrics
    var rect = axes.logical(run.rect)
    rect.blockSize = metrics.underlineThickness * run.fontSize
    let rise = writingMode.isVertical ? 0 : metrics.strikethroughOffset * run.fontSize
    rect.blockStart = axes.across(run.baseline) - rise - rect.blockSize / 2
    return axes.unsnapped(rect)
  }
}
