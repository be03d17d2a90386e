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
        // Which alternate `rand` picks depends on how many it has picked before in the run.
        if featureTags(in: table).contains(openTypeTag("rand")) { involvesEveryGlyph = true }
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
    let all = 0..<hb_ot_layout_table_get_lookup_count(face, tag)
    // At some axis values, a default feature may take over an optional one's lookups.
    if table.hasFeatureVariations { return Array(all) }
    let required = requiredFeatures(in: table)
    var optional: Set<UInt32> = []
    var needed: Set<UInt32> = []
    for (index, feature) in featureTags(in: table).enumerated() {
      let lookups = harfBuzzList { hb_ot_layout_feature_get_lookups(face, tag, UInt32(index), 0, $0, $1) }
      if Self.isOptional(feature), !required.contains(UInt32(index)) {
        optional.formUnion(lookups)
      } else {
        needed.formUnion(lookups)
      }
    }
    return all.filter { needed.contains($0) || !optional.contains($0) }
  }

  private func featureTags(in table: LayoutTable) -> [UInt32] {
    harfBuzzList { hb_ot_layout_table_get_feature_tags(face, table.kind.tag, 0, $0, $1) }
  }

  /// The positions of the features that some language system always applies, whatever their tags.
  private func requiredFeatures(in table: LayoutTable) -> Set<UInt32> {
    let tag = table.kind.tag
    var required: Set<UInt32> = []
    for script in 0..<hb_ot_layout_table_get_script_tags(face, tag, 0, nil, nil) {
      let languages = 0..<hb_ot_layout_script_get_language_tags(face, tag, script, 0, nil, nil)
      for language in Array(languages) + [HB_OT_LAYOUT_DEFAULT_LANGUAGE_INDEX] {
        var feature: UInt32 = 0
        if hb_ot_layout_language_get_required_feature_index(face, tag, script, language, &feature) != 0 {
          required.insert(feature)
        }
      }
    }
    return required
  }

  private static func isOptional(_ feature: UInt32) -> Bool {
    let isNumbered = feature >> 16 == openTypeTag("ss") || feature >> 16 == openTypeTag("cv")
    return isNumbered || optionalFeatures.contains(feature)
  }
}
