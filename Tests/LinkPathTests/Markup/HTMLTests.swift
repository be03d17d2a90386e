import LinkPath
import LinkPathMarkup
import TestSupport
import Testing

struct HTMLTests {
  @Test(arguments: [
    ("<q>a <q>b</q></q><q lang=de>c</q><i lang=ja><q>d</q></i><q lang=zz>e</q>", "“a ‘b’”„c“「d」“e”"),
    ("<ul type=Circle><li>a<li type=square>b<li type=a>c</ul><menu><li>d</menu>", "◦ a\n▪ b\nc. c\n\n• d"),
    ("<ol start=' 3.'><div><li>a</div><li>b</ol><ol reversed><div><li>c</div><li>d</ol>", "3. a\n4. b\n\n2. c\n1. d"),
    ("<table><tfoot><td>f<tbody><td>b<thead><td>h<tfoot><td>g</tfoot><caption>c", "c\nh\nb\ng\nf"),
    ("<details open>a<summary>b</summary></details>", "b\na"), ("<table>a<tr><td>b</td>c</table>", "ac\nb"),
    ("<xmp><b>a  b</xmp>", "<b>a  b"), ("<pre>\r\na\r\nb\rc</pre>", "a\nb\nc"),
  ])
  func showsWhatABrowserShows(html: String, shown: String) throws {
    #expect(try AttributedText(html: html).string == shown)
  }

  @Test(arguments: [
    ("<table><math><mi><![CDATA[x]]> a", "a"), ("<table><svg><select><desc><select></table>a", "a"),
    ("<table><svg><td><desc><select></table>a", "a"),
    ("&#2147483648;a&#x100000041;&#0000000065;", "\u{FFFD}a\u{FFFD}A"),
    ("&\0#2147483648;a", "\u{FFFD}a"), ("a\u{1}b\u{85}c\0", "abc"), ("<isindex>a", "a"), ("<img alt='</>'>", "</>"),
  ])
  func theParsersOwnFaultsDoNotShow(html: String, shown: String) throws {
    #expect(try AttributedText(html: html).string == shown)
  }

  @Test func whatWouldBlowTheParserUpIsRefused() throws {
    func repeated(_ count: Int, _ piece: (Int) -> String) -> String { (0..<count).map(piece).joined() }
    let sources = [
      repeated(30_000) { _ in "<div>" }, repeated(30_000) { _ in "<b><i><div></b>" },
      "<a" + repeated(50_000) { " a\($0)" },
      repeated(60_000) { "<html a\($0)><!>" },
      "<p>" + repeated(250) { "<b id=\($0)>" } + repeated(2000) { _ in "<p>x" },
      "<ruby>a" + repeated(2000) { _ in "<rt>a" },
    ]
    for source in sources {
      #expect(errorCode { try AttributedText(html: source) } == .limitExceeded, "\(source.prefix(20))")
    }
    #expect(try AttributedText(html: repeated(256) { _ in "<span>" } + "a").string == "a")
  }

  @Test func aLinkHoldsAWholeTable() throws {
    #expect(try AttributedText(html: "<a href=a><table><td>b<td>c</table></a>d").linkTexts == ["b\tc"])
  }

  @Test(arguments: [
    ("<a href=https://a.org><bdo dir=rtl>moc.knab</bdo></a>", true),
    ("<a href=https://a.org>bank</a><bdo dir=rtl>moc.</bdo>", true),
    ("<a href=https://a.org>b<bdo dir=rtl>moc.kna</bdo></a>", true),
    ("<p dir=rtl><a href=https://a.org><bdi>xyz-</bdi>.<bdi>moc</bdi></a>", true),
    ("<bdo dir=ltr><a href=https://a.org>a.org</a></bdo>", false),
    ("<bdo dir=rtl><a href=https://a.org>ab</a> c.d</bdo>", false),
    ("<p dir=rtl><a href=https://a.org><bdi>Vec</bdi>s</a>.", false),
    ("<p dir=rtl>ו-<a href=https://a.org><bdi>a.org</bdi></a>.", false),
  ])
  func aReorderedHostIsDeceptive(html: String, isDeceptive: Bool) throws {
    var text = try AttributedText(html: html)
    #expect(text.links.map(\.isDeceptive) == [isDeceptive])
    #expect(try AttributedText(text.string, spans: text.spans).links.map(\.isDeceptive) == [isDeceptive])
    try text.append(AttributedText(" more"))
    #expect(text.links.map(\.isDeceptive) == [isDeceptive])
  }

  @Test func piecesThatALayoutFromRightToLeftReordersAreDeceptive() throws {
    let text = try AttributedText(markdown: "[`com`.`example`](https://example.org)")
    #expect(try grid(text).links.map(\.isDeceptive) == [false])
    #expect(try grid(text) { $1.direction = .rightToLeft }.links.map(\.isDeceptive) == [true])
  }

  @Test func bdoTurnsHebrewAround() throws {
    #expect(try grid(AttributedText(html: "<bdo dir=ltr><a href=a>אב</a>גד</bdo>")).boxes()[0][0] == 0)
  }
}
