import LinkPathMarkup
import LinkPathView
import Testing

/// The host changes the page while the reader is at work on it.
struct ChangingPageTests {
  private func replace(in host: ViewHost, with text: AttributedText, maxLines: Int? = nil) throws {
    host.view.texts = try ViewHost(text, maxLines: maxLines).view.texts
  }

  private func warned(_ words: String, of warning: String) throws -> AttributedText {
    var text = try AttributedText(words)
    text.contentWarning = warning
    return text
  }

  @Test func aSelectionsOldMenuIsForgotten() throws {
    let host = try ViewHost("a long line of text")
    host.send(.key("a", .control), .secondaryPress(Point(60, 30)), .release(Point(60, 30)), .key("Escape"))
    try replace(in: host, with: AttributedText("a"))
    host.send(.key("a", .control))
    try replace(in: host, with: AttributedText("a"))
    #expect(host.view.selectedText == "a")
    #expect(host.drawnText.contains("a"))
  }

  @Test func aWarningThatIsAddedCoversWhatTheReaderHadExpanded() throws {
    let words = "aaaaaaaaaaaaaaa bbbbbbbbbbbbbbb secret"
    let host = try ViewHost(AttributedText(words), maxLines: 1)
    host.tap(try host.element("Show more").anchor)
    try replace(in: host, with: warned(words, of: "Gore"), maxLines: 1)
    #expect(host.drawnText == "Gore")
  }

  @Test func aLiftedMessageIsCoveredByAnEditAndClosesUnderAWarning() throws {
    let host = try ViewHost("it was Bob")
    host.view.liftsMessages = true
    host.hold(Point(25, 30))
    try replace(in: host, with: AttributedText("it was Bob"))
    #expect(host.view.hasOpenMenu)
    try replace(in: host, with: AttributedText(html: "it was <tg-spoiler>Bob</tg-spoiler>"))
    #expect(host.view.hasOpenMenu)
    #expect(!host.drawnText.contains("Bob"))
    try replace(in: host, with: warned("it was Bob", of: "Plot"))
    #expect(!host.view.hasOpenMenu)
  }

  @Test func aTapDoesNotLiftAnotherWarningThanTheOneThatWasPressed() throws {
    let host = try ViewHost(warned("soup", of: "Food"))
    host.send(.press(Point(30, 30)))
    try replace(in: host, with: warned("guts", of: "Gore"))
    host.send(.release(Point(30, 30)))
    #expect(host.drawnText == "Gore")
  }

  @Test func aHighlightGoesWithItsLink() throws {
    let host = try ViewHost("[a](/a) [b](/b)")
    host.tap(Point(22, 30))
    host.send(.move(Point(35, 30)))
    try replace(in: host, with: AttributedText(markdown: "[a](/a)"))
    #expect(try host.color(at: Point(36, 22)) == PictureTheme.light.background)
  }

  @Test func anOpenCardFollowsTheTheme() throws {
    let host = try ViewHost("[here](https://example.com)")
    host.hold(Point(25, 30))
    host.view.style.theme = .dark
    let ink = try #require(host.inks.first { $0.text == "example.com" }).frame
    let row = try host.pixels().bytes[(4 * (320 * Int(ink.center.y) + Int(ink.x)))...].prefix(4 * 40)
    #expect(stride(from: row.startIndex, to: row.endIndex, by: 4).contains { row[$0] > 200 })
  }

  @Test func anAreasMenuClosesIfItsItemsChangeAndWithNoneASlowPressIsATap() throws {
    let host = try ViewHost("text")
    func area(_ items: [MenuItem]) -> HoldArea {
      HoldArea(id: 1, label: "Go", frame: Rect(200, 100, 40, 40), menu: LinkMenu(sections: [MenuSection(items: items)]))
      {
        host.log.append("tap")
      }
    }
    host.view.areas = [area([MenuItem("Send") {}])]
    host.hold(Point(210, 110))
    host.view.areas = [area([MenuItem("Send") {}])]
    #expect(host.view.hasOpenMenu)
    host.view.areas = [area([MenuItem("Send", isEnabled: false) {}])]
    #expect(!host.view.hasOpenMenu)
    host.view.areas = [area([])]
    host.hold(Point(210, 110))
    host.send(.release(Point(210, 110), .finger(1)))
    #expect(host.log == ["tap"])
  }
}
