/// A link's menu, measured and placed, ready for `MenuInteraction` to open.
///
/// Its menu always shares a side with the preview, and stays below a message, or anything else with a row of secondary
/// items above it.
public struct MenuPresentation {
  /// The link that it is for.
  public let link: MenuLink
  /// Where the preview, the menu and the accessories go.
  package internal(set) var placement: MenuPlacement
  var secondaryBar: Rect?
  let metrics: MenuMetrics
  let isMirrored: Bool
  let accessories: [MenuAccessory]
  let secondaryItems: [MenuItem]
  let layout: MenuLayout
  /// Whether a preview of the host's replaces the link's bubble.
  let hasCard: Bool
  let isPlain: Bool
  let visibleArea: Rect
  let spacing: Double

  /// Lays `menu` out and places it.
  ///
  /// `measure` gives the width of a title or a shortcut in the host's font; subtitles are taken to be four fifths of
  /// that size. With a `previewSize`, a preview of that size replaces the link's bubble; otherwise the bubble itself lifts.
  /// A plain menu, as for a selection or a button, opens beside its link, which stays where it is, and dims nothing.
  ///
  /// With the `automatic` alignment, the menu always shares a side with the preview.
  ///
  /// - Throws: What `MenuPlacement` throws.
  public init(
    _ menu: LinkMenu, for link: MenuLink, on screen: MenuScreen, previewSize: Size? = nil, isPlain: Bool = false,
    alignment: MenuPlacement.Alignment = .automatic, accessories: [MenuAccessory] = [],
    metrics: MenuMetrics = MenuMetrics(), measure: (String) -> Double
  ) throws(LinkPathError) {
    try metrics.validate()
    self.link = link
    self.metrics = metrics
    self.accessories = accessories
    isMirrored = screen.isMirrored
    secondaryItems = menu.secondaryItems
    self.isPlain = isPlain
    hasCard = previewSize != nil && !isPlain
    spacing = screen.spacing
    visibleArea = try screen.visibleArea()

    func layout(width: Double) -> MenuLayout {
      MenuLayout(menu.sections, width: width, metrics: metrics, isMirrored: screen.isMirrored, measure: measure)
    }
    let natural = layout(
      width: min(
        MenuLayout.naturalWidth(of: menu.sections, metrics: metrics, measure: measure), metrics.maximumWidth,
        visibleArea.width))
    let words = secondaryItems.filter { $0.isShownAsWords }.map { measure($0.title) + 1.5 * metrics.padding }
    let itemWidth = max(min(words.max() ?? 0, visibleArea.width), metrics.secondaryItemSize)
    let arrangement = MenuArrangement(
      link: link, previewSize: hasCard ? previewSize : nil,
      menuSize: Size(width: natural.size.width, height: min(natural.size.height, metrics.maximumHeight)),
      barSize: Size(width: itemWidth * Double(secondaryItems.count), height: metrics.secondaryItemSize),
      isPlain: isPlain, accessories: accessories, screen: screen, area: visibleArea)
    var placement = try arrangement.placement(aligned: alignment)
    secondaryBar = secondaryItems.isEmpty ? nil : placement.removeLastAccessory()
    self.layout = placement.menu.width < natural.size.width ? layout(width: placement.menu.width) : natural
    self.placement = placement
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
    guard !isPlain, placement.preview.contains(point) else { return false }
    guard !hasCard, let outline = link.outline else { return true }
    return outline.applying(Transform2D(fitting: link.frame, into: placement.preview)).contains(point)
  }

  /// The panel's frame for a submenu. It keeps its edge by the preview, and grows away from it as far as there is room.
  func panelFrame(for submenu: MenuLayout) -> Rect {
    let menu = placement.menu
    var room = isMenuAbove ? menu.maxY - visibleArea.y : visibleArea.maxY - menu.y
    if accessories.contains(where: { $0.location != .preview }) { room = menu.height }
    let height = min(submenu.size.height, metrics.maximumHeight, room)
    return Rect(x: menu.x, y: isMenuAbove ? menu.maxY - height : menu.y, width: menu.width, height: height)
  }
}
