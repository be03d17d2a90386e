import LinkPathMarkup
import Testing

struct ServiceTests {
  private let samples = try? fixtureLines("services.jsonl")

  private func sample(_ index: Int) throws -> String { try #require(samples)[index] }

  @Test func mastodon() throws {
    let post = try SocialPost(json: sample(0))
    #expect(post.service == .mastodon && post.id == "7" && post.language == "en")
    #expect(post.text.string == "Hi :wave: @demo #x :wave: :other:")
    #expect(post.text.links.map(\.kind) == [.mention, .hashtag])
    #expect(post.text.attachments.map(\.id) == ["wave"])
    #expect(post.text.attachments.map(\.box) == [.emoji(url: "https://example.com/wave.png")])
    let unquoted = try SocialPost(json: sample(0).replacing(#"{"state": "accepted"}"#, with: "null"))
    #expect(unquoted.text.string.hasPrefix("RE: 1\n\nHi"))
  }

  @Test func bluesky() throws {
    let post = try SocialPost(json: sample(1))
    #expect(post.service == .bluesky && post.language == "fr" && post.text.warnings.isEmpty)
    #expect(post.text.linkTexts == ["@demo.example.com", "#é", "example.com"])
    let resolved = try post.text.resolvingLinks(with: LinkResolver(mentionURL: "/profile/{}"))
    #expect(resolved.links.map(\.url) == ["/profile/did:example:2", nil, "https://example.com/"])
  }

  @Test func telegram() throws {
    let post = try SocialPost(json: sample(2))
    #expect(post.service == .telegram && post.id?.value == "9" && post.text.warnings.isEmpty)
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
    #expect(post.text.links.map(\.url) == ["mailto:a@b.co"] && post.text.warnings.count == 3)
  }
}
