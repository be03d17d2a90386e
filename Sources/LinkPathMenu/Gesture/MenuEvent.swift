/// Something that the host tells a `MenuInteraction`. Points are on the stage.
@nonexhaustive
public enum MenuEvent {
  /// A finger or the main button went down, on a link or on none.
  case press(Point, link: MenuLink?)
  /// The secondary button went down, which opens a link's menu at once.
  case secondaryPress(Point, link: MenuLink?)
  /// The pointer moved, pressed or not. The link under it is needed only for hovering.
  case move(Point, link: MenuLink?)
  /// The finger or the button came up.
  case release(Point)
  /// A wheel turned. A positive distance shows later rows.
  case scroll(Double)
  /// A key went down.
  case key(MenuKey)
  /// Time has passed. Send this for each frame while `needsFrames` holds.
  case tick
  /// The menu should close, with its animation. An item that is flashing still runs.
  case close
  /// The system took the gesture away, or the stage changed. Everything ends at once, and nothing runs.
  case cancel
}

/// A key that an open menu answers to.
@nonexhaustive
public enum MenuKey: Hashable, Sendable {
  /// Highlights the row above, wrapping around.
  case up
  /// Highlights the row below, wrapping around.
  case down
  /// Highlights the secondary item to the left.
  case left
  /// Highlights the secondary item to the right.
  case right
  /// Picks the highlighted item.
  case `return`
  /// Closes the menu.
  case escape
  /// Picks the item that has this shortcut.
  case shortcut(MenuShortcut)
}

/// Something that the host should do. Effects come after the state has changed, so acting on them is always safe.
@nonexhaustive
public enum MenuEffect {
  /// How strong a haptic tap is.
  @nonexhaustive
  public enum Haptic: Hashable, Sendable {
    /// At each change of item.
    case light
    /// On opening.
    case medium
  }

  /// The link, or its preview, was tapped: follow it.
  case activate(MenuLink)
  /// The press is not the menu's: treat it as the host's own from here on, as for scrolling.
  case passThrough
  /// Build the link's menu and give it to `MenuInteraction.open(_:at:)`. Without that, the press just ends.
  case needsMenu(MenuLink)
  /// Play a haptic tap.
  case haptic(Haptic)
  /// The item was picked and has flashed: call its action. This comes at most once for each opening.
  case perform(MenuItem)
  /// The accessory at this position starts to show.
  case accessoryShown(Int)
  /// The accessory at this position starts to hide.
  case accessoryHidden(Int)
  /// An item was dragged from one position in its section to another.
  case reordered(section: Int, from: Int, to: Int)
  /// The preview is back in its place, and nothing of the menu is left.
  case closed
}

/// The times, in seconds, and the distances, in points, of the gesture.
public struct MenuGesture: Hashable, Sendable {
  /// How long a press must last to open the menu.
  public var holdDuration: Double = 0.45
  /// How far a press may move and still be a tap or a hold.
  public var allowedMovement: Double = 10
  /// Whether a tap opens the menu instead of activating the link.
  public var opensOnTap: Bool = false
  /// How long a press in an open menu must rest for a drag to select or reorder, and not to scroll.
  public var selectionDelay: Double = 0.25
  /// How long the picked item flashes before its action runs.
  public var flashDuration: Double = 0.18
  /// How fast, in points a second, a drag that rests at a cut edge scrolls the menu.
  public var scrollSpeed: Double = 260

  /// Creates the usual gesture.
  public init() {}
}
