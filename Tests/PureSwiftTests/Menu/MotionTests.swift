import LinkPathMenu
import TestSupport
import Testing

/// How a preview, its menu and its bar move together.
struct MotionTests {
  private let host = MenuHost()

  private func drawn(_ layer: MenuFrame.Layer) -> Rect { layer.frame.applying(layer.transform) }

  @Test func aLinkWithNoOutlineLiftsWithCornersOfAQuarterOfItsHeight() throws {
    let host = MenuHost()
    host.open()
    #expect(try host.shown.previewOutline.svgData == Outline(Rect(20, 100, 100, 20), radius: 5).svgData)
  }

  @Test(arguments: [WritingDirection.leftToRight, .rightToLeft])
  func theMenuSharesASideWithThePreviewAndKeepsToItsEdge(direction: WritingDirection) throws {
    var dice = Dice(seed: 3)
    for _ in 0..<40 {
      let host = MenuHost()
      host.screen.direction = direction
      host.link.frame = Rect(dice.length(10...330), dice.length(10...760), dice.length(20...60), 20)
      host.previewSize = dice.pick([nil, Size(width: 300, height: 170)])
      if dice.oneIn(2) { host.menu.secondaryItems = [] }
      host.hold()
      for _ in 0..<8 {
        host.wait(0.04)
        let (preview, panel) = try (drawn(host.shown.preview), drawn(host.shown.panel))
        #expect(min(abs(preview.x - panel.x), abs(preview.maxX - panel.maxX)) < 1e-6)
        #expect(abs(max(panel.y - preview.maxY, preview.y - panel.maxY) - 8) < 1e-6)
      }
    }
  }

  @Test func reactionsStayOnTheirBarAndAboveWhileTheMenuStaysBelow() throws {
    host.link.frame = Rect(280, 760, 100, 20)
    host.hold()
    for _ in 0..<12 {
      host.wait(0.04)
      let bar = drawn(try #require(host.shown.secondaryBar))
      for item in try host.shown.secondaryItems { #expect(bar.contains(drawn(item.layer).center)) }
    }
    #expect(try host.shown.secondaryBar?.frame.maxY == host.shown.preview.frame.y - 8)
    #expect(try host.shown.panel.frame.y == host.shown.preview.frame.maxY + 8)
  }

  @Test func aCardGrowsAwayFromItsMenuAndPushesItByWhatDoesNotFit() throws {
    host.link.frame = Rect(20, 200, 100, 20)
    host.previewSize = Size(width: 300, height: 60)
    host.openAndSettle()
    host.send(.cardResized(height: 160))
    #expect(try host.shown.preview.frame.height == 60)
    #expect(try host.shown.cardFrame.numbers == [8, 80, 300, 160])
    host.wait(0.1)
    #expect(try (70...150).contains(host.shown.preview.frame.height))
    host.wait(1)
    #expect(try host.shown.preview.frame.numbers == [8, 80, 300, 160])
    #expect(try host.shown.panel.frame.y == 248)

    // The bar of 44 and two gaps of 8 leave it 20 more above.
    host.send(.cardResized(height: 200))
    host.wait(1)
    #expect(try host.shown.secondaryBar?.frame.y == 8)
    #expect(try host.shown.panel.frame.y == 268)
    host.tap(Point(100, 268 + 42))
    host.wait(1)
    #expect(host.ran == ["ran row 0"])
  }

  @Test func aCardNeverOutgrowsTheScreen() throws {
    host.previewSize = Size(width: 300, height: 60)
    host.openAndSettle()
    host.send(.cardResized(height: .nan), .cardResized(height: 5000))
    host.wait(1)
    #expect(try host.shown.panel.frame.maxY == 792)
  }

  @Test func bothEdgesOfAGrowingCardKeepPace() throws {
    host.link.frame = Rect(20, 200, 100, 20)
    host.previewSize = Size(width: 300, height: 60)
    host.openAndSettle()
    let before = try host.shown.preview.frame
    // There is room for 120 above, so the other 40 go below.
    host.send(.cardResized(height: 220))
    for _ in 0..<6 {
      host.wait(0.04)
      let now = try host.shown.preview.frame
      #expect(now.y < before.y)
      #expect(abs((before.y - now.y) - 3 * (now.maxY - before.maxY)) < 1e-6)
    }
  }

  @Test func aRowThatTheKeyboardChoseDoesNotHoldTheCardBack() throws {
    host.previewSize = Size(width: 300, height: 60)
    host.openAndSettle()
    host.move(to: Point(100, try host.shown.panel.frame.y + 50))
    host.send(.key(.down), .cardResized(height: 300))
    host.wait(1)
    #expect(try host.shown.preview.frame.height == 300)
  }

  @Test(arguments: [true, false])
  func rowsDoNotSlideFromUnderAFingerOrARestingMouse(isHeld: Bool) throws {
    host.previewSize = Size(width: 300, height: 60)
    if isHeld { host.hold() } else { host.open() }
    host.wait(1)
    let top = try host.shown.panel.frame.y
    host.move(to: Point(100, top + 50))
    host.send(.cardResized(height: 300))
    host.wait(1)
    #expect(try host.shown.panel.frame.y == top)
    host.move(to: Point(390, 700))
    host.wait(1)
    #expect(try host.shown.preview.frame.height == 300)
  }

  @Test func aPlainMenuDimsAndMovesNothing() throws {
    host.link.frame = Rect(20, 10, 100, 20)
    host.isPlain = true
    host.openAndSettle()
    #expect(try host.shown.dimming == 0)
    #expect(try drawn(host.shown.preview).numbers == [20, 10, 100, 20])
    #expect(try host.shown.secondaryBar?.frame.y == 38)
  }

  @Test func aBubbleThatIsLetGoSinksBack() throws {
    host.send(.press(Point(30, 110), link: host.link))
    host.wait(0.36)
    host.send(.release(Point(30, 110)))
    host.wait(0.06)
    #expect(try abs(#require(host.interaction.frame(at: host.time).highlight).holdProgress - 0.4) < 1e-9)
    host.wait(0.07)
    #expect(host.interaction.frame(at: host.time).highlight == nil)
    #expect(!host.interaction.needsFrames)
  }

  @Test func whatIsOnlyHeldNeitherOpensOnADragNorIsDraggedOut() {
    host.link.isOnlyHeld = true
    host.interaction.gesture.opensOnTap = true
    host.interaction.gesture.allowsDraggingLinks = true
    host.send(.press(Point(30, 110), link: host.link))
    host.wait(0.3)
    host.move(to: Point(30, 200))
    #expect(host.log == ["passThrough"])
  }

  @Test func aKeyOnItsOwnEndsWhereOtherShortcutsDo() throws {
    let shortcuts = [MenuShortcut("c", modifiers: .command), MenuShortcut("space")]
    let host = MenuHost(rows: 2) { $1.shortcut = shortcuts[$0] }
    host.openAndSettle()
    #expect(try host.shown.rows.map(\.key?.frame.maxX) == [254, 254])
  }
}
