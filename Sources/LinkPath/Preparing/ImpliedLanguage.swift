/// A language that a text's letters give away, for the forms of its Han characters and its punctuation.
enum ImpliedLanguage: String {
  case japanese = "ja"
  case korean = "ko"

  private static let graphemesRead: Int = 4096
  /// Chinese borrows the odd kana, so there must be one for this many Han characters.
  private static let hanForEachLetter: Int = 20

  /// - Parameter summary: At least the traits that any of the graphemes has.
  init?(of text: GraphemeView, summary: Traits) {
    guard summary.contains(.ideographic) else { return nil }
    var han = 0
    var kana = 0
    var hangul = 0
    for index in 0..<min(text.count, Self.graphemesRead) {
      switch text.traits(of: index).script {
      case ScriptCode.han: han &+= 1
      case ScriptCode.hiragana, ScriptCode.katakana: kana &+= 1
      case ScriptCode.hangul: hangul &+= 1
      default: break
      }
    }
    let letters = max(kana, hangul)
    guard letters > 0, letters * Self.hanForEachLetter >= han else { return nil }
    self = kana >= hangul ? .japanese : .korean
  }
}

/// ICU's numbers, which it keeps stable.
private enum ScriptCode {
  static let han: UInt16 = 17
  static let hangul: UInt16 = 18
  static let hiragana: UInt16 = 20
  static let katakana: UInt16 = 22
}
