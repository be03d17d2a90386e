/// A text and its options, checked against the fonts so that preparing any of its paragraphs cannot fail.
final class CheckedText: Sendable {
  let text: AttributedText
  let styles: StyleResolver
  let paragraphs: ParagraphList
  /// The face of text that sets no style.
  let primaryFace: FontFace
  let metrics: LineMetrics
  /// For paragraphs of Han characters alone, such as a heading, the language that the text as a whole gives away.
  let impliedLanguage: ImpliedLanguage?
  /// About families that no font belongs to, and languages that cannot be hyphenated.
  let warnings: [LinkPathWarning]

  var options: TextOptions { styles.options }

  init(
    _ source: AttributedText, options: TextOptions, isOneParagraph: Bool, hyphenator: (any Hyphenator)? = nil,
    chains: inout FallbackChains
  )
    throws(LinkPathError)
  {
    try options.validate()
    text = options.styleSheet.stylesText ? options.styleSheet.applied(to: source) : source
    styles = StyleResolver(options: options)
    let checked = try StyleChecker(resolver: styles).check(text, chains: &chains)
    primaryFace = checked.primaryFace
    warnings =
      options.hyphens == .auto
      ? checked.warnings
        + LinkPathWarning.missingDictionaries(for: text, language: options.language, hyphenator: hyphenator)
      : checked.warnings
    paragraphs = ParagraphList(text, isolatesLinks: options.isolatesLinks, isOneParagraph: isOneParagraph)
    metrics = LineMetrics(primaryFace: primaryFace, options: options)
    let graphemes = text.graphemes
    impliedLanguage =
      paragraphs.count == 1
      ? nil : graphemes.withView(of: 0..<graphemes.count) { ImpliedLanguage(of: $0, summary: graphemes.summary) }
  }

  func direction(ofParagraph index: Int) -> WritingDirection {
    paragraphs.direction(of: index, in: text) ?? (isCode(index) ? .leftToRight : styles.options.direction)
  }

  private func isCode(_ paragraph: Int) -> Bool {
    !text.blockTree.isEmpty && text.isInCodeBlock(paragraphs.range(of: paragraph).lowerBound)
  }

  @inline(__always)
  func withSource<Result>(ofParagraph index: Int, _ body: (ParagraphSource) -> Result) -> Result {
    let range = paragraphs.range(of: index)
    func local(_ graphemes: Range<Int>) -> Range<Int> { graphemes.clamped(to: range).shifted(by: -range.lowerBound) }
    let boxes = text.attachments.isEmpty ? [] : text.attachments(in: range).map { local($0.graphemes) }
    let links = styles.options.isolatesLinks ? text.linkIndices(in: range).map { local(text.links[$0].graphemes) } : []
    return text.graphemes.withView(of: range) { graphemes in
      body(
        ParagraphSource(
          graphemes: graphemes, start: range.lowerBound, direction: direction(ofParagraph: index), boxes: boxes,
          isolates: paragraphs.isolates(in: range), decidingLinks: links,
          isLast: index == paragraphs.count - 1))
    }
  }
}
