/// A container along the logical axes.
struct Page {
  let axes: WritingAxes
  /// What the insets leave of the inline axis.
  let column: InlineSpan
  /// What they leave of the block axis. The end is infinite if there is no bound.
  let blockStart: Double
  let blockEnd: Double
  let exclusions: [LogicalRect]

  init(_ container: borrowing Container) {
    let insets = container.insets
    axes = WritingAxes(pixelScale: container.pixelScale)
    column = InlineSpan(start: insets.left, end: container.width.map { $0 - insets.right } ?? .infinity)
    blockStart = insets.top
    blockEnd = container.height.map { $0 - insets.bottom } ?? .infinity
    exclusions = container.exclusions.isEmpty ? [] : container.exclusions.map(axes.logical)
  }

  var slots: SlotProvider { SlotProvider(column: column, exclusions: Exclusions(exclusions)) }

  /// The size of some content with the insets around it.
  func size(of placement: borrowing Placement, insets: Insets) -> Size {
    func roundedUp(_ length: Double) -> Double {
      axes.pixelScale.map { (length * $0 - 1e-6).rounded(.up) / $0 } ?? length
    }
    return Size(
      width: roundedUp(placement.inlineSize + insets.left + insets.right),
      height: roundedUp(placement.blockSize + insets.top + insets.bottom))
  }
}

extension LineRules {
  init(for text: CheckedText, in container: borrowing Container) {
    let face = text.primaryFace
    self.init(
      alignment: container.alignment,
      tabInterval: container.tabWidth ?? 8 * face.spaceAdvance * text.options.fontSize / face.shapingEm,
      keepsKerningWithSpace: text.options.lineBreaks == .browser, balances: container.wrapStyle == .balance)
  }
}
