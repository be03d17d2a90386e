extension Scene {
  /// Bounds with room for all that a layout's scene is likely to hold, found without gathering its glyphs.
  static func generousBounds(of layout: TextLayout, options: PictureOptions) -> Rect {
    var bounds = layout.contentBounds.union(
      Rect(x: 0, y: 0, width: layout.containerSize.width, height: layout.containerSize.height))
    var thickestLine = 0.0
    for line in layout.lines {
      bounds = bounds.union(line.rect)
      thickestLine = max(thickestLine, layout.axes.turned(line.rect.size).height)
    }
    let ink = max(thickestLine, layout.fontSize)
    let padding = options.bubbleStyle.padding
    bounds = bounds.outsetBy(dx: max(ink, padding.width), dy: max(ink, padding.height))
    let masthead = masthead(over: layout, options: options)
    if masthead.height > 0 {
      bounds = bounds.union(Rect(x: 0, y: bounds.y - masthead.height, width: masthead.width, height: masthead.height))
    }
    guard options.view == .debug else { return bounds }
    return bounds.union(Rect(x: bounds.x, y: bounds.maxY, width: ink + legendSize.width, height: legendSize.height))
  }
}
