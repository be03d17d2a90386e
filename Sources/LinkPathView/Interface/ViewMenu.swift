/// What a held link opens into. A view fills one in with its stock items, and lets the host change it.
public struct ViewMenu {
  /// The link.
  public let link: MenuLink
  /// The rows: at first Open and Copy, and then those of the view's responders.
  public var sections: [MenuSection]
  /// A row of small actions over the preview, such as reactions.
  public var secondaryItems: [MenuItem] = []
  /// The host's own drawings around the menu.
  public var accessories: [ViewAccessory] = []
  /// The width and the greatest height of the link's card, or `nil` just to lift it. A link with no URL has no card.
  /// One that a tap would not open always has one.
  public var cardSize: Size?
  /// How the menu lines up with the preview.
  public var alignment: MenuPlacement.Alignment = .automatic
  /// Right to left mirrors the menu. At first it is the view's.
  public var direction: WritingDirection
}

/// A drawing of the host's own that goes with a menu.
public struct ViewAccessory {
  /// Its size and its place.
  public var accessory: MenuAccessory
  /// What it shows, from its top left corner.
  public var content: DisplayList
  /// Called with a point in the content when it is pressed. The menu stays open.
  public var action: (Point) -> Void

  /// Creates an accessory.
  public init(_ accessory: MenuAccessory, content: DisplayList, action: @escaping (Point) -> Void = { _ in }) {
    self.accessory = accessory
    self.content = content
    self.action = action
  }
}
