/// Something that the host should do. Effects come after the state has changed, so acting on them is always safe.
@nonexhaustive
public indirect enum MenuEffect {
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
  /// An item was dragged to another place. `section` has the items of its section in their new order.
  case reordered(MenuItem, section: [MenuItem])
  /// The link is being dragged out: start the system's drag with it. The press is the host's from here on.
  case dragLink(MenuLink)
  /// An item is being dragged out of the menu, which closes: start the system's drag with its `dragText`.
  case dragItem(MenuItem)
  /// The preview is back in its place, and nothing of the menu is left.
  case closed
}
