/// How much of a line's size each run needs.
struct LineMetrics {
  /// What an empty line of the base style takes.
  let strut: LineExtent
  private let baseSize: Double
  let isFixed: Bool
  let isVertical: Bool

  init(primaryFace: FontFace, options: borrowing TextOptions) {
    isVertical = options.writingMode.isVertical
    var strut = Self.natural(primaryFace.metrics, size: options.fontSize).centred(if: isVertical)
    if let fixed = options.fixedLineHeight {
      // As in CSS, the leading is split evenly.
      strut.over += (fixed - strut.size) / 2
      strut.under = fixed - strut.over
    }
    self.strut = strut
    baseSize = options.fontSize
    isFixed = options.fixedLineHeight != nil
  }

  func extent(ofTextWith own: FontMetrics, primary: FontMetrics, size: Double, rise: Double) -> LineExtent {
    guard isFixed else {
      let extent = Self.natural(own, size: size).centred(if: isVertical).union(
        Self.natural(primary, size: size).centred(if: isVertical))
      return LineExtent(over: extent.over + rise, under: extent.under - rise)
    }
    let growth = max(size / baseSize, 1)
    return LineExtent(over: strut.over * growth, under: strut.under * growth)
  }

  private static func natural(_ metrics: FontMetrics, size: Double) -> LineExtent {
    LineExtent(
      over: (metrics.ascent + metrics.lineGap / 2) * size, under: (metrics.descent + metrics.lineGap / 2) * size)
  }
}

extension AttachmentBox {
  /// In a vertical line it stays upright, on the line's middle.
  func measured(em: Double, isVertical: Bool) -> (width: Double, extent: LineExtent) {
    let factor = unit == .em ? em : 1
    if isVertical { return (height * factor, LineExtent(over: width * factor / 2, under: width * factor / 2)) }
    return (width * factor, LineExtent(over: (height - descent) * factor, under: descent * factor))
  }
}
