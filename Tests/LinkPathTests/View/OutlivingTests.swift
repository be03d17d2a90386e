import LinkPathMarkup
import LinkPathView
import Testing

/// What the reader is doing outlives the host's changes, unless its own text goes.
struct OutlivingTests {
  private let finger = ViewPointer.finger(1)

  /// Changes above, below and to the width.
  private func disturb(_ host: ViewHost) throws {
    try host.view.prepend(message("older\n\nand longer", id: "older"))
    try host.view.append(message("newer", id: "newer"))
    host.view.screen.size.width -= 10
  }

  @Test func aSelectionFollowsItsWordsAndShrinksWhenAnEndGoes() throws {
    let host = try ViewHost(count: 4)
    host.drag(from: Point(12, 10), to: Point(24, 50))
    try disturb(host)
    try host.view.update(message("my note 0", id: 0))
    try host.view.update(message("note 2 goes on", id: 2))
    #expect(host.view.selectedText == "te 0\n\nnote 1\n\nnote")
    try host.view.remove(0)
    try host.view.remove(2)
    #expect(host.view.selectedText == "note 1")
    try host.view.update(message("Well, note 1 (edited)", id: 1))
    #expect(host.view.selectedText == "note 1")
    try host.view.update(message("gone", id: 1))
    #expect(host.view.selection == nil)
  }

  @Test func aSelectionFarOutOfSightIsCopiedWithoutWhatIsCovered() throws {
    let host = try ViewHost(count: 500)
    var quoted = try message("a <tg-spoiler>b</tg-spoiler>\n\n> c", id: 400)
    quoted.options.styleSheet[.quote].text.isSpoiler = true
    try host.view.update(quoted)
    let (start, end) = try (host.view.text(of: 399).string.startIndex, host.view.text(of: 401).string.endIndex)
    try host.view.select(from: ViewPosition(end, in: 401), to: ViewPosition(start, in: 399))
    #expect(host.view.selectedText == "note 399\n\na \n\n\n\nnote 401")
    #expect(host.view.selection?.start == ViewPosition(start, in: 399))
  }

  @Test func aFlingAndADragGoOnAsIfNothingHadChanged() throws {
    let tops = try [false, true].map { isDisturbed in
      let host = try ViewHost(count: 300)
      try host.view.scroll(to: 100)
      host.send(.press(Point(200, 300), finger))
      for step in 1...5 {
        host.wait(0.02)
        host.send(.move(Point(200, 300 - 10 * Double(step)), finger))
        if isDisturbed { try host.view.remove(step) }
      }
      host.send(.release(Point(200, 250), finger))
      host.wait(0.1)
      if isDisturbed { try disturb(host) }
      host.wait(5)
      return try #require(try host.top(of: 115))
    }
    // 50 points of dragging, and a speed of 500 for 2.2 / 2π seconds.
    #expect(abs(tops[0] - (300 - 50 - 500 * 2.2 / (2 * .pi))) < 0.5)
    #expect(abs(tops[1] - tops[0]) < 1e-6)
  }

  @Test func theFocusStaysOnItsLinkThroughEditsAndOutOfSight() throws {
    let host = try ViewHost(count: 900)
    try host.view.prepend(message("[a](/a) [b](/b)", id: "links"))
    host.send(.key("Tab"), .key("Tab"))
    try disturb(host)
    for id in stride(from: 100, to: 900, by: 100) { try host.view.scroll(to: id) }
    try host.view.update(message("[new](/new) [a](/a) [b](/b)", id: "links"))
    host.send(.key("Enter"))
    try host.view.update(message("[new](/new) [a](/a) [b](/other)", id: "links"))
    host.send(.key("Enter"))
    #expect(host.log == ["open /b", "passThrough"])
  }

  @Test func whatWasRevealedStaysSoButWhatAnEditCoversIsNew() throws {
    let host = try ViewHost(count: 900)
    func story(_ rest: String) throws -> ViewMessage {
      var text = try AttributedText(markdown: "It was <tg-spoiler>the cook</tg-spoiler>\(rest)")
      text.contentWarning = "Plot"
      return message(text, id: 0)
    }
    try host.view.update(story(""))
    for cover in ["Plot", "Spoiler"] { host.tap(try host.element(cover).anchor) }
    for id in stride(from: 100, to: 900, by: 100) { try host.view.scroll(to: id) }
    try host.view.update(story(" and <tg-spoiler>the maid</tg-spoiler>."))
    try disturb(host)
    try host.view.scroll(to: 0)
    #expect(host.view.elements.first { $0.textID == 0 as AnyHashable }?.label == "It was the cook and .")
    var other = try AttributedText("Another post altogether")
    other.contentWarning = "Plot"
    try host.view.update(message(other, id: 0))
    #expect(!host.drawnText.contains("Another"))
  }

  @Test func aNewSpoilerWithTheSameWordsIsCovered() throws {
    let (host, ann) = (try ViewHost(), "Ann <tg-spoiler>dies</tg-spoiler>")
    try host.view.append(message(ann, id: 0))
    host.tap(try host.element("Spoiler").anchor)
    try host.view.update(message("Bob <tg-spoiler>dies</tg-spoiler>, " + ann, id: 0))
    #expect(host.view.elements[0].label == "Bob , Ann dies")
  }

  @Test func aPlacedPostThatTakesAnothersPositionIsCovered() throws {
    func puzzle(_ answer: String) throws -> AttributedText {
      var text = try AttributedText("Today's answer is \(answer)")
      text.contentWarning = "Puzzle"
      return text
    }
    let host = try ViewHost(puzzle("CRANE"))
    host.tap(try host.element("Puzzle").anchor)
    host.view.texts = try ViewHost(puzzle("MOIST"), puzzle("CRANE")).view.texts
    #expect(!host.drawnText.contains("MOIST"))
  }

  @Test func aSelectionInsideACoverDoesNotShow() throws {
    let host = try ViewHost()
    try host.view.append(message("it <tg-spoiler>was the butler there</tg-spoiler>", id: 0))
    host.tap(Point(300, 300), finger)
    let covered = try host.pixels()
    try host.view.select(host.view.text(of: 0).string.firstRange(of: "butler"), in: 0)
    #expect(try host.pixels() == covered)
  }

  @Test func anOpenMenuOutlivesChangesAndReturnsToWhereItsLinkIsNow() throws {
    let host = try ViewHost(count: 2)
    try host.view.append(message("see [here](/a)", id: "link"))
    host.hold(Point(30, 50))
    host.send(.release(Point(30, 50), finger))
    try disturb(host)
    try host.view.update(message("[first](/b) see [here](/a) and on", id: "link"))
    #expect(host.view.accessibleElements.map(\.label) == ["Open", "Copy Link"])
    host.note(host.view.activate(try host.element("Open").id, at: host.time))
    var last = Rect(0, 0, 0, 0)
    while host.view.needsFrames {
      last = host.inks.last { $0.text == "here" }?.frame ?? last
      host.wait(1 / 120)
    }
    // Three lines have come above it, and six letters before it.
    #expect(last.center.distance(to: Point(72, 110)) < 2)
    #expect(host.log.last == "open /a")
  }

  @Test(arguments: ["[here](/other)", nil])
  func aMenuClosesIfItsLinkOrItsMessageGoes(replacement: String?) throws {
    let host = try ViewHost()
    try host.view.append(message("[here](/a)", id: 0))
    host.hold(Point(10, 10))
    if let replacement { try host.view.update(message(replacement, id: 0)) } else { try host.view.remove(0) }
    #expect(!host.view.hasOpenMenu)
    host.send(.release(Point(10, 10), finger))
    host.wait(2)
    #expect(!host.log.contains { $0.hasPrefix("open") })
  }

  @Test func aLiftedAnswerStreamsOnWithoutMovingItsMenuAndIsCopiedWhole() throws {
    let host = try ViewHost(count: 3)
    host.view.liftsMessages = true
    host.hold(Point(10, 50))
    let row = try host.element("Copy").frame
    let longer = "note 2" + String(repeating: " more", count: 30)
    try host.view.update(message(longer, id: 2))
    #expect(try host.element("Copy").frame == row)
    host.send(.key("c", .control))
    host.wait(1)
    #expect(host.log == ["copy \(longer)"])
  }

  @Test func aMenuIsPlacedAnewInASmallerWindow() throws {
    let host = try ViewHost(count: 15)
    try host.view.append(message("[here](/a)", id: "link"))
    host.hold(Point(10, 310))
    host.view.screen.size = Size(width: 240, height: 250)
    let rows = host.view.accessibleElements.map(\.frame)
    #expect(rows.count == 2)
    #expect(rows.allSatisfy { $0.maxX <= 240 && $0.maxY <= 250 })
  }

  @Test func aPressWhoseReleaseWasLostDoesNotSwallowTheNext() throws {
    let host = try ViewHost()
    try host.view.append(message("[here](/a)", id: 0))
    host.send(.press(Point(200, 200), finger))
    host.tap(Point(10, 10), finger)
    host.wait(1)
    #expect(host.log == ["open /a"])
    #expect(!host.view.needsFrames)
  }

  @Test func aMouseThatHasNotMovedLeavesTheKeyboardsRowHighlighted() throws {
    let host = try ViewHost("[here](/a)")
    host.hold(Point(25, 30), .mouse)
    host.send(.release(Point(25, 30)), .key("ArrowUp"), .move(Point(25, 30)))
    #expect(host.view.accessibleElements.map(\.isFocused) == [false, true])
  }

  @Test func aHoverLeavesALinkThatMovesFromUnderTheMouse() throws {
    let host = try ViewHost()
    try host.view.append(message("[here](/a)", id: 0))
    host.send(.move(Point(10, 10)))
    try host.view.prepend(message("words", id: 1))
    host.wait(0)
    #expect(host.log == ["hand", "text"])
  }

  @Test func aFingerMovesEitherHandleAndGetsTheMenuAgain() throws {
    let host = try ViewHost(count: 2)
    try host.view.append(message("one two three four", id: "words"))
    host.hold(Point(30, 50))
    host.send(.release(Point(30, 50), finger), .key("Escape"))
    host.wait(1)
    // The knobs lie over the start and under the end.
    #expect(try host.color(at: Point(24, 35)) == PictureTheme.light.link)
    #expect(try host.color(at: Point(41, 65)) == PictureTheme.light.link)
    host.drag(from: Point(42, 65), to: Point(78, 65), finger)
    #expect(host.view.selectedText == "two three")
    #expect(host.view.hasOpenMenu)
    host.send(.key("Escape"))
    host.wait(1)
    host.drag(from: Point(24, 35), to: Point(12, 15), finger)
    #expect(host.view.selectedText == "te 1\n\none two three")
  }

  @Test func aFingerDoesNotTakeAHandleThatDidNotShow() throws {
    let host = try ViewHost(count: 50)
    host.drag(from: Point(0, 110), to: Point(24, 110))
    host.drag(from: Point(24, 125), to: Point(24, 85), finger)
    #expect(host.view.selectedText == "note")
    #expect(host.view.scrollOffset == 40)
  }

  @Test func highlightsFollowTheirWordsAndShowNothingThatIsCovered() throws {
    let host = try ViewHost()
    try host.view.append(message("a . <tg-spoiler>b . c</tg-spoiler>", id: 0))
    let covered = try host.color(at: Point(38, 1))
    try host.view.highlight(host.view.text(of: 0).string.ranges(of: " . "), in: 0)
    #expect(try host.color(at: Point(15, 3)).blue < 160)
    #expect(try host.color(at: Point(38, 1)) == covered)
    try host.view.update(message("first\n\na . <tg-spoiler>b . c</tg-spoiler>", id: 0))
    #expect(try host.color(at: Point(15, 43)).blue < 160)
    host.view.clearHighlights()
    #expect(try host.color(at: Point(15, 43)) == PictureTheme.light.background)
  }
}
