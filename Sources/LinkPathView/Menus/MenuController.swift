/// Does what a tap on a target asks, opens its menu, and acts on what the menus answer.
final class MenuController {
  let window: PageWindow
  let pageGesture: PageGesture
  let outbox: Outbox = Outbox()
  var sources: MenuSources = MenuSources()
  var layer: MenuLayer = MenuLayer()
  var caution: Caution = Caution()
  var now: Double = 0
  /// What a finger went down on, if it is the whole message that a hold would lift.
  var tappedInMessage: PageTarget?
  private let labels: LabelSetter

  init(window: PageWindow, pageGesture: PageGesture, labels: LabelSetter) {
    self.window = window
    self.pageGesture = pageGesture
    self.labels = labels
  }

  var phase: MenuInteraction.Phase { layer.interaction.phase }
  var gesture: MenuGesture { layer.interaction.gesture }

  /// Those of the open menu, or `nil` if none is open.
  var elements: [AccessibleElement]? {
    guard layer.isOpen, let menu = layer.interaction.frame(at: now).menu else { return nil }
    let showsTarget = menu.link.isLink && caution.mustShowTarget(of: menu.link)
    let card = showsTarget ? menu.card(of: menu.link, style: window.style) : nil
    return [card].compactMap(\.self) + menu.accessibleElements
  }

  // MARK: The page

  /// Call when the page has changed or scrolled.
  func followPage() {
    // A copy, since a host's bubble may look at the view while a lift is made anew.
    var following = layer
    let effects = following.follow(window, labels: labels, at: now)
    layer = following
    act(on: effects)
    if layer.interaction.frame(at: now).highlight?.link.target.map(window.has) == false, !layer.isOpen { send(.close) }
  }

  /// For a scroll that the host or a key asks for. It stops a fling, and if the page moves, closes a menu.
  @discardableResult
  func scroll(_ work: () -> Void) -> Bool {
    guard !window.page.setter.isBusy else { return false }
    window.viewport.settle()
    let before = window.shown.first
    pageGesture.stopCoasting()
    work()
    guard let before, !window.shown.contains(where: { $0.row === before.row && abs($0.top - before.top) < 1e-6 }) else {
      return false
    }
    send(.close)
    return true
  }

  // MARK: Taps

  func open(cardOf target: PageTarget?) {
    guard layer.openTarget == target else { return }
    send(.close)
    open(target)
  }

  func activate(_ target: PageTarget) {
    guard window.has(target) else { return }
    switch target {
    case .area(let id): window.page.areas[id]?.action()
    case .text(_, .link), .text(_, .embed(.linkCard)): follow(target)
    case .text(let row, .embed(.media(_, let media))): outbox.add(.openMedia(media, textID: row.id))
    case .text(let row, .embed(.quote)):
      if let quote = row.content.embeds.quote { outbox.add(.openQuote(quote, textID: row.id)) }
    case .text(_, .whole), .text(_, .selection): openMenu(for: target)
    case .text(_, .heading), .text(_, .embed(.line)): break
    case .text(let row, let cover):
      if cover == .token {
        window.viewport.stopFollowing()
        outbox.add(.expanded(textID: row.id))
      }
      window.page.showMore(behind: cover, of: row)
      send(.close)
    }
  }

  private func follow(_ target: PageTarget) {
    guard window.link(of: target).map(caution.mustShowTarget) == true else { return open(target) }
    caution.noteCard(at: now)
    openMenu(for: target)
  }

  private func open(_ target: PageTarget?) {
    if let link = target.flatMap(window.link) { outbox.add(.open(link.forHost)) }
  }

  // MARK: Menus

  /// Hands an event to the menus, and says whether they have passed it through to the page.
  @discardableResult
  func send(_ event: MenuEvent, from pointer: ViewPointer = .mouse) -> Bool {
    let number = if case .finger(let number) = pointer { number } else { Int.min }
    let wasOpen = layer.isOpen
    let effects = layer.interaction.handle(event, from: number, at: now)
    act(on: effects, ofOpenMenu: wasOpen)
    return effects.contains { if case .passThrough = $0 { true } else { false } }
  }

  private func act(on effects: [MenuEffect], ofOpenMenu: Bool = false) {
    for effect in effects {
      switch effect {
      case .activate(let link) where ofOpenMenu: open(link.target)
      case .activate(let link):
        // A tap on a message is a tap on the page.
        let isMessage = link.target?.part == .whole
        if isMessage { pageGesture.selection = nil }
        (isMessage ? tappedInMessage.take() : link.target).map(activate)
      case .needsMenu(let link): openMenu(for: link.target)
      case .haptic(let strength): outbox.add(.haptic(strength))
      case .perform(let item): item.action()
      case .reordered(let item, let section): outbox.add(.reordered(item, section: section))
      case .dragLink(let link): outbox.add(.drag(link.url ?? String(link.link.text)))
      case .dragItem(let item): outbox.add(.drag(item.dragText ?? item.title))
      default: break
      }
    }
  }

  func setCard(_ card: LinkCard, forURL url: String) { act(on: layer.setCard(card, forURL: url, at: now)) }

  func openMenu(for target: PageTarget?) {
    guard let target else { return }
    window.viewport.settle()
    // The keyboard and a screen reader can ask for the menu of what has been scrolled away.
    if window.preview(of: target)?.bounds?.intersection(window.bounds) == nil { window.reveal(target) }
    guard let menuLink = window.menuLink(for: target), let present = present(menuLink, of: target) else { return }
    // The host may have changed the view while it shaped the menu.
    pageGesture.stopCoasting()
    window.viewport.hold(at: nil)
    guard let lift = Lift(target, in: window) else { return }
    act(
      on: layer.open(by: MenuPresenter(lift: lift, window: window, labels: labels), present: present, at: now))
    if layer.isOpen { pageGesture.cancel() }
    if layer.openTarget == target, let link = layer.linkThatLacksCard { outbox.add(.needsCard(link.forHost)) }
  }

  /// Makes a target's menu, and gives the way to place it.
  private func present(_ link: MenuLink, of target: PageTarget) -> MenuLayer.Present? {
    let send: MenuSources.Send = { [weak self] request in
      if case .open = request { self?.open(target) } else { self?.outbox.add(request) }
    }
    // A copy, since the host may change it from its own closures.
    let sources = sources
    guard link.isLink else {
      let menu = sources.menu(
        for: target, in: window, selectedText: { [weak self] in self?.pageGesture.selectedText ?? "" }, send: send)
      return menu.map { menu in { presenter, _ in presenter.present(menu) } }
    }
    let menu = sources.menu(
      for: link.forHost, style: window.style, direction: window.viewport.screen.direction, send: send)
    let mustShowTarget = caution.mustShowTarget(of: link)
    return { $0.present(menu, card: $1, mustShowTarget: mustShowTarget) }
  }
}
