internal import CCairo

/// Sets glyphs as text, with the characters that they stand for, so that it can be selected and searched.
final class PDFFonts {
  /// cairo tells user data apart by this address.
  nonisolated(unsafe) private static let ownerKey: UnsafeMutablePointer<cairo_user_data_key_t> = .allocate(capacity: 1)

  private var fonts: [FontFace: OpaquePointer] = [:]

  deinit { for font in fonts.values { cairo_font_face_destroy(font) } }

  /// - Parameter otherFace: A face whose M stands in for each glyph.
  func show(
    _ glyphs: ArraySlice<Glyph>, of run: GlyphRun, standInFrom otherFace: FontFace? = nil, on context: OpaquePointer?
  ) {
    guard let first = glyphs.first, select(otherFace ?? run.face, placedBy: run.transform(of: first), on: context)
    else { return }
    let standIn = otherFace.map { $0.glyph(for: 0x4D) ?? 0 }
    let isBackward = run.direction == .rightToLeft
    var text: [CChar] = []
    var clusters: [cairo_text_cluster_t] = []
    var previous: Range<String.Index>?
    for glyph in isBackward ? Array(glyphs.reversed()) : Array(glyphs) {
      if glyph.cluster != previous {
        // A shared ligature is set once for each side, each time with that side's characters.
        let bytes = run.text.utf8[glyph.cluster.clamped(to: run.text.startIndex..<run.text.endIndex)]
        let safe = String(decoding: bytes, as: UTF8.self).unicodeScalars.map {
          $0.properties.isNoncharacterCodePoint ? "\u{FFFD}" : $0
        }
        let piece = safe.flatMap(\.utf8).map(CChar.init(bitPattern:))
        text += piece
        clusters.append(cairo_text_cluster_t(num_bytes: Int32(piece.count), num_glyphs: 0))
      }
      clusters[clusters.count - 1].num_glyphs += 1
      previous = glyph.cluster
    }
    let placed = glyphs.map { cairo_glyph_t(index: UInt(standIn ?? $0.id), x: $0.position.x, y: $0.position.y) }
    cairo_show_text_glyphs(
      context, text, Int32(text.count), placed, Int32(placed.count), clusters, Int32(clusters.count),
      isBackward ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : cairo_text_cluster_flags_t(0))
  }

  private func select(_ face: FontFace, placedBy place: Transform2D, on context: OpaquePointer?) -> Bool {
    guard let font = fonts[face] ?? open(face) else { return false }
    fonts[face] = font
    let options = cairo_font_options_create()
    defer { cairo_font_options_destroy(options) }
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
    if !face.variations.isEmpty {
      cairo_font_options_set_variations(options, face.variations.map { "\($0)=\($1)" }.sorted().joined(separator: ","))
    }
    cairo_set_font_face(context, font)
    cairo_set_font_options(context, options)
    let shape = face.synthesis.shear.concatenating(place)
    var matrix = cairo_matrix_t(xx: shape.a, yx: shape.b, xy: shape.c, yy: shape.d, x0: 0, y0: 0)
    cairo_set_font_matrix(context, &matrix)
    return true
  }

  /// cairo may keep a font in its caches after the picture is done, so it is given a FreeType face to own.
  private func open(_ face: FontFace) -> OpaquePointer? {
    guard let opened = try? FreeTypeFace(face.data, index: face.index) else { return nil }
    let font = cairo_ft_font_face_create_for_ft_face(opened.handle, 0)
    if face.synthesis.contains(.bold) { cairo_ft_font_face_set_synthesize(font, CAIRO_FT_SYNTHESIZE_BOLD.rawValue) }
    cairo_font_face_set_user_data(font, Self.ownerKey, Unmanaged.passRetained(opened).toOpaque()) { owned in
      if let owned { Unmanaged<FreeTypeFace>.fromOpaque(owned).release() }
    }
    return font
  }
}
