internal import CHarfBuzz

/// The glyphs to which one face's lookups, for one script and language, do nothing but kern each against the next.
/// In a word of only these, each glyph's place depends on it and its successor alone.
final class PlainGlyphs {
  /// All that plain words' shapes depend on. Languages that the face treats alike have one.
  struct Plan: Hashable {
    let face: FontFace
    let isRightToLeft: Bool
    let substitutions: [UInt32]
    let positionings: [UInt32]

    /// The scripts for which HarfBuzz has no rules of its own that a word without marks could meet.
    private static let simpleScripts: [UInt32] = ["Zyyy", "Latn", "Grek", "Cyrl", "Hebr", "Hani", "Hira", "Kana"].map(
      openTypeTag)

    init?(face: FontFace, properties: hb_segment_properties_t) {
      let isRightToLeft = properties.direction == HB_DIRECTION_RTL
      guard Self.simpleScripts.contains(properties.script.rawValue),
        isRightToLeft == (properties.script == HB_SCRIPT_HEBREW),
        !face.typeface.hasLegacyLayout
      else { return nil }
      var (properties, count) = (properties, UInt32(0))
      let axes = hb_font_get_var_coords_normalized(face.shaperFont, &count)
      let plan = hb_shape_plan_create_cached2(face.typeface.shaperFace, &properties, nil, 0, axes, count, nil)
      defer { hb_shape_plan_destroy(plan) }
      func lookups(in table: String) -> [UInt32] {
        let set = hb_set_create()
        defer { hb_set_destroy(set) }
        hb_ot_shape_plan_collect_lookups(plan, openTypeTag(table), set)
        var (all, lookup): ([UInt32], UInt32) = ([], .max)
        while hb_set_next(set, &lookup) != 0 { all.append(lookup) }
        return all
      }
      (self.face, self.isRightToLeft, substitutions, positionings) = (
        face, isRightToLeft, lookups(in: "GSUB"), lookups(in: "GPOS")
      )
    }
  }

  private let face: FontFace
  private let triggers: OpaquePointer? = hb_set_create()

  init(_ plan: Plan) {
    face = plan.face
    let shaperFace = face.typeface.shaperFace
    for (name, lookups) in [("GSUB", plan.substitutions), ("GPOS", plan.positionings)] {
      face.typeface.withTable(name) { bytes in
        var table = LookupTable(bytes: bytes, isPositioning: name == "GPOS")
        for lookup in lookups {
          let ranges = table.triggers(ofLookup: Int(lookup)) {
            hb_ot_layout_get_glyph_class(shaperFace, UInt32($0)) == HB_OT_LAYOUT_GLYPH_CLASS_MARK
          }
          for range in ranges ?? [0...0xFFFF] {
            hb_set_add_range(triggers, UInt32(range.lowerBound), UInt32(range.upperBound))
          }
        }
      }
    }
  }

  deinit { hb_set_destroy(triggers) }

  /// Whether `glyph` is plain, and is what the face maps `scalar` to.
  func contains(_ glyph: UInt32, for scalar: UInt32) -> Bool {
    hb_set_has(triggers, glyph) == 0 && face.typeface.isBase(glyph) && face.glyph(for: scalar) == glyph
  }
}
