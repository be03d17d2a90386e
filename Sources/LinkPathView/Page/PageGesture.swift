/// The presses that no link or menu has taken: they select text, scroll the page, and tap spoilers and tokens.
struct PageGesture {
  /// What a press has come to when it ends.
  enum Outcome {
    case tap(PageTarget)
    /// A finger has selected text, and has no other way to its menu.
    case selectedByTouch
  }

  private enum Kind {
    case undecided
    case selecting
    case scrolling(from: Double)
  }

  private struct Press {
    let pointer: ViewPointer
    /// In the view, and on the page.
    let origin: Point
    let pageOrigin: Point
    let start: Double
    var target: PageTarget?
    var kind: Kind = .undecided
    var trail: PointerTrail = PointerTrail()
  }

  /// Clicks that follow one another this soon are a double or triple click.
  private static let clickInterval: Double = 0.4
  /// A mouse is steadier than a finger, so it starts to select sooner.
  private static let mouseMovement: Double = 3
  /// How many points a second the page scrolls for each point that a selecting drag lies past its edge.
  private static let edgeScrollRate: Double = 12

  var scroll: ScrollPosition = ScrollPosition(range: 0)
  var selection: PageSelection?
  private var press: Press?
  private var lastClick: (point: Point, time: Double, count: Int)?

  /// The pointer that is down, if any.
  var pointer: ViewPointer? { press?.pointer }
  /// What it would tap.
  var target: PageTarget? { press?.target }
  var isSelecting: Bool { if case .selecting = press?.kind { true } else { false } }

  func isChanging(at time: Double) -> Bool { press != nil || scroll.isCoasting(at: time) }

  func pagePoint(_ point: Point, at time: Double) -> Point { Point(x: point.x, y: point.y + scroll.offset(at: time)) }

  mutating func begin(at point: Point, with pointer: ViewPointer, target: PageTarget?, on page: Page, time: Double) {
    let wasCoasting = scroll.isCoasting(at: time)
    scroll.jump(to: scroll.offset(at: time))
    var press = Press(
      pointer: pointer, origin: point, pageOrigin: pagePoint(point, at: time), start: time, target: target)
    press.trail.add(point, at: time)
    if wasCoasting, pointer != .mouse { press.kind = .scrolling(from: scroll.offset(at: time)) }
    if pointer == .mouse {
      let count = countClick(at: point, time: time)
      selection =
        count > 1 && target == nil
        ? PageSelection(at: press.pageOrigin, by: count == 2 ? .word : .paragraph, on: page) : nil
      if selection != nil { press.kind = .selecting }
    }
    self.press = press
  }

  mutating func move(to point: Point, on page: Page, time: Double, gesture: MenuGesture) {
    guard var press else { return }
    press.trail.add(point, at: time)
    let isMouse = press.pointer == .mouse
    if case .undecided = press.kind,
      point.distance(to: press.origin) > (isMouse ? Self.mouseMovement : gesture.allowedMovement)
    {
      press.kind = isMouse ? .selecting : .scrolling(from: scroll.offset(at: time))
      if isMouse { selection = PageSelection(at: press.pageOrigin, by: .grapheme, on: page) }
    }
    switch press.kind {
    case .undecided: break
    case .selecting:
      let reached = pagePoint(point, at: time)
      selection?.extend(to: reached, on: page)
    case .scrolling(let offset): scroll.jump(to: offset + press.origin.y - point.y)
    }
    self.press = press
  }

  mutating func end(time: Double, gesture: MenuGesture) -> Outcome? {
    guard let ended = press else { return nil }
    press = nil
    switch ended.kind {
    case .undecided:
      selection = nil
      return ended.target.map(Outcome.tap)
    case .selecting: return ended.pointer == .mouse ? nil : .selectedByTouch
    case .scrolling:
      if !gesture.reducesMotion { scroll.coast(speed: -ended.trail.velocity.y, at: time) }
      return nil
    }
  }

  mutating func forgetTarget() { press?.target = nil }

  mutating func cancel() { press = nil }

  /// A finger that rests on a word selects it, and a selecting drag past the view's edge scrolls.
  ///
  /// - Returns: Whether a word was selected just now.
  mutating func advance(to time: Double, elapsed: Double, viewHeight: Double, on page: Page, gesture: MenuGesture)
    -> Bool
  {
    guard let held = press else { return false }
    switch held.kind {
    case .undecided where held.pointer != .mouse && held.target == nil:
      guard time - held.start >= gesture.holdDuration, page.isOverText(held.pageOrigin) else { return false }
      selection = PageSelection(at: held.pageOrigin, by: .word, on: page)
      press?.kind = .selecting
      return true
    case .selecting:
      let point = held.trail.point
      let beyond = point.y - point.y.clamped(0, viewHeight)
      guard beyond != 0 else { return false }
      scroll.jump(to: scroll.offset(at: time) + beyond * Self.edgeScrollRate * elapsed)
      move(to: point, on: page, time: time, gesture: gesture)
      return false
    default: return false
    }
  }

  private mutating func countClick(at point: Point, time: Double) -> Int {
    var count = 1
    if let last = lastClick, time - last.time < Self.clickInterval, point.distance(to: last.point) <= Self.mouseMovement
    {
      count = last.count + 1
    }
    lastClick = (point, time, count)
    return count
  }
}
