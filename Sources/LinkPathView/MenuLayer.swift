/// The view's menus: their interaction, what is drawn for them, and the cards that the host has supplied.
struct MenuLayer {
  private static let cardsRemembered: Int = 32

  var interaction: MenuInteraction = MenuInteraction()
  private var scene: MenuScene?
  private var departingScene: MenuScene?
  /// The latest last.
  private var cards: [(url: String, card: LinkCard)] = []

  var isOpen: Bool { interaction.phase == .open || interaction.phase == .flashing }

  func isChanging(at time: Double) -> Bool { interaction.needsFrames || scene?.isChanging(at: time) == true }

  var openTarget: PageTarget? { isOpen ? scene?.lift.target : nil }

  /// Whether a menu is open over a page that is too blurred to be read.
  var hidesPage: Bool { openTarget?.hasPlainMenu == false }

  func card(forURL url: String?) -> LinkCard? { cards.last { $0.url == url }?.card }

  mutating func open(_ opening: MenuPresenter.Opening, at time: Double) -> [MenuEffect] {
    let effects = interaction.open(opening.presentation, at: time)
    // A menu with nothing to show does not open.
    guard interaction.frame(at: time).menu?.link == opening.presentation.link, isOpen else { return effects }
    departingScene = scene
    scene = opening.scene
    return effects
  }

  mutating func setCard(_ card: LinkCard, forURL url: String, at time: Double) -> [MenuEffect] {
    cards = cards.filter { $0.url != url }.suffix(Self.cardsRemembered - 1) + [(url, card)]
    guard openTarget?.link?.url == url, let painter = scene?.cardPainter else { return [] }
    // A card that cannot be seen yet needs no fade.
    let isVisible = interaction.frame(at: time).menu?.progress ?? 0 > 0.4
    scene?.show(card, at: isVisible ? time : -.infinity)
    return interaction.handle(.cardResized(height: painter.height(of: card)), at: time)
  }

  /// Keeps closing previews on their way to their links while the page scrolls under them.
  mutating func followPage(scrollOffset: Double, at time: Double) -> [MenuEffect] {
    guard interaction.needsFrames else { return [] }
    return [departingScene, scene].compactMap(\.self).flatMap {
      interaction.handle(.linkMoved($0.lift.menuLink(scrollOffset: scrollOffset)), at: time)
    }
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
