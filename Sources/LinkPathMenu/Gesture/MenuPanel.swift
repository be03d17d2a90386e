/// The rows of one level of an open menu, as they are scrolled, swiped and reordered.
struct MenuPanel {
  /// Where it lies on the screen.
  var frame: Rect
  private(set) var layout: MenuLayout
  var scroll: ScrollPosition
  private let metrics: MenuMetrics
  /// +1 if swipe actions lie at the right, and -1 at the left.
  let trailingSign: Double
  /// How far each row is from its place, after a reorder.
  private var shifts: [Spring]
  /// How far a swipe has moved each row.
  private var reveals: [Spring]

  init(_ layout: MenuLayout, frame: Rect, of presentation: MenuPresentation) {
    self.frame = frame
    self.layout = layout
    scroll = ScrollPosition(range: max(layout.size.height - frame.height, 0))
    metrics = presentation.metrics
    trailingSign = presentation.isMirrored ? -1 : 1
    shifts = layout.rows.map { _ in Spring(at: 0, period: 0.25) }
    reveals = shifts
  }

  var rows: [MenuRow] { layout.rows }
  var showsSwipeActions: Bool { reveals.contains { $0.target > 0 } }

  func isChanging(at time: Double) -> Bool {
    scroll.isCoasting(at: time) || (shifts + reveals).contains { time < $0.end }
  }

  // MARK: What lies where

  func contentY(of point: Point, at time: Double) -> Double { point.y - frame.y + scroll.offset(at: time) }

  func row(at point: Point, time: Double) -> Int? {
    let y = contentY(of: point, at: time)
    return frame.contains(point) ? rows.firstIndex { $0.frame.y <= y && y < $0.frame.maxY } : nil
  }

  func choice(at point: Point, time: Double) -> MenuChoice? {
    guard let row = row(at: point, time: time) else { return nil }
    let inside = Point(x: point.x - frame.x, y: contentY(of: point, at: time))
    let action = reveals[row].target > 0 ? rows[row].actions.firstIndex { $0.contains(inside) } : nil
    return action.map { .swipeAction(row: row, $0) } ?? .row(row)
  }

  // MARK: Scrolling

  /// Scrolls a row clear of the fades.
  mutating func reveal(row: Int, at time: Double) {
    let shown = rows[row].frame
    let margin = ((frame.height - shown.height) / 2).clamped(0, metrics.fadeHeight)
    scroll.jump(to: scroll.offset(at: time).clamped(shown.maxY + margin - frame.height, shown.y - margin))
  }

  /// Scrolls by `distance` if `point` rests at a cut edge, and says whether anything moved.
  mutating func scrollAtEdge(under point: Point, by distance: Double, at time: Double) -> Bool {
    let zone = min(metrics.fadeHeight, frame.height / 3)
    guard frame.outsetBy(dx: 0, dy: zone).contains(point) else { return false }
    let direction: Double = point.y < frame.y + zone ? -1 : point.y > frame.maxY - zone ? 1 : 0
    let before = scroll.offset(at: time)
    scroll.jump(to: before + direction * distance)
    return scroll.offset(at: time) != before
  }

  // MARK: Swiping

  func swipeDistance(of row: Int, at time: Double) -> Double { reveals[row].value(at: time) }

  mutating func swipe(_ row: Int, to distance: Double) {
    reveals[row].jump(to: distance.clamped(0, rows[row].swipeWidth))
  }

  /// Lets a swiped row settle at the nearer of its ends.
  mutating func endSwipe(of row: Int, at time: Double) {
    let width = rows[row].swipeWidth
    reveals[row].move(to: reveals[row].target > width / 2 ? width : 0, at: time)
  }

  mutating func hideSwipeActions(except kept: Int? = nil, at time: Double) {
    for row in rows.indices where row != kept { reveals[row].move(to: 0, at: time) }
  }

  // MARK: Reordering

  /// Moves a held row's top to `wanted`, and gives its new index. Each neighbour that it passes slides into its place.
  mutating func drag(row held: Int, toTop wanted: Double, at time: Double) -> Int {
    let range = layout.reorderRange(around: held)
    let height = rows[held].frame.height
    let top = wanted.clamped(rows[range.lowerBound].frame.y, rows[range.upperBound].frame.maxY - height)
    var row = held
    while true {
      let step = top > rows[row].frame.y ? 1 : -1
      guard range.contains(row + step), abs(top - rows[row].frame.y) > rows[row + step].frame.height / 2 + 1e-9 else {
        break
      }
      layout.swapWithNext(min(row, row + step))
      shifts[row].jump(to: shifts[row + step].value(at: time) + Double(step) * height)
      shifts[row].move(to: 0, at: time)
      row += step
    }
    shifts[row].jump(to: top - rows[row].frame.y)
    return row
  }

  mutating func drop(row: Int, at time: Double) { shifts[row].move(to: 0, at: time) }

  // MARK: Drawing

  /// From the content's coordinates to the screen's.
  func contentOrigin(at time: Double) -> Point { Point(x: frame.x, y: frame.y - scroll.offset(at: time)) }

  func fades(at time: Double) -> Insets {
    let offset = scroll.offset(at: time)
    return Insets(top: min(offset, metrics.fadeHeight), bottom: min(scroll.range - offset, metrics.fadeHeight))
  }

  func shownRows(at time: Double, lit: MenuChoice?, lifted: Int?) -> [MenuFrame.Row] {
    let origin = contentOrigin(at: time)
    return rows.indices.compactMap { index in
      let dy = origin.y + shifts[index].value(at: time)
      guard rows[index].frame.offsetBy(dx: origin.x, dy: dy).intersection(frame) != nil else { return nil }
      let placed = rows[index].offsetBy(dx: origin.x, dy: dy)
      let row = placed.offsetBy(dx: -trailingSign * max(reveals[index].value(at: time), 0), dy: 0)
      return MenuFrame.Row(
        item: row.item, frame: row.frame, title: row.title, modifiers: row.modifiers, key: row.key,
        subtitle: row.subtitle, checkMark: row.checkMark, icon: row.icon, arrow: row.arrow, leadsBack: row.leadsBack,
        isHighlighted: lit == .row(index), isLifted: lifted == index,
        swipeActions: swipeActions(of: placed, index: index, uncoveredBy: row.frame, lit: lit))
    }
  }

  private func swipeActions(of row: MenuRow, index: Int, uncoveredBy moved: Rect, lit: MenuChoice?) -> [MenuFrame
    .Button]
  {
    let (left, right) = trailingSign < 0 ? (row.frame.x, moved.x) : (moved.maxX, row.frame.maxX)
    let uncovered = Rect(left: left, top: row.frame.y, right: right, bottom: row.frame.maxY)
    return row.actions.enumerated().compactMap { position, frame in
      frame.intersection(uncovered).map {
        MenuFrame.Button(
          item: row.item.swipeActions[position],
          layer: MenuFrame.Layer(frame: $0, transform: Transform2D(), opacity: 1),
          isHighlighted: lit == .swipeAction(row: index, position))
      }
    }
  }
}
