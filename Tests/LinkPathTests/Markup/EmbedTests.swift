import LinkPathMarkup
import Testing

/// The shapes are those of Mastodon's entities, Bluesky's lexicons, Telegram's Bot API and Telegram Desktop's export.
struct EmbedTests {
  private func status(_ members: String, content: String = "<p>hi</p>") throws -> SocialPost {
    try SocialPost(json: #"{"id": "1", "content": "\#(content)", \#(members)}"#)
  }

  private func message(_ members: String) throws -> SocialPost {
    try SocialPost(json: #"{"message_id": 1, "date": 86400, "from": {"first_name": "Forwarder"}, \#(members)}"#)
  }

  private func blueskyView(_ members: String, record: String = #""langs": []"#) throws -> SocialPost {
    try SocialPost(
      json: """
        {"uri": "at://a", "cid": "c", "author": {"handle": "real.example"}, \(members),
         "record": {"$type": "app.bsky.feed.post", "text": "hi", \(record)}}
        """)
  }

  private static let quoteLink = #"<p class='quote-inline'>RE: <a href='https://example.com/1'>1</a></p><p>hi</p>"#
  private static let images =
    #"{"$type": "app.bsky.embed.images#view", "images": [{"fullsize": "https://a.example/1"}]}"#
  private static let quotedRecord = """
    {"$type": "app.bsky.embed.record#view", "record": {"$type": "app.bsky.embed.record#viewRecord", "uri": "at://q",
     "author": {"handle": "other.example"}, "value": {"$type": "app.bsky.feed.post", "text": "quoted"}}}
    """

  // MARK: Mastodon

  @Test func aVideoIsDrawnByItsStillAndAFocusCountsFromTheTopLeft() throws {
    let attachments = """
      "media_attachments": [{"type": "gifv", "url": "v.mp4", "preview_url": "v.png"},
        {"type": "image", "url": "i.png", "preview_url": "small.png", "meta": {"focus": {"x": -1, "y": 0.5}}},
        {"type": "audio", "url": "a.mp3", "preview_url": "a.mp3"}, {"type": "unknown", "url": "proxy", "remote_url": "far"}]
      """
    let media = try status(attachments).text.embeds.media
    #expect(media.map(\.kind) == [.video, .image, .audio, .file])
    #expect(media.map(\.imageName) == ["v.png", "i.png", nil, nil])
    #expect([media[1].focusX, media[1].focusY] == [0, 0.25])
    #expect(media[3].url == "far")
  }

  @Test func aFilterThatBlursMakesMediaSensitive() throws {
    let post = try status(
      #""filtered": [{"filter": {"filter_action": "blur"}}], "media_attachments": [{"type": "image", "url": "a"}]"#)
    #expect(post.text.embeds.media.map(\.isSensitive) == [true])
    #expect(post.text.contentWarning == nil)
  }

  @Test(arguments: ["pending", "rejected", "revoked", "deleted", "unauthorized", "muted_account", "a later state"])
  func aWithheldQuoteLeavesNoTrace(state: String) throws {
    let post = try status(
      #""quote": {"state": "\#(state)", "quoted_status": {"content": "secret"}}"#, content: Self.quoteLink)
    #expect(post.text.embeds == Embeds(withholdsQuote: true))
    #expect(post.text.string == "hi")
  }

  @Test func aQuoteThatWasNotSentKeepsItsLink() throws {
    let post = try status(#""quote": {"state": "accepted", "quoted_status_id": "2"}"#, content: Self.quoteLink)
    #expect(post.text.links.map(\.url) == ["https://example.com/1"])
    #expect(post.text.warnings.map(\.code) == [.unreadContent])
  }

  @Test func aQuoteKeepsItsWarningAndItsOwnQuoteIsALink() throws {
    let inner = #"{"state": "accepted", "quoted_status": {"content": "third"}}"#
    let quoted = #"{"content": "\#(Self.quoteLink)", "spoiler_text": "Plot", "quote": \#(inner)}"#
    let post = try status(#""quote": {"state": "accepted", "quoted_status": \#(quoted)}"#)
    #expect(post.text.embeds.quote?.text.contentWarning == "Plot")
    #expect(post.text.embeds.quote?.text.string == "RE: 1\n\nhi")
    #expect(post.text.warnings.map(\.code) == [.unreadContent])
  }

  @Test func noAddressOfLocalDataIsKeptOrListed() throws {
    let post = try status(
      """
      "account": {"acct": "a", "avatar": "file:///a"}, "card": {"url": "javascript:go()", "title": "Go"},
      "media_attachments": [{"type": "image", "url": "file:///b"}]
      """)
    #expect(post.byline.avatarURL == nil)
    #expect(post.text.embeds == Embeds(media: [PostMedia(.image)]))
    #expect(post.text.warnings.map(\.code) == [.unsafeLink])
  }

  @Test(arguments: ["/etc/hostname", "../x", "a/../../x", "-o/x", #"C:\\x"#, "ftp://example.com/x"])
  func aMediaAddressIsNoPathOutOfAFolder(url: String) throws {
    #expect(
      try status(#""media_attachments": [{"type": "image", "url": "\#(url)"}]"#).text.embeds.media == [
        PostMedia(.image)
      ])
  }

  @Test(arguments: [("1", true), (#""true""#, true), ("0", false), (#""false""#, false), ("null", false)])
  func aSloppyFlagStillCovers(flag: String, isSensitive: Bool) throws {
    let post = try status(#""sensitive": \#(flag), "media_attachments": [{"type": "image"}]"#)
    #expect(post.text.embeds.media.map(\.isSensitive) == [isSensitive])
  }

  // MARK: Bluesky

  @Test func aRecordCannotTakeBackAModeratorsLabel() throws {
    let label = #""src": "did:mod", "uri": "at://a", "val": "porn""#
    let post = try blueskyView(
      #""embed": \#(Self.images), "labels": [{\#(label)}]"#,
      record: #""labels": {"values": [{\#(label), "cts": "9", "neg": true}]}"#)
    #expect(post.text.embeds.media.map(\.isSensitive) == [true])
  }

  @Test func aLabelCoversTheMediaOfItsPostsQuote() throws {
    let quote = Self.quotedRecord.replacing(#""uri""#, with: #""embeds": [\#(Self.images)], "uri""#)
    let post = try blueskyView(#""embed": \#(quote), "labels": [{"val": "porn"}]"#)
    #expect(post.text.embeds.quote?.text.embeds.media.map(\.isSensitive) == [true])
  }

  @Test(arguments: ["record", "value"])
  func aRecordIsKnownByItsPlaceAndNotByItsType(key: String) throws {
    let record = #"{"$type": "other", "text": "hi", "uri": "at://forged", "author": {"handle": "famous.example"}}"#
    let post = try SocialPost(
      json: #"{"uri": "at://a", "cid": "c", "author": {"handle": "real.example"}, "\#(key)": \#(record)}"#)
    #expect(post.byline.handle == "@real.example")
    #expect(post.id == "at://a")
  }

  @Test(arguments: [("porn", true), ("sexual", true), ("nudity", true), ("graphic-media", true), ("spam", false)])
  func someLabelsMakeMediaSensitive(label: String, isSensitive: Bool) throws {
    let labelled = try blueskyView(#""embed": \#(Self.images), "labels": [{"val": "\#(label)"}]"#)
    let own = try blueskyView(#""embed": \#(Self.images)"#, record: #""labels": {"values": [{"val": "\#(label)"}]}"#)
    #expect(labelled.text.embeds.media.map(\.isSensitive) == [isSensitive])
    #expect(own.text.embeds.media.map(\.isSensitive) == [isSensitive])
  }

  @Test func aLabelledProfileHasNoAvatar() throws {
    let label = #"{"val": "porn", "uri": "at://a/app.bsky.actor.profile/self"}"#
    let json = #"{"cid": "c", "author": {"avatar": "a.png", "labels": [\#(label)]}, "record": {"text": "hi"}}"#
    #expect(try SocialPost(json: json).byline.avatarURL == nil)
  }

  @Test func aRecordCannotForgeItsAuthorOrAQuote() throws {
    let forged = #""author": {"handle": "famous.example"}, "embed": \#(Self.quotedRecord)"#
    let post = try blueskyView(#""likeCount": 0"#, record: forged)
    #expect(post.byline.handle == "@real.example")
    #expect(post.text.embeds.isEmpty)
    #expect(post.text.warnings.map(\.code) == [.unreadContent])
  }

  @Test func aBareRecordsImageGoesByItsBlob() throws {
    let embed = #"{"$type": "app.bsky.embed.images", "images": [{"alt": "A", "image": {"ref": {"$link": "bafy1"}}}]}"#
    let post = try SocialPost(json: #"{"$type": "app.bsky.feed.post", "text": "", "embed": \#(embed)}"#)
    #expect(post.text.embeds.media == [PostMedia(.image, id: "bafy1", description: "A")])
  }

  @Test func aVideoAGalleryAndAChatsQuoteAreRead() throws {
    let video = #""embed": {"$type": "app.bsky.embed.video#view", "playlist": "v.m3u8", "thumbnail": "v.jpg"}"#
    #expect(try blueskyView(video).text.embeds.media == [PostMedia(.video, url: "v.m3u8", still: "v.jpg")])
    let gallery = #""embed": {"$type": "app.bsky.embed.gallery#view", "items": [{"fullsize": "1"}, {"fullsize": "2"}]}"#
    #expect(try blueskyView(gallery).text.embeds.media.map(\.url) == ["1", "2"])
    let chat = try SocialPost(json: #"{"rev": "1", "sentAt": "", "text": "hi", "embed": \#(Self.quotedRecord)}"#)
    #expect(chat.text.embeds.quote?.byline.handle == "@other.example")
  }

  @Test(arguments: [
    #"{"$type": "app.bsky.embed.record#view", "record": {"$type": "app.bsky.graph.defs#listView", "uri": "at://l"}}"#,
    #"{"$type": "example.embed.later#view"}"#,
  ])
  func anotherEmbedIsWarnedOf(embed: String) throws {
    #expect(try blueskyView(#""embed": \#(embed)"#).text.warnings.map(\.code) == [.unreadContent])
  }

  // MARK: Telegram

  @Test(arguments: [
    (#""forward_origin": {"type": "user", "sender_user": {"first_name": "Origin"}}"#, "Origin"),
    (#""forward_origin": {"type": "hidden_user", "sender_user_name": "Origin"}"#, "Origin"),
    (#""forward_origin": {"type": "chat", "sender_chat": {"title": "Origin"}}"#, "Origin"),
    (#""forward_from_chat": {"title": "Origin"}"#, "Origin"), (#""forwarded_from": "Origin""#, "Origin"),
    (#""forwarded_from": null"#, nil),
  ])
  func aForwardIsNeverCreditedToItsForwarder(origin: String, name: String?) throws {
    #expect(try message(#""text": "hi", \#(origin)"#).byline == Byline(name: name))
  }

  @Test func anAnimationIsOneVideoAndASpoilerIsSensitive() throws {
    let post = try message(
      """
      "document": {"file_id": "a"}, "animation": {"file_id": "a", "thumbnail": {"file_id": "t"}}, "has_media_spoiler": true
      """)
    #expect(post.text.embeds.media == [PostMedia(.video, id: "a", still: "t", isSensitive: true)])
  }

  @Test func aPollsQuestionIsItsTextAndUnknownCountsAreHidden() throws {
    let post = try message(
      #""poll": {"question": "Which?", "total_voter_count": 5, "options": [{"text": "A", "voter_count": 0}]}"#)
    #expect(post.text.string == "Which?")
    #expect(post.text.embeds.poll == Poll(options: [Poll.Option("A")], voters: 5))
  }

  @Test func theExportsFilesAndPollsAreRead() throws {
    func exported(_ members: String) throws -> Embeds {
      try SocialPost(json: #"{"id": 1, "date": "2031-01-01T00:00:00", "text": "", "text_entities": [], \#(members)}"#)
        .text.embeds
    }
    #expect(
      try exported(#""photo": "photos/1.jpg", "width": 4"#).media == [PostMedia(.image, url: "photos/1.jpg", width: 4)])
    let absent =
      #""file": "(File not included. Change data exporting settings to download.)", "media_type": "voice_message""#
    #expect(try exported(absent).media == [PostMedia(.audio)])
    #expect(
      try exported(#""poll": {"answers": [{"text": "A", "voters": 2}]}"#).poll?.options == [Poll.Option("A", votes: 2)])
  }

  @Test func aLinkUnderASpoilerHasNoCard() throws {
    let entities = ["url", "spoiler"].map { #"{"type": "\#($0)", "offset": 0, "length": 11}"# }.joined(separator: ",")
    let preview = #""link_preview_options": {"url": "example.com"}"#
    #expect(try message(#""text": "example.com", \#(preview)"#).text.embeds.linkCard?.url == "https://example.com")
    #expect(try message(#""text": "example.com", "entities": [\#(entities)], \#(preview)"#).text.embeds.isEmpty)
  }

  @Test func aQuotedPartHasItsAuthor() throws {
    let post = try message(
      #""text": "Yes", "quote": {"text": "Ready?"}, "reply_to_message": {"from": {"first_name": "Asker"}}"#)
    #expect(post.text.embeds.quote?.text.string == "Ready?")
    #expect(post.text.embeds.quote?.byline.name == "Asker")
  }

  @Test func mediaInClosedDetailsIsSensitive() throws {
    let photo = #"{"type": "photo", "photo": [{"file_id": "p"}]}"#
    let post = try message(#""rich_message": {"blocks": [{"type": "details", "blocks": [\#(photo)]}, \#(photo)]}"#)
    #expect(post.text.embeds.media.map(\.isSensitive) == [true, false])
  }

  @Test(arguments: [
    #""text": "Pick", "reply_markup": {"inline_keyboard": []}"#, #""location": {}"#,
    #""caption": "a", "paid_media": {}"#,
    #""new_chat_members": [{}]"#,
  ])
  func whatIsNotShownIsWarnedOf(members: String) throws {
    #expect(try message(members).text.warnings.map(\.code) == [.unreadContent])
  }

  // MARK: The text

  @Test func embedsOutliveAnEditButAreInNoPart() throws {
    var text = try status(#""card": {"url": "https://example.com"}"#).text
    try text.append("!")
    #expect(text.embeds.linkCard?.url == "https://example.com")
    #expect(text[try text.range(of: "h")].embeds.isEmpty)
    #expect(try text != AttributedText("hi!"))
  }
}
