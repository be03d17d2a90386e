/// The times, in seconds, and the distances, in points, of the gesture.
public struct MenuGesture: Hashable, Sendable {
  /// How long a press must last to open the menu.
  public var holdDuration: Double
  /// How far a press may move and still be a tap or a hold.
  public var allowedMovement: Double
  /// Whether a tap opens the menu instead of activating the link.
  public var opensOnTap: Bool
  /// How long a press in an open menu must rest for a drag to select or reorder, and not to scroll.
  public var selectionDelay: Double
  /// How long the picked item flashes before its action runs.
  public var flashDuration: Double
  /// How fast, in points a second, a drag that rests at a cut edge scrolls the menu.
  public var scrollSpeed: Double
  /// How fast, in points a second, a preview must be flicked to close its menu.
  public var flickSpeed: Double
  /// Whether a link or its preview, moved after resting for `selectionDelay`, is dragged out to the host.
  public var allowsDraggingLinks: Bool
  /// Whether things fade in their places, and never grow, travel or coast.
  public var reducesMotion: Bool

  /// Creates the usual gesture.
  public init(
    holdDuration: Double = 0.45, allowedMovement: Double = 10, opensOnTap: Bool = false, selectionDelay: Double = 0.25,
    flashDuration: Double = 0.18, scrollSpeed: Double = 260, flickSpeed: Double = 700,
    allowsDraggingLinks: Bool = false, reducesMotion: Bool = false
  ) {
    self.holdDuration = holdDuration
    self.allowedMovement = allowedMovement
    self.opensOnTap = opensOnTap
    self.selectionDelay = selectionDelay
    self.flashDuration = flashDuration
    self.scrollSpeed = scrollSpeed
    self.flickSpeed = flickSpeed
    self.allowsDraggingLinks = allowsDraggingLinks
    self.reducesMotion = reducesMotion
  }

  func opensAtOnce(for link: MenuLink) -> Bool { opensOnTap && !link.isOnlyHeld }

  func dragsOut(_ link: MenuLink, after rest: Double) -> Bool {
    allowsDraggingLinks && !link.isOnlyHeld && rest >= selectionDelay
  }
}
