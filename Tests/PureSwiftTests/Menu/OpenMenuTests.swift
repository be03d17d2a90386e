import LinkPathMenu
import TestSupport
import Testing

/// What an open menu does besides offering its rows.
struct OpenMenuTests {
  private let host = MenuHost()
  private let outside = Point(350, 600)

  @Test func whatHappensOutsideReachesThePage() {
    let other = MenuLink(id: 2, url: nil, frame: Rect(340, 590, 40, 20))
    let events: [(MenuEvent, [String], MenuInteraction.Phase)] = [
      (.wheel(40, at: outside), ["passThrough"], .closing),
      (.secondaryPress(outside, link: nil), ["passThrough"], .closing),
      (.press(outside, link: other), [], .pressing),
      (.secondaryPress(outside, link: other), ["closed", "medium"], .open),
    ]
    for (event, log, phase) in events {
      host.send(.cancel)
      host.openAndSettle()
      host.send(event)
      #expect(host.log == log)
      #expect(host.interaction.phase == phase)
    }
  }

  @Test func itIsGoneAsSoonAsItCannotBeSeenAndFollowsItsLinkMeanwhile() throws {
    host.openAndSettle()
    host.send(.close, .linkMoved(MenuLink(id: 1, url: nil, frame: Rect(20, 60, 100, 20))))
    host.wait(0.28)
    #expect(try abs(host.shown.preview.frame.applying(host.shown.preview.transform).y - 60) < 1)
    host.wait(0.02)
    #expect(host.interaction.phase == .idle)
  }

  @Test func reopeningWhileItClosesDoesNotJump() throws {
    host.openAndSettle()
    host.send(.close)
    host.wait(0.08)
    let before = try host.shown.panel
    host.open()
    #expect(try host.shown.panel.opacity == before.opacity)
    #expect(try host.shown.panel.transform == before.transform)

    host.wait(2)
    host.link = MenuLink(id: 2, url: nil, frame: Rect(20, 400, 100, 20))
    host.open()
    #expect(host.interaction.frame(at: host.time).departingMenu?.progress == 1)
  }

  @Test func thePreviewIsHitByItsShape() throws {
    let bubble = try LinkPreview(rects: [Rect(120, 100, 80, 20), Rect(20, 120, 120, 20)]).bubble
    host.link = MenuLink(id: 1, url: nil, outline: bubble)
    host.openAndSettle()
    host.tap(Point(40, 105))
    #expect(host.log == ["passThrough"])
    host.openAndSettle()
    host.tap(Point(160, 105))
    #expect(host.log == ["activate"])
  }

  @Test func theTextScalesUniformlyIntoACardWhichATapExpands() throws {
    host.previewSize = Size(width: 200, height: 160)
    host.openAndSettle()
    #expect(try host.shown.sourceTransform.a == 2)
    #expect(try host.shown.sourceTransform.d == 2)
    host.tap(try host.shown.preview.frame.center)
    host.wait(0.55)
    #expect(host.log == ["activate"])
    #expect(try host.shown.previewOutline.bounds?.height ?? 0 > 795)
  }

  @Test func aRowOfSecondaryItemsEndsWithItsPressAndAnEmptyMenuStaysShut() {
    host.menu.sections = []
    host.hold()
    host.send(.release(outside))
    #expect(host.interaction.phase == .closing)
    host.wait(1)
    (host.menu.secondaryItems, host.log) = ([], [])
    host.hold()
    host.send(.release(host.link.frame.center))
    #expect(host.log.isEmpty)
    #expect(host.interaction.phase == .idle)
  }

  @Test func withOpensOnTapADragOpensAndSelects() {
    host.interaction.gesture.opensOnTap = true
    host.send(.press(Point(30, 110), link: host.link), .move(Point(30, 125), link: nil), .release(host.row(1)))
    host.wait(1)
    #expect(host.ran == ["ran row 1"])
  }

  @Test func aSecondFingerDoesNotKillAHold() {
    host.send(.press(Point(30, 110), link: host.link))
    for event in [MenuEvent.press(outside, link: nil), .move(Point(0, 0), link: nil), .release(outside)] {
      #expect(host.interaction.handle(event, from: 2, at: 0.1).isEmpty)
    }
    host.wait(0.5)
    #expect(host.interaction.phase == .open)
  }

  @Test func aFlickedListCoastsUnlessMotionIsReduced() throws {
    for reducesMotion in [false, true] {
      let host = MenuHost(rows: 40)
      host.interaction.gesture.reducesMotion = reducesMotion
      host.openAndSettle()
      let top = try host.shown.panel.frame.y
      host.send(.press(Point(100, 400), link: nil))
      host.wait(0.05)
      host.send(.release(Point(100, 350)))
      host.wait(4)
      // 1,000 points a second, with a time constant of 2.2 / 2π seconds, after the 50 points of the drag.
      let row = try #require(host.shown.rows.first { $0.item.title == "row 10" })
      #expect(abs(top + 440 - row.frame.y - (reducesMotion ? 50 : 400.14)) < 0.01)
      #expect(!host.interaction.needsFrames)
    }
  }

  @Test func aFlickedPreviewClosesItsMenu() {
    host.openAndSettle()
    host.send(.press(Point(30, 110), link: nil))
    host.wait(0.04)
    host.send(.release(Point(30, 150)))
    #expect(host.interaction.phase == .closing)
    #expect(host.log.isEmpty)
  }

  @Test func reducedMotionOnlyFades() throws {
    host.interaction.gesture.reducesMotion = true
    host.previewSize = Size(width: 200, height: 160)
    host.hold()
    host.wait(0.05)
    let layers = try [host.shown.preview, host.shown.panel] + host.shown.secondaryItems.map(\.layer)
    #expect(layers.allSatisfy { $0.transform == Transform2D() && $0.opacity > 0 && $0.opacity < 1 })
  }

  @Test func aHeldLinkOrRowIsDraggedOut() {
    host.interaction.gesture.allowsDraggingLinks = true
    host.menu.sections[0].items[1].dragText = "one"
    host.send(.press(Point(30, 110), link: host.link))
    host.wait(0.3)
    host.move(to: outside)
    #expect(host.log == ["drag link"])
    for (start, dragged) in [(Point(30, 110), ["drag link"]), (host.row(1), ["drag row 1"]), (host.row(0), [])] {
      host.openAndSettle()
      host.send(.press(start, link: nil))
      host.wait(0.3)
      host.send(.move(outside, link: nil), .release(outside))
      #expect(host.log.filter { $0 != "light" } == dragged)
    }
  }

  @Test func aSubmenuTakesThePanelAndLeadsBack() throws {
    var inner = host.item("inner")
    inner.shortcut = MenuShortcut("i")
    host.menu.sections[0].items[1].submenu = [MenuSection(items: [inner])]
    host.openAndSettle()
    host.tap(host.row(1))
    host.wait(1)
    #expect(try host.shown.rows.map(\.title.text) == ["row 1", "inner"])
    #expect(try host.shown.panel.frame.height == 96)
    host.tap(host.row(0))
    host.send(.key(.down), .key(.down), .key(.right), .key(.escape))
    #expect(try host.shown.rows.map(\.isHighlighted) == [false, true, false])
    host.send(.key(.return), .key(.return), .close)
    host.open()
    host.send(.key(.shortcut(MenuShortcut("I"))), .close)
    #expect(host.ran == ["ran inner", "ran inner"])
  }

  @Test func aRowsPartsLineUpAndALongTitleIsCut() throws {
    host.menu.sections[0].items[0].isChecked = true
    host.menu.sections[0].items[0].shortcut = MenuShortcut("space")
    host.menu.sections[0].items[1].icon = .symbol("★")
    host.menu.sections[0].items[1].subtitle = "more"
    host.menu.sections[0].items[2].title = String(repeating: "x", count: 100)
    host.openAndSettle()
    let rows = try host.shown.rows
    // The panel is as wide as the screen: 16 of padding, 20 for the check mark and 30 for the icon leave 318, at 7 a letter.
    #expect(rows.map(\.title.frame.x) == [66, 66, 66])
    #expect(rows.map(\.frame.height) == [44, 58, 44])
    #expect(rows[2].title.shownText == String(repeating: "x", count: 44) + "…")
    #expect(rows[0].key?.text == "Space")
  }

  @Test func aSideAccessoryGivesWayAndKeepsItsOffset() throws {
    let side = MenuAccessory(
      size: Size(width: 280, height: 100), location: .menu, edge: .trailing, alignment: .leading, offset: Point(0, -40))
    let placement = try MenuPlacement(
      source: Rect(20, 300, 100, 20), menuSize: Size(width: 250, height: 176), accessories: [side],
      on: MenuScreen(size: Size(width: 390, height: 844)))
    #expect(placement.menu.numbers == [0, 328, 250, 176])
    #expect(placement.accessories[0].numbers == [250, 308, 140, 50])
  }
}
