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

  /// - Returns: The effects, and the link if its card is opening with nothing supplied.
  mutating func open(_ presentation: MenuPresentation, scene opening: MenuScene, at time: Double) -> (
    effects: [MenuEffect], lackingCard: ViewLink?
  ) {
    let effects = interaction.open(presentation, at: time)
    guard interaction.phase == .open else { return (effects, nil) }
    departingScene = scene
    scene = opening
    guard opening.address != nil, let link = presentation.link.viewLink else { return (effects, nil) }
    let known = cards.last { $0.url == link.url }?.card
    scene?.show(known, at: -.infinity)
    return (effects, known == nil ? link : nil)
  }

  mutating func setCard(_ card: LinkCard, forURL url: String, at time: Double) {
    cards = cards.filter { $0.url != url }.suffix(Self.cardsRemembered - 1) + [(url, card)]
    guard case .link(let link) = scene?.target, link.url == url else { return }
    // A card that cannot be seen yet needs no fade.
    let isVisible = interaction.frame(at: time).menu?.progress ?? 0 > 0.4
    scene?.show(card, at: isVisible ? time : -.infinity)
  }

  /// Keeps closing previews on their way to their links while the page scrolls under them.
  mutating func followPage(scrollOffset: Double, at time: Double) -> [MenuEffect] {
    guard interaction.needsFrames else { return [] }
    return [departingScene, scene].compactMap(\.self).flatMap {
      interaction.handle(.linkMoved($0.menuLink(scrollOffset: scrollOffset)), at: time)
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
