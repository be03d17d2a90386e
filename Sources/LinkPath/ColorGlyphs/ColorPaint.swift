/// Red, green, blue and alpha from 0 to 1, premultiplied.
typealias PaintColor = SIMD4<Float>

/// How a glyph of the COLR table is painted. Lengths are font units, with y growing upward.
indirect enum ColorPaint {
  /// From the bottom up.
  case layers([ColorPaint])
  case solid(PaintColor)
  case gradient(ColorGradient)
  /// A paint that shows only inside a glyph's outline.
  case clipped(ColorPaint, toGlyph: UInt32)
  case transformed(ColorPaint, Transform2D)
  case composite(source: ColorPaint, CompositeMode, backdrop: ColorPaint)

  /// All that it can paint, or `nil` if no glyph gives it a bound.
  func bounds(ofGlyphs glyphBounds: (UInt32) -> Rect?) -> Rect? {
    switch self {
    case .solid, .gradient: nil
    case .clipped(_, let glyph): glyphBounds(glyph)
    case .transformed(let paint, let transform): paint.bounds(ofGlyphs: glyphBounds)?.applying(transform)
    case .layers(let layers): Rect(around: layers.compactMap { $0.bounds(ofGlyphs: glyphBounds) })
    case .composite(let source, _, let backdrop): ColorPaint.layers([backdrop, source]).bounds(ofGlyphs: glyphBounds)
    }
  }
}
