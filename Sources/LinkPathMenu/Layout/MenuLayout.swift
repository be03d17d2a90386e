/// The rows of a menu or a submenu, from the top left of its content.
struct MenuLayout {
  private(set) var rows: [MenuRow] = []
  private(set) var headings: [MenuLabel] = []
  private(set) var gaps: [Rect] = []
  private(set) var size: Size
  private(set) var submenus: [MenuItem.ID: MenuLayout] = [:]

  /// The width at which no title is cut short, in the menu or any submenu, since they all share one panel.
  static func naturalWidth(of sections: [MenuSection], metrics: MenuMetrics, measure: (String) -> Double) -> Double {
    let own = max(MenuColumns(sections, metrics: metrics, measure: measure).naturalWidth, metrics.minimumWidth)
    return sections.flatMap { $0.items }.filter { $0.hasSubmenu }.reduce(own) {
      max($0, naturalWidth(of: $1.submenu, metrics: metrics, measure: measure))
    }
  }

  /// - Parameter parent: The item whose submenu this is.
  init(
    _ sections: [MenuSection], under parent: MenuItem? = nil, width: Double, metrics: MenuMetrics, isMirrored: Bool,
    measure: (String) -> Double
  ) {
    let columns = MenuColumns(sections, metrics: metrics, measure: measure)
    size = Size(width: width, height: 0)
    if let parent { append(columns.backRow(to: parent, width: width, measure: measure)) }
    for (index, section) in sections.enumerated() where !section.items.isEmpty {
      if size.height > 0 { gaps.append(takeBand(height: metrics.sectionGap)) }
      if let heading = section.title {
        let room = takeBand(height: metrics.headingHeight).outsetBy(dx: -metrics.padding, dy: 0)
        headings.append(MenuLabel(heading, in: room, measure: measure))
      }
      for item in section.items {
        append(columns.row(for: item, section: index, y: size.height, width: width, measure: measure))
        guard item.hasSubmenu else { continue }
        submenus[item.id] = MenuLayout(
          item.submenu, under: item, width: width, metrics: metrics, isMirrored: isMirrored, measure: measure)
      }
    }
    if isMirrored { mirror() }
  }

  /// The rows among which `row` can be dragged.
  func reorderRange(around row: Int) -> ClosedRange<Int> {
    func belongs(_ index: Int) -> Bool {
      rows.indices.contains(index) && rows[index].item.allowsReordering && rows[index].section == rows[row].section
    }
    var first = row
    var last = row
    while belongs(first - 1) { first -= 1 }
    while belongs(last + 1) { last += 1 }
    return first...last
  }

  /// Exchanges a row with the one below it, which may be of another height.
  mutating func swapWithNext(_ index: Int) {
    let upper = rows[index]
    let lower = rows[index + 1]
    rows[index] = lower.offsetBy(dx: 0, dy: -upper.frame.height)
    rows[index + 1] = upper.offsetBy(dx: 0, dy: lower.frame.height)
  }

  private mutating func append(_ row: MenuRow) {
    rows.append(row)
    size.height += row.frame.height
  }

  private mutating func takeBand(height: Double) -> Rect {
    defer { size.height += height }
    return Rect(x: 0, y: size.height, width: size.width, height: height)
  }

  private mutating func mirror() {
    let width = size.width
    rows = rows.map { row in row.moved { $0.mirrored(inWidth: width) } }
    for index in headings.indices { headings[index].frame = headings[index].frame.mirrored(inWidth: width) }
  }
}
