/// Makes the menus of links, messages and selections from the stock items, the responders' and the host's changes.
struct MenuSources {
  /// Hands a stock item's request to the host.
  typealias Send = (ViewRequest) -> Void

  /// Heads the responder chain, so that the host's responders can validate the stock items too.
  private final class StockItems: MenuResponder {
    let nextMenuResponder: (any MenuResponder)?
    private let items: [MenuItem]

    init(_ items: [MenuItem], next: (any MenuResponder)?) {
      self.items = items
      nextMenuResponder = next
    }

    func menuSections(for link: MenuLink) -> [MenuSection] { [MenuSection(items: items)] }
  }

  var configureMenu: ((inout ViewMenu) -> Void)?
  weak var responder: (any MenuResponder)?
  var liftsMessages: Bool = false
  var reactions: [String] = []
  var configureMessageMenu: ((AnyHashable, inout LinkMenu) -> Void)?

  var hasMessageMenus: Bool { liftsMessages || !reactions.isEmpty }

  func menu(
    for link: MenuLink, style: ViewStyle, direction: WritingDirection, send: @escaping Send
  ) -> ViewMenu {
    var open = MenuItem(style.words.open) { send(.open(link)) }.withIcon(.shape(Icons.open))
    open.command = "open"
    let copy = Self.copyItem(
      link.url == nil ? style.words.copy : style.words.copyLink, of: { link.url ?? String(link.link.text) }, send: send)
    let gathered = LinkMenu(for: link, from: StockItems([open, copy], next: responder))
    let cardSize = LinkAddress(of: link.link) == nil ? nil : style.cardSize
    var menu = ViewMenu(link: link, sections: gathered.sections, cardSize: cardSize, direction: direction)
    configureMenu?(&menu)
    return menu
  }

  /// That of anything but a link, or `nil` if it has none.
  ///
  /// - Parameter selectedText: It is asked only when Copy is picked, since the text may change under the open menu.
  func menu(for target: PageTarget, in window: PageWindow, selectedText: @escaping () -> String, send: @escaping Send)
    -> LinkMenu?
  {
    func copying(_ text: @escaping () -> String) -> LinkMenu {
      LinkMenu(sections: [MenuSection(items: [Self.copyItem(window.style.words.copy, of: text, send: send)])])
    }
    switch target {
    case .text(_, .selection): return copying(selectedText)
    case .area(let id): return window.page.areas[id]?.menu
    case .text(let row, .whole) where hasMessageMenus:
      var menu = copying { row.copiedText() }
      menu.sections[0].items[0].isEnabled = !row.content.string.isEmpty
      menu.secondaryItems = reactions.map { emoji in MenuItem(emoji) { send(.reaction(emoji, textID: row.id)) } }
      configureMessageMenu?(row.id, &menu)
      return menu
    default: return nil
    }
  }

  private static func copyItem(_ title: String, of text: @escaping () -> String, send: @escaping Send) -> MenuItem {
    var item = MenuItem(title, shortcut: MenuShortcut("C", modifiers: .control)) { send(.copy(text())) }
    item.icon = .shape(Icons.copy)
    item.command = "copy"
    return item
  }
}
