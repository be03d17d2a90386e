internal import CCJKFonts
@_exported import LinkPath

extension FontCollection {
  /// The bundled fonts for Chinese, Japanese and Korean: Noto Sans CJK.
  ///
  /// The text's language picks among Noto's regional forms. Where nothing tells, they are those of Simplified Chinese.
  public static let cjk: FontCollection = FontCollection(families: makeCJKFamilies())

  package static func makeCJKFamilies() -> [FontFamily] {
    let faces: [(region: String, index: Int)] = [("SC", 2), ("JP", 0), ("KR", 1), ("TC", 3), ("HK", 4)]
    return faces.map { region, index in
      FontFamily(name: "Noto Sans CJK \(region)", members: [FamilyMember(index: index) { bundled_noto_sans_cjk(&$0) }])
    }
  }
}
