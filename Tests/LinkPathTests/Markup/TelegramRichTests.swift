import LinkPathMarkup
import Testing

/// The shapes are those of Bot API 10.3 and of Telegram Desktop 7.2's export.
struct TelegramRichTests {
  private func read(_ blocks: String) throws -> AttributedText {
    try SocialPost(json: #"{"id": 1, "type": "message", "rich_message": {"blocks": [\#(blocks)]}}"#).text
  }

  private func link(_ piece: String) throws -> LinkTarget? {
    try read(#"{"type": "paragraph", "text": \#(piece)}"#).links.first?.target
  }

  @Test(arguments: [
    (#"{"type": "list", "items": [{"label": "iv.", "value": 4, "type": "i", "blocks": []}]}"#, "iv. "),
    (#"{"type": "list", "items": [{"label": "AB.", "value": 28, "type": "A", "blocks": []}]}"#, "AB. "),
    (
      #"{"type": "list", "kind": "ordered", "reversed": true, "list_type": "I", "items": [{"text": "a"}, {"text": "b"}]}"#,
      "II. a\nI. b"
    ),
    (
      #"{"type": "list", "kind": "ordered", "start": 2, "items": [{"text": "a"}, {"num": "7", "text": "b"}]}"#,
      "2. a\n7. b"
    ),
    (
      #"""
      {"type": "list", "items": [{"label": "•", "blocks": [{"type": "paragraph", "text": "a"},
        {"type": "list", "items": [{"label": "•", "blocks": [{"type": "paragraph", "text": "b"}]}]}]}]}
      """#, "• a\n• b"
    ),
    (#"{"type": "table", "caption": "t", "cells": [[{"text": "a"}, {}, {"text": "b"}]]}"#, "t\n\na\t\tb"),
    (#"{"type": "table", "title": {"type": "empty"}, "rows": [{"cells": [{"text": "a"}, {"text": "b"}]}]}"#, "a\tb"),
    (#"{"type": "pullquote", "text": "a", "credit": ["b", "c"]}"#, "a\nbc"),
    (#"{"type": "quote", "text": "a", "caption": {"type": "plain", "text": "b"}}"#, "a\nb"),
    (
      #"{"type": "math", "formula": "a<b"}, {"type": "paragraph", "text": {"type": "math", "source": "x"}}"#, "a<b\n\nx"
    ),
    (
      #"{"type": "collage", "items": [{"type": "photo", "photo": [{"file_id": "p"}], "caption": {"text": "a"}}], "caption": {"text": "b"}}"#,
      "a\n\nb"
    ),
    (#"{"type": "cover", "block": {"type": "author_date", "author": "a"}}"#, "a"),
    (#"{"type": "buttons", "buttons": [{"text": "a"}, {"text": "b"}]}"#, "a b"),
  ])
  func blocksGiveTheirText(blocks: String, shown: String) throws {
    let text = try read(blocks)
    #expect(text.string == shown)
    #expect(text.warnings == [])
  }

  @Test func exportedBlocksKeepTheirKinds() throws {
    let text = try read(
      #"""
      {"type": "code", "language": "c", "text": "a"}, {"type": "anchor", "name": "n"}, {"type": "divider"},
      {"type": "quote", "text": "b", "caption": {"type": "empty"}},
      {"type": "table", "rows": [{"cells": [{"text": "c", "header": true}]}]}
      """#)
    #expect(text.blocks.map(\.kind).filter { $0 != .paragraph } == [.code, .rule, .quote, .table, .row, .cell])
    #expect(text.blocks[0].role.language == "c")
    #expect(text.blocks.first { $0.kind == .cell }?.role.isHeader == true)
  }

  @Test(arguments: [
    (#"{"type": "anchor_link", "text": "a", "anchor_name": "the fares"}"#, "#the%20fares"),
    (#"{"type": "anchor_link", "text": "a", "anchor_name": ""}"#, "#"),
    (#"{"type": "reference_link", "text": "1", "reference_name": "note"}"#, "#note"),
    (#"{"type": "link", "text": {"type": "bold", "text": "example.com"}}"#, "https://example.com"),
    (#"{"type": "email", "email": "a@example.com", "text": "us"}"#, "mailto:a@example.com"),
    (#"{"type": "phone", "text": {"type": "plain", "text": "+44 20"}}"#, "tel:+4420"),
    (#"{"type": "mention_name", "user_id": "5", "text": "a"}"#, "tg://user?id=5"),
    (#"{"type": "button", "button": {"text": "a", "url": "https://example.com"}}"#, "https://example.com"),
    (
      #"{"type": "button", "text": "a", "button": {"type": "url", "url": "https://example.com"}}"#,
      "https://example.com"
    ),
  ])
  func piecesGiveTheirTargets(piece: String, url: String) throws { #expect(try link(piece)?.url == url) }

  @Test func aMentionIsNamedByItsUserNotItsText() throws {
    #expect(try link(#"{"type": "mention", "text": "our bot", "username": "demo"}"#)?.name == "demo")
  }

  @Test(arguments: [
    (#""summary": "a""#, true), (#""title": "a", "open": false"#, true), (#""summary": "a", "is_open": true"#, false),
  ])
  func closedDetailsAreCovered(keys: String, isCovered: Bool) throws {
    let text = try read(#"{"type": "details", \#(keys), "blocks": [{"type": "paragraph", "text": "b"}]}"#)
    #expect(try text.style(of: "a").isSpoiler == nil)
    #expect(try (text.style(of: "b").isSpoiler == true) == isCovered)
  }

  @Test func aBlockThatIsNotReadIsReported() throws {
    #expect(
      try read(#"{"type": "unsupported"}, {"type": "paragraph", "text": "a"}"#).warnings.map(\.code) == [.unreadContent]
    )
  }
}
