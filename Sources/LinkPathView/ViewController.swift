/// Sends each of a view's events first to the menus, and then to the page if they have no use for it.
final class ViewController {
  private static let lineDistance: Double = 40

  var screen: MenuScreen {
    didSet { if screen != oldValue { pageChanged(with: .cancel) } }
  }
  var style: ViewStyle = ViewStyle() {
    didSet { painter.forgetPage() }
  }
  var sources: MenuSources = MenuSources()
  var menus: MenuLayer = MenuLayer()
  var caution: Caution = Caution()

  private let painter: ViewPainter
  private var page: Page = Page()
  private var pageGesture: PageGesture = PageGesture()
  private var focused: PageTarget?
  /// The press that a link has taken, which goes to the page if it turns into a drag.
  private var linkPress: (point: Point, pointer: ViewPointer)?
  private var cursor: ViewCursor = .arrow
  private var requests: [ViewRequest] = []
  private var now: Double = 0
  private var hasStarted: Bool = false

  init(engine: LayoutEngine, screen: MenuScreen) {
    self.screen = screen
    painter = ViewPainter(engine: engine)
  }

  var scrollOffset: Double { pageGesture.scroll.offset(at: now) }
  var needsFrames: Bool { menus.isChanging(at: now) || pageGesture.isChanging(at: now) }
  var selectedText: String { pageGesture.selection?.text(on: page) ?? "" }
  private var gesture: MenuGesture { menus.interaction.gesture }
  private var window: PageWindow { window(at: now) }

  private func window(at time: Double) -> PageWindow {
    PageWindow(page: page, scrollOffset: pageGesture.scroll.offset(at: time), size: screen.size, style: style)
  }

  /// Moves the clock on, does `work`, and gives the requests that came of it.
  func answer(at time: Double, _ work: () -> Void) -> [ViewRequest] {
    let neededFrames = needsFrames
    let elapsed = hasStarted && time > now ? time - now : 0
    if time.isFinite, time > now || !hasStarted {
      now = time
      hasStarted = true
    }
    if pageGesture.advance(to: now, elapsed: elapsed, viewHeight: screen.size.height, on: page, gesture: gesture) {
      requests.append(.haptic(.light))
    }
    work()
    act(on: menus.followPage(scrollOffset: scrollOffset, at: now))
    if needsFrames, !neededFrames { requests.append(.needsFrames) }
    defer { requests = [] }
    return requests
  }

  func frame(at time: Double) -> ViewFrame {
    let menuFrame = menus.interaction.frame(at: time)
    let state = ViewPainter.State(
      window: window(at: time), selection: pageGesture.selection, focus: focused, highlight: menuFrame.highlight,
      menus: menus.shown(in: menuFrame), reducesMotion: gesture.reducesMotion)
    return painter.frame(of: state, at: time)
  }

  // MARK: The page

  func changePage(_ change: (inout Page) -> Void) {
    let before = page.texts.map(\.layout.text.string)
    let active = [menus.openTarget, menus.interaction.frame(at: now).highlight?.link.target].compactMap(\.self)
    let standings = active.map(window.standing)
    let pressed = pageGesture.target.flatMap(window.standing)
    change(&page)
    if !page.texts.map(\.layout.text.string).starts(with: before) { pageGesture.selection = nil }
    if let target = focused, !page.has(target) { focused = nil }
    if pageGesture.target.flatMap(window.standing) != pressed { pageGesture.forgetTarget() }
    let lostSelection =
      pageGesture.selection == nil && active.contains { if case .selection = $0 { true } else { false } }
    // A message that arrives elsewhere on the page interrupts nothing.
    pageChanged(with: active.map(window.standing) == standings && !lostSelection ? .tick : .close)
  }

  /// Says whether the page moved. It stays still under an open menu.
  @discardableResult
  func scroll(to offset: Double) -> Bool {
    let before = scrollOffset
    if offset.isFinite { pageGesture.scroll.jump(to: offset) }
    guard scrollOffset != before else { return false }
    send(.close)
    return true
  }

  private func pageChanged(with ending: MenuEvent) {
    let offset = scrollOffset
    pageGesture.scroll.range = max(page.height - screen.size.height + screen.keyboardHeight, 0)
    pageGesture.scroll.jump(to: offset)
    painter.forgetPage()
    send(ending)
  }

  /// The whole text at a point, if the host has asked for those to lift.
  private func message(at point: Point) -> PageTarget? {
    sources.hasMessageMenus ? page.message(at: window.pagePoint(point)) : nil
  }

  // MARK: Events

  func handle(_ event: ViewEvent) {
    switch event {
    case .press(let point, let pointer): press(at: point, with: pointer)
    case .secondaryPress(let point): secondaryPress(at: point)
    case .move(let point, let pointer): move(to: point, with: pointer)
    case .release(let point, let pointer): release(at: point, with: pointer)
    case .leave: if menus.interaction.phase == .idle { send(.close) }
    case .wheel(let distance, let point):
      if send(.wheel(distance, at: point)), !scroll(to: scrollOffset + distance) { requests.append(.passThrough) }
    case .key(let name, let modifiers) where menus.isOpen: send(.key(MenuKey(name, modifiers)))
    case .key(let name, let modifiers):
      if KeyCommand(name, modifiers).map(perform) != true { requests.append(.passThrough) }
    case .tick: send(.tick)
    case .cancel:
      pageGesture.cancel()
      linkPress = nil
      send(.cancel)
    }
  }

  private func press(at point: Point, with pointer: ViewPointer) {
    guard pageGesture.pointer ?? pointer == pointer, point.isFinite else { return }
    if menus.isOpen, caution.hasJustShownCard(at: now) { return }
    // A finger that stops the page coasting touches nothing on it, and nor does a press on a page that is blurred.
    let isBlind = menus.hidesPage || pointer != .mouse && pageGesture.scroll.isCoasting(at: now)
    var target =
      isBlind ? nil : window.target(at: point, with: pointer) ?? (pointer == .mouse ? nil : message(at: point))
    if case .link = target, caution.hasJustRevealed(at: now) { target = nil }
    let accessoryAction = menus.accessoryAction(at: point, time: now)
    focused = nil
    guard send(.press(point, link: window.menuLink(for: target)), from: pointer) else {
      if menus.interaction.phase == .pressing { linkPress = linkPress ?? (point, pointer) }
      return
    }
    if let accessoryAction { return accessoryAction() }
    if !menus.isOpen { pageGesture.begin(at: point, with: pointer, target: target, on: page, time: now) }
  }

  private func secondaryPress(at point: Point) {
    guard point.isFinite else { return }
    let selection = window.menuLink(for: pageGesture.selection?.target(near: window.pagePoint(point), on: page))
    let pressed =
      window.menuLink(for: window.target(at: point, with: .mouse))
      ?? (selection?.outline?.contains(point) == true ? selection : window.menuLink(for: message(at: point)))
    if send(.secondaryPress(point, link: pressed)) { requests.append(.passThrough) }
  }

  private func move(to point: Point, with pointer: ViewPointer) {
    guard point.isFinite else { return }
    if pageGesture.pointer == nil {
      let hovered = pointer == .mouse && !menus.isOpen ? window.target(at: point, with: pointer) : nil
      if send(.move(point, link: window.menuLink(for: hovered)), from: pointer), let held = linkPress {
        pageGesture.begin(at: held.point, with: held.pointer, target: nil, on: page, time: now)
      }
      if pointer == .mouse { updateCursor(at: point, over: hovered) }
    }
    if pageGesture.pointer == pointer { pageGesture.move(to: point, on: page, time: now, gesture: gesture) }
  }

  private func release(at point: Point, with pointer: ViewPointer) {
    if linkPress?.pointer == pointer { linkPress = nil }
    guard pageGesture.pointer == pointer else { return _ = send(.release(point), from: pointer) }
    move(to: point, with: pointer)
    switch pageGesture.end(time: now, gesture: gesture) {
    case .tap(let target):
      if target.isCover { caution.noteReveal(at: now) }
      activate(target)
    case .selectedByTouch:
      openMenu(for: pageGesture.selection?.target(near: window.pagePoint(point), on: page))
    case nil: break
    }
  }

  private func updateCursor(at point: Point, over target: PageTarget?) {
    let isOverText = !menus.isOpen && page.isOverText(window.pagePoint(point))
    let wanted: ViewCursor = pageGesture.isSelecting ? .text : target != nil ? .hand : isOverText ? .text : .arrow
    if wanted != cursor { requests.append(.cursor(wanted)) }
    cursor = wanted
  }

  /// Says whether the command had anything to act on.
  private func perform(_ command: KeyCommand) -> Bool {
    switch command {
    case .moveFocus(let step):
      focus(window.focus(after: focused, step: step))
      return focused != nil
    case .activate:
      guard let focused else { return false }
      activate(focused)
    case .openMenu:
      guard focused?.isCover == false else { return false }
      openMenu(for: focused)
    case .copy:
      guard let text = selectedText.isEmpty ? focused?.link?.url : selectedText else { return false }
      requests.append(.copy(text))
    case .selectAll: pageGesture.selection = PageSelection(allOf: page)
    case .clear:
      guard focused != nil || pageGesture.selection != nil || menus.interaction.phase == .pressing else { return false }
      focused = nil
      pageGesture.selection = nil
      send(.close)
    case .scrollLines(let lines): return scroll(to: scrollOffset + lines * Self.lineDistance)
    case .scrollPages(let pages): return scroll(to: scrollOffset + pages * (screen.size.height - Self.lineDistance))
    }
    return true
  }

  // MARK: Focus and activation

  func elements(withTexts: Bool) -> [AccessibleElement] {
    if menus.isOpen, let menu = menus.interaction.frame(at: now).menu {
      let card = menu.link.viewLink.flatMap { caution.mustShowTarget(of: $0) ? menu.card(of: $0, style: style) : nil }
      return [card].compactMap(\.self) + menu.accessibleElements
    }
    return page.targets(withTexts: withTexts).compactMap { [window] in window.element(of: $0, isFocused: $0 == focused)
    }
  }

  func focus(_ target: PageTarget?) {
    let frame = target.flatMap { page.has($0) ? window.preview(of: $0)?.bounds : nil }
    focused = frame == nil ? nil : target
    guard let target, let frame, window.scrolls(target) else { return }
    let shownHeight = screen.size.height - screen.keyboardHeight
    scroll(
      to: scrollOffset + min(max(0, frame.maxY + Self.lineDistance / 2 - shownHeight), frame.y - Self.lineDistance / 2))
  }

  func activate(_ id: AnyHashable) {
    if let item = id.base as? MenuItem.ID { send(.pick(item)) }
    if let target = id.base as? PageTarget { activate(target) }
    if let link = id.base as? ViewLink, menus.openTarget == .link(link) {
      send(.close)
      requests.append(.open(link))
    }
  }

  private func activate(_ target: PageTarget) {
    guard page.has(target) else { return }
    switch target {
    case .link(let link): follow(link)
    case .area(let id): page.area(id)?.action()
    case .message, .selection: openMenu(for: target)
    case .spoiler, .contentWarning, .token:
      page.showMore(behind: target)
      if focused == target { focused = page[target.textID]?.focusTargets.first }
      pageChanged(with: .close)
    }
  }

  private func follow(_ link: ViewLink) {
    guard caution.mustShowTarget(of: link) else { return requests.append(.open(link)) }
    caution.noteCard(at: now)
    openMenu(for: .link(link))
  }

  // MARK: Menus

  /// Hands an event to the menus, and says whether they have passed it through to the page.
  @discardableResult
  private func send(_ event: MenuEvent, from pointer: ViewPointer = .mouse) -> Bool {
    let number = if case .finger(let number) = pointer { number } else { Int.min }
    let wasOpen = menus.isOpen
    let effects = menus.interaction.handle(event, from: number, at: now)
    act(on: effects, ofOpenMenu: wasOpen)
    return effects.contains { if case .passThrough = $0 { true } else { false } }
  }

  private func act(on effects: [MenuEffect], ofOpenMenu: Bool = false) {
    for effect in effects {
      switch effect {
      case .activate(let link) where ofOpenMenu: if let link = link.viewLink { requests.append(.open(link)) }
      case .activate(let link):
        // A tap on a message is a tap on the page.
        if case .message = link.target { pageGesture.selection = nil } else { link.target.map(activate) }
      case .needsMenu(let link): openMenu(for: link.target)
      case .haptic(let strength): requests.append(.haptic(strength))
      case .perform(let item): item.action()
      case .reordered(let item, let section): requests.append(.reordered(item, section: section))
      case .dragLink(let link):
        if let link = link.viewLink { requests.append(.drag(link.url ?? String(link.link.text))) }
      case .dragItem(let item): requests.append(.drag(item.dragText ?? item.title))
      default: break
      }
    }
  }

  func setCard(_ card: LinkCard, forURL url: String) { act(on: menus.setCard(card, forURL: url, at: now)) }

  private func openMenu(for target: PageTarget?) {
    guard let target, let menuLink = window.menuLink(for: target) else { return }
    pageGesture.scroll.jump(to: scrollOffset)
    let send: MenuSources.Send = { [weak self] in self?.requests.append($0) }
    // A copy, since the host may change the view while it shapes the menu.
    let sources = sources
    let opening: MenuPresenter.Opening?
    if let link = target.link {
      let menu = sources.menu(for: link, shownAs: menuLink, style: style, direction: screen.direction, send: send)
      opening = presenter(of: target)?.present(
        menu, card: menus.card(forURL: link.url), mustShowTarget: caution.mustShowTarget(of: link))
    } else {
      opening = sources.menu(for: target, in: window, selectedText: selectedText, send: send).flatMap {
        presenter(of: target)?.present($0)
      }
    }
    guard let opening else { return }
    act(on: menus.open(opening, at: now))
    if opening.scene.lacksCard, let link = target.link { requests.append(.needsCard(link)) }
  }

  private func presenter(of target: PageTarget) -> MenuPresenter? {
    guard page.has(target), let lift = Lift(target, in: window) else { return nil }
    return MenuPresenter(lift: lift, window: window, screen: screen, labels: painter.labels)
  }
}

extension Point {
  fileprivate var isFinite: Bool { x.isFinite && y.isFinite }
}
