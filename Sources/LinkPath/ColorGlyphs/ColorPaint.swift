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
  /// One that shows only inside a clip box.
  case boxed(ColorPaint, Rect)
  case transformed(ColorPaint, Transform2D)
  case composite(source: ColorPaint, CompositeMode, backdrop: ColorPaint)

  /// How far a paint reaches.
  enum Reach {
    case nowhere
    case within(Rect)
    case everywhere

    func union(_ other: Reach) -> Reach {
      switch (self, other) {
      case (.within(let own), .within(let rect)): .within(own.union(rect))
      case (.nowhere, _), (_, .everywhere): other
      default: self
      }
    }

    func intersection(_ other: Reach) -> Reach {
      switch (self, other) {
      case (.within(let own), .within(let rect)): own.intersection(rect).map(Reach.within) ?? .nowhere
      case (.everywhere, _), (_, .nowhere): other
      default: self
      }
    }
  }

  /// By the specification's rules of boundedness. A glyph that reaches everywhere must not be drawn.
  func reach(ofGlyphs glyphBounds: (UInt32) -> Rect?) -> Reach {
    switch self {
    case .solid, .gradient: return .everywhere
    case .clipped(_, let glyph): return glyphBounds(glyph).map(Reach.within) ?? .nowhere
    case .boxed(let paint, let box): return paint.reach(ofGlyphs: glyphBounds).intersection(.within(box))
    case .transformed(let paint, let transform):
      let own = paint.reach(ofGlyphs: glyphBounds)
      return if case .within(let rect) = own { .within(rect.applying(transform)) } else { own }
    case .layers(let layers): return layers.reduce(.nowhere) { $0.union($1.reach(ofGlyphs: glyphBounds)) }
    case .composite(let source, let mode, let backdrop):
      let top = source.reach(ofGlyphs: glyphBounds)
      let under = backdrop.reach(ofGlyphs: glyphBounds)
      switch mode {
      case .clear: return .nowhere
      case .source, .sourceOut: return top
      case .destination, .destinationOut: return under
      case .sourceIn, .destinationIn: return top.intersection(under)
      default: return top.union(under)
      }
    }
  }
}
