import LinkPathMenu
import TestSupport
import Testing

struct GestureTests {
  private let host = MenuHost { index, item in item.isEnabled = index != 1 }

  @Test func aTapActivatesAndHoverHighlights() {
    host.send(.move(Point(30, 110), link: host.link))
    #expect(host.interaction.frame(at: 0).highlight?.link == host.link)
    host.send(.press(Point(30, 110), link: host.link), .release(Point(33, 112)))
    #expect(host.log == ["activate"])
    #expect(host.interaction.phase == .idle)
    #expect(!host.interaction.needsFrames)
  }

  @Test func movingFirstOrPressingOffALinkIsTheHosts() {
    host.send(.press(Point(30, 110), link: host.link), .move(Point(30, 121), link: nil))
    host.wait(1)
    host.send(.release(Point(30, 121)), .press(Point(300, 300), link: nil))
    #expect(host.log == ["passThrough", "passThrough"])
  }

  @Test func aRightClickOrASetTapOpensAtOnce() {
    host.send(.secondaryPress(Point(30, 110), link: host.link), .release(Point(30, 110)))
    #expect(host.interaction.phase == .open)
    host.interaction.gesture.opensOnTap = true
    host.send(.cancel, .press(Point(30, 110), link: host.link), .release(Point(30, 110)))
    #expect(host.log == ["medium", "closed", "medium"])
  }

  @Test func holdDragAndReleasePicksAfterAFlash() throws {
    host.hold()
    for row in 0...2 { host.move(to: host.row(row)) }
    host.send(.release(host.row(2)))
    #expect(host.log == ["medium", "light", "light"])
    #expect(try !host.shown.rows[2].isHighlighted)
    host.wait(0.1)
    #expect(try host.shown.rows[2].isHighlighted)
    #expect(host.ran.isEmpty)
    host.wait(0.1)
    host.wait(2)
    #expect(host.log.suffix(2) == ["ran row 2", "closed"])
    #expect(host.interaction.phase == .idle)
  }

  @Test func aPointerThatRestsInAnOpenMenuNeedsNoFrames() {
    host.hold()
    host.wait(2)
    #expect(!host.interaction.needsFrames)
    host.move(to: host.row(2))
    #expect(!host.interaction.needsFrames)
  }

  @Test func anAbandonedPressPicksNothingAndLeavesTheMenuOpen() throws {
    host.hold()
    host.move(to: host.row(2))
    #expect(host.interaction.abandonPress(at: host.time).isEmpty)
    host.send(.release(host.row(2)))
    host.wait(1)
    #expect(host.ran.isEmpty)
    #expect(host.interaction.phase == .open)
    #expect(try host.shown.rows.allSatisfy { !$0.isHighlighted })
  }

  @Test func aLinksIDCanBeOfAnyHashableType() {
    let id: any Hashable = "post 7"
    #expect(MenuLink(id: id, url: nil, frame: host.link.frame).id == AnyHashable("post 7"))
  }

  @Test func aPressThatIsAbandonedLateOpensNoMenu() {
    host.send(.press(Point(30, 110), link: host.link))
    #expect(host.interaction.abandonPress(at: host.time + 1).isEmpty)
    #expect(host.interaction.phase == .idle)
  }

  @Test func releaseThenTapPicksAllButADisabledItem() {
    host.hold()
    host.send(.release(host.link.frame.center))
    host.tap(host.row(1))
    #expect(host.interaction.phase == .open)
    host.tap(host.row(0))
    host.wait(1)
    #expect(host.ran == ["ran row 0"])
  }

  @Test func aTouchOutsideClosesAndPassesThrough() {
    host.accessories = [
      MenuAccessory(size: Size(width: 30, height: 30), location: .menu, edge: .bottom, alignment: .leading)
    ]
    host.open()
    host.tap(Point(30, 270))
    #expect(host.interaction.phase == .open)
    host.tap(Point(390, 700))
    #expect(host.log == ["medium", "accessoryShown(0)", "passThrough", "accessoryHidden(0)", "passThrough"])
  }

  @Test func thePreviewRisesFromItsLinkAndReturnsWithoutAJump() throws {
    host.screen.safeArea.top = 150
    func drawn() throws -> Rect { try host.shown.preview.frame.applying(host.shown.preview.transform) }
    host.hold()
    #expect(try drawn().numbers == [17.5, 99.5, 105, 21])
    host.wait(0.1)
    let midway = try drawn()
    host.send(.key(.escape))
    #expect(try drawn().numbers == midway.numbers)
    #expect(midway.y > 110)
    var last = midway
    while host.interaction.phase == .closing {
      last = try drawn()
      host.wait(0.001)
    }
    #expect(last.center.distance(to: host.link.frame.center) < 0.1)
    #expect(abs(last.width - 100) < 0.1)
  }

  @Test func secondaryItemsSpringFromACornerAndLift() throws {
    host.hold()
    let seed = try host.shown.secondaryItems[1].layer
    // The corner that they start from has moved out with the swollen link, by 2.5 and 0.5.
    #expect(seed.frame.applying(seed.transform).numbers == [21.9, 87.1, 4.4, 4.4])
    #expect(seed.opacity == 0)
    host.move(to: Point(90, 70))
    host.wait(2)
    #expect(try host.shown.secondaryItems.map(\.layer.transform.a) == [1, 1.3])
    host.send(.release(Point(90, 70)))
    host.wait(1)
    #expect(host.ran == ["ran laugh"])
  }

  @Test func accessoriesFollowADraggedPreviewOnTheirAxes() throws {
    host.accessories = [MenuAccessory(size: Size(width: 30, height: 30), location: .menu, edge: .bottom)]
    host.accessories[0].trackingAxes = .vertical
    host.openAndSettle()
    host.send(.press(Point(30, 110), link: nil), .move(Point(60, 150), link: nil))
    let (preview, accessory) = (try host.shown.preview.transform, try host.shown.accessories[0].transform)
    #expect(preview.tx > 0)
    #expect(accessory.tx == 0)
    #expect(abs(accessory.ty - preview.ty) < 1e-9)
    host.send(.release(Point(60, 150)))
    host.wait(2)
    #expect(try host.shown.preview.transform == Transform2D())
    #expect(host.log.isEmpty)
  }

  @Test func keysSkipDisabledItemsAndWrap() throws {
    host.menu.sections[0].items[0].shortcut = MenuShortcut("c", modifiers: .command)
    host.open()
    host.send(.key(.down), .key(.down), .key(.down), .key(.up), .key(.return), .close)
    host.open()
    host.send(.key(.shortcut(MenuShortcut("C"))), .key(.shortcut(MenuShortcut("C", modifiers: .command))), .close)
    host.open()
    host.send(.key(.left), .key(.return), .close)
    #expect(host.ran == ["ran row 2", "ran row 0", "ran laugh"])
  }

  @Test func aLateCancelLetsNothingFallDue() {
    host.send(.press(Point(30, 110), link: host.link))
    #expect(host.interaction.handle(.cancel, at: 5).isEmpty)
    host.openAndSettle()
    host.tap(host.row(0))
    #expect(host.interaction.handle(.cancel, at: 9).map { "\($0)" } == ["closed"])
  }

  @Test func aRightClickOnThePreviewDoesNotFollowIt() {
    host.openAndSettle()
    host.send(.secondaryPress(Point(30, 110), link: host.link), .release(Point(30, 110)))
    #expect(host.log.isEmpty)
    host.tap(Point(30, 110))
    #expect(host.log == ["activate"])
  }

  @Test func anActionMayOpenAnotherMenu() {
    host.menu.sections[0].items[0].action = { [unowned host] in host.open() }
    host.openAndSettle()
    host.tap(host.row(0))
    host.wait(0.2)
    #expect(host.log == ["light", "closed", "medium"])
    #expect(host.interaction.phase == .open)
  }

  @Test func randomTracesRunAtMostOneActionForEachOpeningAndCancelToIdle() {
    var dice = Dice(seed: 31)
    var actions = 0
    for _ in 0..<400 {
      let host = MenuHost(rows: dice.number(0...14)) { index, item in
        (item.allowsReordering, item.isEnabled) = (index % 4 != 0, index != 2)
        if index % 2 == 1 { item.swipeActions = [MenuItem("swipe", action: item.action)] }
      }
      host.screen.direction = dice.pick([.leftToRight, .rightToLeft])
      for _ in 0..<60 {
        let (point, link) = (Point(dice.length(0...300), dice.length(40...570)), dice.oneIn(2) ? host.link : nil)
        let key = MenuEvent.key(dice.pick([.up, .down, .left, .return, .return, .escape]))
        let rare = dice.pick([
          .close, .cancel, .wheel(dice.length(-200...200), at: point), .secondaryPress(point, link: link), key,
        ])
        host.send(
          dice.pick([
            .press(point, link: link), .move(point, link: link), .move(point, link: nil), .release(point), key, rare,
          ]))
        host.wait(dice.pick([0, 0.02, 0.3, 0.6]))
        #expect(host.interaction.frame(at: host.time).menu?.rows.allSatisfy(\.frame.y.isFinite) != false)
      }
      for opening in host.log.split(separator: "medium") { #expect(opening.count { $0.hasPrefix("ran") } <= 1) }
      let before = host.ran.count
      host.send(.cancel)
      host.wait(5)
      #expect(host.interaction.phase == .idle)
      #expect(!host.interaction.needsFrames)
      #expect(host.ran.count == before)
      #expect(host.log.count { $0 == "medium" } == host.log.count { $0 == "closed" })
      actions += before
    }
    #expect(actions > 100)
  }
}
