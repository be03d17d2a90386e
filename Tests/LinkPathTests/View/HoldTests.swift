import LinkPathMarkup
import LinkPathRendering
import LinkPathView
import Testing

/// How a held link looks.
struct HoldTests {
  private let onLink = Point(50, 30)
  private let page = "go [here](https://example.com/a)" + String(repeating: "\n\nword word word", count: 9)

  @Test func theLinksTextSwellsWithItsBubbleAndIsDrawnOnce() throws {
    let host = try ViewHost(page)
    let before = try #require(host.inks.first { $0.text == "here" }).frame
    host.send(.press(onLink))
    host.wait(0.36)
    let lifted = host.inks.filter { $0.text == "here" }
    #expect(lifted.count == 1)
    #expect(abs(lifted[0].frame.width / before.width - 1.04) < 1e-6)
  }

  @Test func thePageIsBlurredAndDimmedByOneBackdropThroughout() throws {
    let host = try ViewHost(page)
    host.send(.press(onLink))
    var seen: Set<Backdrop> = []
    for _ in 0..<12 {
      host.wait(0.1)
      seen.formUnion(host.backdrops)
    }
    #expect(seen.count == 1)
    // Along a line of text, no pixel differs much from the next.
    let row = try host.pixels().bytes[(4 * 320 * 350)...].prefix(4 * 320).map(Int.init)
    #expect(zip(row, row.dropFirst(4)).allSatisfy { abs($0 - $1) <= 3 })
    #expect(
      try host.color(at: Point(310, 390)).contrast(on: PictureTheme.light.veil.over(PictureTheme.light.background))
        < 1.02)
  }

  @Test func aPlainMenuLeavesThePageAsItIs() throws {
    let host = try ViewHost("word word" + String(repeating: "\n\nword", count: 9))
    let idle = try host.pixels().bytes
    host.hold(Point(30, 30))
    host.send(.release(Point(30, 30), .finger(1)))
    host.wait(1)
    #expect(host.view.accessibleElements.map(\.label) == ["Copy"])
    #expect(try host.pixels().bytes[(4 * 320 * 150)...] == idle[(4 * 320 * 150)...])
  }

  @Test func aTapOnTheBlurredPageOnlyClosesTheMenu() throws {
    let host = try ViewHost(page + " [far](/b)")
    let far = try host.element("far").anchor
    host.send(.secondaryPress(onLink), .release(onLink))
    host.wait(1)
    host.tap(far)
    #expect(!host.view.hasOpenMenu)
    #expect(!host.log.contains("open /b"))
  }

  /// The menu lies 8 points under the card, which is 14 from the top here.
  private func cardHeight(in host: ViewHost) throws -> Double { try host.element("Open").frame.y - 8 - 14 }

  @Test func aCardIsAsTallAsWhatItSaysAndGrowsWithoutAJump() throws {
    let host = try ViewHost(page)
    host.hold(onLink)
    // The padding, a gap, and a line each at 1.1 and 0.87 of 15 points, 1.3 apart.
    #expect(try abs(cardHeight(in: host) - (24 + 3 + 1.97 * 15 * 1.3)) < 0.1)
    let image = try DisplayImage(width: 2, height: 1, bytes: [0, 0, 255, 255, 0, 0, 255, 255])
    host.note(host.view.setCard(LinkCard(title: "A", image: image), forURL: "https://example.com/a", at: host.time))
    var heights = [try cardHeight(in: host)]
    for _ in 0..<40 {
      host.wait(1 / 60)
      heights.append(try cardHeight(in: host))
    }
    #expect(zip(heights, heights.dropFirst()).allSatisfy { (-0.01..<20).contains($1 - $0) })
    #expect(abs(heights[40] - (150 * 292 / 300 + 24 + 3 + 1.87 * 15 * 1.3)) < 0.1)
  }

  @Test(arguments: [WritingDirection.leftToRight, .rightToLeft])
  func aCardsLinesStartAtOneEdgeWhateverTheirScripts(direction: WritingDirection) throws {
    let host = try ViewHost(page)
    host.view.screen.direction = direction
    _ = host.view.setCard(LinkCard(title: "שלום", description: " \n  Hello\n"), forURL: "https://example.com/a", at: 0)
    host.hold(onLink)
    let frames = host.inks.filter { ["שלום", "Hello", "example.com"].contains($0.text) }.map(\.frame)
    let edges = frames.map { direction == .leftToRight ? $0.x : $0.maxX }
    #expect(edges.count == 3)
    #expect(edges.allSatisfy { abs($0 - edges[0]) < 2 })
  }

  @Test(arguments: [0xFFFFFF, 0xFFFF00, 0x808080, 0x000000, 0x101030], [PictureTheme.light, .dark])
  func aLiftedLinkCanBeRead(hex: UInt32, theme: PictureTheme) throws {
    let ink = RGBAColor(hex: hex)
    let span = TextSpan(0..<9, link: "/a", style: TextStyle().with(\.color, ink))
    let host = try ViewHost(AttributedText("ab     cd", spans: [span], unit: .utf8))
    host.view.style.theme = theme
    host.view.style.cardSize = nil
    host.hold(Point(45, 30))
    let plate = try host.color(at: Point(45, 30))
    #expect(ink.contrast(on: plate) >= 3 || plate == theme.card && ink.contrast(on: theme.background) >= 2)
  }

  @Test func aShortcutOnAHighlightedRowIsAsDarkAsItsTitle() throws {
    let host = try ViewHost(page)
    host.hold(onLink)
    host.send(.move(try host.element("Copy Link").anchor, .finger(1)))
    let frame = try #require(host.inks.first { $0.text.hasPrefix("Ctrl") }).frame
    let pixels = try host.pixels().bytes
    let greens = (Int(frame.y)..<Int(frame.maxY)).flatMap { y in
      (Int(frame.x)..<Int(frame.maxX)).map { x in pixels[4 * (320 * y + x) + 1] }
    }
    #expect(try #require(greens.min()) < PictureTheme.light.muted.green / 2)
  }

  @Test func aLinkLiftedFromBlackHasAnEdge() throws {
    let host = try ViewHost(page)
    host.view.style.theme = .dark
    host.view.style.theme.background = RGBAColor(hex: 0)
    host.view.style.theme.card = RGBAColor(hex: 0)
    host.view.style.cardSize = nil
    host.hold(onLink)
    let word = try #require(host.inks.last { $0.text == "here" }).frame
    let blues = try (2...8).map { try host.color(at: Point(word.maxX + Double($0), word.center.y)).blue }
    #expect(try Int(#require(blues.max())) > Int(blues[0]) + 20)
  }

  @Test func aCardIsNeverBlankWhileItsWordsChange() throws {
    let host = try ViewHost(page)
    host.hold(onLink)
    _ = host.view.setCard(LinkCard(title: "Books"), forURL: "https://example.com/a", at: host.time)
    for _ in 0..<6 {
      host.wait(0.03)
      let pixels = try host.pixels().bytes
      let greens = (26..<70).flatMap { y in (26..<120).map { x in pixels[4 * (320 * y + x) + 1] } }
      #expect(try #require(greens.min()) < 220)
    }
  }

  @Test func aLateImageLeavesTheCardsWordsAsTheyAre() throws {
    let host = try ViewHost(page)
    _ = host.view.setCard(LinkCard(title: "Books"), forURL: "https://example.com/a", at: 0)
    host.hold(onLink)
    let image = try DisplayImage(width: 1, height: 1, bytes: [0, 0, 255, 255])
    _ = host.view.setCard(LinkCard(title: "Books", image: image), forURL: "https://example.com/a", at: host.time)
    host.wait(0.08)
    let titles = host.inks.filter { $0.text == "Books" }.map(\.frame)
    try #require(titles.count == 1)
    #expect(try (0..<4).contains { try host.color(at: Point(titles[0].x + Double($0), titles[0].center.y)).green < 90 })
  }

  @Test func rowsHoldLargeTitlesWhichOutrankTheirShortcuts() throws {
    let host = try ViewHost(page)
    host.view.style.fontSize = 34
    host.hold(onLink)
    #expect(try host.element("Copy Link").frame.height > 34 * 1.3)
    #expect(host.drawnText.contains("Copy Link"))
    #expect(!host.drawnText.contains("Ctrl"))
  }

  @Test func secondaryItemsWithWordsDoNotOverlap() throws {
    let host = try ViewHost(page)
    let names = ["Alice", "Bob", "Christopher"]
    host.view.configureMenu = { $0.secondaryItems = names.map { MenuItem($0) {} } }
    host.hold(onLink)
    for name in names {
      #expect(try host.element(name).frame.holds(#require(host.inks.first { $0.text == name }).frame))
    }
  }

  @Test func contrastIsThatOfWCAG() {
    #expect(abs(RGBAColor(hex: 0).contrast(on: RGBAColor(hex: 0xFFFFFF)) - 21) < 1e-9)
    #expect(abs(RGBAColor(hex: 0x767676).contrast(on: RGBAColor(hex: 0xFFFFFF)) - 4.54) < 0.005)
  }

  @Test(arguments: [PictureTheme.light, .dark])
  func aClearThemeHasSolidCardsAndMenusOfItsOwnKind(stock: PictureTheme) throws {
    let host = try ViewHost(page)
    host.view.style.theme = stock
    (host.view.style.theme.background, host.view.style.theme.card) = (.clear, .clear)
    #expect(try host.color(at: Point(310, 390)).alpha == 0)
    host.hold(onLink)
    let row = try host.element("Open").frame
    for point in [Point(row.center.x, row.center.y), Point(row.maxX - 20, row.y - 20)] {
      #expect(try host.color(at: point).alpha == 255)
      #expect(try stock.text.contrast(on: host.color(at: point)) > 7)
    }
  }

  @Test func inlineCodeLeavesTheSpacesBesideItClear() throws {
    let layout = try grid(AttributedText(markdown: "a `code` b"))
    let black = RGBAColor(hex: 0)
    let marks = DisplayList(layout, text: black, link: black, muted: black).marks
    let code = try #require(layout.text.string.range(of: "code"))
    #expect(marks.first?.bounds?.numbers == layout.rects(of: code).first?.rect.numbers)
  }
}
