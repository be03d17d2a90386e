/// The open menu and the submenus that have been entered, of which the panel shows the last.
struct MenuStack {
  /// How far the rows slide as they come in.
  private static let slide: Double = 28

  private var panels: [MenuPanel]
  /// The panel's frame before the last change of level, and the side from which the new rows come.
  private var change: (from: Rect, side: Double)
  private var arrival: Spring = Spring(at: 1, period: 0.28)

  init(_ presentation: MenuPresentation) {
    panels = [MenuPanel(presentation.layout, frame: presentation.placement.menu, of: presentation)]
    change = (presentation.placement.menu, 0)
  }

  var panel: MenuPanel {
    get { panels[panels.count - 1] }
    set { panels[panels.count - 1] = newValue }
  }

  var isInSubmenu: Bool { panels.count > 1 }

  func isChanging(at time: Double) -> Bool { time < arrival.end || panel.isChanging(at: time) }

  mutating func move(down distance: Double) {
    for level in panels.indices { panels[level].frame.y += distance }
    change.from.y += distance
  }

  mutating func enter(_ item: MenuItem, of presentation: MenuPresentation, at time: Double) {
    guard let layout = panel.layout.submenus[item.id] else { return }
    beginChange(from: panel.trailingSign, at: time)
    panels.append(MenuPanel(layout, frame: presentation.panelFrame(for: layout), of: presentation))
  }

  /// Goes back one level, and gives the row that had led into it.
  mutating func leave(at time: Double) -> Int? {
    guard isInSubmenu else { return nil }
    beginChange(from: -panel.trailingSign, at: time)
    let left = panels.removeLast().rows[0].item.id
    return panel.rows.firstIndex { panel.layout.submenus[$0.item.id]?.rows[0].item.id == left }
  }

  func panelFrame(at time: Double, isReduced: Bool) -> Rect {
    isReduced || time >= arrival.end ? panel.frame : change.from.interpolated(to: panel.frame, arrival.value(at: time))
  }

  func content(at time: Double, isReduced: Bool) -> MenuFrame.Layer {
    let arrived = arrival.value(at: time).clamped(0, 1)
    let distance = isReduced ? 0 : change.side * Self.slide * (1 - arrived)
    return MenuFrame.Layer(frame: panel.frame, transform: .translation(dx: distance, dy: 0), opacity: arrived)
  }

  private mutating func beginChange(from side: Double, at time: Double) {
    change = (panelFrame(at: time, isReduced: false), side)
    arrival.jump(to: 0)
    arrival.move(to: 1, at: time)
  }
}
