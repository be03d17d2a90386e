/// Keeps a reader from opening a link that they have not had the chance to see.
struct Caution {
  /// For this long after a tap, a press is the rest of a double click.
  private static let pause: Double = 0.5

  var ownSchemes: Set<String> = []
  private var lastReveal: Double = -.infinity
  private var lastOpening: (point: Point, time: Double) = (.zero, -.infinity)

  /// Whether the reader must see the link's real target before it opens.
  func mustShowTarget(of link: ViewLink) -> Bool {
    link.link.isDeceptive || TargetSafety(of: link.url ?? "", ownSchemes: ownSchemes) != .harmless
  }

  mutating func noteReveal(at time: Double) { lastReveal = time }

  /// A double click on a spoiler must not open the link under it.
  func hasJustRevealed(at time: Double) -> Bool { time - lastReveal < Self.pause }

  mutating func noteOpening(by tap: Point, at time: Double) { lastOpening = (tap, time) }

  /// Nor must a double click on a link land on the card that its first click opened.
  func isRepeating(_ press: Point, at time: Double, within distance: Double) -> Bool {
    time - lastOpening.time < Self.pause && press.distance(to: lastOpening.point) <= distance
  }
}
