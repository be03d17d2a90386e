/// A link's menu, measured and placed, ready for `MenuInteraction` to open.
public struct MenuPresentation {
  /// The link that it is for.
  public let link: MenuLink
  /// Where the preview, the menu and the accessories go. The row of secondary items, if any, is the last accessory.
  public let placement: MenuPlacement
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
    _ menu: LinkMenu, for link: MenuLink, on stage: MenuStage, previewSize: Size? = nil,
    alignment: MenuPlacement.Alignment = .automatic, accessories: [MenuAccessory] = [],
    metrics: MenuMetrics = MenuMetrics(), measure: (String) -> Double
  ) throws(LinkPathError) {
    try metrics.validate()
    (self.link, self.metrics, self.accessories) = (link, metrics, accessories)
    (isMirrored, secondaryItems) = (stage.isMirrored, menu.secondaryItems)
    let area = try stage.visibleArea()
    var all = accessories
    if !secondaryItems.isEmpty {
      let size = Size(
        width: metrics.secondaryItemSize * Double(secondaryItems.count), height: metrics.secondaryItemSize)
      let isTrailing = (link.frame.center.x > area.center.x) != stage.isMirrored
      all.append(
        MenuAccessory(size: size, alignment: isTrailing ? .trailing : .leading, offset: Point(x: 0, y: -stage.spacing)))
    }
    let natural = MenuLayout(
      menu.sections, metrics: metrics, widestAllowed: area.width, isMirrored: isMirrored, measure: measure)
    let size = Size(width: natural.size.width, height: min(natural.size.height, metrics.maximumHeight))
    placement = try MenuPlacement(
      source: link.frame, previewSize: previewSize, menuSize: size, alignment: alignment, accessories: all, on: stage)
    layout =
      placement.menu.width < size.width
      ? MenuLayout(
        menu.sections, metrics: metrics, widestAllowed: placement.menu.width, isMirrored: isMirrored, measure: measure)
      : natural
  }

  var scrollRange: Double { max(layout.size.height - placement.menu.height, 0) }
  var secondaryBar: Rect? { secondaryItems.isEmpty ? nil : placement.accessories.last }

  func secondaryFrame(_ index: Int, in bar: Rect) -> Rect {
    let width = bar.width / Double(secondaryItems.count)
    let place = isMirrored ? secondaryItems.count - 1 - index : index
    return Rect(x: bar.x + width * Double(place), y: bar.y, width: width, height: bar.height)
  }
}
