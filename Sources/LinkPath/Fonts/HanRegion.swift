/// Where a Han character is written, which decides its form. The raw value is what ends the names of its fonts.
package enum HanRegion: String {
  case japan = "jp"
  case korea = "kr"
  case mainland = "sc"
  case taiwan = "tc"
  case hongKong = "hk"

  private static let chineseLanguages: Set<Substring> = ["zh", "cmn", "yue", "wuu", "nan", "hak", "gan", "hsn", "lzh"]

  /// - Parameter tag: A BCP 47 tag in lower case.
  package init?(language tag: String) {
    let subtags = tag.split(separator: "-")
    func hasAny(_ wanted: Substring...) -> Bool { wanted.contains(where: subtags.contains) }
    switch subtags.first ?? "" {
    case "ja", "jpn": self = .japan
    case "ko", "kor": self = .korea
    case let primary where !Self.chineseLanguages.contains(primary): return nil
    case _ where hasAny("hans"): self = .mainland
    case _ where hasAny("hk", "mo", "yue"): self = .hongKong
    default: self = hasAny("hant", "tw") ? .taiwan : .mainland
    }
  }

  /// - Parameter name: In lower case.
  package static func splitting(familyName name: String) -> (group: String, region: HanRegion)? {
    guard let space = name.utf8.lastIndex(of: UInt8(ascii: " ")),
      let region = HanRegion(rawValue: String(name[name.utf8.index(after: space)...]))
    else { return nil }
    return (String(name[..<space]), region)
  }
}
