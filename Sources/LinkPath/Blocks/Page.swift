/// A container along the logical axes.
struct Page {
  let axes: WritingAxes
  /// What the insets leave of the inline axis.
  let column: InlineSpan
  /// What they leave of the block axis. The end is infinite if there is no bound.
  let blockStart: Double
  let blockEnd: Double
  let exclusions: [LogicalRect]

  init(_ container: borrowing Container, mode: WritingMode = .horizontal) {
    let insets = container.insets
    let across = InlineSpan(start: insets.left, end: container.width.map { $0 - insets.right } ?? .infinity)
    let down = InlineSpan(start: insets.top, end: container.height.map { $0 - insets.bottom } ?? .infinity)
    let backward = InlineSpan(start: insets.right, end: container.width.map { $0 - insets.left } ?? .infinity)
    let block = mode == .horizontal ? down : mode == .verticalLeftToRight ? across : backward
    var axes = WritingAxes(mode: mode, pixelScale: container.pixelScale)
    axes.rightEdge = axes.snapped(container.width ?? 0)
    self.axes = axes
    column = mode.isVertical ? down : across
    blockStart = block.start
    blockEnd = block.end
    exclusions = container.exclusions.isEmpty ? [] : container.exclusions.map(axes.logical)
  }

  var slots: SlotProvider { SlotProvider(column: column, exclusions: Exclusions(exclusions)) }

  /// The size of some content with the insets around it.
  func size(of placement: borrowing Placement, insets: Insets) -> Size {
    func roundedUp(_ length: Double) -> Double {
      axes.pixelScale.map { (length * $0 - 1e-6).rounded(.up) / $0 } ?? length
    }
    let content = axes.turned(Size(width: placement.inlineSize, height: placement.blockSize))
    return Size(
      width: roundedUp(content.width + insets.left + insets.right),
      height: roundedUp(content.height + insets.top + insets.bottom))
  }
}

extension LineRules {
  init(for text: CheckedText, in container: borrowing Container) {
    let face = text.primaryFace
    self.init(
      alignment: container.alignment,
      tabInterval: container.tabWidth ?? 8 * face.spaceAdvance * text.options.fontSize / face.shapingEm,
      followsBrowser: text.options.lineBreaks == .browser, balances: container.wrapStyle == .balance)
  }
}
