/// Where a box goes that follows a text, such as a message's time.
public struct TrailingBox: Hashable, Sendable {
  /// The box. It ends where the text's widest line does, or further out.
  public let frame: Rect
  /// Whether it shares the last line, or lies under it.
  public let isOnLastLine: Bool
  /// The tight box of the text and this together.
  public let bounds: Rect
}

extension TextLayout {
  /// The tight box of the lines, whatever their alignment, with the quotes, code and tables that they are in.
  ///
  /// Code and rules are as wide as the container. For a bubble that hugs them, lay the text out again at `size.width`.
  /// In the layout that a view's message gives its bubble, the post's embeds count too.
  public var contentBounds: Rect { axes.unsnapped(logicalContentBounds) }

  private func logicalFrame(of block: TextBlock) -> LogicalRect? { frame(of: block).map(axes.logical) }

  private var logicalContentBounds: LogicalRect {
    var drawn = blocks.map { [.code, .table, .rule].contains($0.kind) ? logicalFrame(of: $0) : nil }
    var written = lines.map(\.logicalRect)
    for wide in wideBlocks {
      for line in wide.lines { written[line] = axes.logical(wide.window) }
      for block in wide.blocks { drawn[block] = axes.logical(wide.window) }
    }
    let filled = (written + drawn.compactMap(\.self)).filter { $0.inlineSize > 0 }
    var bounds = filled.reduce(filled.first ?? lines[0].logicalRect) { $0.union($1) }
    func include(inline: Double, block: Double) {
      bounds = bounds.union(LogicalRect(inlineStart: inline, blockStart: block, inlineSize: 0, blockSize: 0))
    }
    include(inline: bounds.inlineStart, block: lines[0].logicalRect.blockStart)
    include(inline: bounds.inlineStart, block: lines[lines.count - 1].logicalRect.blockEnd)
    for quote in blocks where quote.kind == .quote {
      guard let frame = logicalFrame(of: quote) else { continue }
      include(
        inline: direction(of: quote) == .rightToLeft ? frame.inlineEnd : frame.inlineStart, block: frame.blockStart)
    }
    guard let footer = footer.map(axes.logical) else { return bounds }
    return graphemes.count == 0 ? footer : bounds.union(footer)
  }

  /// Tucks a box into the end of the last line if there is room, and otherwise puts it under that line, clear of
  /// any exclusions.
  ///
  /// - Parameter size: The size of the box.
  /// - Parameter gap: The least room between the text and the box.
  /// - Throws: `invalidOption` for a size or a gap that is out of range.
  public func trailingBox(ofSize size: Size, gap: Double = 8) throws(LinkPathError) -> TrailingBox {
    try Limits.checkLength(size.width, "the box's width")
    try Limits.checkLength(size.height, "the box's height")
    try Limits.checkLength(gap, "gap")
    let content = logicalContentBounds
    let last = lines[lines.count - 1]
    let line = last.logicalRect
    let slot = last.box.slot
    let length = axes.turned(size).width
    let thickness = axes.turned(size).height
    let room = slot.isRightToLeft ? line.inlineStart - slot.inlineStart : slot.inlineStart + slot.room - line.inlineEnd
    let isUnbounded = (writingMode.isVertical ? container.height : container.width) == nil
    let endsInPanel = blocks.contains {
      [.code, .table].contains($0.kind) && logicalFrame(of: $0).map { $0.blockEnd >= line.blockEnd } == true
    }
    func box(isOnLastLine: Bool) -> LogicalRect {
      let inline =
        slot.isRightToLeft
        ? min(content.inlineStart, isOnLastLine ? line.inlineStart - gap - length : content.inlineEnd - length)
        : max(content.inlineEnd - length, isOnLastLine ? line.inlineEnd + gap : content.inlineStart)
      let block = isOnLastLine ? max(line.blockEnd - thickness, line.blockStart) : content.blockEnd
      return LogicalRect(
        inlineStart: axes.snapped(inline), blockStart: axes.snapped(block), inlineSize: length, blockSize: thickness)
    }
    func clearStart(of box: LogicalRect) -> Double {
      var exclusions = Exclusions(container.exclusions.map(axes.logical))
      return exclusions.firstClearStart(for: box)
    }
    let tucked = box(isOnLastLine: true)
    let fits =
      (isUnbounded || room + LineRules.tolerance >= gap + length) && !endsInPanel
      && content.blockEnd <= line.blockEnd + LineRules.tolerance && clearStart(of: tucked) == tucked.blockStart
    var frame = box(isOnLastLine: fits)
    frame.blockStart = clearStart(of: frame)
    return TrailingBox(frame: axes.unsnapped(frame), isOnLastLine: fits, bounds: axes.unsnapped(content.union(frame)))
  }
}
