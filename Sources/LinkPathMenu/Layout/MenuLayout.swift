/// The rows of a menu, from the top left of its content.
struct MenuLayout {
  struct Row {
    var item: MenuItem
    let section: Int
    var frame: Rect
    var title: MenuLabel
    var modifiers: MenuLabel?
    var key: MenuLabel?
    /// Where the swipe actions lie when they are all revealed.
    var actions: [Rect] = []

    var swipeWidth: Double { actions.reduce(0) { $0 + $1.width } }

    func offsetBy(dx: Double, dy: Double) -> Row {
      Row(
        item: item, section: section, frame: frame.offsetBy(dx: dx, dy: dy), title: title.offsetBy(dx: dx, dy: dy),
        modifiers: modifiers?.offsetBy(dx: dx, dy: dy), key: key?.offsetBy(dx: dx, dy: dy),
        actions: actions.map { $0.offsetBy(dx: dx, dy: dy) })
    }
  }

  var rows: [Row] = []
  private(set) var headings: [MenuLabel] = []
  private(set) var gaps: [Rect] = []
  private(set) var size: Size

  /// Modifiers end at one edge and keys start at the next, so that both line up whatever their widths.
  init(
    _ sections: [MenuSection], metrics: MenuMetrics, widestAllowed: Double, isMirrored: Bool,
    measure: (String) -> Double
  ) {
    let (items, padding) = (sections.flatMap(\.items), metrics.padding)
    func widest(_ texts: [String]) -> Double { texts.map(measure).max() ?? 0 }
    let keys = widest(items.compactMap(\.shortcut?.key))
    let shortcuts = keys == 0 ? 0 : padding + keys + widest(items.compactMap(\.shortcut?.modifiers).map(metrics.name))
    let titles = widest(items.map(\.title) + sections.compactMap(\.title))
    let width = min(max(titles + shortcuts + 2 * padding, metrics.minimumWidth), widestAllowed)
    var y = 0.0
    func box(x: Double, width boxWidth: Double, height: Double = metrics.rowHeight) -> Rect {
      let frame = Rect(x: x, y: y, width: max(boxWidth, 0), height: height)
      return isMirrored ? frame.mirrored(inWidth: width) : frame
    }
    func title(_ text: String, height: Double) -> MenuLabel {
      MenuLabel(
        text: text, frame: box(x: padding, width: min(measure(text), width - 2 * padding - shortcuts), height: height))
    }

    for (index, section) in sections.enumerated() where !section.items.isEmpty {
      if y > 0 {
        gaps.append(box(x: 0, width: width, height: metrics.sectionGap))
        y += metrics.sectionGap
      }
      if let heading = section.title {
        headings.append(title(heading, height: metrics.headingHeight))
        y += metrics.headingHeight
      }
      for item in section.items {
        var row = Row(
          item: item, section: index, frame: box(x: 0, width: width),
          title: title(item.title, height: metrics.rowHeight))
        if let shortcut = item.shortcut {
          let (edge, names) = (width - padding - keys, metrics.name(of: shortcut.modifiers))
          row.modifiers = MenuLabel(text: names, frame: box(x: edge - measure(names), width: measure(names)))
          row.key = MenuLabel(text: shortcut.key, frame: box(x: edge, width: measure(shortcut.key)))
        }
        var edge = width
        for action in item.swipeActions {
          let actionWidth = min(measure(action.title) + 2 * padding, width / Double(item.swipeActions.count))
          edge -= actionWidth
          row.actions.append(box(x: edge, width: actionWidth))
        }
        rows.append(row)
        y += metrics.rowHeight
      }
    }
    size = Size(width: width, height: y)
  }

  /// The rows among which `row` can be dragged.
  func reorderRange(around row: Int) -> ClosedRange<Int> {
    func belongs(_ index: Int) -> Bool {
      rows.indices.contains(index) && rows[index].item.allowsReordering && rows[index].section == rows[row].section
    }
    var (first, last) = (row, row)
    while belongs(first - 1) { first -= 1 }
    while belongs(last + 1) { last += 1 }
    return first...last
  }

  mutating func swapRows(_ first: Int, _ second: Int) {
    let distance = rows[second].frame.y - rows[first].frame.y
    (rows[first], rows[second]) = (
      rows[second].offsetBy(dx: 0, dy: -distance), rows[first].offsetBy(dx: 0, dy: distance)
    )
  }
}
