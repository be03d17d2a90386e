/// Shows a footnote's label in brackets: raised where it is cited, and in place of `[^label]:` where it is defined.
///
/// cmark-gfm's own footnotes would drop a note that nothing cites.
struct Footnotes {
  private var labels: Set<String> = []

  static func isDefinition(_ node: MarkdownNode) -> Bool { definedLabel(in: node.literal) != nil }

  /// A note goes on in indented blocks, which the parser has taken for code.
  static func readContinuations(in root: MarkdownNode) throws(LinkPathError) {
    let blocks = root.children.filter { $0.isIndentedCode && $0.previous?.firstChild.map(isDefinition) == true }
    for block in blocks { block.replace(withChildrenOf: try MarkdownParser.parse(block.literal)) }
  }

  /// `MarkdownHints` has put its mark before the colon.
  private static func definedLabel(in literal: String) -> String? {
    guard literal.utf8.starts(with: "[^".utf8) else { return nil }
    let label = literal.utf8.dropFirst(2).prefix { $0 != UInt8(ascii: "]") }
    return literal.utf8[label.endIndex...].starts(with: "]\(MarkdownHints.mark):".utf8) ? String(label) : nil
  }

  mutating func noteDefinition(startingAt text: MarkdownNode) {
    if let label = Self.definedLabel(in: text.literal) { labels.insert(label.lowercased()) }
  }

  func events(for text: String, isDefinition: Bool) -> [MarkdownWalker.Event] {
    guard !labels.isEmpty else { return [.text(text)] }
    let pieces = text.split(separator: "[^", omittingEmptySubsequences: false)
    return [.text(String(pieces[0]))]
      + pieces.indices.dropFirst().flatMap { index -> [MarkdownWalker.Event] in
        let label = pieces[index].prefix { $0 != "]" }
        let rest = pieces[index][label.endIndex...]
        guard !rest.isEmpty, labels.contains(label.lowercased()) else { return [.text("[^" + pieces[index])] }
        let defines = isDefinition && index == 1
        let element = Element(defines ? "span" : "sup", ["dir": "auto"])
        return [.open(element), .text("[\(label)]"), .close, .text(String(rest.dropFirst(defines ? 2 : 1)))]
      }
  }
}
