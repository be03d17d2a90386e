internal import CCairo

/// A cairo font whose glyphs are ours, each at one size and one quarter-pixel offset, so that cairo keeps their pixels.
///
/// Filling outlines takes ten times as long. A font of cairo's own would put every glyph on a whole pixel.
final class GlyphSprites {
  /// In pixels. Larger glyphs are few, and would take much memory.
  private static let largestSize: Double = 96

  /// The size at which to use the font. cairo cuts off ink that lies more than this many pixels from a glyph's origin.
  static let fontSize: Double = 1024

  /// cairo may ask for a glyph again at any time, so its font owns these.
  private final class Outlines {
    var all: [Outline] = []
  }

  private struct StrikeKey: Hashable {
    let face: FontFace
    let size: Double
    let isSideways: Bool
  }

  /// The numbers in cairo's font, by glyph and offset.
  private final class Strike {
    var numbers: [UInt32: UInt] = [:]
  }

  nonisolated(unsafe) private static let key: UnsafeMutablePointer<cairo_user_data_key_t> = .allocate(capacity: 1)

  let font: OpaquePointer? = cairo_user_font_face_create()
  private let outlines: Outlines = Outlines()
  private var strikes: [StrikeKey: Strike] = [:]

  init() {
    cairo_font_face_set_user_data(font, Self.key, Unmanaged.passRetained(outlines).toOpaque()) { pointer in
      if let pointer { Unmanaged<Outlines>.fromOpaque(pointer).release() }
    }
    cairo_user_font_face_set_render_glyph_func(font) { scaled, number, context, _ in
      guard let pointer = cairo_font_face_get_user_data(cairo_scaled_font_get_font_face(scaled), GlyphSprites.key)
      else {
        return CAIRO_STATUS_USER_FONT_ERROR
      }
      Unmanaged<Outlines>.fromOpaque(pointer).takeUnretainedValue().all[Int(number)].trace(on: context)
      cairo_fill(context)
      return CAIRO_STATUS_SUCCESS
    }
  }

  deinit { cairo_font_face_destroy(font) }

  var count: Int { outlines.all.count }

  /// The size in pixels to use for text of a size that has swollen or shrunk a little, or `nil` if none will do.
  ///
  /// It goes in steps of a fiftieth, too small to be seen in motion, so that frames share their glyphs.
  static func size(for size: Double, swollenBy factor: Double) -> Double? {
    size <= largestSize && abs(factor - 1) < 0.15 ? size * (factor * 50).rounded() / 50 : nil
  }

  /// A run's glyphs at their pixels, or `nil` if any is clipped or has colours.
  ///
  /// - Parameter toPixels: A uniform scaling and a move.
  func glyphs(of run: GlyphRun, size: Double, toPixels: Transform2D, shapes: inout GlyphShapes) -> [cairo_glyph_t]? {
    let key = StrikeKey(face: run.face, size: size, isSideways: run.orientation == .sideways)
    let strike = strikes[key] ?? Strike()
    strikes[key] = strike
    func split(_ place: Double) -> (pixel: Double, quarters: UInt32) {
      let snapped = (place * 4).rounded() / 4
      return (snapped.rounded(.down), UInt32((snapped - snapped.rounded(.down)) * 4))
    }
    var glyphs: [cairo_glyph_t] = []
    glyphs.reserveCapacity(run.glyphs.count)
    for glyph in run.glyphs {
      let position = glyph.position.applying(toPixels)
      guard glyph.clip == nil, abs(position.x) + abs(position.y) < 1e6 else { return nil }
      let (x, y) = (split(position.x), split(position.y))
      let variant = glyph.id &<< 4 | x.quarters << 2 | y.quarters
      if let number = strike.numbers[variant] {
        glyphs.append(cairo_glyph_t(index: number, x: x.pixel, y: y.pixel))
        continue
      }
      let shape = shapes.shape(of: glyph.id, in: run.face, color: .clear)
      guard shape.bitmap == nil else { return nil }
      var place = run.transform(of: glyph).concatenating(.scale(size / run.fontSize))
      (place.tx, place.ty) = (Double(x.quarters) / 4, Double(y.quarters) / 4)
      strike.numbers[variant] = UInt(count)
      glyphs.append(cairo_glyph_t(index: UInt(count), x: x.pixel, y: y.pixel))
      outlines.all.append(shape.outline.applying(place.concatenating(.scale(1 / Self.fontSize))))
    }
    return glyphs
  }
}
