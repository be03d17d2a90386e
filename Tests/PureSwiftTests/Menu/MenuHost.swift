import LinkPathMenu
import TestSupport
import Testing

/// Plays a host: it keeps the clock, answers `needsMenu`, runs actions, and writes down every effect.
///
/// The link is at (20, 100), 100 by 20. So the menu is at (20, 128), with rows 44 high, and the reactions at (20, 48).
final class MenuHost {
  var link = MenuLink(id: 1, url: "https://example.com", frame: Rect(20, 100, 100, 20))
  var interaction = MenuInteraction()
  var screen = MenuScreen(size: Size(width: 400, height: 800))
  var previewSize: Size?
  var isPlain = false
  var accessories: [MenuAccessory] = []
  var menu = LinkMenu(sections: [])
  var log: [String] = []
  private(set) var time = 0.0

  init(rows: Int = 3, _ change: (Int, inout MenuItem) -> Void = { _, _ in }) {
    menu.sections = [
      MenuSection(
        items: (0..<rows).map { index in
          var row = item("row \(index)")
          change(index, &row)
          return row
        })
    ]
    menu.secondaryItems = [item("like").withIcon(.symbol("👍")), item("laugh").withIcon(.symbol("😂"))]
  }

  func item(_ title: String) -> MenuItem { MenuItem(title) { [unowned self] in log.append("ran \(title)") } }
  func row(_ index: Int) -> Point { Point(100, 150 + 44 * Double(index)) }

  var shown: MenuFrame.OpenMenu { get throws { try #require(interaction.frame(at: time).menu) } }
  var ran: [String] { log.filter { $0.hasPrefix("ran") } }

  func send(_ events: MenuEvent...) { for event in events { take(interaction.handle(event, at: time)) } }

  func wait(_ seconds: Double) {
    time += seconds
    send(.tick)
  }

  func open() {
    let presentation = try? MenuPresentation(
      menu, for: link, on: screen, previewSize: previewSize, isPlain: isPlain, accessories: accessories
    ) {
      Double($0.count) * 7
    }
    if let presentation { take(interaction.open(presentation, at: time)) }
  }

  func hold() {
    send(.press(link.frame.center, link: link))
    wait(0.5)
  }

  /// Leaves the menu open and at rest, with nothing pressed and nothing in the log.
  func openAndSettle() {
    open()
    wait(2)
    log = []
  }

  func move(to point: Point) { send(.move(point, link: nil)) }
  func tap(_ point: Point) { send(.press(point, link: nil), .release(point)) }

  private func take(_ effects: [MenuEffect]) {
    for effect in effects {
      switch effect {
      case .needsMenu: open()
      case .perform(let item): item.action()
      case .reordered(let item, let section): log.append("moved \(item.title) in \(section.map(\.title))")
      case .dragItem(let item): log.append("drag \(item.title)")
      case .dragLink: log.append("drag link")
      case .activate: log.append("activate")
      case .haptic(let strength): log.append(strength == .light ? "light" : "medium")
      default: log.append("\(effect)")
      }
    }
  }
}
