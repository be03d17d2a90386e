internal import CEmbeddedFonts
@_exported import LinkPath

extension FontCollection {
  /// The fonts that are built into the program, which give the same results on every machine.
  ///
  /// They are Noto Sans, with its Arabic, Hebrew, Devanagari, Thai and Mono families, WenQuanYi Micro Hei and Noto
  /// Color Emoji. Each is opened when text first needs it.
  public static let bundled: FontCollection = separatelyBundled()

  /// The same fonts as faces of their own, for a thread that should share no reference counts with others.
  package static func separatelyBundled() -> FontCollection {
    FontCollection(families: [
      FontFamily(
        name: "Noto Sans",
        members: regularAndBold("NotoSans") + [
          member("NotoSans-Italic.ttf", isItalic: true), member("NotoSans-BoldItalic.ttf", weight: 700, isItalic: true),
        ]),
      FontFamily(name: "Noto Sans Arabic", members: regularAndBold("NotoSansArabic")),
      FontFamily(name: "Noto Sans Hebrew", members: regularAndBold("NotoSansHebrew")),
      FontFamily(name: "Noto Sans Devanagari", members: regularAndBold("NotoSansDevanagari")),
      FontFamily(name: "Noto Sans Thai", members: regularAndBold("NotoSansThai")),
      FontFamily(name: "WenQuanYi Micro Hei", members: [member("wqy-microhei.ttc")]),
      FontFamily(name: "Noto Sans Mono", isMonospace: true, members: regularAndBold("NotoSansMono")),
      FontFamily(name: "Noto Color Emoji", isForEmoji: true, members: [member("NotoColorEmoji.ttf")]),
    ])
  }

  private static func regularAndBold(_ stem: String) -> [FamilyMember] {
    [member("\(stem)-Regular.ttf"), member("\(stem)-Bold.ttf", weight: 700)]
  }

  private static func member(_ file: String, weight: Int = 400, isItalic: Bool = false) -> FamilyMember {
    FamilyMember(weight: weight, isItalic: isItalic) {
      guard let font = linkpath_find_embedded_font(file)?.pointee else { return nil }
      let bytes = UnsafeRawBufferPointer(start: font.bytes, count: font.length)
      return try? FontFace(FontData(bytes: bytes, isPermanent: true, name: file), index: 0)
    }
  }
}
