/// One of ICU's sets of rules for lines, and whether Chromium's exceptions apply to it.
struct BreakRules: Hashable {
  private let strictness: LineBreakStrictness
  /// Chinese and Japanese let a few more marks start a line.
  private let isEastAsian: Bool
  var isBrowser: Bool
  var keepsJapanesePhrases: Bool = false

  init(_ options: borrowing TextOptions, language: String?) {
    isBrowser = options.lineBreaks == .browser
    strictness = options.lineBreakStrictness == .auto && isBrowser ? .normal : options.lineBreakStrictness
    isEastAsian = strictness != .auto && language.map { $0.hasASCIIPrefix("zh") || $0.hasASCIIPrefix("ja") } == true
  }

  var dependsOnLanguage: Bool { strictness != .auto }

  var locale: String {
    let level = strictness == .auto ? "" : "lb=\(strictness.rawValue)"
    if keepsJapanesePhrases { return "ja@lw=phrase;\(level.isEmpty ? "lb=strict" : level)" }
    return level.isEmpty ? "root" : "\(isEastAsian ? "zh" : "root")@\(level)"
  }
}
