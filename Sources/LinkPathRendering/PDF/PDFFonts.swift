internal import CCairo

/// Sets glyphs as text, with the characters that they stand for, so that it can be selected and searched.
final class PDFFonts {
  private struct Key: Hashable {
    let face: FontFace
    let hidesCharacterMap: Bool
  }

  /// cairo tells user data apart by this address.
  nonisolated(unsafe) private static let ownerKey: UnsafeMutablePointer<cairo_user_data_key_t> = .allocate(capacity: 1)

  private var fonts: [Key: OpaquePointer] = [:]
  private var spelling: GlyphSpelling = GlyphSpelling()

  deinit { for font in fonts.values { cairo_font_face_destroy(font) } }

  /// - Parameter otherFace: A face whose M stands in for each glyph.
  func show(
    _ glyphs: ArraySlice<Glyph>, of run: GlyphRun, standInFrom otherFace: FontFace? = nil, on context: OpaquePointer?
  ) {
    let joins =
      run.direction == .rightToLeft && run.text.unicodeScalars.contains { Traits.of($0.value).contains(.joining) }
    let key = Key(face: otherFace ?? run.face, hidesCharacterMap: joins && otherFace == nil)
    guard let first = glyphs.first, select(key, placedBy: run.transform(of: first), on: context) else { return }
    let standIn = otherFace.map { $0.glyph(for: 0x4D) ?? 0 }
    let placed = glyphs.map { cairo_glyph_t(index: UInt(standIn ?? $0.id), x: $0.position.x, y: $0.position.y) }
    Self.show(placed, as: spelling.pieces(of: glyphs, in: run), on: context)
  }

  /// Sets a space that the layout has no glyph for, right after a run.
  func showSpace(after run: GlyphRun, in face: FontFace, on context: OpaquePointer?) {
    let isBackward = run.direction == .rightToLeft
    guard let last = isBackward ? run.glyphs.first : run.glyphs.last, let space = face.glyph(for: 0x20),
      select(Key(face: face, hidesCharacterMap: false), placedBy: run.transform(of: last), on: context)
    else { return }
    var glyph = cairo_glyph_t(index: UInt(space), x: last.position.x, y: last.position.y)
    var extents = cairo_text_extents_t()
    cairo_glyph_extents(context, &glyph, 1, &extents)
    if run.orientation == .horizontal {
      glyph.x = isBackward ? run.rect.x - extents.x_advance : run.rect.maxX
    } else {
      glyph.y = isBackward ? run.rect.y - extents.y_advance : run.rect.maxY
    }
    Self.show([glyph], as: [(" ", 1)], on: context)
  }

  private static func show(_ glyphs: [cairo_glyph_t], as pieces: [GlyphSpelling.Piece], on context: OpaquePointer?) {
    let text = pieces.flatMap(\.text.utf8).map(CChar.init(bitPattern:))
    let clusters = pieces.map {
      cairo_text_cluster_t(num_bytes: Int32($0.text.utf8.count), num_glyphs: Int32($0.glyphCount))
    }
    let isBlank = pieces.allSatisfy { $0.text.allSatisfy(\.isWhitespace) }
    let placed = isBlank ? glyphs.map { offTheGrid($0, on: context) } : glyphs
    cairo_show_text_glyphs(
      context, text, Int32(text.count), placed, Int32(placed.count), clusters, Int32(clusters.count),
      cairo_text_cluster_flags_t(0))
  }

  /// cairo drops text that touches no whole point of the page, as a space does if it lies right between two.
  private static func offTheGrid(_ glyph: cairo_glyph_t, on context: OpaquePointer?) -> cairo_glyph_t {
    func moved(_ place: Double) -> Double { abs(place - place.rounded()) < 0.01 ? place.rounded() + 0.01 : place }
    var result = glyph
    cairo_user_to_device(context, &result.x, &result.y)
    result.x = moved(result.x)
    result.y = moved(result.y)
    cairo_device_to_user(context, &result.x, &result.y)
    return result
  }

  private func select(_ key: Key, placedBy place: Transform2D, on context: OpaquePointer?) -> Bool {
    guard let font = fonts[key] ?? open(key) else { return false }
    fonts[key] = font
    let face = key.face
    let options = cairo_font_options_create()
    defer { cairo_font_options_destroy(options) }
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
    cairo_set_font_face(context, font)
    cairo_set_font_options(context, options)
    let shape = face.synthesis.shear.concatenating(place)
    var matrix = cairo_matrix_t(xx: shape.a, yx: shape.b, xy: shape.c, yy: shape.d, x0: 0, y0: 0)
    cairo_set_font_matrix(context, &matrix)
    return true
  }

  /// cairo may keep a font in its caches after the picture is done, so it is given a FreeType face to own.
  private func open(_ key: Key) -> OpaquePointer? {
    let face = key.face
    guard
      let opened = try? FreeTypeFace(
        key.hidesCharacterMap ? Self.withoutCharacterMap(face) : face.data, index: face.index)
    else { return nil }
    // cairo 1.16 embeds the instance that the face is at, whatever its own options say.
    opened.setAxes(face.axisCoordinates)
    let font = cairo_ft_font_face_create_for_ft_face(opened.handle, 0)
    if face.synthesis.contains(.bold) { cairo_ft_font_face_set_synthesize(font, CAIRO_FT_SYNTHESIZE_BOLD.rawValue) }
    cairo_font_face_set_user_data(font, Self.ownerKey, Unmanaged.passRetained(opened).toOpaque()) { owned in
      if let owned { Unmanaged<FreeTypeFace>.fromOpaque(owned).release() }
    }
    return font
  }

  /// cairo would name a joined letter by its presentation form in the font's map, which nobody searches for. With no
  /// map, it takes the text that it is given.
  private static func withoutCharacterMap(_ face: FontFace) -> FontData {
    var bytes = Array(face.data.bytes)
    func number(at offset: Int, size: Int) -> Int {
      bytes.dropFirst(offset).prefix(size).reduce(0) { $0 << 8 | Int($1) }
    }
    let directory = bytes.starts(with: "ttcf".utf8) ? number(at: 12 + 4 * face.index, size: 4) : 0
    for record in (0..<number(at: directory + 4, size: 2)).map({ directory + 12 + 16 * $0 })
    where bytes.dropFirst(record).starts(with: "cmap".utf8) {
      bytes[record + 3] = UInt8(ascii: "q")
    }
    return bytes.withUnsafeBytes { FontData(bytes: $0, isPermanent: false, name: face.family) }
  }
}
