import LinkPathMarkup
import TestSupport
import Testing

/// Every prefix of documents that are thrown together from what confuses a reader of unfinished Markdown.
struct PartialTests {
  private static let words: [String] = [
    "word", "A*,", "2*3", "a_b", "_c", "**bold**", "*it*", "***both***", "__u__", "~~gone~~", "3~5", "`x*y`", "``a`b``",
    "**「重要」**です", "(**중요(필수)**입니다)", "x[0]", "[", "]", "!", "a < b", "List<T>", "\\*", "|", "*", "**", "[^1]",
    "<b>b</b>",
    "https://example.com/_static/a.png", "example.com/a*b*c", "[a *b*](https://example.com/c_(d))", "![i](p.png)",
    "<https://example.com/e>", "**https://example.com/f**", "me_1@example.com", "https://example.com/g[1]",
  ]
  private static let lineStarts: [String] = [
    "\n", "\n", "\n\n", "\n\n", "\n\n# ", "\n- ", "\n  - ", "\n> ", "\n\n    ", "\n\n    | ", "\n| ",
    "\n\n| a | b |\n|-|:-:|\n| ",
    "\n```\n", "\r\n", "\n\n[^1]: ", "\n\n---\n", "\n<div>\n",
  ]

  private static func documents() -> [String] {
    var dice = Dice(seed: 62)
    return (0..<150).map { _ in
      (0..<dice.number(4...12)).map { _ in (dice.oneIn(3) ? dice.pick(lineStarts) : " ") + dice.pick(words) }.joined()
    }
  }

  private func forEachPrefix(_ check: (_ whole: AttributedText, _ prefix: String, _ shown: AttributedText) -> Void)
    throws
  {
    for document in Self.documents() {
      let whole = try AttributedText(markdown: document)
      for end in document.unicodeScalars.indices {
        let prefix = String(document.unicodeScalars[...end])
        check(whole, prefix, try AttributedText(markdown: prefix, options: MarkdownOptions(isPartial: true)))
      }
    }
  }

  @Test func whatShowsWasWrittenInThatOrder() throws {
    try forEachPrefix { _, prefix, shown in
      var written = prefix.unicodeScalars.makeIterator()
      let isWritten = shown.string.unicodeScalars.filter { !$0.properties.isWhitespace && $0 != "•" }.allSatisfy {
        scalar in
        while let next = written.next() { if next == scalar { return true } }
        return false
      }
      #expect(isWritten, "\(prefix.debugDescription) shows \(shown.string.debugDescription)")
    }
  }

  @Test func aTargetIsOneThatWasWrittenWhole() throws {
    let whole: Set<String?> = [
      "https://example.com/_static/a.png", "https://example.com/a*b*c", "https://example.com/c_(d)",
      "https://example.com/e", "https://example.com/f", "mailto:me_1@example.com", "https://example.com/g[1]",
    ]
    try forEachPrefix { finished, prefix, shown in
      let wrong = Set(shown.links.map(\.url)).subtracting(whole).subtracting(finished.links.map(\.url))
      #expect(wrong == [], "\(prefix.debugDescription)")
    }
  }
}
