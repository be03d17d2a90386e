/// Marks where a paragraph's lines may break, under all the options that bear on that.
struct BreakMarker: ~Copyable {
  let hyphenator: (any Hyphenator)?
  private var finder: BreakFinder = BreakFinder()
  private let usesShortcuts: Bool

  init(hyphenator: (any Hyphenator)?, usesShortcuts: Bool) {
    self.hyphenator = hyphenator
    self.usesShortcuts = usesShortcuts
  }

  mutating func markBreaks(in cells: CellWriter, of source: ParagraphSource, in text: CheckedText) {
    let rules = BreakRules(text.styles.options, language: text.styles.options.language)
    let exceptions = rules.dependsOnLanguage ? Self.exceptions(to: rules, in: source, of: text) : []
    let skipsPlainWords = usesShortcuts && source.boxes.isEmpty
    source.withPlaceholders { graphemes in
      finder.markBreaks(
        in: cells, of: graphemes, rules: rules, exceptions: exceptions, skipsPlainWords: skipsPlainWords)
      switch text.styles.options.wordBreak {
      case .normal: break
      case .keepAll: graphemes.keepWordsWhole(in: cells)
      case .breakAll:
        var plainRules = rules
        plainRules.isBrowser = false
        graphemes.withLettersAsIdeographs(outside: cells) {
          finder.markBreaks(in: cells, of: $0, rules: plainRules, skipsPlainWords: false)
        }
      }
    }
    if text.styles.options.hyphens == .auto, let hyphenator {
      WordHyphenator(hyphenator: hyphenator, source: source, text: text, cells: cells).markBreaks()
    }
  }

  /// The stretches whose own language gives them other rules.
  private static func exceptions(to rules: BreakRules, in source: ParagraphSource, of text: CheckedText)
    -> [(range: Range<Int>, rules: BreakRules)]
  {
    text.text.styleRunIndices(in: source.range).compactMap { index in
      guard let language = text.text.styleRuns[index].style.language else { return nil }
      let own = BreakRules(text.styles.options, language: language)
      return own == rules ? nil : (source.cells(of: text.text.styleRuns[index].range), own)
    }
  }
}
