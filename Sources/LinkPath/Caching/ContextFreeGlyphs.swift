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
    self.typeface = typeface
    involvesEveryGlyph = typeface.hasLegacyLayout
    for kind in LayoutTable.Kind.allCases {
      typeface.withLayoutTable(kind) { table in
        for lookup in defaultLookups(in: table) where !involvesEveryGlyph {
          hb_ot_layout_lookup_collect_glyphs(face, kind.tag, lookup, involved, involved, involved, involved)
          involvesEveryGlyph = table.lookup(at: Int(lookup)).actsOnUnlistedGlyphs
        }
      }
    }
  }

  deinit { hb_set_destroy(involved) }

  func contains(_ glyph: UInt32) -> Bool {
    !involvesEveryGlyph && hb_set_has(involved, glyph) == 0 && typeface.isBase(glyph)
  }

  /// Every lookup but those that only optional features name. Those that no feature names are called by others.
  private func defaultLookups(in table: LayoutTable) -> [UInt32] {
    let tag = table.kind.tag
    var optional: Set<UInt32> = []
    var needed: Set<UInt32> = []
    for (index, feature) in harfBuzzList({ hb_ot_layout_table_get_feature_tags(face, tag, 0, $0, $1) }).enumerated() {
      let lookups = harfBuzzList { hb_ot_layout_feature_get_lookups(face, tag, UInt32(index), 0, $0, $1) }
      if Self.isOptional(feature) { optional.formUnion(lookups) } else { needed.formUnion(lookups) }
    }
    return (0..<hb_ot_layout_table_get_lookup_count(face, tag)).filter { needed.contains($0) || !optional.contains($0) }
  }

  private static func isOptional(_ feature: UInt32) -> Bool {
    let isNumbered = feature >> 16 == openTypeTag("ss") || feature >> 16 == openTypeTag("cv")
    return isNumbered || optionalFeatures.contains(feature)
  }
}

/// Calls one of HarfBuzz's listing functions twice: for the count, and then for the values.
func harfBuzzList(_ read: (UnsafeMutablePointer<UInt32>?, UnsafeMutablePointer<UInt32>?) -> UInt32) -> [UInt32] {
  var count = read(nil, nil)
  var values = [UInt32](repeating: 0, count: Int(count))
  _ = read(&count, &values)
  return values
}
