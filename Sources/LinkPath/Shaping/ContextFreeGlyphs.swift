internal import CHarfBuzz

/// The glyphs of a face that none of its default lookups reads or changes. Text can be cut on either side of one and
/// shaped in pieces with exactly the same result, which is what lets words be cached.
final class ContextFreeGlyphs {
  /// Features that are off unless asked for. Text that asks for any bypasses the cache.
  private static let optionalFeatures: Set<UInt32> = Set(
    """
    aalt afrc c2pc c2sc case cpsp cswh dlig dnom expt frac fwid halt hist hlig hwid jp04 jp78 jp83 jp90 lnum nalt \
    nlck numr onum ordn ornm palt pcap pnum pwid qwid ruby salt sinf smcp smpl subs sups swsh titl tnum trad twid \
    unic valt vert vhal vkna vkrn vpal vrt2 zero
    """.split(separator: " ").map { openTypeTag(String($0)) })

  private let face: OpaquePointer?
  private let involved: OpaquePointer? = hb_set_create()
  private var involvesEveryGlyph: Bool = false

  init(face: OpaquePointer?) {
    self.face = face
    for name in ["kern", "kerx", "mort", "morx", "trak"] {
      withTable(name) { if !$0.isEmpty { involvesEveryGlyph = true } }
    }
    for name in ["GSUB", "GPOS"] {
      withTable(name) { bytes in
        var table = LookupTable(bytes: bytes, isPositioning: name == "GPOS")
        for lookup in defaultLookups(in: openTypeTag(name)) where !involvesEveryGlyph {
          hb_ot_layout_lookup_collect_glyphs(face, openTypeTag(name), lookup, involved, involved, involved, involved)
          involvesEveryGlyph = table.actsOnUnlistedGlyphs(lookup: Int(lookup))
        }
      }
    }
  }

  deinit { hb_set_destroy(involved) }

  func contains(_ glyph: UInt32) -> Bool {
    // Lookups can skip over marks and ligatures without naming them.
    !involvesEveryGlyph && hb_set_has(involved, glyph) == 0
      && hb_ot_layout_get_glyph_class(face, glyph).rawValue <= HB_OT_LAYOUT_GLYPH_CLASS_BASE_GLYPH.rawValue
  }

  private func withTable(_ name: String, _ body: (UnsafeRawBufferPointer) -> Void) {
    let blob = hb_face_reference_table(face, openTypeTag(name))
    defer { hb_blob_destroy(blob) }
    var length: UInt32 = 0
    let start = hb_blob_get_data(blob, &length)
    body(UnsafeRawBufferPointer(start: start, count: Int(length)))
  }

  /// Every lookup but those that only optional features name. Those that no feature names are called by others.
  private func defaultLookups(in table: UInt32) -> [UInt32] {
    func list(_ read: (UnsafeMutablePointer<UInt32>?, UnsafeMutablePointer<UInt32>?) -> UInt32) -> [UInt32] {
      var count = read(nil, nil)
      var values = [UInt32](repeating: 0, count: Int(count))
      _ = read(&count, &values)
      return values
    }
    var (optional, required) = (Set<UInt32>(), Set<UInt32>())
    for (index, tag) in list({ hb_ot_layout_table_get_feature_tags(face, table, 0, $0, $1) }).enumerated() {
      let lookups = list { hb_ot_layout_feature_get_lookups(face, table, UInt32(index), 0, $0, $1) }
      let isNumbered = tag >> 16 == openTypeTag("ss") || tag >> 16 == openTypeTag("cv")
      if isNumbered || Self.optionalFeatures.contains(tag) {
        optional.formUnion(lookups)
      } else {
        required.formUnion(lookups)
      }
    }
    return (0..<hb_ot_layout_table_get_lookup_count(face, table)).filter {
      required.contains($0) || !optional.contains($0)
    }
  }
}
