import LinkPath
import LinkPathMarkup
import Testing

struct MarkupTests {
  @Test func aWholePage() throws {
    let text = try AttributedText(html: contents(of: "Tests/Fixtures/page.html"))
    #expect(
      text.string
        == "Café & more…\n\nRead the long guide, a picture and שלום.\nNext—line\n\n9. nine\n10. ten\n• top\n\na  b\n c\n\nquoted"
    )
    #expect(text.linkTexts == ["the long guide", "top"])
    #expect(text.links.map(\.url) == ["https://example.com/docs/guide?a=1&copy=2", "https://example.com/top"])
    #expect(try text.style(of: "long").weight == 700)
    #expect(try text.style(of: "a  b").isCode == true)
    #expect(try text.style(of: "Read").language == "en")
    #expect(try grid(text).lines.last?.direction == .rightToLeft)
  }

  @Test(arguments: [
    ("a < b &c &notit; &NotEqualTilde; &#0;&#x1F389;", "a < b &c ¬it; ≂̸ \u{FFFD}🎉"),
    ("<b>a<i>b</b>c</i><p>d", "abc\n\nd"),
    ("<meta charset=latin1>é", "é"), ("a<script>'</p>'</SCRIPT >b", "ab"),
    ("<p style='Display: none'>a<b>b</b></p>c", "c"),
    ("a</body></html> b", "a b"), ("<a href='x", ""), ("a<wbr>b<!-- c", "a\u{200B}b"),
    ("<b>a </b> <i> b</i> <br> c", "a b\nc"),
    ("<table><tr><td>a<td>b<tr><td>c</table>", "a\tb\nc"), ("<ul><li><li><p>a</ul>", "• \n• a"),
    (
      "<ol reversed><li>c<ul><li>x</ul><li hidden>y<li>b<li>a</ol><ol reversed start=9><li>i<li>h",
      "3. c\n• x\n2. b\n1. a\n\n9. i\n8. h"
    ),
    ("<ol><li><b>a<ul><li>b</ul><li value=7>c<li>d", "1. a\n• b\n7. c\n8. d"),
  ])
  func htmlReadsAsABrowserShowsIt(html: String, shown: String) throws {
    #expect(try AttributedText(html: html).string == shown)
  }

  @Test func aLinkEndsWhereAnotherStartsAndTakesNoLineEnd() throws {
    let text = try AttributedText(html: "<p>x</p><a href=a><p>one <b><a href=b>two </a></b></p></a><a name=c>three</a>")
    #expect(text.linkTexts == ["one ", "two"])
    #expect(text.warnings.isEmpty)
  }

  @Test func markdownStylesAndLinks() throws {
    let text = try AttributedText(
      markdown:
        "# Title\n*a* **b** ~~c~~ `d.com` ![pic](i.png) [ref]\n<https://e.com> f.com/_g_ **h.com/i**\n\n[ref]: /url \"title\""
    )
    #expect(text.string == "Title\n\na b c d.com pic ref https://e.com f.com/_g_ h.com/i")
    #expect(text.links.map(\.url) == ["/url", "https://e.com", "https://f.com/_g_", "https://h.com/i"])
    #expect(try text.style(of: "Title").fontScale == 2)
    #expect(try text.style(of: "a b").isItalic == true)
    #expect(try text.style(of: "c d").isStruckThrough == true)
  }

  @Test(arguments: ["<li><b>x", "<p><font size=2>x", "<tr><td><i>x", "<dd><u>x"])
  func inlineElementsLeftOpenDoNotPileUp(piece: String) throws {
    let html = (piece.hasPrefix("<tr>") ? "<table>" : "") + String(repeating: piece, count: 400)
    #expect(try AttributedText(html: html).string.count { $0 == "x" } == 400)
  }

  @Test func markdownKeepsAsterisksInURLsAndRowsInTables() throws {
    let text = try AttributedText(markdown: "a.com/web/*/b/*/c\n| x |\n|---|\n\n[![](badge.svg)](/ci)")
    #expect(text.string == "a.com/web/*/b/*/c\n\nx")
    #expect(text.linkTexts == ["a.com/web/*/b/*/c"])
    #expect(text.warnings.map(\.code) == [.badRange])
  }

  @Test(arguments: [
    ("**https://a.com/b**を見て", "«https://a.com/b»を見て"),
    ("*see a.com/b*c and ~~a.com/d~~e", "see «a.com/b»c and «a.com/d»e"),
    ("**a.com/b**/**c.com**", "«a.com/b»/«c.com»"), ("_a.com/b_c_,d", "«a.com/b_c»,d"),
    ("*a* a.com/b*c*d", "a «a.com/b*c*d»"),
    ("https://a.com/b<sup>1</sup> a.com<sub>2</sub>", "«https://a.com/b»1 «a.com»2"),
    ("a.com/b?c&amp;d&nbsp;e", "«a.com/b?c&d»\u{A0}e"), ("Use Node.js/**Deno** today", "Use Node.js/Deno today"),
    ("ex**am**ple.com", "example.com"), ("a.com/b![c d.com [e](f)](g)h", "«a.com/b»c d.com eh"),
  ])
  func aBareURLEndsAtMarkdownsOwnStructure(markdown: String, marked: String) throws {
    let text = try AttributedText(markdown: markdown)
    let expected = try AttributedText(marked: marked)
    #expect(text.string == expected.string)
    #expect(text.linkTexts == expected.linkTexts)
  }

  @Test func aTargetLosesItsTabsAndLineEnds() throws {
    #expect(
      try AttributedText(html: "<a href=' https://exam\nple.com/a\tb c '>x").links[0].url == "https://example.com/ab c")
  }

  @Test func htmlInsideMarkdownIsRead() throws {
    let text = try AttributedText(
      markdown: "a <a href=\"/x\">b *c*</a><br>d <b>e\n\nf\n\n<div><a href=\"/y\">g</a></div>")
    #expect(text.string == "a b c\nd e\n\nf\n\ng")
    #expect(text.linkTexts == ["b c", "g"])
    #expect(try text.style(of: "e").weight == 700)
    #expect(try text.style(of: "f").weight == nil)
  }

  @Test func itemsAndQuotesHangUnderTheirFirstLine() throws {
    #expect(
      try grid(AttributedText(markdown: "10. [aaaa bbbb](x)"), width: 60).boxes() == [
        [24, 0, 24, 20], [24, 20, 24, 20],
      ])
    #expect(
      try grid(AttributedText(html: "<blockquote><a href=x>aaaa bbbb"), width: 60).boxes() == [
        [10, 0, 24, 20], [10, 20, 24, 20],
      ])
  }

  @Test func knownBlowUpsAreRefusedOrDisarmed() throws {
    func repeated(_ piece: String, _ count: Int) -> String { String(repeating: piece, count: count) }
    let markdown = [
      repeated("![[]()", 20_000), repeated("> ", 300) + "x", repeated("- ", 300) + "x", "a" + repeated("<!--", 20_000),
      "[a]: /\(repeated("x", 50_000))\n\n" + repeated("[a] ", 10_000),
      "[ß  a]:\n/x '\(repeated("x ", 25_000))'\n\n" + repeated("[b][SS\nA] ", 10_000), repeated("![`]`[]()", 20_000),
      "a" + repeated("<?a>", 20_000), repeated("*a **b ", 300) + repeated(" b** a*", 300),
    ]
    for source in markdown { #expect(errorCode { try AttributedText(markdown: source) } == .limitExceeded) }
    #expect(errorCode { try AttributedText(html: repeated("<b>", 257)) } == .limitExceeded)
    #expect(
      try AttributedText(html: "<a \((0..<5000).map { "a\($0)=1 " }.joined()) href=x>y").links.map(\.url) == ["x"])
  }

  @Test func largeButOrdinaryMarkdownIsRead() throws {
    func lines(_ count: Int, _ line: (Int) -> String) -> String { (0..<count).map(line).joined(separator: "\n") }
    let image =
      "![a][i]\n\n" + lines(300) { _ in "[a](b)" } + "\n\n[i]: data:," + String(repeating: "x", count: 800_000)
    #expect(try AttributedText(markdown: image).links.count == 300)
    let list = lines(6000) { _ in "- [![a](b)](c) ![d](e) words <!-- id -->" }
    #expect(try AttributedText(markdown: list).links.count == 6000)
    let references = lines(3000) { "[\($0)]" } + "\n\n" + lines(3000) { "[\($0)]: https://example.com/\($0) \"title\"" }
    #expect(try AttributedText(markdown: references).links.count == 3000)
  }

  @Test func listsCountInTheirType() throws {
    let html = "<ol type=a start=26><li>x<li>x<li type=I value=1994>x<li value=0>x</ol>"
    #expect(try AttributedText(html: html).string == "z. x\naa. x\nMCMXCIV. x\n0. x")
  }
}
