/// Measures and places a menu with what lifts beside it. It gives `nil` if there is no room, as in a view of no size.
struct MenuPresenter {
  typealias Opening = (presentation: MenuPresentation, scene: MenuScene)

  /// In ems, the narrowest card for a link whose target must be seen.
  private static let leastWidth: Double = 16

  let lift: Lift
  let window: PageWindow
  let labels: LabelSetter

  private var screen: MenuScreen { window.viewport.screen }

  func present(_ menu: LinkMenu) -> Opening? { present(menu, on: screen) }

  /// - Parameter mustShowTarget: Gives it a card even if the host has asked for none.
  func present(_ menu: ViewMenu, card: LinkCard?, mustShowTarget: Bool) -> Opening? {
    var screen = screen
    screen.direction = menu.direction
    func presented(with painter: CardPainter?) -> Opening? {
      let sections = mustShowTarget && painter == nil ? namingTarget(in: menu) : menu.sections
      return present(
        LinkMenu(sections: sections, secondaryItems: menu.secondaryItems), on: screen, painter: painter, card: card,
        alignment: menu.alignment, accessories: menu.accessories)
    }
    guard var painter = cardPainter(for: menu, mustShowTarget: mustShowTarget), let first = presented(with: painter)
    else { return presented(with: nil) }
    let room = first.presentation.placement.preview.size
    guard room.height < painter.height(of: card) - 0.01 else { return first }
    // Placement shrinks a preview evenly, but a card's text keeps its size. So the card gives up only what is lacking.
    var narrower = painter
    narrower.size.width = room.width
    painter.size.height = room.height
    for smaller in [painter, narrower] where smaller.size.width >= min(painter.size.width, 8 * window.style.fontSize) {
      guard smaller.leastHeight <= smaller.size.height, let opening = presented(with: smaller) else { continue }
      if opening.presentation.placement.preview.width > smaller.size.width - 0.01 { return opening }
    }
    return presented(with: nil)
  }

  private func cardPainter(for menu: ViewMenu, mustShowTarget: Bool) -> CardPainter? {
    guard var size = menu.cardSize ?? (mustShowTarget ? ViewStyle().cardSize : nil),
      let address = LinkAddress(of: menu.link.link)
    else { return nil }
    if mustShowTarget { size.width = max(size.width, Self.leastWidth * window.style.fontSize) }
    size.width = min(size.width, screen.size.width - screen.safeArea.left - screen.safeArea.right - 2 * screen.spacing)
    var painter = CardPainter(
      labels: labels, style: window.style.card, address: address, size: size, isMirrored: menu.direction == .rightToLeft
    )
    painter.size.height = max(size.height, painter.leastHeight)
    return painter
  }

  /// Where there is no room for a card, Open comes first and says where it leads, over any warning.
  private func namingTarget(in menu: ViewMenu) -> [MenuSection] {
    guard let address = LinkAddress(of: menu.link.link) else { return menu.sections }
    func isOpen(_ item: MenuItem) -> Bool { item.command == "open" }
    var open =
      menu.sections.flatMap(\.items).first(where: isOpen) ?? MenuItem(window.style.words.open, isEnabled: false) {}
    open.subtitle = address.site.isEmpty ? address.whole : ending(of: address.site)
    open.isDestructive = address.isDeceptive
    let warning = address.isDeceptive ? [MenuItem(window.style.words.deceptive, isEnabled: false) {}] : []
    return [MenuSection(items: [open] + warning)]
      + menu.sections.map { MenuSection($0.title, items: $0.items.filter { !isOpen($0) }) }
  }

  /// As much as fits under a row's title. The end of a host tells whose it is, and a row would cut that off.
  private func ending(of site: String) -> String {
    let metrics = window.style.fittingMetrics
    let widest = min(metrics.maximumWidth, screen.size.width - screen.safeArea.left - screen.safeArea.right)
    let room = widest - 2 * metrics.padding - 2.5 * metrics.iconSize
    func cut(_ count: Int) -> String { count == 0 ? site : "…" + site.dropFirst(count) }
    return cut(
      partitionPoint(in: 0..<site.count) {
        labels.label(cut($0), .init(size: window.style.fontSize)).size.width * 0.8 <= room
      })
  }

  private func present(
    _ menu: LinkMenu, on screen: MenuScreen, painter: CardPainter? = nil, card: LinkCard? = nil,
    alignment: MenuPlacement.Alignment = .automatic, accessories: [ViewAccessory] = []
  ) -> Opening? {
    let presentation = try? MenuPresentation(
      menu, for: lift.menuLink, on: screen,
      previewSize: painter.map { Size(width: $0.size.width, height: $0.height(of: card)) },
      isPlain: lift.target.hasPlainMenu, alignment: alignment, accessories: accessories.map(\.accessory),
      metrics: window.style.fittingMetrics
    ) { labels.label($0, .init(size: window.style.fontSize)).size.width }
    let scene = MenuScene(
      lift, cardPainter: painter, card: card, accessories: accessories, isMirrored: screen.direction == .rightToLeft)
    return presentation.map { ($0, scene) }
  }
}
