/// The sizes of a menu's parts, in points.
public struct MenuMetrics: Hashable, Sendable {
  /// The height of an item's row.
  public var rowHeight: Double = 44
  /// The height of a section's heading.
  public var headingHeight: Double = 30
  /// The gap between sections.
  public var sectionGap: Double = 8
  /// The room at each side of a row, and between its title and its shortcut.
  public var padding: Double = 16
  /// The narrowest that the menu is.
  public var minimumWidth: Double = 250
  /// The width past which its titles are cut short, if that is less than the screen's.
  public var maximumWidth: Double = .infinity
  /// The height past which it scrolls.
  public var maximumHeight: Double = 420
  /// The height of the fade at a cut edge, which is also the zone in which a resting drag scrolls.
  public var fadeHeight: Double = 28
  /// The side of a secondary item's square. All are wider if one has a word for its title, and no icon.
  public var secondaryItemSize: Double = 44
  /// How much taller a subtitle makes its row.
  public var subtitleHeight: Double = 14
  /// The side of an icon's square. A check mark and a submenu's arrow are a little smaller.
  public var iconSize: Double = 20
  /// The corner radius of a preview that replaces the link's bubble.
  public var previewRadius: Double = 14
  /// How each modifier is written. They are joined in the order control, option, shift, command.
  public var modifierNames: [MenuShortcut.Modifiers: String] = [
    .control: "⌃", .option: "⌥", .shift: "⇧", .command: "⌘",
  ]

  /// Creates the usual metrics.
  public init() {}

  func name(of modifiers: MenuShortcut.Modifiers) -> String {
    (0..<Int.bitWidth).map { MenuShortcut.Modifiers(rawValue: 1 << $0) }.filter(modifiers.contains)
      .reduce("") { $0 + (modifierNames[$1] ?? "") }
  }

  func validate() throws(LinkPathError) {
    for length in [
      rowHeight, headingHeight, sectionGap, padding, minimumWidth, maximumHeight, fadeHeight, secondaryItemSize,
      subtitleHeight, iconSize, previewRadius,
    ] {
      try Limits.checkLength(length, "a menu metric")
    }
    try Limits.checkLength(maximumWidth == .infinity ? 0 : maximumWidth, "a menu metric")
  }
}
