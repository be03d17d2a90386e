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

  private unowned let typeface: Typeface
  private var face: OpaquePointer? { typeface.shaperFace }
  private let involved: OpaquePointer? = hb_set_create()
  private var involvesEveryGlyph: Bool = false

  init(_ typeface: Typeface) {
    (self.typeface, involvesEveryGlyph) = (typeface, typeface.hasLegacyLayout)
    for name in ["GSUB", "GPOS"] {
      typeface.withTable(name) { bytes in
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
    !involvesEveryGlyph && hb_set_has(involved, glyph) == 0 && typeface.isBase(glyph)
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
