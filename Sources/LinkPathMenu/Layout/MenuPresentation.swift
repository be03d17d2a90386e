/// A link's menu, measured and placed, ready for `MenuInteraction` to open.
public struct MenuPresentation {
  /// The link that it is for.
  public let link: MenuLink
  /// Where the preview, the menu and the accessories go.
  public let placement: MenuPlacement
  let secondaryBar: Rect?
  let metrics: MenuMetrics
  let isMirrored: Bool
  let accessories: [MenuAccessory]
  let secondaryItems: [MenuItem]
  let layout: MenuLayout
  /// Whether a preview of the host's replaces the link's bubble.
  let hasCard: Bool
  let visibleArea: Rect

  /// Lays `menu` out and places it.
  ///
  /// `measure` gives the width of a title or a shortcut in the host's font; subtitles are taken to be four fifths of
  /// that size. With a `previewSize`, a preview of that size replaces the link's bubble; otherwise the bubble itself lifts.
  ///
  /// - Throws: What `MenuPlacement` throws.
  public init(
    _ menu: LinkMenu, for link: MenuLink, on screen: MenuScreen, previewSize: Size? = nil,
    alignment: MenuPlacement.Alignment = .automatic, accessories: [MenuAccessory] = [],
    metrics: MenuMetrics = MenuMetrics(), measure: (String) -> Double
  ) throws(LinkPathError) {
    try metrics.validate()
    self.link = link
    self.metrics = metrics
    self.accessories = accessories
    isMirrored = screen.isMirrored
    secondaryItems = menu.secondaryItems
    hasCard = previewSize != nil
    visibleArea = try screen.visibleArea()

    func layout(width: Double) -> MenuLayout {
      MenuLayout(menu.sections, width: width, metrics: metrics, isMirrored: screen.isMirrored, measure: measure)
    }
    let natural = layout(
      width: min(
        MenuLayout.naturalWidth(of: menu.sections, metrics: metrics, measure: measure), metrics.maximumWidth,
        visibleArea.width))
    let bar = Self.bar(for: secondaryItems.count, over: link, in: visibleArea, on: screen, metrics: metrics)
    var placement = try MenuPlacement(
      source: link.frame, previewSize: previewSize,
      menuSize: Size(width: natural.size.width, height: min(natural.size.height, metrics.maximumHeight)),
      alignment: alignment, accessories: accessories + (bar.map { [$0] } ?? []), on: screen)
    secondaryBar = bar == nil ? nil : placement.removeLastAccessory()
    self.layout = placement.menu.width < natural.size.width ? layout(width: placement.menu.width) : natural
    self.placement = placement
  }

  private static func bar(
    for count: Int, over link: MenuLink, in area: Rect, on screen: MenuScreen, metrics: MenuMetrics
  )
    -> MenuAccessory?
  {
    guard count > 0 else { return nil }
    let isTrailing = (link.frame.center.x > area.center.x) != screen.isMirrored
    return MenuAccessory(
      size: Size(width: metrics.secondaryItemSize * Double(count), height: metrics.secondaryItemSize),
      alignment: isTrailing ? .trailing : .leading, offset: Point(x: 0, y: -screen.spacing))
  }

  /// Whether there is nothing to show beyond the link itself.
  var isEmpty: Bool { layout.rows.isEmpty && secondaryItems.isEmpty && accessories.isEmpty && !hasCard }

  func secondaryFrame(_ index: Int, in bar: Rect) -> Rect {
    let width = bar.width / Double(secondaryItems.count)
    let place = isMirrored ? secondaryItems.count - 1 - index : index
    return Rect(x: bar.x + width * Double(place), y: bar.y, width: width, height: bar.height)
  }

  func secondaryItem(at point: Point) -> Int? {
    guard let bar = secondaryBar, bar.contains(point) else { return nil }
    return secondaryItems.indices.first { secondaryFrame($0, in: bar).contains(point) }
  }

  /// Beside a wrapped link's bubble lies the page, though it is within the preview's frame.
  func previewContains(_ point: Point) -> Bool {
    guard placement.preview.contains(point) else { return false }
    guard !hasCard, let outline = link.outline else { return true }
    return outline.applying(Transform2D(fitting: link.frame, into: placement.preview)).contains(point)
  }

  /// The panel's frame for a submenu. It keeps its edge by the preview, and grows away from it as far as there is room.
  func panelFrame(for submenu: MenuLayout) -> Rect {
    let menu = placement.menu
    let isAbove = menu.center.y < placement.preview.center.y
    var room = isAbove ? menu.maxY - visibleArea.y : visibleArea.maxY - menu.y
    if accessories.contains(where: { $0.location != .preview }) { room = menu.height }
    let height = min(submenu.size.height, metrics.maximumHeight, room)
    return Rect(x: menu.x, y: isAbove ? menu.maxY - height : menu.y, width: menu.width, height: height)
  }
}
