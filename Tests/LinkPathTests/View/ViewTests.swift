import LinkPathMarkup
import LinkPathRendering
import LinkPathView
import Testing

struct ViewTests {
  private let wrapped = "Read all of [the winter timetable](https://example.com/t) first"

  @Test func hoverHighlightsOnlyTheLinkAndATapOpensIt() throws {
    let host = try ViewHost("go [here](/a) now")
    _ = host.view.frame(at: 0)
    host.send(.move(Point(25, 30)), .move(Point(45, 30)))
    #expect(host.view.frame(at: 0).changed?.numbers == [34, 18, 32, 24])
    #expect(host.view.frame(at: 0).changed == nil)
    host.tap(Point(45, 30))
    host.send(.move(Point(300, 300)))
    #expect(host.log == ["text", "hand", "open /a", "arrow"])
    #expect(!host.view.needsFrames)
  }

  @Test(arguments: [true, false])
  func noFrameOfTheLiftIsTheIdlePageAndItEndsAsThat(hasCard: Bool) throws {
    let host = try ViewHost(wrapped)
    if !hasCard { host.view.style.cardSize = nil }
    let idle = try host.pixels()
    host.send(.press(try host.element("the winter timetable").anchor, .finger(1)))
    for step in [0.0, 0.44, 0.01] + [Double](repeating: 1 / 60, count: 12) {
      host.wait(step)
      #expect(try host.pixels() != idle)
    }
    host.send(.release(Point(300, 390), .finger(1)), .key("Escape"))
    host.wait(1)
    #expect(try host.pixels() == idle)
    #expect(!host.view.needsFrames)
  }

  @Test func drawingOnlyWhatChangedGivesTheWholeFrame() throws {
    var dice = Dice(seed: 5)
    let host = try ViewHost(wrapped + "\n\n[two](/b) and more")
    let renderer = DisplayRenderer()
    var window = [UInt8](repeating: 0, count: 4 * 320 * 400)
    for _ in 0..<60 {
      let point = Point(dice.length(0...200), dice.length(0...260))
      host.send(
        dice.pick([
          .move(point), .move(point), .press(point), .release(point), .key("Tab"), .key("ContextMenu"),
          .key("ArrowDown"),
        ]))
      host.wait(dice.pick([0, 0.05, 0.5]))
      let frame = host.view.frame(at: host.time)
      guard let changed = frame.changed else { continue }
      try window.withUnsafeMutableBytes {
        try renderer.draw(frame.displayList, into: $0, width: 320, bytesPerRow: 1280, only: changed)
      }
      let whole = try host.pixels().bytes
      // Smoothing can differ a little where a shape is cut at the edge of the area.
      #expect(window == whole || zip(window, whole).allSatisfy { abs(Int($0) - Int($1)) < 24 })
    }
  }

  @Test func theCardShowsTheRealHostAndThenWhatArrives() throws {
    let host = try ViewHost("[bank.com](https://bank.com@bücher.example/a)")
    host.send(.secondaryPress(Point(30, 30)), .release(Point(30, 30)))
    host.wait(1)
    #expect(host.drawnText.contains("xn--bcher-kva.exampleThis link does not lead"))
    #expect(host.log == ["card https://bank.com@bücher.example/a"])
    let image = try DisplayImage(width: 1, height: 1, bytes: [0, 0, 255, 255])
    let url = try #require(host.view.texts[0].layout.links[0].url)
    host.note(
      host.view.setCard(LinkCard(title: "Books", description: "All of them", image: image), forURL: url, at: host.time))
    #expect(host.view.needsFrames)
    host.wait(1)
    #expect(["Books", "All of them", "xn--bcher-kva.example", "does not lead"].allSatisfy(host.drawnText.contains))
    #expect(try host.pixels().bytes[(4 * (30 * 320 + 160))...].prefix(4) == [0, 0, 255, 255])
    host.tap(Point(160, 30))
    #expect(host.log.last == "open \(url)")
  }

  @Test func theKeyboardReachesEverything() throws {
    let spoiler = TextSpan(4..<7, style: TextStyle().with(\.isSpoiler, true))
    let host = try ViewHost(
      AttributedText(marked: "«one» «two» and a great many more words", spans: [spoiler]), maxLines: 1)
    #expect(host.view.accessibleElements.map(\.label) == ["one", "Spoiler", "Show more"])
    #expect(!host.drawnText.contains("two"))
    host.send(.key("Tab"), .key("ContextMenu"), .key("ArrowDown"), .key("ArrowDown"))
    #expect(host.view.accessibleElements.map(\.isFocused) == [false, true])
    host.send(.key("Enter"))
    host.wait(1)
    host.send(.key("Tab"), .key("Enter"), .key("Tab"), .key("Tab"), .key("Enter"))
    #expect(host.view.accessibleElements.map(\.label) == ["one", "two"])
    #expect(host.drawnText.hasSuffix("more words"))
    host.send(.key("Tab", .shift))
    #expect(host.log.dropFirst() == ["copy https://example.com", "passThrough"])
  }

  @Test func theTokenMovesLaterTextsDownAndIsRemembered() throws {
    let host = try ViewHost(
      AttributedText("aaaaaaaaaa bbbbbbbbbb cccccccccc"), AttributedText(marked: "«next»"), maxLines: 1)
    host.tap(try host.element("Show more").anchor)
    #expect(try host.element("next").frame.y == 120)
    host.view.texts = host.view.texts
    #expect(try host.element("next").frame.y == 120)
  }

  @Test func aSelectionRunsAcrossTextsAndLeavesOutWhatIsCovered() throws {
    var warned = try AttributedText("secret")
    warned.contentWarning = "Plot"
    let host = try ViewHost(AttributedText(marked: "«one» two"), warned, AttributedText("three four"))
    host.send(.press(Point(26, 30)), .move(Point(50, 150)), .release(Point(50, 150)), .key("c", .control))
    #expect(host.log.last == "copy ne two\n\nthree")
    #expect(!host.drawnText.contains("secret"))
    host.tap(try host.element("Plot").anchor)
    host.send(.key("a", .control))
    #expect(host.view.selectedText == "one two\n\nsecret\n\nthree four")
    host.wait(1)
    host.tap(Point(60, 150))
    host.tap(Point(60, 150))
    #expect(host.view.selectedText == "four")
  }

  @Test func aFingerScrollsAndHoldsAWordForItsMenu() throws {
    let host = try ViewHost(String(repeating: "word\n\n", count: 40))
    host.send(.press(Point(30, 300), .finger(1)), .move(Point(30, 220), .finger(1)), .move(Point(30, 0), .finger(2)))
    host.wait(0.5)
    host.send(.release(Point(30, 220), .finger(1)), .press(Point(30, 30), .finger(1)))
    #expect(host.view.scrollOffset == 80)
    host.wait(0.5)
    host.send(.release(Point(30, 30), .finger(1)))
    host.note(host.view.activate(try host.element("Copy").id, at: host.time))
    host.wait(1)
    #expect(host.log == ["copy word"])
  }

  @Test func aWheelOutsideAnOpenMenuScrollsThePageAtOnce() throws {
    let host = try ViewHost("[a](/a)" + String(repeating: "\n\nword", count: 40))
    host.send(.secondaryPress(Point(22, 30)), .release(Point(22, 30)))
    host.wait(1)
    host.send(.wheel(30, at: Point(315, 395)), .wheel(30, at: Point(315, 395)))
    #expect(host.view.scrollOffset == 60)
    #expect(!host.view.hasOpenMenu)
  }

  @Test func escapeEndsAPressAndIsOtherwiseTheHosts() throws {
    let host = try ViewHost("[a](/a)")
    host.send(.press(Point(23, 30), .finger(1)), .key("Escape"), .release(Point(23, 30), .finger(1)))
    #expect(host.log == [])
    host.wait(1)
    host.send(.key("Escape"))
    #expect(host.log == ["passThrough"])
  }

  @Test func aRequestsLinkKnowsItsTextAndItsPlace() throws {
    let host = try ViewHost(count: 1)
    try host.view.append(message("[a](/a) [bc](/b)", id: "second"))
    let point = Point(15, 30)
    let requests = host.view.handle(.press(point), at: 0) + host.view.handle(.release(point), at: 0)
    let link = try #require(requests.compactMap { if case .open(let link) = $0 { link } else { nil } }.first)
    #expect(link.textID == "second" as AnyHashable)
    #expect(link.index == 1)
    #expect(link.link.text == "bc")
    // Two letters from 12, on the second line, with a padding of 4 by 2.
    #expect(link.frame.numbers == [8, 18, 20, 24])
  }

  @Test func aLinkThatTheHostKeepsOutlivesAMoveAndHoldsNoMessage() throws {
    let host = try ViewHost(count: 1)
    weak var image: DisplayImage?
    do {
      var linked = try message("[a](/a)", id: "linked")
      linked.images["unused"] = try DisplayImage(width: 1, height: 1, bytes: [0, 0, 0, 0])
      image = linked.images["unused"]
      try host.view.append(linked)
    }
    func opened() throws -> MenuLink {
      let point = try host.element("a").anchor
      let requests = host.view.handle(.press(point), at: host.time) + host.view.handle(.release(point), at: host.time)
      host.wait(2)
      return try #require(requests.compactMap { if case .open(let link) = $0 { link } else { nil } }.first)
    }
    let before = try opened()
    try host.view.remove(0)
    #expect(try opened().id == before.id)
    try host.view.remove("linked")
    host.wait(2)
    _ = host.view.frame(at: host.time)
    withExtendedLifetime(before) { #expect(image == nil) }
  }

  @Test func theHostAndItsRespondersShapeTheMenu() throws {
    final class Responder: MenuResponder {
      let nextMenuResponder: (any MenuResponder)? = nil
      func menuSections(for link: MenuLink) -> [MenuSection] {
        [MenuSection(items: [MenuItem("Link \(link.index)") {}])]
      }
      func validate(_ item: MenuItem, for link: MenuLink) -> MenuValidation? { item.command == "open" ? .hidden : nil }
    }
    let (host, responder) = (try ViewHost("[a](/a)"), Responder())
    var pressed: [Point] = []
    host.view.responder = responder
    host.view.configureMenu = { menu in
      menu.cardSize = nil
      menu.secondaryItems = [MenuItem("🎉") {}]
      let place = MenuAccessory(
        size: Size(width: 40, height: 40), location: .background, edge: .bottom, alignment: .leading)
      menu.accessories = [ViewAccessory(place, content: DisplayList()) { pressed.append($0) }]
    }
    host.send(.secondaryPress(Point(22, 30)), .release(Point(22, 30)))
    host.tap(Point(16, 364))
    #expect(host.view.accessibleElements.map(\.label) == ["🎉", "Copy Link", "Link 0"])
    #expect(pressed == [Point(10, 10)])
    withExtendedLifetime(responder) {}
  }

  @Test func randomEventsNeverTrapAndCancelComesToRest() throws {
    var dice = Dice(seed: 12)
    for _ in 0..<15 {
      let host = try ViewHost(dice.text(), dice.text(), maxLines: 3)
      host.view.gesture.allowsDraggingLinks = true
      for _ in 0..<60 {
        let point = dice.oneIn(30) ? Point(.nan, .infinity) : Point(dice.length(-10...200), dice.length(-10...300))
        let pointer = dice.pick([ViewPointer.mouse, .mouse, .finger(1), .finger(2)])
        let key = ViewEvent.key(
          dice.pick(["Tab", "Enter", "ContextMenu", "Escape", "a", "c"]), dice.pick([[], [], .control]))
        host.send(
          dice.pick([
            .press(point, pointer), .move(point, pointer), .release(point, pointer), .secondaryPress(point),
            .wheel(20, at: point), key,
          ]))
        if dice.oneIn(20) { host.view.texts.removeLast(host.view.texts.count / 2) }
        host.wait(dice.pick([0, 0.02, 0.3, 0.6]))
        #expect(host.view.frame(at: host.time).displayList.bounds?.numbers.allSatisfy(\.isFinite) == true)
      }
      host.send(.cancel)
      host.wait(5)
      #expect(!host.view.needsFrames)
      #expect(!host.view.hasOpenMenu)
    }
  }

  @Test func aDoubleClickOnASpoilerOpensNothing() throws {
    let host = try ViewHost(AttributedText(html: "<tg-spoiler><a href='/s'>secret</a></tg-spoiler>"))
    host.tap(Point(30, 30))
    host.wait(0.1)
    host.tap(Point(30, 30))
    #expect(!host.log.contains("open /s"))
    host.wait(1)
    host.tap(Point(30, 30))
    #expect(host.log.contains("open /s"))
  }

  @Test(arguments: [0.0, 30])
  func aPressOutlivesNewTextsEvenIfItsLinkMoves(shift: Double) throws {
    let host = try ViewHost("[here](/a)")
    host.send(.press(Point(30, 30), .mouse))
    var texts = host.view.texts + [PlacedText(try grid("news"), id: "news", at: Point(0, 200))]
    texts[0].origin.y += shift
    host.view.texts = texts
    host.send(.release(Point(30, 30), .mouse))
    #expect(host.log.contains("open /a"))
  }

  @Test func aLinkThatIsTakenAwayGetsNoMenu() throws {
    let host = try ViewHost("[here](/a)")
    host.view.configureMenu = { [unowned host] _ in host.view.texts = [] }
    host.send(.secondaryPress(Point(30, 30)))
    #expect(host.view.accessibleElements.isEmpty)
  }

  @Test func tabStartsWhereTheReaderIs() throws {
    let host = try ViewHost((0..<30).map { "[l](/\($0))" }.joined(separator: "\n\n"))
    host.send(.wheel(410, at: Point(5, 5)), .key("Tab"), .key("Enter"))
    #expect(host.log == ["open /10"])
  }

  @Test func aLowCardShowsItsHostAndWarningBeforeWhatThePageSays() throws {
    let host = try ViewHost("[paypal.com](https://evil.example/x)")
    host.view.screen.size = Size(width: 640, height: 230)
    host.send(.secondaryPress(Point(30, 30)))
    host.wait(1)
    #expect(host.drawnText.contains("evil.example"))
    #expect(!host.drawnText.contains("…"))
  }

  @Test func aShortcutReadsFromTheLeftInARightToLeftMenu() throws {
    let host = try ViewHost("[here](/a)")
    host.view.screen.direction = .rightToLeft
    host.send(.secondaryPress(Point(30, 30)))
    host.wait(1)
    #expect(host.drawnText.contains("Ctrl+C"))
  }
}
