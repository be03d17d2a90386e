/// Keeps a reader from opening a link that they have not had the chance to see.
struct Caution {
  /// For this long after a tap, a press is the rest of a double click.
  private static let pause: Double = 0.5

  var ownSchemes: Set<String> = []
  private var lastReveal: Double = -.infinity
  private var lastCard: Double = -.infinity

  /// Whether the reader must see the link's real target before it opens.
  func mustShowTarget(of link: MenuLink) -> Bool {
    link.link.isDeceptive || TargetSafety(of: link.url ?? "", ownSchemes: ownSchemes) != .harmless
  }

  mutating func noteReveal(at time: Double) { lastReveal = time }

  /// A double click on a spoiler must not open the link under it.
  func hasJustRevealed(at time: Double) -> Bool { time - lastReveal < Self.pause }

  mutating func noteCard(at time: Double) { lastCard = time }

  /// Nor must a double click on a link land on the card that its first click showed.
  func hasJustShownCard(at time: Double) -> Bool { time - lastCard < Self.pause }
}
