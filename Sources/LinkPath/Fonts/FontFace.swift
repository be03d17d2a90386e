internal import CHarfBuzz

/// One face of a font at fixed axis values. Faces are equal when their loaded bytes, index, axes and synthesis are.
///
/// Threads may share it: its HarfBuzz font is immutable, and FreeType is used only under a lock.
public final class FontFace: Hashable, @unchecked Sendable {
  /// HarfBuzz works in whole numbers, so it is given this many steps for each font unit.
  static var stepsPerUnit: Int32 { 16 }

  let typeface: Typeface
  let shaperFont: OpaquePointer?
  /// The size of an em in the numbers that shaping gives.
  let shapingEm: Double
  /// The advance of a space, in those numbers.
  let spaceAdvance: Double
  /// The axes of a variable face that are not at their defaults, by tag.
  public let variations: [String: Double]
  /// What it imitates, because its family has no such face. `outline(of:)` has that applied.
  public let synthesis: FontSynthesis
  /// The vertical measures, at the face's own axis values.
  public let metrics: FontMetrics

  /// The family's name.
  public var family: String { typeface.family }
  /// The weight, from 1 to 1,000, without any synthesis.
  public var weight: Int { variations["wght"].map(Int.init) ?? typeface.weight }
  /// The width, in percent of the family's normal one.
  public var stretch: Double { variations["wdth"] ?? typeface.stretch }
  /// Whether the face is italic or oblique, without any synthesis.
  public var isItalic: Bool { typeface.isItalic || variations["ital"] == 1 || variations["slnt"] ?? 0 < 0 }
  /// The face's position in its font file.
  public var index: Int { typeface.index }
  package var data: FontData { typeface.data }

  init(_ typeface: Typeface, variations asked: [String: Double] = [:], synthesis: FontSynthesis = []) {
    var variations: [String: Double] = [:]
    for axis in typeface.axes {
      let value = asked[axis.tag]?.clamped(axis.range.lowerBound, axis.range.upperBound)
      if value != axis.standard { variations[axis.tag] = value }
    }
    self.typeface = typeface
    self.variations = variations
    self.synthesis = synthesis
    shapingEm = typeface.unitsPerEm * Double(Self.stepsPerUnit)
    shaperFont = Self.makeShaperFont(on: typeface.shaperFace, em: shapingEm, variations: variations)
    assert(hb_font_is_immutable(shaperFont) != 0)
    metrics = variations.isEmpty ? typeface.metrics : typeface.metrics.varied(as: shaperFont, em: typeface.unitsPerEm)
    var space: UInt32 = 0
    hb_font_get_nominal_glyph(shaperFont, 0x20, &space)
    spaceAdvance = Double(hb_font_get_glyph_h_advance(shaperFont, space))
  }

  /// The caller destroys it.
  static func makeShaperFont(on face: OpaquePointer?, em: Double, variations: [String: Double]) -> OpaquePointer? {
    let font = hb_font_create(face)
    hb_font_set_scale(font, Int32(em), Int32(em))
    if !variations.isEmpty {
      let settings = variations.map { hb_variation_t(tag: openTypeTag($0), value: Float($1)) }
      hb_font_set_variations(font, settings, UInt32(settings.count))
    }
    hb_font_make_immutable(font)
    return font
  }

  deinit { hb_font_destroy(shaperFont) }

  /// Every face in a TTF, OTF, collection, WOFF or WOFF2 file. The file is mapped, so it must not change while they
  /// are in use.
  ///
  /// - Throws: `invalidFont` if the file cannot be read, is not such a font, is cut short or cannot be drawn.
  public static func faces(atPath path: String) throws(LinkPathError) -> [FontFace] { try FontData(path: path).faces() }

  /// Every face in the bytes of such a file, which are copied.
  ///
  /// - Throws: `invalidFont` if they are not such a font, are cut short or cannot be drawn.
  public static func faces(in bytes: [UInt8]) throws(LinkPathError) -> [FontFace] {
    try bytes.withUnsafeBytes { FontData(bytes: $0, isPermanent: false, name: "the font data") }.faces()
  }

  /// Lends the bytes of the whole font file, for handing to another rasterizer with `index` and `variations`. Those
  /// of a web font have been unpacked.
  public func withUnsafeBytes<Result>(_ body: (UnsafeRawBufferPointer) throws -> Result) rethrows -> Result {
    try withExtendedLifetime(self) { try body(data.bytes) }
  }

  /// Whether both are the same face of the same loaded bytes, with the same axis values and synthesis.
  public static func == (first: FontFace, second: FontFace) -> Bool {
    first.data === second.data && first.index == second.index && first.variations == second.variations
      && first.synthesis == second.synthesis
  }

  /// Hashes what `==` compares.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(ObjectIdentifier(data))
    hasher.combine(index)
    hasher.combine(variations)
    hasher.combine(synthesis)
  }
}

extension FontFace {
  package func glyph(for scalar: UInt32) -> UInt32? {
    var glyph: UInt32 = 0
    return hb_font_get_nominal_glyph(shaperFont, scalar, &glyph) != 0 && glyph != 0 ? glyph : nil
  }

  func advance(of glyph: UInt32) -> Int32 { hb_font_get_glyph_h_advance(shaperFont, glyph) }

  /// Fonts with wide glyphs beside narrow ones often leave the flag unset. A collection's later faces are not
  /// measured, as they tend to be variants that nobody asked for.
  var isMonospace: Bool {
    if typeface.isForEmoji { return false }
    if typeface.isMarkedFixedWidth { return true }
    guard index == 0, let narrow = glyph(for: 0x69), let wide = glyph(for: 0x57) else { return false }
    return advance(of: narrow) == advance(of: wide)
  }
}
