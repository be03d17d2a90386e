import LinkPathMenu
import TestSupport
import Testing

struct MenuContentTests {
  private final class Responder: MenuResponder {
    weak var nextMenuResponder: (any MenuResponder)?
    var offers: [String]
    var verdicts: [String: MenuValidation]

    init(_ offers: [String], verdicts: [String: MenuValidation]) { (self.offers, self.verdicts) = (offers, verdicts) }

    func menuSections(for link: MenuLink) -> [MenuSection] {
      let items = offers.map { name in
        var item = MenuItem(name) {}
        item.command = name
        item.swipeActions = [MenuItem("block") {}, MenuItem("pin") {}]
        return item
      }
      return [MenuSection(items: items)]
    }

    func validate(_ item: MenuItem, for link: MenuLink) -> MenuValidation? { verdicts[item.title] }
  }

  @Test func theNearestResponderOffersAndJudgesFirst() {
    weak var kept: Responder?
    var menu: LinkMenu
    do {
      let cell = Responder(["open", "copy"], verdicts: ["share": .disabled, "open": .enabled])
      let app = Responder(["copy", "share", "block"], verdicts: ["open": .hidden, "block": .hidden])
      (cell.nextMenuResponder, app.nextMenuResponder, kept) = (app, cell, cell)
      menu = withExtendedLifetime(app) { LinkMenu(for: MenuHost().link, from: cell) }
    }
    #expect(
      menu.sections.map { $0.items.map { "\($0.title) \($0.isEnabled)" } } == [
        ["open true", "copy true"], ["share false"],
      ])
    #expect(menu.sections[0].items[0].swipeActions.map(\.title) == ["pin"])
    #expect(kept == nil)
    #expect(MenuItem("same") {}.id != MenuItem("same") {}.id)
  }

  @Test(arguments: [WritingDirection.leftToRight, .rightToLeft])
  func shortcutsLineUpInColumns(direction: WritingDirection) throws {
    let shortcuts = [
      MenuShortcut("c", modifiers: .command), MenuShortcut("F12", modifiers: [.command, .shift, .control]),
    ]
    let host = MenuHost(rows: 2) { $1.shortcut = shortcuts[$0] }
    host.screen.direction = direction
    host.openAndSettle()
    let (rows, panel) = (try host.shown.rows, try host.shown.panel.frame)
    #expect(rows.map(\.modifiers?.text) == ["⌘", "⌃⇧⌘"])
    // The padding is 16, and the widest key 21.
    if direction == .leftToRight {
      #expect(rows.allSatisfy { $0.modifiers?.frame.maxX == panel.maxX - 37 && $0.key?.frame.x == panel.maxX - 37 })
    } else {
      #expect(rows.allSatisfy { $0.modifiers?.frame.x == panel.x + 37 && $0.key?.frame.maxX == panel.x + 37 })
    }
  }

  @Test func aQuickDragScrollsAndAHeldOneSelects() throws {
    let host = MenuHost(rows: 20)
    host.openAndSettle()
    #expect(try host.shown.panel.frame.height == 420)
    #expect(try host.shown.fades == Insets(bottom: 28))
    host.send(.press(host.row(5), link: nil), .move(host.row(3), link: nil), .release(host.row(3)))
    #expect(try host.shown.rows[0].item.title == "row 2")
    #expect(try host.shown.fades == Insets(top: 28, bottom: 28))
    #expect(host.interaction.phase == .open)
    host.send(.press(host.row(5), link: nil))
    host.wait(0.3)
    host.send(.release(host.row(3)))
    host.wait(1)
    #expect(host.ran == ["ran row 5"])
  }

  @Test func aDragThatRestsAtAnEdgeScrolls() throws {
    let host = MenuHost(rows: 20)
    host.hold()
    host.move(to: Point(100, 540))
    host.wait(0.5)
    #expect(try host.shown.rows.first { $0.isHighlighted }?.item.title == "row 12")
    host.wait(5)
    #expect(try host.shown.rows.last?.isHighlighted == true)
    #expect(try host.shown.fades == Insets(top: 28))
  }

  @Test func rowsReorderAmongThoseThatOptIn() throws {
    let host = MenuHost(rows: 4) { $1.allowsReordering = $0 < 3 }
    host.openAndSettle()
    host.send(.press(host.row(0), link: nil))
    host.wait(0.3)
    host.send(.release(host.row(3)))
    host.wait(1)
    #expect(try host.shown.rows.map(\.item.title) == ["row 1", "row 2", "row 0", "row 3"])
    #expect(try host.shown.rows.map(\.frame.y) == [128, 172, 216, 260])
    #expect(host.log.last == #"moved row 0 in ["row 1", "row 2", "row 0", "row 3"]"#)
    #expect(host.ran.isEmpty)
  }

  @Test func aSwipeRevealsARowsOwnActions() throws {
    let host = MenuHost()
    host.menu.sections[0].items[1].swipeActions = [host.item("drop")]
    host.openAndSettle()
    host.send(.press(host.row(1), link: nil), .release(Point(60, 194)))
    host.wait(1)
    #expect(try host.shown.rows[1].frame.x == -40)
    #expect(try host.shown.rows[1].swipeActions.map(\.layer.frame) == [Rect(210, 172, 60, 44)])
    host.tap(Point(240, 190))
    host.wait(1)
    #expect(host.ran == ["ran drop"])
  }

  @Test func tintGoesByWhatLiesUnderMostOfATitle() {
    let (black, white, title) = (RGBAColor(hex: 0), RGBAColor(hex: 0xFFFFFF), Rect(0, 0, 100, 20))
    #expect(
      TitleTint(under: title, layers: [.init(frame: Rect(40, -5, 200, 50), color: black)], background: white) == .light)
    #expect(
      TitleTint(
        under: title,
        layers: [.init(frame: Rect(40, -5, 200, 50), color: black), .init(frame: Rect(80, 0, 20, 20), color: white)],
        background: white)
        == .dark)
    #expect(
      TitleTint(under: title, layers: [.init(frame: title, color: RGBAColor(hex: 0, alpha: 60))], background: white)
        == .dark)
  }
}
