import LinkPathDocuments
import LinkPathMarkup
import Testing

struct BlockReadingTests {
  @Test func htmlKeepsItsBlocksAndLooseTextGetsParagraphs() throws {
    let text = try AttributedText(
      html: "a<blockquote>b<p>c</p></blockquote><pre><code class=language-c>d</code></pre><hr>")
    #expect(text.outline == ["paragraph a", "quote", ".paragraph b", ".paragraph c", "code d", "rule "])
    #expect(text.blocks[4].role.language == "c")
  }

  @Test func emptyCellsKeepTheirTabs() throws {
    let text = try AttributedText(html: "<table><tr><td><td> <p>a</p> <td></tr><tr><th align=right>b</table>")
    #expect(text.string == "\ta\t\nb")
    #expect(text.blocks.count { $0.kind == .cell } == 4)
    #expect(
      text.blocks.last { $0.kind == .cell }.map { [$0.role.isHeader, $0.role.alignment == .right] } == [true, true])
  }

  @Test func aLooseListIsSpacedEvenly() throws {
    #expect(try AttributedText(markdown: "- a\n  - b\n\n-\n\n- c").string == "• a\n\n• b\n\n• \n\n• c")
  }

  @Test(arguments: ["- [x] a\n- [ ] b", "<ul><li><input type=checkbox checked> a<li><input type=checkbox> b</ul>"])
  func tasksKnowTheirState(source: String) throws {
    let text = try AttributedText(markdown: source)
    #expect(text.string == "• [x] a\n• [ ] b")
    #expect(text.blocks.compactMap(\.role.isChecked) == [true, false])
  }

  @Test func anImageWithASizeIsAnAttachment() throws {
    let options = MarkdownOptions(imageSizes: ["a.png": AttachmentBox(width: 30, height: 20)])
    let text = try AttributedText(markdown: "![cat](a.png) [![](a.png)](/b) ![dog](b.png)", options: options)
    #expect(text.string == "cat \u{FFFC} dog")
    #expect(text.attachments.map(\.box.url) == ["a.png", "a.png"])
    #expect(text.links.count == 1)
  }

  @Test func aTelegramRichMessageKeepsItsBlocks() throws {
    let text = try LayoutDocument(
      json: """
        {"message_id": 1, "rich_message": {"blocks": [{"type": "heading", "size": 2, "text": "T"},
        {"type": "list", "items": [{"has_checkbox": true, "blocks": [{"type": "paragraph", "text":
        ["a ", {"type": "url", "url": "https://example.com", "text": {"type": "spoiler", "text": "b"}}]}]}]},
        {"type": "table", "cells": [[{"text": "c", "is_header": true}, {"text": "d"}]]}]}}
        """
    ).text
    #expect(text.string == "T\n\n• [ ] a b\n\nc\td")
    #expect(text.linkTexts == ["b"])
    #expect(text.blocks[0].role.level == 2)
    #expect(try text.style(of: "b").isSpoiler == true)
  }

  @Test func tooManyCellsAreRefused() {
    let head = String(repeating: "|a", count: 900) + "\n" + String(repeating: "|-", count: 900)
    #expect(errorCode { try AttributedText(markdown: head + String(repeating: "\nx", count: 200)) } == .limitExceeded)
    #expect(
      errorCode { try AttributedText(html: "<table><tr>" + String(repeating: "<td>", count: 100_001)) }
        == .limitExceeded)
  }

  @Test(arguments: [
    ("a **b", "a b"), ("a **b*", "a b"), ("a **", "a"), ("a `b", "a b"), ("2*3 and a_b", "2*3 and a_b"), ("a\n-", "a"),
    ("![ca", "ca"), ("a <https://exa", "a"), ("```\n**a\n``", "**a"), ("| a | b", "a\tb"), ("*a **b", "a b"),
    ("|a|\n|-|\n| **", "a"), ("a[0]", "a[0]"), ("x &am", "x"), ("x [0, 1) a", "x [0, 1) a"), ("a *.py b", "a *.py b"),
    ("a <b c = d e", "a <b c = d e"), ("a <i hidden>b\n\nc", "a"), ("10. a\n11", "10. a"), ("a | b\n--|", "a | b"),
  ])
  func halfArrivedMarkdownShowsNoMarkup(markdown: String, shown: String) throws {
    #expect(try AttributedText(markdown: markdown, options: MarkdownOptions(isPartial: true)).string == shown)
  }

  @Test func noPrefixOfAnAnswerShowsMarkupOrAWrongLink() throws {
    let answer = """
      ## Setting **it** up

      First read **[the guide](https://example.com/guide_(v2))**, or see https://example.com/faq for ~~old~~ *new* `x | y` notes.

      1. **Install** it, with __care__
         and ***much*** patience
      2. Mail <help@example.com>
         - [x] a `task`

      | **Name** | Link |
      |:--|--:|
      | `a` | [b](https://example.com/b) and **c** |

      ```swift
      let a = 1
      ```

      > **Note:** that is [all][end].

      [end]: https://example.com/end
      """
    let targets = Set(try AttributedText(markdown: answer).links.map(\.url))
    for count in 0...answer.count {
      let text = try AttributedText(markdown: String(answer.prefix(count)), options: MarkdownOptions(isPartial: true))
      let leaks = ["*", "`", "~", "__", "](", "#", "--", "<"].filter(text.string.contains)
      #expect(leaks.isEmpty, "\(text.string.suffix(30).debugDescription)")
      #expect(targets.isSuperset(of: text.links.map(\.url)), "\(text.string.suffix(30).debugDescription)")
    }
  }
}
