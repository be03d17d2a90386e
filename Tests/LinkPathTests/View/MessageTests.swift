import LinkPathMarkup
import LinkPathView
import Testing

/// Holding a whole message, or something of the host's own.
struct MessageTests {
  private let host: ViewHost
  private let finger = ViewPointer.finger(1)

  init() throws {
    host = try ViewHost(
      AttributedText("first"), AttributedText(html: "<a href='/a'>go</a> now, <tg-spoiler>cook</tg-spoiler> it"))
  }

  private var menu: [String] { host.view.hasOpenMenu ? host.view.accessibleElements.map(\.label) : [] }

  @Test func elementsListEachTextBeforeItsPartsAndGiveNothingAway() throws {
    #expect(host.view.elements.map(\.label) == ["first", "go now,  it", "go", "Spoiler"])
    #expect(host.view.elements.map(\.role) == [.text, .text, .link, .button])
    let cut = try ViewHost(AttributedText("aaaaaaaaaa bbbbbbbbbbbbbbbbbbb secret"), maxLines: 1)
    #expect(cut.view.elements.first?.label.hasSuffix("…") == true)
    #expect(cut.view.elements.allSatisfy { !$0.label.contains("secret") })
  }

  @Test func aFingerLiftsAMessageWithItsReactionsAboveAndItsMenuBelow() throws {
    host.view.reactions = ["👍", "🎉"]
    host.view.configureMessageMenu = { id, menu in menu.sections[0].items.append(MenuItem("Reply to \(id)") {}) }
    let anchor = try host.element("go now,  it").anchor
    host.hold(anchor)
    #expect(menu == ["👍", "🎉", "Copy", "Reply to 1"])
    #expect(host.inks.count { $0.text == "go" } == 1)
    #expect(!host.drawnText.contains("cook"))
    #expect(try host.element("🎉").frame.maxY < anchor.y)
    #expect(try host.element("Copy").frame.y > anchor.y)
    host.send(.release(try host.element("🎉").anchor, finger))
    host.wait(1)
    #expect(host.log == ["🎉 for 1"])
  }

  @Test func aRightClickOrAScreenReaderOpensItTooAndCopyLeavesOutWhatIsCovered() throws {
    host.view.liftsMessages = true
    let text = try host.element("go now,  it")
    host.send(.secondaryPress(text.anchor), .release(text.anchor), .key("c", .control))
    host.wait(1)
    #expect(host.log == ["copy go now,  it"])
    host.note(host.view.activate(text.id, at: host.time))
    #expect(menu == ["Copy"])
  }

  @Test func aMessageLiftsOnlyIfAskedAndNeverForAMouseOrAScroll() throws {
    let anchor = try host.element("first").anchor
    host.hold(anchor)
    #expect(host.view.selectedText == "first")
    host.send(.cancel)
    host.view.reactions = ["👍"]
    host.hold(anchor, .mouse)
    host.send(.release(anchor))
    #expect(menu == [])
    host.view.gesture.opensOnTap = true
    host.view.screen.size.height = 80
    host.send(.press(anchor, finger), .move(Point(anchor.x, anchor.y - 25), finger))
    #expect(host.view.scrollOffset == 25)
  }

  @Test func aBubbleLiftsWithItsMarksAndItsTextSuitsIt() throws {
    let (blue, red) = (RGBAColor(hex: 0x0B62D6), RGBAColor(hex: 0xFF0000))
    host.view.texts[1].bubble = MessageBubble(
      Outline(Rect(10, 10, 200, 40), radius: 10), color: blue,
      marks: DisplayList([.fill(Outline(Rect(190, 25, 10, 10)), red)]))
    host.view.liftsMessages = true
    host.hold(Point(170, 90))
    #expect(try host.color(at: Point(170, 90)) == blue)
    #expect(try host.color(at: Point(195, 90)) == red)
    // The link is underlined in the text's light colour, since the theme's blue would not show.
    #expect(try (90..<97).contains { try host.color(at: Point(29, Double($0))).red > 100 })
  }

  @Test func aBubbleGrowsWithTheTextThatItsTokenShows() throws {
    let host = try ViewHost(AttributedText("aaaaaaaaaaaaaaa bbbbbbbbbbbbbbb ccccccccccccccc"), maxLines: 1)
    let grey = RGBAColor(hex: 0xDDDDDD)
    host.view.texts[0].bubble = MessageBubble(around: host.view.texts[0].layout, color: grey)
    host.tap(try host.element("Show more").anchor)
    #expect(host.view.elements[0].frame.numbers == [8, 13, 114, 74])
  }

  @Test func ofAMessageTallerThanTheViewAsMuchLiftsAsFits() throws {
    let host = try ViewHost((0..<300).map { "line \($0)" }.joined(separator: "\n\n"))
    host.view.liftsMessages = true
    host.view.scrollOffset = 4000
    host.hold(Point(30, 190))
    #expect(host.view.hasOpenMenu)
    #expect(host.drawnText.contains("line 104"))
    #expect(host.inks.count < 30)
  }

  @Test(arguments: [false, true])
  func anAreaIsTappedOrHeldForItsActions(scrolls: Bool) throws {
    let host = host
    host.view.areas = [
      HoldArea(
        id: "share", label: "Share", frame: Rect(200, 100, 40, 40), textID: scrolls ? 1 : nil,
        menu: LinkMenu(
          sections: [], secondaryItems: ["🐈", "🦉"].map { name in MenuItem(name) { host.log.append(name) } })
      ) { host.log.append("tap") }
    ]
    let area = try host.element("Share")
    #expect(area.frame.y == (scrolls ? 160 : 100))
    host.tap(area.anchor, finger)
    host.hold(area.anchor)
    #expect(try host.color(at: Point(310, 390)) == PictureTheme.light.background)
    host.send(.release(try host.element("🦉").anchor, finger))
    host.wait(1)
    host.send(.key("Tab", .shift), .key("Enter"), .key("ContextMenu"))
    #expect(host.log == ["tap", "🦉", "tap"])
    #expect(menu == ["🐈", "🦉"])
    host.view.areas = []
    #expect(menu == [])
  }
}
