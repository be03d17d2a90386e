extension PageWindow {
  /// All about a target that a press on it, or its open menu, relies on.
  struct Standing: Equatable {
    fileprivate let bounds: Rect
    fileprivate var wording: PageText.Wording?
    fileprivate var items: [Item] = []
  }

  fileprivate struct Item: Equatable {
    let title: String
    let isEnabled: Bool
    let isChecked: Bool?
    let submenu: [Item]

    init(_ item: MenuItem) {
      title = item.title
      isEnabled = item.isEnabled
      isChecked = item.isChecked
      submenu = item.submenu.flatMap(\.items).map(Item.init)
    }
  }

  /// Gives `nil` if it is no longer on the page. A link relies on none of the words around it.
  func standing(of target: PageTarget) -> Standing? {
    guard page.has(target), let bounds = preview(of: target)?.bounds else { return nil }
    var standing = Standing(bounds: bounds)
    if case .area(let id) = target {
      standing.items = page.area(id)?.items.map(Item.init) ?? []
    } else if target.link == nil {
      standing.wording = page[target.textID]?.wording
    }
    return standing
  }
}
