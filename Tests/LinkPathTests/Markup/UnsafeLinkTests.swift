import LinkPathDocuments
import LinkPathMarkup
import Testing

/// What a stranger wrote never links to a script or to local data.
struct UnsafeLinkTests {
  private func expectNoLink(in text: AttributedText, showing shown: String) {
    #expect(text.string == shown)
    #expect(text.links.isEmpty)
    #expect(text.warnings.map(\.code) == [.unsafeLink])
  }

  @Test(arguments: [
    ("[a][r]\n\n[r]: JAVASCRIPT:x", "a"), ("[a](java&#x73;cript&colon;x)", "a"), ("[a](<java\tscript:x>)", "a"),
    ("<file:///a.md>", "file:///a.md"), ("[example.com](blob:https://example.com/1)", "example.com"),
    ("[![a](i.png)](data:text/html,x)", "a"), ("<a href=vbscript:x>a</a>", "a"), ("[a](\u{A0}javascript:x)", "a"),
    ("<base href='javascript:'>\n\n[a](x)", "a"), ("[a](x)\n\n<base href='file:///etc/'>", "a"),
    ("<base href='file:///'>\n\n[a](//example.com)", "a"),
  ])
  func inMarkdown(markdown: String, shown: String) throws {
    expectNoLink(in: try AttributedText(markdown: markdown), showing: shown)
  }

  @Test(arguments: [
    #"{"id": "1", "content": "<a href='javascript:x' class='mention'>a</a>"}"#,
    #"{"text": "a", "entities": [{"index": {"start": 0, "end": 1}, "type": "link", "value": "data:,x"}]}"#,
    #"{"message_id": 1, "text": "a", "entities": [{"type": "text_link", "offset": 0, "length": 1, "url": "file:x"}]}"#,
    #"{"id": 1, "text_entities": [{"type": "text_link", "text": "a", "href": "java\u0000script:x"}]}"#,
    #"{"rich_message": {"blocks": [{"type": "paragraph", "text": {"type": "url", "text": "a", "url": "blob:x"}}]}}"#,
    #"{"rich_message": {"blocks": [{"type": "buttons", "buttons": [{"text": "a", "url": "javascript:x"}]}]}}"#,
  ])
  func inAPost(json: String) throws { expectNoLink(in: try SocialPost(json: json).text, showing: "a") }

  @Test(arguments: 0..<100) func howeverItIsSpelled(seed: Int) throws {
    var dice = Dice(seed: seed)
    let letters = dice.pick(["javascript:", "vbscript:", "data:", "blob:", "file:"]).map { letter in
      let cased = dice.oneIn(2) ? letter.uppercased() : String(letter)
      let value = cased.unicodeScalars[cased.startIndex].value
      return dice.pick(["", "", "\t", "&#10;", "&Tab;"])
        + dice.pick([cased, "&#\(value);", "&#x\(String(value, radix: 16));"])
    }
    let html = "<a href='\(dice.pick(["", " ", "&#1;", "\n"]))\(letters.joined())x'>a</a>"
    expectNoLink(in: try AttributedText(html: html), showing: "a")
  }

  @Test func theCallersBaseOrTemplateCannotBeTurnedIntoOne() throws {
    let relative = try AttributedText(markdown: "[a](./javascript:x)")
    #expect(try relative.resolvingLinks(with: LinkResolver(baseURL: "./")).links[0].url == "./javascript:x")
    let mention = LinkTarget(url: nil, kind: .mention, name: "javascript:x")
    let text = try AttributedText("@a", spans: [TextSpan(0..<2, link: mention)], unit: .utf8)
    #expect(try text.resolvingLinks(with: LinkResolver(mentionURL: "{}")).links[0].url == nil)
  }

  @Test(arguments: ["database:x", "/a/javascript:x", "https://example.com/?to=file:x", "#data:x"])
  func whatOnlyResemblesOneStays(target: String) throws {
    #expect(try AttributedText(markdown: "[a](\(target))").links.map(\.url) == [target])
  }

  /// A record's author can add any key to it.
  @Test(arguments: [
    #""baseUrl": "javascript:x//""#, #""spans": [{"start": 0, "end": 1, "link": "javascript:x"}]"#,
  ])
  func aRecordsOwnKeysAreNotTheCallers(key: String) throws {
    let facet =
      #"{"index": {"byteStart": 0, "byteEnd": 1}, "features": [{"$type": "app.bsky.richtext.facet#link", "uri": "x"}]}"#
    let text = try LayoutDocument(
      json: #"{"$type": "app.bsky.feed.post", "text": "a", "facets": [\#(facet)], \#(key)}"#
    ).text
    #expect(text.links.isEmpty)
    #expect(text.warnings.map(\.code).contains(.unsafeLink))
  }
}
