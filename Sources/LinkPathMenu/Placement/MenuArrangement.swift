/// Chooses the side on which a menu and its bar of secondary items line up with their preview.
struct MenuArrangement {
  let link: MenuLink
  let previewSize: Size?
  let menuSize: Size
  /// With no width, there is no bar.
  let barSize: Size
  let isPlain: Bool
  let accessories: [MenuAccessory]
  let screen: MenuScreen
  let area: Rect

  /// The bar, if there is one, is the last accessory.
  func placement(aligned alignment: MenuPlacement.Alignment) throws(LinkPathError) -> MenuPlacement {
    guard alignment == .automatic else { return try placement(from: source, aligned: alignment) }
    let first = try placement(from: source, aligned: nearerSide)
    let gap = misalignment(of: first, on: nearerSide)
    guard abs(gap) > 1e-6, menuSize.height > 0 else { return first }

    let otherSide: MenuPlacement.Alignment = nearerSide == .leading ? .trailing : .leading
    let second = try placement(from: source, aligned: otherSide)
    guard abs(misalignment(of: second, on: otherSide)) > 1e-6 else { return second }
    guard !isPlain else { return first }
    let move = first.preview.center.x + gap - source.center.x
    return try placement(from: source.offsetBy(dx: move, dy: 0), aligned: nearerSide)
  }

  /// The link, moved sideways by the least that gives its card a margin.
  private var source: Rect {
    guard let width = previewSize?.width, width < area.width else { return link.frame }
    let reach = min(width / 2 + screen.spacing, area.width / 2)
    return link.frame.offsetBy(
      dx: link.frame.center.x.clamped(area.x + reach, area.maxX - reach) - link.frame.center.x, dy: 0)
  }

  /// The side of the screen that the link is clearly nearer to, or else the leading one.
  private var nearerSide: MenuPlacement.Alignment {
    (link.frame.center.x - area.center.x) * (screen.isMirrored ? -1 : 1) > screen.spacing ? .trailing : .leading
  }

  /// How far to the right of the preview's side the menu's lies.
  private func misalignment(of placement: MenuPlacement, on side: MenuPlacement.Alignment) -> Double {
    let isLeft = (side == .leading) != screen.isMirrored
    return isLeft ? placement.menu.x - placement.preview.x : placement.menu.maxX - placement.preview.maxX
  }

  private func placement(from source: Rect, aligned alignment: MenuPlacement.Alignment) throws(LinkPathError)
    -> MenuPlacement
  {
    let bars = barSize.width > 0 ? [bar(on: alignment == .center ? nearerSide : alignment)] : []
    // Reactions go above and the menu below, wherever on the screen their message is.
    let keepsMenuBelow = !isPlain && (!bars.isEmpty || link.isOnlyHeld)
    return try MenuPlacement(
      source: source, previewSize: previewSize, menuSize: menuSize, alignment: alignment,
      accessories: accessories + bars, on: screen, mayFlip: !keepsMenuBelow)
  }

  private func bar(on side: MenuPlacement.Alignment) -> MenuAccessory {
    // What has a plain menu cannot move down to make room.
    let isBelow = isPlain && link.frame.y - screen.spacing - barSize.height < area.y
    return MenuAccessory(
      size: barSize, edge: isBelow ? .bottom : .top, alignment: side == .trailing ? .trailing : .leading,
      offset: Point(x: 0, y: isBelow ? screen.spacing : -screen.spacing))
  }
}
