/// Works out a placement, left to right.
struct Placer {
  /// A scrolling menu keeps at least this much height, and the preview this much room, before accessories shrink.
  private static let leastMenu: Double = 44
  private static let leastPreview: Double = 16
  /// The share of the height that a preview keeps while the menu scrolls.
  private static let previewShare: Double = 0.4

  private let visible: Rect
  /// What the accessories on the background leave.
  private let area: Rect
  private let spacing: Double
  private let count: Int
  private let background: AccessoryRing
  private let previewRing: AccessoryRing
  private let menuRing: AccessoryRing

  /// Accessories at its sides give way to a menu until it has this share of the width.
  private static let widestMenuShare: Double = 0.85

  init(area visible: Rect, spacing: Double, menuWidth: Double, accessories asked: [MenuAccessory]) {
    let accessories = Self.givingWay(
      asked, within: visible.width - min(menuWidth, Self.widestMenuShare * visible.width))
    var factor = 1.0
    var placer = Placer(visible, spacing: spacing, accessories)
    // The largest accessories and offsets, on the smallest screen, leave room long before this.
    while !placer.leavesRoom, factor > 1e-18 {
      factor *= 0.9
      placer = Placer(visible, spacing: spacing * factor, accessories.map { $0.scaled(by: factor) })
    }
    self = placer
  }

  /// Shrinks the accessories that take width from the menu until together they take no more than `room`.
  private static func givingWay(_ accessories: [MenuAccessory], within room: Double) -> [MenuAccessory] {
    func crowdsMenu(_ accessory: MenuAccessory) -> Bool { accessory.isBeside && accessory.location != .preview }
    let taken = accessories.filter(crowdsMenu).reduce(0) { $0 + $1.depth }
    return taken <= room ? accessories : accessories.map { crowdsMenu($0) ? $0.scaled(by: room / taken) : $0 }
  }

  private init(_ visible: Rect, spacing: Double, _ accessories: [MenuAccessory]) {
    self.visible = visible
    self.spacing = spacing
    count = accessories.count
    background = AccessoryRing(.background, among: accessories)
    previewRing = AccessoryRing(.preview, among: accessories)
    menuRing = AccessoryRing(.menu, among: accessories)
    let lane = background.lane(in: visible)
    area = Rect(
      left: lane.x, top: visible.y + background.reach.top, right: lane.maxX,
      bottom: visible.maxY - background.reach.bottom)
  }

  private var leastHeights: (preview: Double, menu: Double) {
    (min(Self.leastPreview, visible.height / 5), min(Self.leastMenu, visible.height * 0.6))
  }

  private var leavesRoom: Bool {
    height(preview: leastHeights.preview, menu: leastHeights.menu) <= area.height
      && background.height(around: 0) <= visible.height
      && [previewRing, menuRing].allSatisfy { $0.lane(in: area).width >= visible.width / 4 }
  }

  private func height(preview: Double, menu: Double) -> Double {
    previewRing.height(around: preview) + spacing + menuRing.height(around: menu)
  }

  func place(
    preview asked: Size, at center: Point, menu askedMenu: Size, alignment: MenuPlacement.Alignment, mayFlip: Bool
  ) -> (preview: Rect, menu: Rect, accessories: [Rect]) {
    let (size, menuHeight) = fit(preview: asked, menu: askedMenu.height)
    var preview = Rect(
      x: center.x - size.width / 2, y: center.y - size.height / 2, width: size.width, height: size.height)
    if preview.confined(to: previewRing.lane(in: area)).x != preview.x {
      preview.x = preview.confined(to: inset(previewRing.lane(in: area), around: size)).x
    }

    let upper = previewRing.height(around: size.height)
    let lower = menuRing.height(around: menuHeight)
    let total = upper + spacing + lower
    let rest = preview.y - previewRing.rise(above: size.height)
    func groupTop(wanted: Double) -> Double {
      let group = Rect(x: area.x, y: wanted, width: 0, height: total)
      return group.confined(to: area).y == wanted ? wanted : group.confined(to: inset(area, around: group.size)).y
    }
    let below = groupTop(wanted: rest)
    let above = groupTop(wanted: rest - spacing - lower) + lower + spacing
    let flips = mayFlip && abs(above - rest) < abs(below - rest) - 1e-6
    preview.y += (flips ? above : below) - rest

    let width = min(askedMenu.width, menuRing.lane(in: area).width)
    var menu = Rect(
      x: side(alignment, for: preview).start(of: width, from: preview.x, to: preview.maxX),
      y: (flips ? above - spacing - lower : below + upper + spacing) + menuRing.rise(above: menuHeight), width: width,
      height: menuHeight)
    if menu.confined(to: menuRing.lane(in: area)).x != menu.x {
      menu.x = menu.confined(to: inset(menuRing.lane(in: area), around: menu.size)).x
    }

    var frames = [Rect](repeating: area, count: count)
    background.place(around: area, in: visible, frames: &frames)
    previewRing.place(around: preview, in: area, frames: &frames)
    menuRing.place(around: menu, in: area, frames: &frames)
    previewRing.slideSideAccessories(around: preview, in: area, clearOf: menu, frames: &frames)
    menuRing.slideSideAccessories(around: menu, in: area, clearOf: preview, frames: &frames)
    return (preview, menu, frames)
  }

  /// Shrinks the preview, down to its share, and then cuts the menu short.
  private func fit(preview asked: Size, menu: Double) -> (preview: Size, menu: Double) {
    let widest = min(asked.height, asked.height * previewRing.lane(in: area).width / asked.width)
    var preview = widest
    var menu = menu
    if height(preview: preview, menu: menu) > area.height {
      let spare = area.height - height(preview: leastHeights.preview, menu: leastHeights.menu)
      let room = area.height - min(2 * spacing, spare / 4) - spacing
      func previewHeight(beside menu: Double) -> Double {
        previewRing.hostHeight(within: room - menuRing.height(around: menu))
      }
      let share = max(Self.previewShare * previewHeight(beside: 0), leastHeights.preview)
      preview = min(widest, max(previewHeight(beside: menu), min(share, previewHeight(beside: leastHeights.menu))))
      menu = min(menu, menuRing.hostHeight(within: room - previewRing.height(around: preview)))
    }
    return (Size(width: asked.width * preview / asked.height, height: preview), menu)
  }

  /// The area less a margin, as far as something of `size` leaves room for one.
  private func inset(_ area: Rect, around size: Size) -> Rect {
    area.outsetBy(
      dx: -((area.width - size.width) / 2).clamped(0, spacing),
      dy: -((area.height - size.height) / 2).clamped(0, spacing))
  }

  private func side(_ alignment: MenuPlacement.Alignment, for preview: Rect) -> MenuAccessory.Alignment {
    let lean = (preview.center.x - area.center.x) / area.width
    return switch alignment {
    case .leading: .leading
    case .center: .center
    case .trailing: .trailing
    case .automatic: abs(lean) < 0.05 ? .center : lean < 0 ? .leading : .trailing
    }
  }
}
