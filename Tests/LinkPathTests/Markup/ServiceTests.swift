import LinkPathDocuments
import LinkPathMarkup
import Testing

struct ServiceTests {
  private let samples = try? fixtureLines("services.jsonl")

  private func sample(_ index: Int) throws -> String { try #require(samples)[index] }

  @Test func mastodon() throws {
    let post = try SocialPost(json: sample(0))
    #expect(post.service == .mastodon)
    #expect(post.id == "7")
    #expect(post.language == "en")
    #expect(post.text.string == "Hi :wave: @demo #x :wave: :other:")
    #expect(post.text.links.map(\.kind) == [.mention, .hashtag])
    #expect(post.text.attachments.map(\.id) == ["wave"])
    #expect(post.text.attachments.map(\.box) == [.emoji(url: "https://example.com/wave.png")])
    let unquoted = try SocialPost(json: sample(0).replacing(#""quote":"#, with: #""other":"#))
    #expect(unquoted.text.string.hasPrefix("RE: 1\n\nHi"))
  }

  @Test func bluesky() throws {
    let post = try SocialPost(json: sample(1))
    #expect(post.service == .bluesky)
    #expect(post.language == "fr")
    #expect(post.text.warnings.isEmpty)
    #expect(post.text.linkTexts == ["@demo.example.com", "#é", "example.com"])
    let resolved = try post.text.resolvingLinks(with: LinkResolver(mentionURL: "/profile/{}"))
    #expect(resolved.links.map(\.url) == ["/profile/did:example:2", nil, "https://example.com/"])
  }

  @Test func telegram() throws {
    let post = try SocialPost(json: sample(2))
    #expect(post.service == .telegram)
    #expect(post.id?.value == "9")
    #expect(post.text.warnings.isEmpty)
    #expect(post.text.links.map(\.kind.rawValue) == ["url", "cashtag", "bot_command", "phone_number", "mention"])
    #expect(post.text.links.map(\.url) == ["https://example.com:8080", nil, nil, "tel:+15550100", "tg://user?id=77"])
    #expect(post.text.attachments.map(\.id) == ["42"])
    #expect(try post.text.style(of: "hidden").isSpoiler == true)
  }

  @Test func aReplyGivesOnePostForEachEntry() throws {
    let replies = [
      "[\(try sample(0)), \(try sample(0))]", #"{"feed": [\#(try sample(1))], "cursor": "x"}"#,
      #"{"ok": true, "result": [\#(try sample(2)), {"update_id": 6, "poll": {}}]}"#,
    ]
    #expect(
      try replies.map { try SocialPost.posts(inJSON: $0).map(\.service) } == [
        [.mastodon, .mastodon], [.bluesky], [.telegram, .telegram],
      ])
    #expect(errorCode { try SocialPost(json: replies[0]) } == .invalidDocument)
  }

  @Test(arguments: [
    #"{"error": "gone"}"#, #"{"ok": false, "description": "Unauthorized"}"#, #"{"content": 5}"#, #"{"facets": []}"#,
    "7",
  ])
  func whatIsNoPostIsRefused(json: String) { #expect(errorCode { try SocialPost(json: json) } == .invalidDocument) }

  @Test func notificationsNeedNoStatus() throws {
    let reply = #"[{"type": "follow", "account": {}}, {"type": "mention", "account": {}, "status": {"content": "x"}}]"#
    #expect(try SocialPost.posts(inJSON: reply).map(\.text.string) == ["", "x"])
  }

  @Test func aWrongRangeCostsOnlyItsOwnLink() throws {
    let entities =
      #"[{"type": "url", "offset": -1e30, "length": 2}, {"type": "url"}, {"type": "email", "offset": 0, "length": 1e30}]"#
    let post = try SocialPost(json: #"{"text": "a@b.co", "entities": \#(entities)}"#)
    #expect(post.text.links.map(\.url) == ["mailto:a@b.co"])
    #expect(post.text.warnings.count == 3)
  }

  @Test(arguments: [
    (#"{"event": "status.update", "payload": "{\"id\": \"1\", \"content\": \"hi\"}"}"#, "1"),
    (#"{"event": "notification", "payload": {"id": "2", "type": "mention", "status": {"content": "hi"}}}"#, "2"),
    (#"{"id": "3", "unread": false, "last_status": {"content": "hi"}}"#, "3"),
    (#"{"id": "4", "text": "hi", "spoiler_text": ""}"#, "4"),
    (
      #"{"did": "d", "time_us": 1, "commit": {"collection": "c", "rkey": "k", "record": {"text": "hi"}}}"#, "at://d/c/k"
    ),
    (#"{"thread": [{"uri": "u", "depth": 0, "value": {"post": {"uri": "u", "record": {"text": "hi"}}}}]}"#, "u"),
    (#"{"bookmarks": [{"subject": {}, "item": {"uri": "u", "record": {"text": "hi"}}}]}"#, "u"),
    (#"{"messages": [{"id": "m", "rev": "r", "text": "hi", "sender": {}, "sentAt": "t"}]}"#, "m"),
    (#"{"convos": [{"id": "c", "rev": "r", "lastMessage": {"id": "m", "text": "hi"}}]}"#, "m"),
    (
      #"{"chats": {"list": [{"messages": [{"id": 5, "date": "d", "text": ["h", {"type": "bold", "text": "i"}]}]}]}}"#,
      "5"
    ),
  ])
  func aPostIsFoundInsideWhatWrapsIt(json: String, id: String) throws {
    let posts = try SocialPost.posts(inJSON: json)
    #expect(posts.map(\.text.string) == ["hi"])
    #expect(posts.map(\.id?.value) == [id])
    #expect(posts[0].text.warnings.isEmpty)
  }

  @Test(arguments: [
    (#"{"stream": ["user"], "event": "delete", "payload": "1"}"#, "no-post"),
    (#"{"event": "filters_changed"}"#, "no-post"),
    (#"{"id": "3", "unread": false, "last_status": null}"#, "no-post"),
    (#"{"did": "d", "time_us": 1, "kind": "account", "account": {}}"#, "no-post"),
    (#"{"did": "d", "time_us": 1, "kind": "commit", "commit": {"operation": "delete"}}"#, "no-post"),
    (#"{"cid": "c", "reason": "like", "record": {"$type": "app.bsky.feed.like"}}"#, "no-post"),
    (#"{"uri": "u", "depth": 1, "value": {"$type": "app.bsky.unspecced.defs#threadItemBlocked"}}"#, "no-post"),
    (#"{"message_id": 1, "dice": {"emoji": "🎲", "value": 3}}"#, "unread-content"),
  ])
  func anEntryWithNothingToReadSaysSo(json: String, code: String) throws {
    let text = try SocialPost(json: json).text
    #expect(text.string.isEmpty)
    #expect(text.warnings.map(\.code.rawValue) == [code])
  }

  @Test func anUnknownShapeIsToldTheKnownOnes() {
    let error = #expect(throws: LinkPathError.self) { try LayoutDocument(json: #"{"data": {"tweet": 1}}"#) }
    #expect(error?.message.contains("Jetstream") == true)
    #expect(error?.message.contains("\"markdown\"") == true)
  }

  @Test func anExportedMessageKeepsItsLinksAndItsPhotosSizeToItself() throws {
    let document = try LayoutDocument(
      json: """
        {"id": 1, "photo": "a.jpg", "width": 1280, "height": 9, "text": [], "text_entities": [
          {"type": "text_link", "text": "🎉", "href": "https://a.com"}, {"type": "link", "text": "tg:resolve"},
          {"type": "mention_name", "text": "b", "user_id": 7}, {"type": "spoiler", "text": "x"}]}
        """)
    #expect(document.text.links.map(\.url) == ["https://a.com", "tg:resolve", "tg://user?id=7"])
    #expect(document.container.width == 320)
    #expect(try document.text.style(of: "x").isSpoiler == true)
  }

  @Test func aPostIsLaidOutAsItsServiceShowsIt() throws {
    let reply = try SocialPost(json: #"{"content": "<p><a href='https://a.com/@b'>@b</a> مرحبا</p>"}"#).text
    #expect(try grid(reply).lines[0].direction == .rightToLeft)
    #expect(try grid(reply + AttributedText(" 🎉")).lines[0].direction == .rightToLeft)
    #expect(try grid(reply) { $1.isolatesLinks = false }.lines[0].direction == .leftToRight)
    #expect(try grid(AttributedText(reply.string, spans: reply.spans)).lines[0].direction == .leftToRight)
  }

  @Test func aPostKeepsItsLanguageUnlessAnotherIsGiven() throws {
    func post(in language: String) throws -> AttributedText {
      try SocialPost(json: #"{"content": "<p>直</p>", "language": "\#(language)"}"#).text
    }
    func regions(_ text: AttributedText, language: String? = nil) throws -> [Substring] {
      try grid(text) { $1.language = language }.lines[0].runs.map { $0.face.family.suffix(2) }
    }
    #expect(try regions(post(in: "ja")) == ["JP"])
    #expect(try regions(post(in: "ja"), language: "ko") == ["KR"])
    #expect(try regions([post(in: "ja"), post(in: "zh-TW")].joined()) == ["JP", "TC"])
  }

  @Test func aMentionHasItsAccountsIDAndAShortenedLinkCopiesWhole() throws {
    let post = try SocialPost(
      json: """
        {"content": "<p><a href='https://a.com/@b'>@b</a> <a href='https://www.a.com/long'><span class=invisible>\
        https://www.</span><span class=ellipsis>a.com/lo</span><span class=invisible>ng</span></a> \
        <a href='https://c.com'>and…</a></p>", "mentions": [{"id": "77", "url": "https://a.com/@b"}], "language": "de"}
        """)
    #expect(post.text.links.map(\.id) == ["77", nil, nil])
    #expect(post.text.links[0].kind == .mention)
    let layout = try engine.layout(post.text, in: Container(width: nil))
    #expect(layout.selectedText(in: layout.lines[0].range) == "@b https://www.a.com/long and…")
    #expect(try layout.selectedText(in: post.text.range(of: "b a.com")) == "b a.com")
  }

  @Test(arguments: [
    ("a.MD", "*é*\r\n", ["é"]), ("a.jsonl", "{\"text\": \"é\"}\r\n\r\n[{\"content\": \"b\"}]", ["é", "b"]),
    ("", "é\n", ["é"]),
  ])
  func aFileIsReadAsTheCommandReadsIt(name: String, contents: String, texts: [String]) throws {
    let wide: [UInt8] = [0xFF, 0xFE] + contents.utf16.flatMap { [UInt8($0), 0] }
    for bytes in [Array(contents.utf8), wide] {
      #expect(try LayoutDocument.documents(in: bytes, named: name).map(\.text.string) == texts)
    }
  }

  @Test(arguments: [
    (
      #"{"account": {"acct": "booster"}, "reblog": {"content": "a", "created_at": "2031-04-09T23:59:00.000Z", "account": {"display_name": "", "username": "demo", "acct": "demo@example.com", "avatar": "a.png"}}}"#,
      Byline(name: "demo", handle: "@demo@example.com", avatarURL: "a.png", date: "2031-04-09")
    ),
    (
      #"{"post": {"author": {"displayName": "Demo", "handle": "example.com", "avatar": "a"}, "record": {"text": "a", "createdAt": "soon"}}}"#,
      Byline(name: "Demo", handle: "@example.com", avatarURL: "a")
    ),
    // `date -u -d @1709251199` prints the 29th of February.
    (
      #"{"message_id": 1, "text": "a", "date": 1709251199, "from": {"first_name": "A", "last_name": "B", "username": "ab"}}"#,
      Byline(name: "A B", handle: "@ab", date: "2024-02-29")
    ),
    (
      #"{"message_id": 1, "text": "a", "date": 1735689599, "chat": {"title": "News"}}"#,
      Byline(name: "News", date: "2024-12-31")
    ),
    (
      #"{"text": "a", "date": "2020-01-02T03:04:05", "from": "A", "from_id": "user1"}"#,
      Byline(name: "A", date: "2020-01-02")
    ),
  ])
  func aPostGivesItsAuthorAndDay(json: String, byline: Byline) throws {
    #expect(try SocialPost(json: json).byline == byline)
  }

  @Test(arguments: [
    (#""author": {"labels": [{"src": "l", "uri": "did:a", "val": "!warn"}]}"#, "Flagged by moderators"),
    (#""author": {"labels": [{"src": "l", "uri": "at://did:a/app.bsky.actor.profile/self", "val": "!warn"}]}"#, nil),
    (#""labels": [{"src": "l", "val": "!warn"}, {"src": "l", "val": "!hide"}]"#, "Hidden by moderators"),
    (
      #""labels": [{"src": "l", "val": "!warn", "cts": "2", "neg": true}, {"src": "l", "val": "!warn", "cts": "1"}]"#,
      nil
    ),
    (#""labels": [{"src": "l", "val": "!warn"}, {"src": "m", "val": "!warn", "neg": true}]"#, "Flagged by moderators"),
  ])
  func aLabelOnAPostOrItsAccountCoversIt(keys: String, warning: String?) throws {
    let post = try SocialPost(json: #"{"post": {"record": {"text": "a"}, \#(keys)}}"#)
    #expect(post.text.contentWarning == warning)
  }

  @Test(arguments: ["warn", "hide"]) func aFilterCoversABoostToo(action: String) throws {
    let filtered = #""filtered": [{"filter": {"title": "Sport", "filter_action": "\#(action)"}}]"#
    for json in [#"{"reblog": {"content": "a", \#(filtered)}}"#, #"{"reblog": {"content": "a"}, \#(filtered)}"#] {
      #expect(try SocialPost(json: json).text.contentWarning == "Filtered: Sport")
    }
  }

  @Test(arguments: [
    #"{"convo": {"id": "c", "rev": "r", "members": []}}"#, #"{"ok": true, "result": 7}"#,
    #"{"ok": true, "result": {"id": 1, "is_bot": true, "first_name": "A"}}"#,
    #"{"$type": "message", "payload": {"$type": "network.bsky.jetstream.subscribeEvents#info", "message": "a"}}"#,
  ])
  func aSoundReplyWithNothingToReadHoldsNoPost(json: String) throws {
    #expect(try SocialPost(json: json).text.warnings.map(\.code) == [.noPost])
  }
}
