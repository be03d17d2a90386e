import LinkPathMarkup
import LinkPathView
import TestSupport
import Testing

struct EmbedViewTests {
  private static let card = LinkCard(title: "Fares", url: "https://example.com/", imageName: "red")
  private static let photo = PostMedia(.image, url: "red", description: "A sail", width: 2, height: 1)

  private func host(_ text: AttributedText, hasImages: Bool = true) throws -> ViewHost {
    let host = try ViewHost()
    try host.view.append(message(text, hasImages: hasImages))
    return host
  }

  private func message(_ text: AttributedText, hasImages: Bool = true) throws -> ViewMessage {
    var message = ViewMessage(text, id: "post")
    if hasImages { message.images = ["red": try solid(0xFF0000)] }
    return message
  }

  private func images(of host: ViewHost) -> Int { host.view.frame(at: host.time).displayList.images.count }

  @Test func aPostsCardIsItsLinksCard() throws {
    let host = try ViewHost()
    var placed = PlacedText(try grid(post("example.com", Embeds(linkCard: Self.card))), id: 0)
    placed.images = ["red": try solid(0xFF0000)]
    host.view.texts = [placed]
    #expect(!host.drawnText.contains("Fares"))
    host.hold(try host.element("example.com").anchor)
    #expect(host.drawnText.contains("Faresexample.com"))
    #expect(images(of: host) == 1)
    #expect(host.log == [])
  }

  @Test func anotherLinkStillAsksForItsCard() throws {
    let host = try host(post("example.org", Embeds(linkCard: Self.card)))
    host.hold(try host.element("example.org").anchor)
    #expect(host.log == ["card https://example.org"])
  }

  @Test func anImageThatArrivesJoinsTheOpenCard() throws {
    let text = try post("", Embeds(linkCard: Self.card))
    let host = try host(text, hasImages: false)
    host.hold(try host.element("Fares, example.com").anchor)
    try host.view.update(message(text))
    host.wait(0.1)
    host.wait(1)
    #expect(host.view.hasOpenMenu)
    #expect(images(of: host) == 1)
  }

  @Test(arguments: [ViewPointer.mouse, .finger(1)], [false, true])
  func aTapOpensWhatItIsOn(pointer: ViewPointer, liftsMessages: Bool) throws {
    let quote = QuotedPost(try AttributedText("Hello"), byline: Byline(name: "Ferries"), id: "q")
    let host = try host(post("", Embeds(media: [Self.photo], linkCard: Self.card, quote: quote)), hasImages: false)
    host.view.liftsMessages = liftsMessages
    for label in ["A sail", "Ferries, Hello", "Fares, example.com"] {
      host.tap(try host.element(label).anchor, pointer)
      host.wait(1)
    }
    #expect(host.log.filter { $0 != "hand" } == ["media red", "quote q", "open https://example.com/"])
  }

  @Test func aHoldOnAPhotoLiftsItsMessage() throws {
    let host = try host(post("Look", Embeds(media: [Self.photo])))
    host.view.reactions = ["👍"]
    host.hold(try host.element("A sail").anchor)
    #expect(host.view.elements.map(\.label) == ["👍", "Copy"])
    #expect(images(of: host) == 1)
  }

  @Test func sensitiveMediaIsCoveredUntilATapAndOtherMediaAgain() throws {
    var secret = Self.photo
    secret.isSensitive = true
    let host = try host(post("Look", Embeds(media: [secret])))
    #expect(images(of: host) == 0)
    #expect(host.view.elements.map(\.label) == ["Look", "Sensitive content"])
    let cover = try host.element("Sensitive content").anchor
    host.tap(cover, .finger(1))
    host.tap(cover, .finger(1))
    #expect(images(of: host) == 1)
    #expect(host.log == [])
    try host.view.update(message(post("Look again", Embeds(media: [secret], linkCard: LinkCard(url: "/a")))))
    #expect(images(of: host) == 1)
    try host.view.update(
      message(post("Look again", Embeds(media: [secret, PostMedia(.image, url: "other", isSensitive: true)]))))
    #expect(images(of: host) == 0)
  }

  @Test func aCardsPictureHasItsRoomAndItsCover() throws {
    var card = Self.card
    let heights = try [false, true].map {
      try self.host(post("", Embeds(linkCard: card)), hasImages: $0).view.rect(of: "post")?.height
    }
    #expect(heights[0] == heights[1])
    card.isSensitive = true
    let host = try host(post("", Embeds(linkCard: card)))
    #expect(images(of: host) == 0)
    host.tap(try host.element("Sensitive content").anchor, .finger(1))
    #expect(images(of: host) == 1)
    #expect(host.log == [])
  }

  @Test func aStickerIsSmallAndKeepsItsProportions() throws {
    let json = #"{"message_id": 1, "sticker": {"file_id": "red", "emoji": "🎉", "width": 512, "height": 256}}"#
    let frame = try host(SocialPost(json: json).text).element("🎉").frame
    #expect(frame.width < 160)
    #expect(abs(frame.width - 2 * frame.height) < 1e-6)
  }

  @Test func aWarningCoversEverything() throws {
    let embeds = Embeds(media: [Self.photo], linkCard: Self.card, poll: Poll(options: [Poll.Option("Early", votes: 1)]))
    let host = try host(post("", embeds, warning: "Plot"))
    let height = try host.view.rect(of: "post")?.height
    #expect(host.drawnText == "Plot")
    #expect(images(of: host) == 0)
    #expect(host.view.elements.map(\.label) == ["Plot"])
    host.tap(try host.element("Plot").anchor)
    #expect(host.view.elements.map(\.label).suffix(3) == ["A sail", "Early, 100%", "Fares, example.com"])
    #expect(try host.view.rect(of: "post")?.height == height)
  }

  @Test func aPhotosRoomIsKeptForIt() throws {
    let text = try post("Look", Embeds(media: [Self.photo]))
    for hasImages in [false, true] {
      // The view is 320 wide with insets of 16.
      let frame = try host(text, hasImages: hasImages).element("A sail").frame
      #expect(abs(frame.width - 288) < 1e-6)
      #expect(abs(frame.height - 144) < 1e-6)
    }
  }

  @Test(arguments: 0..<30) func embedsLieInTheirBubbleAndTheirRow(seed: Int) throws {
    var dice = Dice(seed: seed)
    let host = try ViewHost()
    var (bubble, stamp) = (Rect(0, 0, 0, 0), Rect(0, 0, 0, 0))
    try host.view.append(
      ViewMessage(dice.wholePost(), id: "post") { layout in
        (bubble, stamp) = (
          layout.contentBounds.outsetBy(dx: 12, dy: 7),
          try layout.trailingBox(ofSize: Size(width: 30, height: 10)).frame
        )
        return MessageBubble(around: layout, color: RGBAColor(hex: 0x0B62D6))
      })
    let row = try #require(try host.view.rect(of: "post"))
    for element in host.view.elements.dropFirst() where element.range == nil {
      #expect(bubble.union(element.frame).height <= bubble.height + 0.01)
      #expect(bubble.union(element.frame).width <= bubble.width + 0.01)
      #expect(element.frame.maxY <= min(row.maxY, stamp.y))
    }
  }
}
