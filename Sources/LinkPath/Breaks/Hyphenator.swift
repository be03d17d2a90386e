/// Knows where words may be hyphenated. `LinkPathHyphenation` has one that reads the installed dictionaries.
///
/// It is asked from any thread, and must always give the same answers.
public protocol Hyphenator: Sendable {
  /// Whether it can hyphenate the language of a BCP 47 tag.
  func knows(language: String) -> Bool

  /// The places at which a word may be broken, each as the number of Unicode scalars before it.
  func breaks(in word: String, language: String) -> [Int]
}

extension LinkPathWarning {
  /// One for each of the first few languages of a text that cannot be hyphenated.
  static func missingDictionaries(for text: borrowing AttributedText, language: String?, hyphenator: (any Hyphenator)?)
    -> [LinkPathWarning]
  {
    let mostReported = 8
    var seen: Set<String?> = []
    let languages = text.styleRuns.map { $0.style.language ?? language }.filter { seen.insert($0).inserted }
    let missing = languages.lazy.filter { $0.flatMap { hyphenator?.knows(language: $0) } != true }
    return missing.prefix(mostReported).map { language in
      let reason = language.map { "there is no dictionary for \($0.quoted)" } ?? "it has no language"
      return LinkPathWarning(.missingDictionary, "some text is not hyphenated, since \(reason)")
    }
  }
}
