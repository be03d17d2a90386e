import LinkPathMarkup
import LinkPathRendering
import Testing

/// Spoilers and closed details. In these documents, each digit is to be covered and each letter is to show.
struct CoverTests {
  private func expectDigitsCovered(in text: AttributedText) {
    let marked = text.string.indices.filter { text.string[$0].isLetter || text.string[$0].isNumber }
    let wrong = marked.filter { text.string[$0].isNumber != (text.style(at: $0).isSpoiler == true) }
    #expect(!marked.isEmpty)
    #expect(wrong.map { text.string[$0] } == [])
  }

  @Test(arguments: [
    "a\n\n<tg-spoiler>\n\n1\n\n- 2\n\n```\n3\n```\n\n</tg-spoiler>\n\nb", "a <span data-mx-spoiler>1\n\n2</span> b",
    "a <span class=tg-spoiler>1 <span>2\n\n3</span> 4</span> b", "*a <tg-spoiler>1* 2</tg-spoiler> b",
    "<div>a <tg-spoiler>1</div>\n\n2\n\n<div>3</tg-spoiler> b</div>", "- a <tg-spoiler>1\n- 2</tg-spoiler> b",
    "|a <tg-spoiler>1|2|\n|-|-|\n|3</tg-spoiler>|b|", "a <tg-spoiler>1\n\nb", "a\n\n<tg-spoiler>\n\n1\n\n2",
    "<details>\n<summary>a</summary>\n\n1\n\n2\n\n</details>\n\nb",
    "<details>\n\n1\n\n<summary>\n\n**a**\n\n</summary>\n\n2",
    "<details open><summary>a</summary>\n\nb\n\n<details><summary>c</summary>\n\n1\n\n</details>\n\nd\n\n</details>",
    "a <tg-spoiler>1\n\n<ruby>b<rt>c</rt></ruby>", "<ruby>1<rt data-mx-spoiler>x</ruby><ruby>a<rt>b</rt></ruby>",
    "<details><summary>a</summary>\n\n1 <template></details></template> 2\n\n</details>\n\nb",
    "a `<tg-spoiler>` b\n\nc", "<tg-spoiler>\n\n1</tg-spoiler> a & b\n\nc", "- <details>\n- 1\n\n</details>\n\na",
    "a <tg-spoiler>1 <!-- </tg-spoiler> -->\n\n2</tg-spoiler> b", "<p class=tg-spoiler>\n\n1\n\n</p>\n\na",
    "<Details>\n\n1",
    "<div>a <tg-spoiler>1</div>\n\n2", "a <details>1\n\n2", "![<tg-spoiler>1</tg-spoiler>](x) a",
  ])
  func inMarkdown(markdown: String) throws { expectDigitsCovered(in: try AttributedText(markdown: markdown)) }

  @Test(arguments: [
    "a<details>1<summary>b</summary>2<summary>3</summary></details>c", "<details>1</details>a",
    "<details><summary>a</summary><details open><summary>1</summary>2</details>3</details>b",
    "<div><details><summary>a</summary>1</div>b", "<details open><summary>a</summary>b</details>",
    "<b data-mx-spoiler><p>1</p><p>2</p></b>a", "<p>a<tg-spoiler>1</p><p>2</tg-spoiler>b</p>",
    "<ul><li class=tg-spoiler>1<li>a</ul>", "<p><span class=tg-spoiler>1</p><p>a", "<details hidden>1</details>a",
    "<details><p>1<section><summary>2</summary></section><summary>a</summary>3</details>",
    "<details><summary>a</summary><template></details></template>1</details>b", "<template><details></template>a",
    "<details><noscript><summary></summary></noscript><svg><g></svg><summary>a</summary>1</details>b",
    "<p><tg-spoiler>1</p>2</tg-spoiler>a&amp;b", "<p><tg-spoiler>1</x-y>2</p>a",
    "<table><tfoot><td>a<tg-spoiler>1</tfoot><td>2</tg-spoiler>b",
    "<tg-spoiler>1</x-y>2</tg-spoiler>a", "<tg-spoiler><tg-emoji>1</tg-spoiler>a",
    "<span id id class=tg-spoiler>1</span>a",
    "<p><tg-spoiler>1<p>2\r\n</tg-spoiler>a\r\nb",
  ])
  func inHTML(html: String) throws { expectDigitsCovered(in: try AttributedText(html: html)) }

  @Test func whileMarkdownArrivesNothingCoveredEverShows() throws {
    let markdown =
      "a <tg-spoiler>1\n\n2 **3**\n\n4</tg-spoiler> b\n\n<details>\n<summary>c</summary>\n\n5\n\n</details>"
    for count in 1...markdown.count {
      let text = try AttributedText(markdown: String(markdown.prefix(count)), options: MarkdownOptions(isPartial: true))
      let digits = text.string.indices.filter { text.string[$0].isNumber }
      #expect(digits.allSatisfy { text.style(at: $0).isSpoiler == true }, "\(count)")
    }
  }

  @Test(arguments: [
    "<ruby>ab<tg-spoiler><rt>cook</rt></tg-spoiler></ruby>", "<ruby>ab<rt class=tg-spoiler>cook</rt></ruby>",
    "<ruby>ab<rt>the <tg-spoiler>cook</tg-spoiler></rt></ruby>",
    "<ruby>a<tg-spoiler>b</tg-spoiler><rt>cook</rt></ruby>",
    "<ruby><tg-spoiler>a</tg-spoiler>b<rt>cook</rt></ruby>", "<ruby>ab<details><rt>cook</rt></details></ruby>",
    "<details><summary>Who?</summary><h1>cook</h1><a href='/cook'>it</a><img alt=cook></details>",
  ])
  func noPictureNorViewHasCoveredText(html: String) throws {
    let text = try AttributedText(html: html)
    #expect(try !ViewHost(text).drawnText.contains("cook"))
    let picture = try Picture(grid(text), options: PictureOptions(view: .debug))
    #expect(!picture.svg().contains("cook"))
    #expect(!picture.html().contains("cook"))
    #expect(
      try !Shell("pdftotext a.pdf -; pdfinfo -url a.pdf", files: ["a.pdf": picture.pdf()]).output.contains("cook"))
  }

  @Test(arguments: [(Container.Truncation.end, "abcdefghi…"), (.start, "…rstuvwxyz")])
  func aCutLinkIsNamedByWhatShows(truncation: Container.Truncation, name: String) throws {
    let layout = try grid("«abcdefghijklmnopqrstuvwxyz»", width: 60) { container, _ in
      container.maxLines = 1
      container.truncation = truncation
    }
    let picture = try Picture(layout, options: PictureOptions(view: .debug))
    #expect(picture.svg().contains("<title>\(name)</title>"))
    #expect(!picture.svg().contains("mno"))
    #expect(!picture.html().contains("mno"))
    let host = try ViewHost()
    host.view.texts = [.init(layout, id: 0)]
    #expect(host.view.accessibleElements.first?.label == name)
  }
}
