extension MenuSession {
  /// However far a preview is dragged, it moves less than this.
  private static let previewTravel: Double = 60

  /// +1 if swipe actions lie at the right, and -1 at the left.
  var trailingSign: Double { presentation.isMirrored ? -1 : 1 }

  mutating func press(at point: Point, time: Double) -> [MenuEffect] {
    var effects = endReordering(at: time)
    releasePreview(at: time)
    (pointer, drag) = (point, nil)
    let choice = choice(at: point)
    if case .swipeAction = choice {
      drag = .selecting
    } else if menuFrame.contains(point) {
      drag = .undecided(origin: point, start: time)
    } else if choice != nil {
      drag = .selecting
    } else if presentation.placement.preview.contains(point) {
      drag = .movingPreview(origin: point, hasMoved: false)
    } else {
      // A press on an accessory is the host's, and leaves the menu open.
      if !presentation.placement.accessories.contains(where: { $0.contains(point) }) { effects += close(at: time) }
      return effects + [.passThrough]
    }
    return effects + highlight(choice, at: time)
  }

  mutating func move(to point: Point, time: Double, gesture: MenuGesture) -> [MenuEffect] {
    guard point.x.isFinite, point.y.isFinite else { return [] }
    pointer = point
    switch drag {
    case .opening(let origin):
      guard point.distance(to: origin) > gesture.allowedMovement else { return [] }
      drag = .selecting
    case .undecided(let origin, _):
      guard point.distance(to: origin) > gesture.allowedMovement else { return [] }
      drag = quickDrag(from: origin, time: time)
    default: break
    }

    switch drag {
    case .scrolling(let origin, let offset): scroll(to: offset + origin.y - point.y)
    case .swiping(let row, let origin, let reveal):
      rowReveals[row].jump(to: (reveal + (origin.x - point.x) * trailingSign).clamped(0, rows[row].swipeWidth))
    case .reordering: return reorder(time: time)
    case .movingPreview(let origin, let hasMoved):
      let distance = point.distance(to: origin)
      guard hasMoved || distance > gesture.allowedMovement else { break }
      drag = .movingPreview(origin: origin, hasMoved: true)
      let give = Self.previewTravel / (distance + 2 * Self.previewTravel)
      previewShift.x.jump(to: (point.x - origin.x) * give)
      previewShift.y.jump(to: (point.y - origin.y) * give)
    default: return highlight(choice(at: point), at: time)
    }
    return highlight(nil, at: time)
  }

  mutating func release(time: Double) -> [MenuEffect] {
    defer { drag = nil }
    switch drag {
    case .undecided where rowReveals.contains { $0.target > 0 }:
      hideSwipeActions(at: time)
      return highlight(nil, at: time)
    case .undecided, .selecting: pickHighlighted(at: time)
    case .swiping(let row, _, _):
      let width = rows[row].swipeWidth
      rowReveals[row].move(to: rowReveals[row].target > width / 2 ? width : 0, at: time)
    case .reordering(let row, let from, _):
      let wasOnlyHeld = row == from && highlighted != nil
      let effects = endReordering(at: time)
      if wasOnlyHeld { pickHighlighted(at: time) }
      return effects
    case .movingPreview(_, hasMoved: false): return close(at: time) + [.activate(presentation.link)]
    case .movingPreview: releasePreview(at: time)
    case .opening, .scrolling, nil: break
    }
    return []
  }

  /// A press that rests becomes a selection or a reorder, and either scrolls the menu while it rests at a cut edge.
  mutating func advanceDrag(to time: Double, elapsed: Double, gesture: MenuGesture) -> [MenuEffect] {
    var elapsed = elapsed
    if case .undecided(let origin, let start) = drag, time - start >= gesture.selectionDelay {
      elapsed = min(elapsed, time - start - gesture.selectionDelay)
      drag = .selecting
      if let row = row(at: origin), rows[row].item.allowsReordering {
        hideSwipeActions(at: time)
        drag = .reordering(row: row, from: row, grip: contentY(of: origin) - rows[row].frame.y)
      }
    }
    switch drag {
    case .selecting, .reordering:
      let zone = min(presentation.metrics.fadeHeight, menuFrame.height / 3)
      guard menuFrame.outsetBy(dx: 0, dy: zone).contains(pointer) else { return [] }
      let direction: Double = pointer.y < menuFrame.y + zone ? -1 : pointer.y > menuFrame.maxY - zone ? 1 : 0
      let before = scrollOffset
      scroll(to: scrollOffset + direction * gesture.scrollSpeed * elapsed)
      return scrollOffset == before ? [] : move(to: pointer, time: time, gesture: gesture)
    default: return []
    }
  }

  private mutating func quickDrag(from origin: Point, time: Double) -> Drag {
    let isSideways = abs(pointer.x - origin.x) > abs(pointer.y - origin.y)
    let swiped = row(at: origin).flatMap { isSideways && !rows[$0].actions.isEmpty ? $0 : nil }
    hideSwipeActions(except: swiped, at: time)
    if let swiped { return .swiping(row: swiped, origin: origin, reveal: rowReveals[swiped].value(at: time)) }
    return presentation.scrollRange > 0 ? .scrolling(origin: origin, offset: scrollOffset) : .selecting
  }

  private mutating func hideSwipeActions(except kept: Int? = nil, at time: Double) {
    for row in rows.indices where row != kept { rowReveals[row].move(to: 0, at: time) }
  }

  func contentY(of point: Point) -> Double { point.y - menuFrame.y + scrollOffset }

  private func row(at point: Point) -> Int? {
    guard menuFrame.contains(point), case let y = contentY(of: point) else { return nil }
    return rows.firstIndex { $0.frame.y <= y && y < $0.frame.maxY }
  }

  private func choice(at point: Point) -> Choice? {
    if let bar = presentation.secondaryBar, bar.contains(point) {
      return presentation.secondaryItems.indices.first { presentation.secondaryFrame($0, in: bar).contains(point) }.map(
        Choice.secondary)
    }
    guard let row = row(at: point) else { return nil }
    let inside = Point(x: point.x - menuFrame.x, y: contentY(of: point))
    let action = rowReveals[row].target > 0 ? rows[row].actions.firstIndex { $0.contains(inside) } : nil
    return action.map { .swipeAction(row: row, $0) } ?? .row(row)
  }
}
