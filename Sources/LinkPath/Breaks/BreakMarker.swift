/// Marks where a paragraph's lines may break, under all the options that bear on that.
struct BreakMarker: ~Copyable {
  /// ICU finds phrases in a time that grows with the square of a stretch with no punctuation.
  private static let longestPhrasedParagraph: Int = 4096

  let hyphenator: (any Hyphenator)?
  private var finder: BreakFinder = BreakFinder()
  private let usesShortcuts: Bool

  init(hyphenator: (any Hyphenator)?, usesShortcuts: Bool) {
    self.hyphenator = hyphenator
    self.usesShortcuts = usesShortcuts
  }

  mutating func markBreaks(in cells: inout Cells, of source: borrowing SourceParagraph, text: GraphemeView) {
    let whole = source.whole
    var rules = BreakRules(whole.options, language: whole.options.language)
    rules.keepsJapanesePhrases =
      whole.options.wordBreak == .autoPhrase && text.count <= Self.longestPhrasedParagraph
      && Self.isJapanese(source, text: text)
    let exceptions = rules.dependsOnLanguage ? Self.exceptions(to: rules, in: source) : []
    let boxes = source.boxes
    text.withPlaceholders(for: boxes) { text in
      finder.markBreaks(
        in: &cells, of: text, rules: rules, exceptions: exceptions,
        skipsPlainWords: usesShortcuts && boxes.isEmpty && !rules.keepsJapanesePhrases)
      switch whole.options.wordBreak {
      case .normal: break
      case .autoPhrase: if rules.keepsJapanesePhrases { text.keepNumbersWhole(in: &cells) }
      case .keepAll: text.keepWordsWhole(in: &cells)
      case .breakAll:
        var plainRules = rules
        plainRules.isBrowser = false
        let respelled = text.unitsWithLettersAsIdeographs(outside: cells)
        finder.markBreaks(in: &cells, of: text.spelled(respelled.borrowed), rules: plainRules, skipsPlainWords: false)
      }
    }
    if whole.options.hyphens == .auto, let hyphenator {
      WordHyphenator(hyphenator: hyphenator, source: copy source).markBreaks(in: &cells)
    }
  }

  /// Kana tell, whatever the tag says: services give a post its author's usual language.
  private static func isJapanese(_ source: borrowing SourceParagraph, text: GraphemeView) -> Bool {
    source.whole.options.language?.hasASCIIPrefix("ja") == true
      || ImpliedLanguage(of: text, summary: source.whole.text.graphemes.summary) == .japanese
  }

  /// The stretches whose own language gives them other rules.
  private static func exceptions(to rules: BreakRules, in source: SourceParagraph) -> [(
    range: Range<Int>, rules: BreakRules
  )] {
    let text = source.whole.text
    return text.styleRunIndices(in: source.range).compactMap { index in
      guard let language = text.styleRuns[index].style.language else { return nil }
      var own = BreakRules(source.whole.options, language: language)
      own.keepsJapanesePhrases = rules.keepsJapanesePhrases
      return own == rules ? nil : (source.cells(of: text.styleRuns[index].range), own)
    }
  }
}
