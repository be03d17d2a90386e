/// A press on a link, before any menu has opened.
struct LinkPress {
  /// How much larger a bubble grows while it is held: by a fraction, but a long one by no more than some points.
  private static let growth: (fraction: Double, points: Double) = (0.05, 12)
  /// How long a bubble that is let go takes to sink back from its full size.
  private static let sinkDuration: Double = 0.15

  let link: MenuLink
  let origin: Point
  let start: Double
  var hasAskedForMenu: Bool = false
  var wasHeld: Bool = false
  var end: Double?

  /// Gives `nil` if there is nothing to sink back.
  func ended(at time: Double, gesture: MenuGesture) -> LinkPress? {
    var ended = self
    ended.end = time
    return ended.highlight(at: time, gesture: gesture) == nil ? nil : ended
  }

  /// Gives `nil` once it has ended and sunk back.
  func highlight(at time: Double, gesture: MenuGesture) -> MenuFrame.Highlight? {
    let held = max(min(time, end ?? time) - start, 0)
    var progress = held < gesture.holdDuration ? held / gesture.holdDuration : 1
    if let end {
      progress -= max(time - end, 0) / Self.sinkDuration
      guard progress > 0 else { return nil }
    }
    // A finger that is about to scroll must not make the message under it twitch.
    let swell = gesture.reducesMotion ? 0 : link.isOnlyHeld ? max(1.5 * progress - 0.5, 0) : progress
    let most = min(Self.growth.fraction, Self.growth.points / max(link.frame.width, link.frame.height))
    return MenuFrame.Highlight(
      link: link, holdProgress: progress, transform: .scale(1 + most * swell, around: link.frame.center))
  }
}
