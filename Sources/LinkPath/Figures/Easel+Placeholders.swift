extension Easel {
  /// A panel with a symbol, and with as many words as fit: under it, or in a low frame beside it.
  ///
  /// - Parameter corner: The room to leave clear in the bottom corner at the far end.
  func placeholder(_ symbol: Symbol, words: String?, in whole: Rect, leaving corner: Size? = nil) -> Figure {
    var figure = Figure(frame: whole, shapes: [.fill(Outline(whole), colors.panel)])
    var frame = whole
    if let corner, whole.height - corner.height >= 4.2 * em {
      frame.height -= corner.height
    } else if let corner {
      frame.width -= corner.width
      if isMirrored { frame.x += corner.width }
    }
    let (side, scale, margin) = (min(2 * em, 0.8 * frame.height), 0.87, 0.6 * em)
    var center = frame.center
    if let words, frame.height < 4.2 * em, frame.width > 7 * em {
      let count = lineCount(scale: scale, within: frame.height - em / 2).clamped(1, 2)
      let start = side + 2 * margin
      let text = label(words, scale: scale, color: colors.muted, width: frame.width - start - margin, maxLines: count)
      center.x = isMirrored ? frame.maxX - start / 2 : frame.x + start / 2
      figure.add(placed(text, in: frame, start: start, middle: center.y))
    } else if let words, frame.height >= 4.2 * em, frame.width > 4 * em {
      let count = lineCount(scale: scale, within: frame.height - side - 1.5 * margin).clamped(1, 5)
      let width = min(frame.width - 2 * margin, 24 * em)
      let text = label(words, scale: scale, color: colors.muted, width: width, maxLines: count, isCentred: true)
      center.y -= text.frame.height / 2
      figure.add(text.moved(to: Point(x: frame.center.x - text.frame.width / 2, y: center.y + side / 2)))
    }
    figure.shapes += symbol.marks(side: side, at: center, color: colors.muted)
    return figure
  }
}
