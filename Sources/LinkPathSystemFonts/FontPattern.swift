internal import CFontconfig
import LinkPath

/// One of Fontconfig's patterns: a question about fonts, or the description of one.
final class FontPattern {
  private let handle: OpaquePointer

  private init(owning handle: OpaquePointer) { self.handle = handle }

  /// A question, with the machine's aliases and defaults filled in.
  init(family: String, language: String?) {
    handle = FcPatternCreate()
    FcPatternAddString(handle, FC_FAMILY, family)
    if let language { FcPatternAddString(handle, FC_LANG, Self.fontconfigTag(for: language)) }
    FcConfigSubstitute(nil, handle, FcMatchPattern)
    FcDefaultSubstitute(handle)
  }

  deinit { FcPatternDestroy(handle) }

  /// The family that stands for a generic name or an alias, in lower case.
  static func substitute(forFamily name: String) -> String? {
    let generic = GenericFamily(name: name)
    let question = FontPattern(family: generic?.rawValue ?? name, language: nil)
    var result = FcResultMatch
    guard let match = FcFontMatch(nil, question.handle, &result).map(FontPattern.init(owning:)) else { return nil }
    return generic != nil || match.families.contains(where: question.aliases.contains) ? match.families.first : nil
  }

  /// Every installed font, the best answer first.
  func sortedFonts() -> [FontPattern] {
    var result = FcResultMatch
    guard let set = FcFontSort(nil, handle, 0, nil, &result) else { return [] }
    defer { FcFontSetDestroy(set) }
    return UnsafeBufferPointer(start: set.pointee.fonts, count: Int(set.pointee.nfont)).compactMap(\.self).map { font in
      FcPatternReference(font)
      return FontPattern(owning: font)
    }
  }

  /// In lower case.
  var families: [String] { strings(FC_FAMILY).map { $0.lowercased() } }

  /// Valid for as long as the pattern lives.
  var characters: OpaquePointer? {
    var set: OpaquePointer?
    return FcPatternGetCharSet(handle, FC_CHARSET, 0, &set) == FcResultMatch ? set : nil
  }

  func strings(_ key: String) -> [String] {
    var values: [String] = []
    var value: UnsafeMutablePointer<FcChar8>? = nil
    while FcPatternGetString(handle, key, Int32(values.count), &value) == FcResultMatch, let value {
      values.append(String(cString: value))
    }
    return values
  }

  /// 0 if there is none.
  func integer(_ key: String) -> Int {
    var value: Int32 = 0
    FcPatternGetInteger(handle, key, 0, &value)
    return Int(value)
  }

  /// Fontconfig answers every name with something: it lists the name's aliases, and then all of some generic family.
  private var aliases: ArraySlice<String> {
    let own = families
    let ends = ["sans-serif", "serif", "monospace", "cursive", "fantasy", "system-ui"].compactMap { generic in
      let preferred = FontPattern(family: generic, language: nil).families.prefix { $0 != generic }.prefix(3)
      return own.firstRange(of: preferred.isEmpty ? [generic] : preferred)?.lowerBound
    }
    return own[..<(ends.min() ?? own.count)]
  }

  /// Fontconfig tells kinds of Chinese apart by territory, not by script.
  private static func fontconfigTag(for language: String) -> String {
    switch HanRegion(language: language) {
    case .mainland: "zh-cn"
    case .taiwan: "zh-tw"
    case .hongKong: "zh-hk"
    default: language
    }
  }
}
