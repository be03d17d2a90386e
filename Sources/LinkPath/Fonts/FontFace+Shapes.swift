internal import CHarfBuzz

extension FontFace {
  /// A glyph's shape at a font size of 1, from its origin, with y growing downward. It is empty for a bitmap glyph.
  public func outline(of glyph: UInt32) -> Outline {
    let em = typeface.unitsPerEm
    let outline = rasterize { $0.outline(of: glyph, thickenedBy: synthesis.thickening * em) }
    return outline.applying(Transform2D(a: 1 / em, d: -1 / em).concatenating(synthesis.shear))
  }

  /// A colour glyph's pixels, or `nil` for any other glyph. Decoding is slow, so keep the result.
  ///
  /// The frame is where to draw them at a font size of 1, from the glyph's origin. Parts of a glyph may take `textColor`.
  ///
  /// Layers and gradients are drawn at 256 pixels an em, from the font's first palette; variable paints keep their
  /// defaults.
  public func colorBitmap(of glyph: UInt32, textColor: RGBAColor = RGBAColor(hex: 0)) -> (
    image: DisplayImage, frame: Rect
  )? {
    guard let (paint, bounds) = colorPaint(of: glyph, textColor: textColor) else {
      return rasterize { $0.colorBitmap(of: glyph) }
    }
    // One that paints nothing is still a colour glyph, whose plain outline must not show.
    let blank = (DisplayImage(unchecked: [0, 0, 0, 0], width: 1, height: 1), Rect(x: 0, y: 0, width: 0, height: 0))
    return bounds.flatMap { bounds in rasterize { PaintRasterizer.bitmap(of: paint, within: bounds, in: $0) } } ?? blank
  }

  /// A glyph's paint, if it is in the COLR table. It has bounds, in font units, unless it paints nothing or everything.
  private func colorPaint(of glyph: UInt32, textColor: RGBAColor) -> (paint: ColorPaint, bounds: Rect?)? {
    guard hasColorLayers, let paint = PaintReader.paint(of: glyph, in: typeface, foreground: textColor) else {
      return nil
    }
    let reach = rasterize { face in paint.reach { face.outline(of: $0).bounds } }
    return if case .within(let bounds) = reach { (paint, bounds) } else { (paint, nil) }
  }

  /// Whether the colour of the text can change a colour glyph's pixels.
  package var hasColorLayers: Bool { typeface.hasColorLayers }

  /// One for each of a variable font's axes, in the font's order.
  package var axisCoordinates: [Double] { typeface.axes.map { variations[$0.tag] ?? $0.standard } }

  private func rasterize<Result>(_ body: (FreeTypeFace) -> Result) -> Result {
    typeface.rasterizer.withLock { face in
      face.setAxes(axisCoordinates)
      return body(face)
    }
  }

  /// The box around a glyph's ink at a font size of 1, with y growing downward, or `nil` if it has none.
  func inkBounds(of glyph: UInt32) -> Rect? {
    // Sharp corners grow further than stems do, so only the outline itself can tell.
    guard synthesis.isEmpty else { return outline(of: glyph).bounds }
    guard let painted = colorPaint(of: glyph, textColor: .clear) else { return extents(of: glyph) }
    return painted.bounds?.applying(Transform2D(a: 1 / typeface.unitsPerEm, d: -1 / typeface.unitsPerEm))
  }

  private func extents(of glyph: UInt32) -> Rect? {
    var extents = hb_glyph_extents_t()
    guard hb_font_get_glyph_extents(shaperFont, glyph, &extents) != 0, extents.width != 0 else { return nil }
    return Rect(
      x: Double(extents.x_bearing) / shapingEm, y: -Double(extents.y_bearing) / shapingEm,
      width: Double(extents.width) / shapingEm, height: -Double(extents.height) / shapingEm)
  }
}
