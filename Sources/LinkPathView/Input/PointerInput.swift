/// Sends what a mouse or a finger does first to the menus, and then to the page if they have no use for it.
final class PointerInput {
  private let window: PageWindow
  private let menus: MenuController
  private let pageGesture: PageGesture
  private let outbox: Outbox
  /// The press that a link has taken, which goes to the page if it turns into a drag.
  private var linkPress: (point: Point, pointer: ViewPointer)?
  /// Where the mouse hovers.
  private var mouse: Point?

  init(menus: MenuController) {
    self.menus = menus
    (window, pageGesture, outbox) = (menus.window, menus.pageGesture, menus.outbox)
  }

  /// Whether nothing is pressed, and no menu shows.
  var isIdle: Bool { pageGesture.pointer == nil && menus.phase == .idle }

  /// Call when the page has moved under a mouse that rests.
  func hoverAgain() { if let mouse, isIdle { move(to: mouse, with: .mouse) } }

  func leave() {
    mouse = nil
    if menus.phase == .idle { menus.send(.close) }
  }

  func cancel() {
    pageGesture.cancel()
    linkPress = nil
    menus.send(.cancel)
  }

  func wheel(by distance: Double, at point: Point) {
    guard menus.send(.wheel(distance, at: point)) else { return }
    pageGesture.stopCoasting()
    if !window.viewport.scroll(by: distance) { outbox.add(.passThrough) }
  }

  func wheel(sidewaysBy distance: Double, at point: Point) {
    guard menus.phase == .idle else { return }
    if window.wideBlock(at: point).map({ window.scroll($0, by: distance) }) != true { outbox.add(.passThrough) }
  }

  func press(at point: Point, with pointer: ViewPointer) {
    guard pageGesture.pointer ?? pointer == pointer, point.isFinite else { return }
    if menus.layer.isOpen, menus.caution.hasJustShownCard(at: menus.now) { return }
    // A press on a page that is blurred touches nothing on it.
    let isBlind = menus.layer.hidesPage || pointer != .mouse && pageGesture.claimsFinger(at: point)
    var target =
      isBlind ? nil : window.target(at: point, with: pointer) ?? (pointer == .mouse ? nil : message(at: point))
    if target?.isLink == true || target?.isEmbed == true, menus.caution.hasJustRevealed(at: menus.now) { target = nil }
    // A finger that stays on a photo or a quote lifts its message.
    let isOnEmbed = target.map { $0.isEmbed && !$0.isLink && !$0.isCover } == true
    let held = isOnEmbed && pointer != .mouse ? message(at: point) : nil
    if menus.phase != .pressing { menus.tappedInMessage = held == nil ? nil : target }
    let accessoryAction = menus.layer.accessoryAction(at: point, time: menus.now)
    // Its last release has been lost.
    if pageGesture.pointer == pointer { pageGesture.cancel() }
    mouse = pointer == .mouse ? point : nil
    // Handles that this press brings out are not its to take.
    defer { pageGesture.isTouched = pointer != .mouse }
    if !menus.layer.isOpen { window.viewport.hold(at: point) }
    guard menus.send(.press(point, link: window.menuLink(for: held ?? target)), from: pointer) else {
      guard menus.phase == .pressing else { return }
      linkPress = linkPress ?? (point, pointer)
      return pageGesture.stopCoasting()
    }
    if let accessoryAction { return accessoryAction() }
    if !menus.layer.isOpen { pageGesture.begin(at: point, with: pointer, target: target, time: menus.now) }
  }

  func secondaryPress(at point: Point) {
    guard point.isFinite else { return }
    let selection = window.menuLink(for: pageGesture.selection?.target(near: point, in: window))
    let pressed =
      window.menuLink(for: window.target(at: point, with: .mouse))
      ?? (selection?.outline?.contains(point) == true ? selection : window.menuLink(for: message(at: point)))
    if !menus.layer.isOpen { window.viewport.hold(at: point) }
    if menus.send(.secondaryPress(point, link: pressed)) { outbox.add(.passThrough) }
  }

  func move(to point: Point, with pointer: ViewPointer) {
    guard point.isFinite else { return }
    // Toolkits repeat the mouse's place when their widgets change, which must not undo what the keyboard has chosen.
    if pointer == .mouse, point == mouse, menus.layer.isOpen { return }
    if pointer == .mouse { mouse = point }
    if pageGesture.pointer == nil {
      let hovered = pointer == .mouse && !menus.layer.isOpen ? window.target(at: point, with: pointer) : nil
      if menus.send(.move(point, link: window.menuLink(for: hovered)), from: pointer), let held = linkPress {
        pageGesture.begin(at: held.point, with: held.pointer, target: nil, time: menus.now)
      }
      if pointer == .mouse { outbox.note(cursor: cursor(at: point, over: hovered)) }
    }
    if pageGesture.pointer == pointer { pageGesture.move(to: point, time: menus.now, gesture: menus.gesture) }
  }

  func release(at point: Point, with pointer: ViewPointer) {
    if linkPress?.pointer == pointer { linkPress = nil }
    guard pageGesture.pointer == pointer else { return _ = menus.send(.release(point), from: pointer) }
    move(to: point, with: pointer)
    if pageGesture.isSelecting { window.viewport.stayIfBehind() }
    switch pageGesture.end(time: menus.now, gesture: menus.gesture) {
    case .tap(let target):
      if target.isCover { menus.caution.noteReveal(at: menus.now) }
      menus.activate(target)
    case .selectedByTouch(let end): menus.openMenu(for: pageGesture.selection?.target(near: end, in: window))
    case nil: break
    }
  }

  private func cursor(at point: Point, over target: PageTarget?) -> ViewCursor {
    if pageGesture.isSelecting { return .text }
    if target != nil { return .hand }
    return !menus.layer.isOpen && window.isOverText(point) && window.scroller(withBarAt: point) == nil ? .text : .arrow
  }

  /// The whole text at a point, if the host has asked for those to lift.
  private func message(at point: Point) -> PageTarget? {
    menus.sources.hasMessageMenus ? window.message(at: point) : nil
  }
}

extension Point {
  fileprivate var isFinite: Bool { x.isFinite && y.isFinite }
}
