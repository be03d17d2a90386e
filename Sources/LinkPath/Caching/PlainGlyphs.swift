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
    static let simpleScripts: [UInt32] = ["Zyyy", "Latn", "Grek", "Cyrl", "Hebr", "Hani", "Hira", "Kana"].map(
      openTypeTag)

    /// - Parameter font: A HarfBuzz font of `face`, whose face will keep the plan that this looks up.
    init?(face: FontFace, font: OpaquePointer?, properties: hb_segment_properties_t) {
      let isRightToLeft = properties.direction == HB_DIRECTION_RTL
      guard Self.simpleScripts.contains(properties.script.rawValue),
        isRightToLeft == (properties.script == HB_SCRIPT_HEBREW), !face.typeface.hasLegacyLayout
      else { return nil }
      var properties = properties
      var axisCount: UInt32 = 0
      let axes = hb_font_get_var_coords_normalized(font, &axisCount)
      let plan = hb_shape_plan_create_cached2(hb_font_get_face(font), &properties, nil, 0, axes, axisCount, nil)
      defer { hb_shape_plan_destroy(plan) }
      self.face = face
      self.isRightToLeft = isRightToLeft
      substitutions = harfBuzzSet { hb_ot_shape_plan_collect_lookups(plan, LayoutTable.Kind.substitution.tag, $0) }
      positionings = harfBuzzSet { hb_ot_shape_plan_collect_lookups(plan, LayoutTable.Kind.positioning.tag, $0) }
    }
  }

  private static let everyGlyph: ClosedRange<Int> = 0...Int(UInt16.max)

  private let face: FontFace
  private let triggers: OpaquePointer? = hb_set_create()

  init(_ plan: Plan) {
    face = plan.face
    addTriggers(of: plan.substitutions, in: .substitution)
    addTriggers(of: plan.positionings, in: .positioning)
  }

  private func addTriggers(of lookups: [UInt32], in kind: LayoutTable.Kind) {
    func isMark(_ glyph: Int) -> Bool {
      hb_ot_layout_get_glyph_class(face.typeface.shaperFace, UInt32(glyph)) == HB_OT_LAYOUT_GLYPH_CLASS_MARK
    }
    face.typeface.withLayoutTable(kind) { table in
      for lookup in lookups {
        for range in table.lookup(at: Int(lookup)).triggers(isMark: isMark) ?? [Self.everyGlyph] {
          hb_set_add_range(triggers, UInt32(range.lowerBound), UInt32(range.upperBound))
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
