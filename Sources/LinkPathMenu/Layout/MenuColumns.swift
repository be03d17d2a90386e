/// The widths that all rows of a menu share, so that their parts line up. Everything here runs left to right.
struct MenuColumns {
  /// A subtitle is set at this fraction of the title's size.
  static let subtitleScale: Double = 0.8

  private let metrics: MenuMetrics
  /// Each of these is 0 if no row has that part.
  private let checkMarks: Double
  private let icons: Double
  private let arrows: Double
  /// Modifiers end at one edge and keys start there, so that both line up whatever their widths. A key on its own
  /// that is wider, such as Space, ends where they do.
  private let keys: Double
  private let shortcuts: Double
  private let titles: Double

  init(_ sections: [MenuSection], metrics: MenuMetrics, measure: (String) -> Double) {
    let items = sections.flatMap { $0.items }
    func widest(_ texts: [String]) -> Double { texts.map(measure).max() ?? 0 }
    self.metrics = metrics
    checkMarks = items.contains { $0.isChecked != nil } ? metrics.iconSize : 0
    icons = items.contains { $0.icon != nil } ? metrics.iconSize * 1.5 : 0
    arrows = items.contains { $0.hasSubmenu } ? metrics.iconSize : 0
    let all = items.compactMap { $0.shortcut }
    keys = widest(all.filter { !$0.modifiers.isEmpty }.map { $0.label })
    let longest = max(keys + widest(all.map { metrics.name(of: $0.modifiers) }), widest(all.map { $0.label }))
    shortcuts = all.isEmpty ? 0 : metrics.padding + longest
    titles = max(
      widest(items.map { $0.title } + sections.compactMap { $0.title }),
      widest(items.compactMap { $0.subtitle }) * Self.subtitleScale)
  }

  /// The width at which nothing is cut short.
  var naturalWidth: Double { 2 * metrics.padding + checkMarks + icons + titles + max(shortcuts, arrows) }

  func row(for item: MenuItem, section: Int, y: Double, width: Double, measure: (String) -> Double) -> MenuRow {
    let extra = item.subtitle == nil ? 0 : metrics.subtitleHeight
    let frame = Rect(x: 0, y: y, width: width, height: metrics.rowHeight + extra)
    let trailing = width - metrics.padding
    let leading = metrics.padding + checkMarks + icons
    // A shortcut gives way to its title.
    let words = max(measure(item.title), measure(item.subtitle ?? "") * Self.subtitleScale)
    let shortcut = leading + words + shortcuts <= trailing + 1e-6 ? item.shortcut : nil
    let text = Rect(
      left: leading, top: y, right: trailing - (item.hasSubmenu ? arrows : shortcut == nil ? 0 : shortcuts),
      bottom: y + metrics.rowHeight)
    // With a subtitle, the two lines sit close together in the middle of the row.
    let titleRoom = text.offsetBy(dx: 0, dy: -extra / 8)
    var row = MenuRow(
      item: item, section: section, leadsBack: false, frame: frame,
      title: MenuLabel(item.title, in: titleRoom, measure: measure))
    row.subtitle = item.subtitle.map { subtitle in
      let room = Rect(x: text.x, y: frame.center.y + extra / 8, width: text.width, height: extra)
      return MenuLabel(subtitle, in: room) { measure($0) * Self.subtitleScale }
    }
    if item.isChecked != nil { row.checkMark = square(at: metrics.padding - metrics.iconSize / 5, in: frame) }
    if item.icon != nil { row.icon = square(at: metrics.padding + checkMarks, in: frame) }
    if item.hasSubmenu {
      row.arrow = square(at: trailing - metrics.iconSize * 0.7, in: frame)
    } else if let shortcut {
      func label(_ text: String, x: Double) -> MenuLabel {
        MenuLabel(text: text, shownText: text, frame: Rect(x: x, y: y, width: measure(text), height: frame.height))
      }
      let names = metrics.name(of: shortcut.modifiers)
      let edge = trailing - max(keys, measure(shortcut.label))
      row.modifiers = label(names, x: edge - measure(names))
      row.key = label(shortcut.label, x: edge)
    }
    row.actions = swipeActionFrames(of: item, in: frame, measure: measure)
    return row
  }

  /// The row that heads `parent`'s submenu.
  func backRow(to parent: MenuItem, width: Double, measure: (String) -> Double) -> MenuRow {
    let frame = Rect(x: 0, y: 0, width: width, height: metrics.rowHeight)
    let room = Rect(
      left: metrics.padding + max(checkMarks + icons, metrics.iconSize), top: 0, right: width - metrics.padding,
      bottom: frame.height)
    var row = MenuRow(
      item: MenuItem(parent.title) {}, section: -1, leadsBack: true, frame: frame,
      title: MenuLabel(parent.title, in: room, measure: measure))
    row.arrow = square(at: metrics.padding - (checkMarks == 0 && icons > 0 ? 0 : metrics.iconSize / 5), in: frame)
    return row
  }

  private func square(at x: Double, in row: Rect) -> Rect {
    Rect(x: x, y: row.center.y - metrics.iconSize / 2, width: metrics.iconSize, height: metrics.iconSize)
  }

  private func swipeActionFrames(of item: MenuItem, in row: Rect, measure: (String) -> Double) -> [Rect] {
    var edge = row.width
    return item.swipeActions.map { action in
      let width = min(measure(action.title) + 2 * metrics.padding, row.width / Double(item.swipeActions.count))
      edge -= width
      return Rect(x: edge, y: row.y, width: width, height: row.height)
    }
  }
}
