/// One opening of a menu, from its rise to its return.
struct MenuSession {
  /// Something that can be highlighted and picked.
  enum Choice: Equatable {
    case row(Int)
    case secondary(Int)
    case swipeAction(row: Int, Int)
  }

  /// What the pointer that is down is doing.
  enum Drag {
    /// The press that opened the menu, which picks nothing until it has moved.
    case opening(origin: Point)
    /// A new press in the menu, which may yet scroll, swipe, reorder or select.
    case undecided(origin: Point, start: Double)
    case selecting
    case scrolling(origin: Point, offset: Double)
    case swiping(row: Int, origin: Point, reveal: Double)
    case reordering(row: Int, from: Int, grip: Double)
    case movingPreview(origin: Point, hasMoved: Bool)
  }

  var presentation: MenuPresentation
  private(set) var phase: MenuInteraction.Phase = .open
  var drag: Drag?
  var pointer: Point = .zero
  private(set) var highlighted: Choice?
  private(set) var flashStart: Double = 0
  var scrollOffset: Double = 0

  /// How much larger than its link the bubble was when the menu opened.
  let growth: Double
  private(set) var openness: Spring = Spring(at: 0, period: 0.38, damping: 0.78)
  /// How open it was when it began to close.
  private(set) var closedFrom: Double?
  private(set) var secondaryOpenness: [Spring]
  private(set) var secondaryLifts: [Spring]
  /// How far each row is from its place, after a reorder, and how far a swipe has moved it.
  var rowShifts: [Spring]
  var rowReveals: [Spring]
  var previewShift: (x: Spring, y: Spring) = (
    Spring(at: 0, period: 0.35, damping: 0.8), Spring(at: 0, period: 0.35, damping: 0.8)
  )

  init(_ presentation: MenuPresentation, heldAt origin: Point?, growth: Double, at time: Double) {
    (self.presentation, self.growth) = (presentation, growth)
    (drag, pointer) = (origin.map(Drag.opening), origin ?? .zero)
    rowShifts = presentation.layout.rows.map { _ in Spring(at: 0, period: 0.25) }
    rowReveals = rowShifts
    secondaryLifts = presentation.secondaryItems.map { _ in Spring(at: 0, period: 0.22, damping: 0.6) }
    // Those that travel further take longer, so that the row unfolds.
    secondaryOpenness = presentation.secondaryItems.indices.map {
      Spring(at: 0, period: 0.32 + 0.025 * Double(min($0, 8)), damping: 0.68)
    }
    moveEverything(to: 1, at: time)
  }

  var rows: [MenuLayout.Row] { presentation.layout.rows }
  var menuFrame: Rect { presentation.placement.menu }

  func item(_ choice: Choice) -> MenuItem {
    switch choice {
    case .row(let row): rows[row].item
    case .secondary(let index): presentation.secondaryItems[index]
    case .swipeAction(let row, let index): rows[row].item.swipeActions[index]
    }
  }

  func isChanging(at time: Double) -> Bool {
    let springs =
      [openness, previewShift.x, previewShift.y] + secondaryOpenness + secondaryLifts + rowShifts + rowReveals
    return phase != .open || drag != nil || springs.contains { time < $0.end }
  }

  func hasEnded(at time: Double) -> Bool { phase == .closing && time >= openness.end }

  mutating func advance(to time: Double, elapsed: Double, gesture: MenuGesture) -> [MenuEffect] {
    if phase == .flashing, time >= flashStart + gesture.flashDuration {
      return close(at: flashStart + gesture.flashDuration)
    }
    return phase == .open ? advanceDrag(to: time, elapsed: elapsed, gesture: gesture) : []
  }

  mutating func handle(_ event: MenuEvent, at time: Double, gesture: MenuGesture) -> [MenuEffect] {
    if case .close = event { return close(at: time) }
    guard phase == .open else { return [] }
    switch event {
    case .secondaryPress(let point, _) where presentation.placement.preview.contains(point): return []
    case .press(let point, _), .secondaryPress(let point, _): return press(at: point, time: time)
    case .move(let point, _): return move(to: point, time: time, gesture: gesture)
    case .release(let point): return move(to: point, time: time, gesture: gesture) + release(time: time)
    case .key(let key): return handle(key, time: time)
    case .scroll(let distance) where distance.isFinite:
      scroll(to: scrollOffset + distance)
      if case .undecided = drag { drag = .selecting }
      return drag == nil ? highlight(nil, at: time) : move(to: pointer, time: time, gesture: gesture)
    default: return []
    }
  }

  mutating func scroll(to offset: Double) { scrollOffset = offset.clamped(0, presentation.scrollRange) }

  /// A disabled item takes no highlight.
  mutating func highlight(_ candidate: Choice?, at time: Double) -> [MenuEffect] {
    let choice = candidate.flatMap { item($0).isEnabled ? $0 : nil }
    guard choice != highlighted else { return [] }
    highlighted = choice
    for index in secondaryLifts.indices {
      secondaryLifts[index].move(to: choice == .secondary(index) ? 1 : 0, at: time)
    }
    return choice == nil ? [] : [.haptic(.light)]
  }

  mutating func pickHighlighted(at time: Double) {
    guard highlighted != nil else { return }
    (phase, flashStart, drag) = (.flashing, time, nil)
  }

  /// Closes, and runs the item that was picked, if any.
  mutating func close(at time: Double) -> [MenuEffect] {
    let picked = phase == .flashing ? highlighted.map(item) : nil
    return beginClosing(at: time) + (picked.map { [.perform($0)] } ?? [])
  }

  mutating func beginClosing(at time: Double) -> [MenuEffect] {
    guard phase != .closing else { return [] }
    let reorder = endReordering(at: time)
    (phase, drag, closedFrom) = (.closing, nil, openness.value(at: time))
    moveEverything(to: 0, at: time)
    releasePreview(at: time)
    return reorder + presentation.accessories.indices.map(MenuEffect.accessoryHidden)
  }

  mutating func releasePreview(at time: Double) {
    previewShift.x.move(to: 0, at: time)
    previewShift.y.move(to: 0, at: time)
  }

  private mutating func moveEverything(to target: Double, at time: Double) {
    openness.move(to: target, at: time)
    for index in secondaryOpenness.indices { secondaryOpenness[index].move(to: target, at: time) }
  }
}
