internal import CHarfBuzz

/// Unfolds a glyph's layers, or its graph of paints, into a `ColorPaint`. What cannot be read paints nothing.
struct PaintReader {
  /// A graph can share its parts, and so unfold into any number of paints.
  private static let mostPaints: Int = 20_000
  private static let deepest: Int = 64
  /// The palette index that stands for the colour of the text.
  private static let foregroundIndex: Int = 0xFFFF

  private let table: ColorTable
  private let shaperFace: OpaquePointer?
  private let foreground: RGBAColor
  private var paintsLeft: Int = mostPaints
  /// The glyphs that are being read, none of which may be named again.
  private var openGlyphs: [Int] = []

  /// A colour glyph's paint, or `nil` for any other glyph.
  static func paint(of glyph: UInt32, in typeface: Typeface, foreground: RGBAColor) -> ColorPaint? {
    typeface.withView(of: "COLR") { view in
      var reader = PaintReader(
        table: ColorTable(view: view), shaperFace: typeface.shaperFace, foreground: foreground)
      return reader.graph(ofGlyph: Int(glyph), depth: 0) ?? reader.plainLayers(of: glyph)
    }
  }

  /// Those of version 0, each of one colour.
  private func plainLayers(of glyph: UInt32) -> ColorPaint? {
    var count = hb_ot_color_glyph_get_layers(shaperFace, glyph, 0, nil, nil)
    guard count > 0 else { return nil }
    var layers = [hb_ot_color_layer_t](repeating: hb_ot_color_layer_t(), count: Int(count))
    hb_ot_color_glyph_get_layers(shaperFace, glyph, 0, &count, &layers)
    return .layers(layers.map { .clipped(.solid(color(at: Int($0.color_index), alpha: 1)), toGlyph: $0.glyph) })
  }

  private mutating func graph(ofGlyph glyph: Int, depth: Int) -> ColorPaint? {
    guard !openGlyphs.contains(glyph), let root = table.paint(ofGlyph: glyph) else { return nil }
    openGlyphs.append(glyph)
    defer { openGlyphs.removeLast() }
    let paint = read(root, depth: depth)
    return table.clipBox(ofGlyph: glyph).map { .boxed(paint, $0) } ?? paint
  }

  private mutating func read(_ paint: PaintTable?, depth: Int) -> ColorPaint {
    paintsLeft -= 1
    guard let paint, depth < Self.deepest, paintsLeft > 0 else { return .layers([]) }
    let deeper = depth + 1
    switch paint.content {
    case .layers(let indices): return .layers(indices.map { read(table.layer(at: $0), depth: deeper) })
    case .solid(let own): return .solid(color(at: own.paletteIndex, alpha: own.alpha))
    case .gradient(let shape, let extend, let stops):
      let colored = stops.map { (offset: $0, color: color(at: $1.paletteIndex, alpha: $1.alpha)) }
      return .gradient(ColorGradient(shape: shape, extend: extend, stops: colored.sorted { $0.offset < $1.offset }))
    case .glyph(let glyph, let inner): return .clipped(read(inner, depth: deeper), toGlyph: UInt32(glyph))
    case .colorGlyph(let glyph): return graph(ofGlyph: glyph, depth: deeper) ?? .layers([])
    case .transform(let transform, let inner): return .transformed(read(inner, depth: deeper), transform)
    case .composite(let source, let mode, let backdrop):
      return .composite(source: read(source, depth: deeper), mode, backdrop: read(backdrop, depth: deeper))
    case .unknown: return .layers([])
    }
  }

  /// From the font's first palette.
  private func color(at index: Int, alpha: Double) -> PaintColor {
    var entry: hb_color_t = 0
    var count: UInt32 = 1
    hb_ot_color_palette_get_colors(shaperFace, 0, UInt32(index), &count, &entry)
    let listed = RGBAColor(
      red: hb_color_get_red(entry), green: hb_color_get_green(entry), blue: hb_color_get_blue(entry),
      alpha: hb_color_get_alpha(entry))
    let color = index == Self.foregroundIndex ? foreground : listed
    let opacity = Float(color.alpha) / 255 * Float(alpha.clamped(0, 1))
    return PaintColor(Float(color.red), Float(color.green), Float(color.blue), 255) / 255 * opacity
  }
}
