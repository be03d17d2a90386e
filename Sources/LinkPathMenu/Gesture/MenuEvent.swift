/// Something that the host tells a `MenuInteraction`. Points are on the screen.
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
  /// A wheel turned. Over the menu, a positive distance shows later rows. Anywhere else it closes the menu and passes through.
  case wheel(Double, at: Point)
  /// An item of the open menu was chosen without a pointer, as by a screen reader.
  case pick(MenuItem.ID)
  /// A link has moved, as when the page scrolls under a closing menu. Its preview returns to the new place.
  case linkMoved(MenuLink)
  /// The open menu's card needs another height, as when its picture arrives. It grows as far as there is room.
  case cardResized(height: Double)
  /// A key went down.
  case key(MenuKey)
  /// Time has passed. Send this for each frame while `needsFrames` holds.
  case tick
  /// The menu should close, with its animation. An item that is flashing still runs.
  case close
  /// The system took the gesture away, or the screen changed. Everything ends at once, and nothing runs.
  case cancel
}

/// A key that an open menu answers to.
@nonexhaustive
public enum MenuKey: Hashable, Sendable {
  /// Highlights the row above, wrapping around.
  case up
  /// Highlights the row below, wrapping around.
  case down
  /// Highlights the secondary item to the left, or leaves a submenu (enters one, from right to left).
  case left
  /// Highlights the secondary item to the right, or enters a submenu (leaves one, from right to left).
  case right
  /// Picks the highlighted item.
  case `return`
  /// Leaves a submenu, or closes the menu.
  case escape
  /// Picks the item that has this shortcut.
  case shortcut(MenuShortcut)
}
