/// The keys that pick an item.
public struct MenuShortcut: Hashable, Sendable {
  /// The keys that are held down.
  public struct Modifiers: OptionSet, Hashable, Sendable {
    /// The bits of the set.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// Control.
    public static let control: Modifiers = Modifiers(rawValue: 1)
    /// Option, or Alt.
    public static let option: Modifiers = Modifiers(rawValue: 2)
    /// Shift.
    public static let shift: Modifiers = Modifiers(rawValue: 4)
    /// Command, or Super.
    public static let command: Modifiers = Modifiers(rawValue: 8)
  }

  /// The key's name in upper case, such as `C`.
  public let key: String
  /// The keys that are held with it.
  public let modifiers: Modifiers
  /// The key as a menu shows it: as it was written, with a capital first letter, such as `C` or `Space`.
  public let label: String

  /// Creates a shortcut. The key's case does not matter for matching.
  public init(_ key: String, modifiers: Modifiers = []) {
    self.key = key.uppercased()
    self.modifiers = modifiers
    label = key.prefix(1).uppercased() + key.dropFirst()
  }

  /// Whether both are the same keys, however they are labelled.
  public static func == (first: MenuShortcut, second: MenuShortcut) -> Bool {
    MenuText.areSame(first.key, second.key) && first.modifiers == second.modifiers
  }

  /// Hashes what `==` compares.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(key)
    hasher.combine(modifiers)
  }
}

/// A small picture beside an item's title.
@nonexhaustive
public enum MenuIcon: Hashable, Sendable {
  /// An emoji or a symbol.
  case symbol(String)
  /// A shape within the square from 0 to 24, to be filled in the title's colour.
  case shape(Outline)
}

/// One choice in a menu. It carries its own action, so two with one title stay distinct.
public struct MenuItem: Identifiable {
  /// An item's identity: the same for its copies, and different for every item that is created.
  public final class ID: Hashable, Sendable {
    /// Whether both belong to the same item.
    public static func == (first: ID, second: ID) -> Bool { first === second }

    /// Hashes the identity.
    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
  }

  /// The item's identity.
  public let id: ID = ID()
  /// What it says.
  public var title: String
  /// The keys that pick it while the menu is open.
  public var shortcut: MenuShortcut?
  /// Whether it can be picked.
  public var isEnabled: Bool
  /// Whether it should be drawn as a warning.
  public var isDestructive: Bool
  /// What it does. The host calls this when it gets the `perform` effect.
  public var action: () -> Void
  /// A name such as `copy`, by which responders know it when they validate. Of two with one name, the nearer is kept.
  public var command: String?
  /// Whether it can be dragged among its neighbours in the section that can be too.
  public var allowsReordering: Bool
  /// The actions that a swipe on its row reveals.
  public var swipeActions: [MenuItem]
  /// A second, smaller line under the title.
  public var subtitle: String?
  /// A picture before the title.
  public var icon: MenuIcon?
  /// Whether it has a check mark, or `nil` for an item that never has one.
  public var isChecked: Bool?
  /// What the menu shows when it is picked. An item that has any runs no action of its own.
  public var submenu: [MenuSection] = []
  /// The text that it carries when it is held and dragged out of the menu, or `nil` if it cannot be.
  public var dragText: String?

  /// Creates an item.
  public init(
    _ title: String, shortcut: MenuShortcut? = nil, isEnabled: Bool = true, isDestructive: Bool = false,
    command: String? = nil, allowsReordering: Bool = false, swipeActions: [MenuItem] = [], subtitle: String? = nil,
    icon: MenuIcon? = nil, isChecked: Bool? = nil, dragText: String? = nil, action: @escaping () -> Void
  ) {
    self.title = title
    self.shortcut = shortcut
    self.isEnabled = isEnabled
    self.isDestructive = isDestructive
    self.action = action
    self.command = command
    self.allowsReordering = allowsReordering
    self.swipeActions = swipeActions
    self.subtitle = subtitle
    self.icon = icon
    self.isChecked = isChecked
    self.dragText = dragText
  }

  /// Creates an item that opens a submenu.
  public init(
    _ title: String, isEnabled: Bool = true, subtitle: String? = nil, icon: MenuIcon? = nil, submenu: [MenuSection]
  ) {
    self.init(title, isEnabled: isEnabled, subtitle: subtitle, icon: icon) {}
    self.submenu = submenu
  }

  /// Whether picking it opens a submenu.
  var hasSubmenu: Bool { submenu.contains { !$0.items.isEmpty } }

  /// As a secondary item, whether it has a title to set, and not an icon or one emoji.
  package var isShownAsWords: Bool { icon == nil && MenuText.hasSeveralLetters(title) }

  /// The item with another icon.
  public func withIcon(_ icon: MenuIcon) -> MenuItem {
    var item = self
    item.icon = icon
    return item
  }
}

/// Items that belong together, set off from others by a gap.
public struct MenuSection {
  /// The heading, if it has one.
  public var title: String?
  /// The items. A section with none is not shown.
  public var items: [MenuItem]

  /// Creates a section.
  public init(_ title: String? = nil, items: [MenuItem]) {
    self.title = title
    self.items = items
  }
}
