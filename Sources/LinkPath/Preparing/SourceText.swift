/// A text and its options, cut into paragraphs, and checked against the fonts so that preparing it cannot fail.
final class SourceText: Sendable {
  let text: AttributedText
  let options: TextOptions
  let isolatesLinks: Bool
  let paragraphs: ParagraphList
  /// The face of text that sets no style.
  let primaryFace: FontFace
  let metrics: LineMetrics
  /// For paragraphs of Han characters alone, such as a heading, the language that the text as a whole gives away.
  let impliedLanguage: ImpliedLanguage?
  /// About families that no font belongs to, and languages that cannot be hyphenated.
  let warnings: [LinkPathWarning]

  /// - Parameter isOneParagraph: True for a token or an annotation, which stays on one line whatever it holds.
  init(
    _ source: consuming AttributedText, options: consuming TextOptions, isOneParagraph: Bool,
    hyphenator: (any Hyphenator)?,
    chains: inout FallbackChains
  ) throws(LinkPathError) {
    try options.validate()
    if options.language == nil { options.language = source.language }
    isolatesLinks = options.isolatesLinks ?? source.isolatesLinks
    if options.styleSheet.stylesText { source = options.styleSheet.applied(to: source) }
    if options.direction == .rightToLeft { source.judgeReorderedLinks(isRightToLeft: true) }
    var warnings: [LinkPathWarning] = []
    primaryFace = try options.checkStyles(of: source, chains: &chains, warnings: &warnings)
    if options.hyphens == .auto {
      warnings += LinkPathWarning.missingDictionaries(for: source, language: options.language, hyphenator: hyphenator)
    }
    self.warnings = warnings
    paragraphs = ParagraphList(source, isolatesLinks: isolatesLinks, isOneParagraph: isOneParagraph)
    metrics = LineMetrics(primaryFace: primaryFace, options: options)
    let graphemes = source.graphemes
    impliedLanguage =
      paragraphs.count == 1
      ? nil : graphemes.withView(of: 0..<graphemes.count) { ImpliedLanguage(of: $0, summary: graphemes.summary) }
    self.options = options
    text = source
  }

  subscript(index: Int) -> SourceParagraph {
    SourceParagraph(whole: self, index: index, range: paragraphs.range(of: index))
  }
}
