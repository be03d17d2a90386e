internal import CBasicFonts
@_exported import LinkPath

extension FontCollection {
  /// The bundled fonts without the large ones: Noto Sans for 22 scripts, its symbols, and Noto Sans Mono.
  ///
  /// They are built into the program, and each is opened when text first needs it.
  public static let basic: FontCollection = FontCollection(
    families: BasicFonts.leading + [BasicFonts.monospace] + BasicFonts.trailing)
}

/// The families in three parts, between which the large fonts go. Each use makes faces of its own.
package enum BasicFonts {
  package static var leading: [FontFamily] {
    let italics = [member("-Italic", isItalic: true), member("-BoldItalic", weight: 700, isItalic: true)]
    return [FontFamily(name: "Noto Sans", members: regularAndBold("") + italics)]
      + ["Arabic", "Hebrew", "Devanagari", "Thai"].map(family)
  }

  package static var monospace: FontFamily {
    FontFamily(name: "Noto Sans Mono", isMonospace: true, members: regularAndBold("Mono"))
  }

  package static var trailing: [FontFamily] {
    let names = [
      "Bengali", "Gujarati", "Gurmukhi", "Kannada", "Malayalam", "Oriya", "Sinhala", "Tamil", "Telugu", "Khmer", "Lao",
      "Myanmar", "Ethiopic", "Georgian", "Armenian", "Symbols",
    ]
    return names.map(family)
      + ["Symbols2", "Math"].map { FontFamily(name: "Noto Sans \($0)", members: [member("\($0)-Regular")]) }
  }

  private static func family(_ name: String) -> FontFamily {
    FontFamily(name: "Noto Sans \(name)", members: regularAndBold(name))
  }

  private static func regularAndBold(_ name: String) -> [FamilyMember] {
    [member("\(name)-Regular"), member("\(name)-Bold", weight: 700)]
  }

  private static func member(_ name: String, weight: Int = 400, isItalic: Bool = false) -> FamilyMember {
    FamilyMember(weight: weight, isItalic: isItalic) { bundled_basic_font("NotoSans\(name).ttf", &$0) }
  }
}
