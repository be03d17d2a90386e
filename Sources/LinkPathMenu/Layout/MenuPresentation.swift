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
  var layout: MenuLayout

  /// Lays `menu` out and places it.
  ///
  /// `measure` gives the width of a title or a shortcut in the host's font. With a `previewSize`, a preview of that
  /// size replaces the link's bubble; otherwise the bubble itself lifts.
  ///
  /// - Throws: What `MenuPlacement` throws.
  public init(
    _ menu: LinkMenu, for link: MenuLink, on screen: MenuScreen, previewSize: Size? = nil,
    alignment: MenuPlacement.Alignment = .automatic, accessories: [MenuAccessory] = [],
    metrics: MenuMetrics = MenuMetrics(), measure: (String) -> Double
  ) throws(LinkPathError) {
    try metrics.validate()
    (self.link, self.metrics, self.accessories) = (link, metrics, accessories)
    (isMirrored, secondaryItems) = (screen.isMirrored, menu.secondaryItems)
    let area = try screen.visibleArea()
    var all = accessories
    if !secondaryItems.isEmpty {
      let size = Size(
        width: metrics.secondaryItemSize * Double(secondaryItems.count), height: metrics.secondaryItemSize)
      let isTrailing = (link.frame.center.x > area.center.x) != screen.isMirrored
      all.append(
        MenuAccessory(size: size, alignment: isTrailing ? .trailing : .leading, offset: Point(x: 0, y: -screen.spacing))
      )
    }
    let natural = MenuLayout(
      menu.sections, metrics: metrics, widestAllowed: area.width, isMirrored: isMirrored, measure: measure)
    let size = Size(width: natural.size.width, height: min(natural.size.height, metrics.maximumHeight))
    var placement = try MenuPlacement(
      source: link.frame, previewSize: previewSize, menuSize: size, alignment: alignment, accessories: all, on: screen)
    secondaryBar = secondaryItems.isEmpty ? nil : placement.removeLastAccessory()
    layout =
      placement.menu.width < size.width
      ? MenuLayout(
        menu.sections, metrics: metrics, widestAllowed: placement.menu.width, isMirrored: isMirrored, measure: measure)
      : natural
    self.placement = placement
  }

  var scrollRange: Double { max(layout.size.height - placement.menu.height, 0) }

  func secondaryFrame(_ index: Int, in bar: Rect) -> Rect {
    let width = bar.width / Double(secondaryItems.count)
    let place = isMirrored ? secondaryItems.count - 1 - index : index
    return Rect(x: bar.x + width * Double(place), y: bar.y, width: width, height: bar.height)
  }
}
