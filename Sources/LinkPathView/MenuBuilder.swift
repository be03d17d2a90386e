/// Makes the menu of a link or a selection: the stock items, the responders' and the host's changes.
struct MenuBuilder {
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

  /// A card that is lower than this many ems could not show its host.
  private static let leastCardLines: Double = 3
  /// In ems, the least that shows a host, the warning and a line of the target.
  private static let leastFullCard: Size = Size(width: 16, height: 8)

  let page: Page
  let scrollOffset: Double
  let screen: MenuScreen
  let style: ViewStyle
  let labels: LabelSetter
  /// Hands a stock item's request to the host.
  let send: (ViewRequest) -> Void

  func menu(for link: ViewLink, shownAs menuLink: MenuLink, responder: (any MenuResponder)?) -> ViewMenu {
    var open = MenuItem(style.words.open) { [send] in send(.open(link)) }.withIcon(.shape(Icons.open))
    open.command = "open"
    let copy = copyItem(
      link.url == nil ? style.words.copy : style.words.copyLink, of: link.url ?? String(link.link.text))
    let gathered = LinkMenu(for: menuLink, from: StockItems([open, copy], next: responder))
    let cardSize = LinkAddress(of: link.link) == nil ? nil : style.cardSize
    return ViewMenu(link: link, sections: gathered.sections, cardSize: cardSize, direction: screen.direction)
  }

  /// - Parameter mustShowTarget: Gives it a card even if the host has asked for none.
  func present(_ menu: ViewMenu, mustShowTarget: Bool) -> (MenuPresentation, MenuScene)? {
    var screen = screen
    screen.direction = menu.direction
    func presented(cardSize: Size?) -> (MenuPresentation, MenuScene)? {
      let sections = mustShowTarget && cardSize == nil ? namingTarget(in: menu) : menu.sections
      return present(
        LinkMenu(sections: sections, secondaryItems: menu.secondaryItems), for: .link(menu.link), on: screen,
        cardSize: cardSize, alignment: menu.alignment, accessories: menu.accessories)
    }
    let wanted = mustShowTarget ? fullCard(near: menu.cardSize ?? ViewStyle().cardSize) : menu.cardSize
    guard menu.link.url != nil, let asked = wanted else { return presented(cardSize: nil) }
    let first = presented(cardSize: asked)
    guard let height = first?.0.placement.preview.height, height < asked.height else { return first }
    // Placement shrinks a preview evenly, but a card's text keeps its size and needs the width.
    let leastHeight = (mustShowTarget ? Self.leastFullCard.height : Self.leastCardLines) * style.fontSize
    return presented(cardSize: height < leastHeight - 0.5 ? nil : Size(width: asked.width, height: height))
  }

  private func fullCard(near size: Size?) -> Size {
    Size(
      width: max(size?.width ?? 0, Self.leastFullCard.width * style.fontSize),
      height: max(size?.height ?? 0, Self.leastFullCard.height * style.fontSize))
  }

  /// Where there is no room for a card, Open says where it leads.
  private func namingTarget(in menu: ViewMenu) -> [MenuSection] {
    guard let address = LinkAddress(of: menu.link.link) else { return menu.sections }
    var sections = menu.sections
    for section in sections.indices {
      guard let open = sections[section].items.firstIndex(where: { $0.command == "open" }) else { continue }
      sections[section].items[open].subtitle = address.site.isEmpty ? address.whole : address.site
    }
    return sections
  }

  func present(copying text: String, from selection: PageTarget) -> (MenuPresentation, MenuScene)? {
    let menu = LinkMenu(sections: [MenuSection(items: [copyItem(style.words.copy, of: text)])])
    return present(menu, for: selection, on: screen, cardSize: nil, alignment: .automatic, accessories: [])
  }

  private func copyItem(_ title: String, of text: String) -> MenuItem {
    var item = MenuItem(title, shortcut: MenuShortcut("C", modifiers: .control)) { [send] in send(.copy(text)) }
    item.icon = .shape(Icons.copy)
    item.command = "copy"
    return item
  }

  /// Gives `nil` if there is no room for a menu, as in a view of no size.
  private func present(
    _ menu: LinkMenu, for target: PageTarget, on screen: MenuScreen, cardSize: Size?,
    alignment: MenuPlacement.Alignment,
    accessories: [ViewAccessory]
  ) -> (MenuPresentation, MenuScene)? {
    guard
      let scene = MenuScene(
        lifting: target, on: page, hasCard: cardSize != nil, accessories: accessories,
        isMirrored: screen.direction == .rightToLeft, style: style)
    else { return nil }
    let presentation = try? MenuPresentation(
      menu, for: scene.menuLink(scrollOffset: scrollOffset), on: screen, previewSize: cardSize, alignment: alignment,
      accessories: accessories.map(\.accessory), metrics: style.metrics
    ) { labels.label($0, .init(size: style.fontSize)).size.width }
    return presentation.map { ($0, scene) }
  }
}

extension MenuScene {
  func menuLink(scrollOffset: Double) -> MenuLink { MenuLink(target, outline: outline, scrollOffset: scrollOffset) }
}

extension MenuLink {
  /// - Parameter outline: The target's bubble on the page.
  init(_ target: PageTarget, outline: Outline, scrollOffset: Double) {
    let url = if case .link(let link) = target { link.url } else { String?.none }
    self.init(id: target, url: url, outline: outline.applying(.translation(dx: 0, dy: -scrollOffset)))
  }

  var target: PageTarget? { id.base as? PageTarget }
}
