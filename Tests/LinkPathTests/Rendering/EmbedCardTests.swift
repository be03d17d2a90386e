import Foundation
import LinkPathImages
import LinkPathJSON
import LinkPathRendering
import TestSupport
import Testing

struct EmbedCardTests {
  private static let photo = PostMedia(.image, url: "red", description: "A red sail")
  private static let wide = Size(width: 600, height: 315)

  private func card(
    _ text: AttributedText, size: Size? = wide, _ change: (inout PictureOptions) throws -> Void = { _ in }
  )
    throws -> Picture
  {
    var options = PictureOptions(view: .card)
    (options.canvasSize, options.byline) = (size, Byline(name: "Trains", handle: "@trains", date: "2031-04-09"))
    options.images = ["red": try solid(0xFF0000)]
    try change(&options)
    return try Picture(engine.layout(text, in: Container(width: 320)), options: options)
  }

  /// WCAG 2's formula, written out here so that it is not the one under test.
  private func contrast(_ first: RGBAColor, _ second: RGBAColor) -> Double {
    let levels = [first, second].map { color in
      zip([color.red, color.green, color.blue], [0.2126, 0.7152, 0.0722]).reduce(0.05) { sum, part in
        let value = Double(part.0) / 255
        return sum + part.1 * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4))
      }
    }
    return max(levels[0], levels[1]) / min(levels[0], levels[1])
  }

  @Test(arguments: 0..<40) func anyPostStaysOnItsCanvasAndNoWordsOverlap(seed: Int) throws {
    var dice = Dice(seed: seed)
    let size = [
      Self.wide, Size(width: 600, height: 600), Size(width: 400, height: 900), Size(width: 1500, height: 300),
    ][seed % 4]
    let picture = try card(dice.wholePost(), size: size)
    #expect(picture.canvas.scale == min(size.width / 600, size.height / 315))
    let frames = picture.displayList.words.map(\.frame)
    for (index, frame) in frames.enumerated() {
      #expect(picture.canvas.frame.contains(Point(x: frame.maxX, y: frame.maxY)))
      #expect(frames[..<index].allSatisfy { $0.intersection(frame.outsetBy(dx: -2, dy: -2)) == nil })
    }
  }

  @Test(arguments: 0..<40) func allWordsCanBeReadOnAnyBackground(seed: Int) throws {
    var dice = Dice(seed: seed)
    let greys: [UInt32] = [0x6364FF, 0x0085FF, 0x757575, 0x777777, 0x808080, 0x595959, 0x999999, 0xFF0000]
    let background = RGBAColor(hex: seed < greys.count ? greys[seed] : UInt32(dice.number(0...0xFFFFFF)))
    var text = try post("Grey and marked example.com", dice.embeds())
    try text.addSpan(TextSpan(text.range(of: "Grey"), style: TextStyle(color: background)))
    try text.addSpan(TextSpan(text.range(of: "and"), style: .code))
    let picture = try card(text, size: nil) {
      if seed % 3 == 0 { $0.ranges = [try text.range(of: "marked")] }
      ($0.background, $0.theme, $0.images, $0.linkIndex, $0.siteName) = (
        background, seed % 2 == 0 ? .light : .dark, [:], 0, "Site"
      )
    }
    func withoutWords(_ marks: [Mark]) -> [Mark] {
      marks.compactMap { mark in
        if case .glyphs = mark { return nil }
        guard case .group(let group) = mark else { return mark }
        return .group(DisplayList.Group(withoutWords(group.marks), transform: group.transform, clip: group.clip))
      }
    }
    let size = Size(width: Double(picture.canvas.width), height: Double(picture.canvas.height))
    let shapes = DisplayList.Group(withoutWords(picture.displayList.marks), transform: picture.canvas.transform)
    let ground = try DisplayRenderer().pixels(
      of: DisplayList([.fill(Outline(Rect(0, 0, size.width, size.height)), background), .group(shapes)]), size: size)
    for word in picture.displayList.words {
      let middle = word.frame.center.applying(picture.canvas.transform)
      let start = 4 * (Int(middle.y) * ground.width + Int(middle.x))
      let behind = RGBAColor(red: ground.bytes[start + 2], green: ground.bytes[start + 1], blue: ground.bytes[start])
      // cairo may round a panel's channels the other way.
      #expect(contrast(word.color, behind) >= (behind == background ? 4.5 : 4.42), "\(word.text) on \(behind.css)")
    }
  }

  @Test(arguments: 0..<4) func whatIsCoveredIsInNoFileAndNeedsNoImage(variant: Int) throws {
    let secret = PostMedia(.image, url: "red", description: "secret", isSensitive: variant == 0)
    let all = Embeds(
      media: [secret], linkCard: LinkCard(title: "secret", url: "https://secret.example", imageName: "red"),
      poll: Poll(options: [Poll.Option("secret")]))
    let text = try [
      post("a", Embeds(media: [secret])), post("a", all, warning: "Plot"),
      post("a", Embeds(quote: QuotedPost(post("secret", all, warning: "Plot")))),
      post("a", Embeds(linkCard: LinkCard(url: "https://example.com", imageName: "red", isSensitive: true))),
    ][variant]
    for size in [Self.wide, nil] {
      let picture = try card(text, size: size)
      #expect(picture.displayList.images.isEmpty)
      #expect(!(picture.svg() + picture.html()).contains("secret"))
      #expect(!picture.displayList.words.contains { $0.text.contains("secret") })
      #expect(try !card(text, size: size) { $0.revealsSpoilers = true }.displayList.images.isEmpty)
    }
    #expect(PictureOptions(view: .card).imageNames(for: text) == [])
  }

  @Test func aMissingImageIsItsDescriptionAndAWarning() throws {
    let picture = try card(post("", Embeds(media: [Self.photo]))) { $0.images = [:] }
    #expect(picture.displayList.words.contains { $0.text == "A red sail" })
    #expect(picture.warnings.map(\.code) == [.missingImage])
  }

  @Test(arguments: [(0.0, 0xFF0000), (1, 0x0000FF)] as [(Double, UInt32)])
  func aCropKeepsTheFocusInSight(focus: Double, hex: UInt32) throws {
    let strip = try DisplayImage(
      width: 200, height: 1,
      bytes: solid(0xFF0000, width: 100, height: 1).bytes + solid(0x0000FF, width: 100, height: 1).bytes)
    let picture = try card(post("", Embeds(media: [PostMedia(.image, url: "a", focusX: focus)]))) {
      $0.images = ["a": strip]
    }
    let pixels = try picture.pixels()
    let start = 4 * (190 * pixels.width + 300)
    #expect(try Array(pixels.bytes[start..<start + 4]) == solid(hex, width: 1, height: 1).bytes)
  }

  @Test(arguments: [(nil, ["75%", "25%"]), (3, ["100%", "33%"])] as [(Int?, [String])])
  func aPollsSharesAreOfItsVoters(voters: Int?, shown: [String]) throws {
    let poll = Poll(options: [Poll.Option("A", votes: 3), Poll.Option("B", votes: 1)], voters: voters)
    #expect(try card(post("", Embeds(poll: poll))).displayList.words.map(\.text).filter { $0.hasSuffix("%") } == shown)
  }

  @Test func aPollThatIsCutKeepsItsLeadersAndWarns() throws {
    let picture = try card(
      post(
        "Which?",
        Embeds(poll: Poll(options: (0..<10).map { (votes: Int) in Poll.Option("answer \(votes)", votes: votes) }))))
    #expect(picture.displayList.words.map(\.text).filter { $0.hasPrefix("answer") } == (4..<10).map { "answer \($0)" })
    #expect(picture.warnings.map(\.code) == [.unreadContent])
  }

  @Test func aShortTextStaysWithItsEmbedOnATallCanvas() throws {
    let picture = try card(
      post("Which?", Embeds(poll: Poll(options: [Poll.Option("Early")]))), size: Size(width: 600, height: 1200))
    let (question, answer) = try (
      #require(picture.displayList.words.first { $0.text == "Which?" }),
      #require(picture.displayList.words.first { $0.text == "Early" })
    )
    #expect((0..<60).contains(answer.frame.y - question.frame.maxY))
  }

  @Test func aScreenReaderHearsOfAQuotesPhoto() throws {
    let picture = try card(post("a", Embeds(quote: QuotedPost(post("b", Embeds(media: [Self.photo]))))))
    #expect(picture.html().contains(#"role="img" aria-label="A red sail""#))
  }

  @Test func withNoCanvasAWarningIsWhole() throws {
    let picture = try card(post("a", Embeds(), warning: String(repeating: "plot ", count: 300) + "end"), size: nil)
    #expect(picture.displayList.words.contains { $0.text.hasSuffix("end") })
  }

  @Test func aCardsOwnWordsAreTranslated() throws {
    let status =
      #"{"content": "", "sensitive": true, "media_attachments": [{"type": "image"}], "quote": {"state": "revoked"}}"#
    let page = try Shell(
      #"linkpath render --view card --words '{"sensitive": "Heikel", "withheld": "Fort"}' -o - --format html"#,
      input: status)
    #expect(page.output.matches(of: />(Heikel|Fort)</).map(\.1) == ["Heikel", "Fort"])
    #expect(try Shell(#"linkpath render --text a --words '{"heikel": "x"}' -o a.svg"#).errors.contains("heikel"))
  }

  @Test func aBareRecordCannotSpeakForTheSite() throws {
    let record = #"{"$type": "app.bsky.feed.post", "text": "hi", "site": {"logo": "own"}}"#
    #expect(try Shell("linkpath render --view card --list-images --json", input: record).json["images"]?.text == "[]")
  }

  @Test func aLinkCardShowsItsRealHostAndOnlyItIsLive() throws {
    let link = LinkCard(title: "bank.example", url: "https://thief.example/a")
    let picture = try card(
      post("example.org", Embeds(linkCard: link, quote: QuotedPost(post("example.net", Embeds())))), size: nil)
    #expect(picture.displayList.words.contains { $0.text == "thief.example" })
    let targets = picture.html().matches(of: /<a href="([^"]*)" data-bubble[^>]*><[^>]*>([^<]*)/).map {
      "\($0.2) \($0.1)"
    }
    #expect(
      targets == [
        "example.org https://example.org", "bank.example https://thief.example/a",
        "thief.example https://thief.example/a",
      ])
  }

  @Test func whatHasNoRoomIsWarnedOf() throws {
    let all = Embeds(
      media: [Self.photo], linkCard: LinkCard(url: "https://example.com"), quote: QuotedPost(try post("a", Embeds())),
      poll: Poll(options: ["A", "B", "C"].map { Poll.Option($0) }))
    #expect(try Set(card(post("a", all)).warnings.map(\.code)) == [.unreadContent])
    #expect(try card(post("a", all), size: nil).warnings == [])
  }

  @Test func aPagedCardKeepsItsEmbeds() throws {
    let picture = try card(post("a", Embeds(media: [Self.photo])), size: nil) {
      $0.pageSize = Size(width: 360, height: 270)
    }
    #expect(picture.pageCanvases.count == 2)
  }

  @Test func theCommandListsWhatToFetch() throws {
    let status = """
      {"id": "1", "content": "hi", "account": {"acct": "a", "avatar": "face"}, "card": {"url": "/a", "image": "page"},
       "media_attachments": [{"type": "video", "url": "film", "preview_url": "still"}]}
      """
    let flags = #"render --view card --list-images --site '{"logo": "logo"}'"#
    #expect(
      try Shell("linkpath \(flags)", input: "[\(status), \(status)]").output
        == String(repeating: "face\nlogo\nstill\npage\n", count: 2))
    #expect(
      try Shell("linkpath render --list-images --json --from markdown", input: "![](a.png)").json["images"]?.text
        == #"["a.png"]"#)
    let warnings = try Shell("linkpath render --view card --json --format svg", input: status).json["warnings"]
    #expect(warnings?.array?.map { $0["code"]?.string } == ["missing-image", "missing-image"])
  }

  @Test(arguments: [RGBAColor(hex: 0xFFD400), RGBAColor(hex: 0x3366CC, alpha: 90), .clear])
  func aPNGHoldsThePicturesPixels(background: RGBAColor) throws {
    let picture = try card(post("A sail", Embeds(media: [Self.photo]))) { $0.background = background }
    #expect(try DisplayImage(decoding: picture.png()).bytes == picture.pixels().bytes)
  }
}
