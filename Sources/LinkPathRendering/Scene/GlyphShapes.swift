/// The outlines and bitmaps of the glyphs that one picture uses, each loaded once.
struct GlyphShapes {
  struct Shape {
    /// Unique within the picture.
    let number: Int
    let outline: Outline
    let bitmap: (image: DisplayImage, frame: Rect)?
    /// At a font size of 1.
    let bounds: Rect?
  }

  private struct Key: Hashable {
    let face: FontFace
    let glyph: UInt32
    let color: RGBAColor
  }

  private var shapes: [Key: Shape] = [:]

  var count: Int { shapes.count }

  /// In the order in which they were first asked for.
  var all: [Shape] { shapes.values.sorted { $0.number < $1.number } }

  mutating func shape(of glyph: UInt32, in face: FontFace, color: RGBAColor) -> Shape {
    let key = Key(face: face, glyph: glyph, color: face.hasColorLayers ? color : .clear)
    if let known = shapes[key] { return known }
    let bitmap = face.colorBitmap(of: glyph, textColor: color)
    let outline = bitmap == nil ? face.outline(of: glyph) : Outline()
    let shape = Shape(number: shapes.count, outline: outline, bitmap: bitmap, bounds: bitmap?.frame ?? outline.bounds)
    shapes[key] = shape
    return shape
  }
}
