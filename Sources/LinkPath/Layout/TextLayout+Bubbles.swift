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
  public var contentBounds: Rect {
    let drawn = blocks.filter { [.code, .table, .rule].contains($0.kind) }.compactMap(frame(of:))
    var bounds =
      (lines.map(\.rect) + drawn).filter { $0.width > 0 }.reduce(nil as Rect?) { $0?.union($1) ?? $1 } ?? lines[0].rect
    func include(x: Double, y: Double) { bounds = bounds.union(Rect(x: x, y: y, width: 0, height: 0)) }
    include(x: bounds.x, y: lines[0].rect.y)
    include(x: bounds.x, y: lines[lines.count - 1].rect.maxY)
    for quote in blocks where quote.kind == .quote {
      if let frame = frame(of: quote) {
        include(x: direction(of: quote) == .rightToLeft ? frame.maxX : frame.x, y: frame.y)
      }
    }
    return bounds
  }

  /// Tucks a box into the end of the last line if there is room, and otherwise puts it under that line.
  ///
  /// - Parameter size: The size of the box.
  /// - Parameter gap: The least room between the text and the box.
  /// - Throws: `invalidOption` for a size or a gap that is out of range.
  public func trailingBox(ofSize size: Size, gap: Double = 8) throws(LinkPathError) -> TrailingBox {
    try Limits.checkLength(size.width, "the box's width")
    try Limits.checkLength(size.height, "the box's height")
    try Limits.checkLength(gap, "gap")
    let content = contentBounds
    let line = lines[lines.count - 1]
    let isRightToLeft = line.direction == .rightToLeft
    let slot = line.box.slot
    let room = isRightToLeft ? line.rect.x - slot.inlineStart : slot.inlineStart + slot.room - line.rect.maxX
    let endsInPanel = blocks.contains {
      [.code, .table].contains($0.kind) && frame(of: $0).map { $0.maxY >= line.rect.maxY } == true
    }
    let fits =
      (container.width == nil || room + LineRules.tolerance >= gap + size.width) && !endsInPanel
      && content.maxY <= line.rect.maxY + LineRules.tolerance
    let x =
      isRightToLeft
      ? min(content.x, fits ? line.rect.x - gap - size.width : content.maxX - size.width)
      : max(content.maxX - size.width, fits ? line.rect.maxX + gap : content.x)
    let y = fits ? max(line.rect.maxY - size.height, line.rect.y) : content.maxY
    let box = Rect(x: axes.snapped(x), y: axes.snapped(y), width: size.width, height: size.height)
    return TrailingBox(frame: box, isOnLastLine: fits, bounds: content.union(box))
  }
}
