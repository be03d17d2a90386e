/// How strongly each coat of a held link's bubble shows, from 0 to 1 and from back to front.
package struct PreviewShades {
  /// How high a link has risen by the end of the hold.
  private static let heldElevation: Double = 0.3

  /// The height that its shadow tells of, where a card's is 1.
  package private(set) var elevation: Double
  /// The colour on which the link's text lies.
  package private(set) var plate: Double
  /// The link's highlight.
  package private(set) var tint: Double = 1
  /// The card's own colour.
  package private(set) var card: Double = 0
  /// The link's text, which has gone before the card's comes.
  package private(set) var linkText: Double = 1
  package private(set) var cardContent: Double = 0
  /// The line around it.
  package private(set) var rim: Double = 0

  /// The bubble is solid only once the press is too long for a tap.
  package init(_ held: MenuFrame.Highlight) {
    elevation = Self.heldElevation * held.holdProgress.ramp(from: 0.3, to: 1)
    plate = held.holdProgress.ramp(from: 0.25, to: 0.55)
  }

  package init(_ menu: MenuFrame.OpenMenu, hasCard: Bool) {
    // With reduced motion the preview is in its place from the start, and fades in as a whole.
    let risen = menu.preview.opacity < 1 || menu.expansion > 0 ? 1 : menu.progress
    elevation = risen + (1 - risen) * Self.heldElevation * menu.highlightOpacity
    plate = min(menu.highlightOpacity + risen.ramp(from: 0.02, to: 0.15), 1)
    tint = menu.highlightOpacity
    rim = risen
    guard hasCard else { return }
    // On its way to or from a card it is tinted, or it would look like a hole in a page of its own colour.
    tint = max(tint, risen.ramp(from: 0, to: 0.08))
    card = risen.ramp(from: 0.3, to: 0.6)
    linkText = 1 - risen.ramp(from: 0.15, to: 0.5)
    cardContent = risen.ramp(from: 0.5, to: 0.85)
    rim = card
  }
}

extension Double {
  /// From 0 at `start` to 1 at `end`, and no further.
  package func ramp(from start: Double, to end: Double) -> Double { ((self - start) / (end - start)).clamped(0, 1) }
}
