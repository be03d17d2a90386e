import LinkPath
import LinkPathMarkup
import TestSupport
import Testing

/// Where Markdown follows its writers and not the letter of GFM.
struct MarkdownWritingTests {
  @Test(arguments: [
    ("**중요(필수)**입니다", "중요(필수)"), ("이것은**\"중요\"**하다", "\"중요\""), ("这是**“重要”**的", "“重要”"),
    ("**注意：**请看", "注意："), ("は**`code`**を", "code"), ("は**[「a」](/b)**を", "「a」"), ("**50%**의", "50%"),
    ("> **重要。**次", "重要。"), ("**「a」**と**「b」**を", "「a」「b」"),
    ("**(a)**b", ""), ("日\\**「a」**", ""), ("__「a」__です", ""), ("日 ** 「a」**", ""),
  ])
  func emphasisBesideCJK(markdown: String, bold: String) throws {
    let text = try AttributedText(markdown: markdown)
    let shown = text.string.indices.filter { text.style(at: $0).weight == 700 }.map { text.string[$0] }
    #expect(String(shown) == bold)
    #expect(text.string.contains("**") == (bold.isEmpty && markdown.contains("**")))
  }

  @Test(arguments: [
    ("~~「a」~~です", "「a」です"), ("~a~ 3~5, 7~9", "~a~ 3~5, 7~9"), ("今日は。\n**晴れ**\n`日`", "今日は。晴れ日"),
    ("日\n<b>本</b>", "日本"), ("한\n日 a\n日", "한 日 a 日"),
    ("Promise<void>, Map<K, V>, List<Object>, Pair<S>", "Promise<void>, Map<K, V>, List<Object>, Pair<S>"),
    ("<think>\n**a**\n</think>", "<think> a </think>"), ("<div>Vec<T> <your-key/></div>", "Vec<T> <your-key/>"),
    ("<B>a</B> <Kbd>b</Kbd><Br>c", "a b\nc"), ("<math><mfrac><mn>1</mn></mfrac></math>", "1"),
    ("价格*(1+税率)*数量", "价格*(1+税率)*数量"), ("匹配*.txt和*.md", "匹配*.txt和*.md"), ("감사~~^^ 또 봐요~~", "감사~~^^ 또 봐요~~"),
    ("は*「a」*です", "は「a」です"), ("他说：\n“你好”", "他说：“你好”"), ("List<Title> `</Title>`", "List<Title> </Title>"),
    (
      "cp <source> <dir>, Promise<HTML>, <S extends T>, Vec<io::Error>",
      "cp <source> <dir>, Promise<HTML>, <S extends T>, Vec<io::Error>"
    ),
    ("|a|b|\n|-|-|\n|<td>|<tr>|", "a\tb\n<td>\t<tr>"), ("a[^1](2020)\n\n[^1]: b", "a[1](2020)\n\n[1] b"),
    ("<div>\\<xmp>\n\na", "\\<xmp>\n\na"), ("1. a\n\n   </ol>\n\n2. b", "1. a\n\n2. b"),
    ("a <xmp> *b*", "a <xmp> b"), ("`<T> **「a」**は [^1]:`", "<T> **「a」**は [^1]:"),
    ("a[^1][^N] [^x]\n\n[^1]: one\n[^n]: two\n[^2]: three", "a[1][N] [^x]\n\n[1] one\n[n] two\n[2] three"),
  ])
  func shows(markdown: String, shown: String) throws { #expect(try AttributedText(markdown: markdown).string == shown) }

  @Test func aFootnoteIsRaisedOnlyWhereItIsCited() throws {
    let text = try AttributedText(markdown: "a[^1]\n\n[^1]: https://example.com/b")
    #expect(try text.style(of: "[1]").baseline == .superscript)
    #expect(try text.style(of: "[1] ").baseline == nil)
    #expect(text.linkTexts == ["https://example.com/b"])
  }

  @Test(arguments: [
    (
      "[^1]: a\n\n    *b*\n\n\t- c\n\n[^2]: d",
      ["paragraph [1] a", "paragraph b", "list", ".item", "..paragraph c", "paragraph [2] d"]
    ),
    ("[^1]: a\n\n        *b*", ["paragraph [1] a", "code *b*"]),
    ("[^1]: a\n\n```\n*b*\n```", ["paragraph [1] a", "code *b*"]),
    ("[^1]: a\n\nb\n\n    *c*", ["paragraph [1] a", "paragraph b", "code *c*"]),
  ])
  func aFootnoteGoesOnInIndentedBlocks(markdown: String, outline: [String]) throws {
    #expect(try AttributedText(markdown: markdown).outline == outline)
  }

  @Test(arguments: [
    ("[a](<b c>)", "b c"), ("<ab-c@example.com>", "mailto:ab-c@example.com"), ("[a](/日*「b)", "/日*「b"),
    ("https://example.com/日\n本", "https://example.com/日"), ("<br>[a](/b?c&copy=1&amp;d=é)", "/b?c&copy=1&d=é"),
  ])
  func targetsStayAsWritten(markdown: String, target: String) throws {
    #expect(try AttributedText(markdown: markdown).links.map(\.url) == [target])
  }

  @Test(arguments: [
    ("שלום `a`\n\n`a` שלום", "rtl ltr rtl"), ("- `a` שלום\n- b\n  - c", "rtl rtl rtl"), ("- a\n- שלום", "ltr ltr"),
    ("[^a]: שלום", "rtl"),
    ("<ol type=a><li>שלום<li>b</ol>", "rtl rtl"), ("<ul><li dir=rtl>שלום<li>b<li>שלום</ul>", "rtl ltr ltr"),
  ])
  func directions(markdown: String, directions: String) throws {
    let lines = try grid(AttributedText(markdown: markdown)).lines
    #expect(lines.map(\.direction.rawValue).joined(separator: " ") == directions)
  }

  @Test func aGivenDirectionWinsOverThatOfAList() throws {
    let layout = try grid(AttributedText(markdown: "- שלום\n- a")) { $1.direction = .leftToRight }
    #expect(layout.lines.map(\.direction) == [.leftToRight, .leftToRight])
  }

  @Test func markdownNestsInHTML() throws {
    let text = try AttributedText(markdown: "<table><tr><td>\n\n- *a*\n\n</td><td>b</td></tr></table>\n\nc </ul> d")
    #expect(
      text.outline == [
        "table", ".row", "..cell", "...list", "....item", ".....paragraph a", "..cell", "...paragraph b",
        "paragraph c d",
      ])
  }

  @Test func aCommentChangesNothingAboutTheMarkdownAroundIt() throws {
    var dice = Dice(seed: 61)
    for _ in 0..<200 {
      let markdown = dice.markdown()
      #expect(
        try AttributedText(markdown: "<!-- -->\n\n" + markdown) == AttributedText(markdown: markdown), "\(markdown)")
    }
  }
}
