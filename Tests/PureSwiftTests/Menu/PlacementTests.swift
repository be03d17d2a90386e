import LinkPathMenu
import TestSupport
import Testing

struct PlacementTests {
  private let phone = MenuScreen(size: Size(width: 400, height: 800), safeArea: Insets(top: 50, bottom: 30))
  private let menu = Size(width: 250, height: 200)

  @Test func theLinkStaysAndTheMenuHangsBelowOrFlips() throws {
    let high = try MenuPlacement(source: Rect(20, 100, 100, 40), menuSize: menu, on: phone)
    #expect(high.preview == Rect(20, 100, 100, 40))
    #expect(high.menu == Rect(20, 148, 250, 200))
    let low = try MenuPlacement(source: Rect(280, 700, 100, 40), menuSize: menu, on: phone)
    #expect(low.preview == Rect(280, 700, 100, 40))
    #expect(low.menu == Rect(130, 492, 250, 200))
  }

  @Test func thePreviewShrinksBeforeTheMenuScrolls() throws {
    let tall = try MenuPlacement(source: Rect(100, 60, 200, 700), menuSize: menu, on: phone)
    // 720 of room, less two margins, the gap and the menu.
    #expect(tall.preview.height == 496)
    #expect(!tall.menuScrolls)
    #expect(
      try MenuPlacement(source: Rect(100, 60, 200, 700), menuSize: Size(width: 250, height: 900), on: phone).menuScrolls
    )
  }

  @Test func anAccessoryTakesItsEdgeAlignmentAndOffset() throws {
    let bar = MenuAccessory(size: Size(width: 60, height: 30), alignment: .trailing, offset: Point(-3, -16))
    let footer = MenuAccessory(
      size: Size(width: 100, height: 20), location: .background, edge: .bottom, offset: Point(0, -5))
    let side = MenuAccessory(
      size: Size(width: 40, height: 40), location: .menu, edge: .trailing, alignment: .leading, offset: Point(4, 0))
    let placed = try MenuPlacement(
      source: Rect(20, 300, 100, 40), menuSize: menu, accessories: [bar, footer, side], on: phone)
    #expect(placed.accessories == [Rect(57, 254, 60, 30), Rect(150, 745, 100, 20), Rect(274, 348, 40, 40)])
  }

  @Test func aScreenWithNoRoomIsRefused() {
    let covered = MenuScreen(size: Size(width: 400, height: 300), keyboardHeight: 300)
    #expect(errorCode { try MenuPlacement(source: Rect(0, 0, 9, 9), menuSize: menu, on: covered) } == .invalidOption)
  }

  @Test func allIsInViewApartAndMirrored() throws {
    var dice = Dice(seed: 30)
    for _ in 0..<3000 {
      var screen = MenuScreen(
        size: Size(width: dice.length(120...900), height: dice.length(200...900)),
        safeArea: Insets(all: dice.length(0...40)), keyboardHeight: dice.length(0...100))
      let source = Rect(dice.length(-50...700), dice.length(-50...900), dice.length(1...600), dice.length(1...700))
      let size = Size(width: dice.length(50...300), height: dice.length(20...900))
      let accessories = (0..<dice.number(0...4)).map { _ in
        MenuAccessory(
          size: Size(width: dice.length(10...300), height: dice.length(10...150)),
          location: dice.pick(MenuAccessory.Location.allCases),
          edge: dice.pick([.top, .bottom, .leading, .trailing]), alignment: dice.pick(MenuAccessory.Alignment.allCases),
          offset: Point(dice.length(-20...20), dice.length(-20...20)))
      }
      let placed = try MenuPlacement(source: source, menuSize: size, accessories: accessories, on: screen)
      let frames = [placed.preview, placed.menu] + placed.accessories
      let inset = screen.safeArea.top
      let visible = Rect(
        left: inset, top: inset, right: screen.size.width - inset,
        bottom: screen.size.height - max(inset, screen.keyboardHeight))
      for (index, frame) in frames.enumerated() {
        #expect(!frame.isEmpty, "\(frame) in \(visible)")
        #expect(visible.holds(frame), "\(frame) in \(visible)")
        #expect(
          frames[..<index].allSatisfy { $0.intersection(frame.outsetBy(dx: -1e-6, dy: -1e-6)) == nil },
          "\(frames) \(accessories)")
      }
      #expect(abs(placed.preview.width / source.width - placed.preview.height / source.height) < 1e-9)

      screen.direction = .rightToLeft
      let flip = Transform2D(a: -1, tx: screen.size.width)
      let mirrored = try MenuPlacement(
        source: source.applying(flip), menuSize: size, accessories: accessories, on: screen)
      #expect(
        zip(frames, [mirrored.preview, mirrored.menu] + mirrored.accessories).allSatisfy {
          $0.applying(flip).center.distance(to: $1.center) < 1e-6
        })
    }
  }

  @Test(arguments: 0..<200)
  func extremeSizesArePlacedOrRefused(seed: Int) throws {
    var dice = Dice(seed: seed)
    func length() -> Double { dice.pick([1e-307, 0.001, 0.002, 1, 44, 844, 1e7]) }
    func size() -> Size { Size(width: length(), height: length()) }
    let accessories = MenuAccessory.Edge.allCases.map {
      MenuAccessory(size: size(), edge: $0, offset: Point(length(), -length()))
    }
    do {
      let placement = try MenuPlacement(
        source: Rect(length(), length(), 1, 1), previewSize: size(), menuSize: size(), accessories: accessories,
        on: MenuScreen(size: size()))
      let frames = [placement.preview, placement.menu] + placement.accessories
      #expect(frames.flatMap(\.numbers).allSatisfy { (0...1e7).contains($0) })
    } catch {
      #expect(error.code == .invalidOption)
    }
  }
}
