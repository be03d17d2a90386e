/// Something that the host tells a `LinkView`. Points are in the view.
@nonexhaustive
public enum ViewEvent: Sendable {
  /// A finger or the main button went down.
  case press(Point, ViewPointer = .mouse)
  /// The secondary button went down.
  case secondaryPress(Point)
  /// The pointer moved, pressed or not.
  case move(Point, ViewPointer = .mouse)
  /// The finger or a button came up.
  case release(Point, ViewPointer = .mouse)
  /// The mouse left the view.
  case leave
  /// A wheel turned. A positive distance, in points, scrolls down.
  case wheel(Double, at: Point)
  /// A wheel or a trackpad moved sideways. A positive distance shows what lies further right in wide code or a table.
  case sidewaysWheel(Double, at: Point)
  /// A key went down. It is named as on the web, in any case: `Tab`, `Enter`, `Escape`, `ArrowUp`, `ContextMenu`, `c`.
  case key(String, MenuShortcut.Modifiers = [])
  /// Time has passed. Send this for each frame while `needsFrames` holds.
  case tick
  /// The system took the gesture away. Everything that is under way ends at once.
  case cancel
}

/// What points. A mouse selects text by dragging; a finger scrolls, and selects by holding.
public enum ViewPointer: Hashable, Sendable {
  /// A mouse, a trackpad or a pen.
  case mouse
  /// A finger, by any number that stays the same while it is down.
  case finger(Int)
}

/// Something that a `LinkView` asks of its host.
@nonexhaustive
public enum ViewRequest {
  /// Follow the link. If it is deceptive or starts another app, the reader has seen its target and chosen to.
  case open(MenuLink)
  /// Show a photo, or play or save a file, of the message with this id.
  case openMedia(PostMedia, textID: AnyHashable)
  /// Go to the post that the message with this id quotes.
  case openQuote(QuotedPost, textID: AnyHashable)
  /// Put the text on the clipboard.
  case copy(String)
  /// One of the view's `reactions` was picked for the text with this id.
  case reaction(String, textID: AnyHashable)
  /// Play a haptic tap.
  case haptic(MenuEffect.Haptic)
  /// Show this cursor.
  case cursor(ViewCursor)
  /// Start sending `tick` for each frame, until `needsFrames` no longer holds.
  case needsFrames
  /// A card is opening with only the link's address on it. If there is more to show, give it to `setCard`, now or later.
  case needsCard(MenuLink)
  /// The top of the list is near, so `prepend` any older messages. It comes once for each first message, and again if
  /// the reader goes away and comes back.
  case needsOlder(before: AnyHashable)
  /// The reader has tapped the token of the text with this id. It has grown, and `rect(of:)` tells where all is now.
  case expanded(textID: AnyHashable)
  /// The message with this id cannot be laid out. A notice stands in its place until it is updated or removed.
  case cannotShow(textID: AnyHashable, LinkPathError)
  /// Start the system's drag with this text: a link's URL, or an item's `dragText`.
  case drag(String)
  /// An item was dragged to another place. `section` has the items of its section in their new order.
  case reordered(MenuItem, section: [MenuItem])
  /// The view has no use for the wheel, key or secondary press, so it is the host's.
  case passThrough
}

/// The look of the mouse pointer.
@nonexhaustive
public enum ViewCursor: Hashable, Sendable {
  /// The usual one.
  case arrow
  /// Over what can be activated.
  case hand
  /// Over text that can be selected.
  case text
}
