/// The view's menus: their interaction, what is drawn for them, and the cards that the host has supplied.
struct MenuLayer {
  /// Places one menu, with the card that the host has supplied for it.
  typealias Present = (MenuPresenter, LinkCard?) -> MenuPresenter.Opening?

  private static let cardsRemembered: Int = 32

  var interaction: MenuInteraction = MenuInteraction()
  private var scene: MenuScene?
  private var departingScene: MenuScene?
  /// How the open menu was placed, and on what screen.
  private var placing: (screen: MenuScreen, present: Present)?
  /// The latest last.
  private var cards: [(url: String, card: LinkCard)] = []

  var isOpen: Bool { interaction.phase == .open || interaction.phase == .flashing }

  func isChanging(at time: Double) -> Bool { interaction.needsFrames || scene?.isChanging(at: time) == true }

  var openTarget: PageTarget? { isOpen ? scene?.lift.target : nil }

  /// Whether a menu is open over a page that is too blurred to be read.
  var hidesPage: Bool { openTarget?.hasPlainMenu == false }

  /// The open menu's link, if the host has supplied nothing for its card.
  var linkThatLacksCard: MenuLink? { isOpen && scene?.lacksCard == true ? scene?.lift.menuLink : nil }

  /// The host's card comes before the post's own.
  private func card(of lift: Lift) -> LinkCard? {
    guard let url = lift.menuLink.url else { return nil }
    return cards.last { $0.url == url }?.card ?? lift.source?.text.card(forURL: url)
  }

  mutating func open(by presenter: MenuPresenter, present: @escaping Present, at time: Double) -> [MenuEffect] {
    guard let opening = present(presenter, card(of: presenter.lift)) else { return [] }
    let effects = interaction.open(opening.presentation, at: time)
    // A menu with nothing to show does not open.
    guard interaction.frame(at: time).menu?.link == opening.presentation.link, isOpen else { return effects }
    departingScene = scene
    scene = opening.scene
    placing = (presenter.window.viewport.screen, present)
    return effects
  }

  mutating func setCard(_ card: LinkCard, forURL url: String, at time: Double) -> [MenuEffect] {
    cards = cards.filter { $0.url != url }.suffix(Self.cardsRemembered - 1) + [(url, card)]
    return scene?.lift.menuLink.url == url ? show(card, at: time) : []
  }

  private mutating func show(_ card: LinkCard, at time: Double) -> [MenuEffect] {
    guard isOpen, let painter = scene?.cardPainter else { return [] }
    // A card that cannot be seen yet needs no fade.
    let isVisible = interaction.frame(at: time).menu?.progress ?? 0 > 0.4
    scene?.show(card, at: isVisible ? time : -.infinity)
    return interaction.handle(.cardResized(height: painter.height(of: card)), at: time)
  }

  /// Brings what has lifted up to date with a page that has changed or scrolled, so that it returns to its new place.
  mutating func follow(_ window: PageWindow, labels: LabelSetter, at time: Double) -> [MenuEffect] {
    let frame = interaction.frame(at: time)
    if frame.departingMenu == nil { departingScene = nil }
    if frame.menu == nil { (scene, placing) = (nil, nil) }
    let effects = renewLift(in: window, labels: labels, at: time)
    return effects
      + [departingScene, scene].compactMap(\.self).filter { window.has($0.lift.target) }.flatMap {
        interaction.handle(.linkMoved($0.lift.menuLink(in: window)), at: time)
      }
  }

  private mutating func renewLift(in window: PageWindow, labels: LabelSetter, at time: Double) -> [MenuEffect] {
    guard let old = scene?.lift, let placing else { return [] }
    let isSameScreen = placing.screen == window.viewport.screen
    guard !isSameScreen || !old.isCurrent(in: window) || old.target.row == nil else { return [] }
    guard let new = Lift(old.target, in: window), new.items == old.items else {
      return interaction.handle(.close, at: time)
    }
    let (was, now) = (old.menuLink.frame, new.menuLink.frame)
    let fitsItsPlace = abs(was.width - now.width) < 0.5 && abs(was.height - now.height) < 0.5
    if isSameScreen, fitsItsPlace || scene?.cardPainter != nil || old.target.hasPlainMenu {
      scene?.lift = new
      // An update may have brought the card's picture.
      guard let card = card(of: new), card != self.card(of: old) else { return [] }
      return show(card, at: time)
    }
    // An answer that streams in would push the menu from under the finger, so it stays lifted as it was.
    if isSameScreen, interaction.phase != .open || new.onlyAdds(to: old) { return [] }
    guard interaction.phase == .open,
      let opening = placing.present(MenuPresenter(lift: new, window: window, labels: labels), card(of: new))
    else { return interaction.handle(.close, at: time) + interaction.handle(.cancel, at: time) }
    scene = opening.scene
    self.placing?.screen = window.viewport.screen
    return interaction.place(opening.presentation, at: time)
  }

  func accessoryAction(at point: Point, time: Double) -> (() -> Void)? {
    guard isOpen, let menu = interaction.frame(at: time).menu else { return nil }
    return scene?.accessoryAction(at: point, in: menu)
  }

  func shown(in frame: MenuFrame) -> [(scene: MenuScene, frame: MenuFrame.OpenMenu)] {
    [(departingScene, frame.departingMenu), (scene, frame.menu)].compactMap { scene, menu in
      guard let scene, let menu else { return nil }
      return (scene, menu)
    }
  }
}

extension Lift {
  /// Whether both are of a whole message, and this one hides nothing that the earlier showed.
  fileprivate func onlyAdds(to earlier: Lift) -> Bool {
    guard target.part == .whole, let old = earlier.source?.text, let new = source?.text else { return false }
    return TextChange(from: old.layout.text.graphemes, to: new.layout.text.graphemes).onlyAppends
      && new.covers.ranges(in: old.allGraphemes) == old.covers.ranges(in: old.allGraphemes)
      && new.embeds.spots.map(\.part) == old.embeds.spots.map(\.part)
  }
}
