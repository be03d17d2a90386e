internal import CHarfBuzz

/// The features that a GSUB or GPOS table offers a text's script and language. It must not outlive its face.
struct LanguageSystem {
  /// HarfBuzz tries no more tags than this for a script, or for a language.
  private static let mostTags: Int = 3

  /// Each is false where the table's default stands in.
  let isOfOwnScript: Bool
  let isOfOwnLanguage: Bool
  private let face: OpaquePointer?
  private let table: UInt32
  private var script: UInt32 = 0
  private var language: UInt32 = 0

  init(in kind: LayoutTable.Kind, of face: OpaquePointer?, for properties: hb_segment_properties_t) {
    self.face = face
    table = kind.tag
    var scripts = [UInt32](repeating: 0, count: Self.mostTags)
    var languages = scripts
    var scriptCount = UInt32(Self.mostTags)
    var languageCount = scriptCount
    hb_ot_tags_from_script_and_language(
      properties.script, properties.language, &scriptCount, &scripts, &languageCount, &languages)
    isOfOwnScript = hb_ot_layout_table_select_script(face, table, scriptCount, scripts, &script, nil) != 0
    isOfOwnLanguage = hb_ot_layout_script_select_language(face, table, script, languageCount, languages, &language) != 0
  }

  func has(_ feature: String) -> Bool {
    hb_ot_layout_language_find_feature(face, table, script, language, openTypeTag(feature), nil) != 0
  }
}
