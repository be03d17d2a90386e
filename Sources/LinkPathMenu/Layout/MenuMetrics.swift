/// The sizes of a menu's parts, in points.
public struct MenuMetrics: Hashable, Sendable {
  /// The height of an item's row.
  public var rowHeight: Double
  /// The height of a section's heading.
  public var headingHeight: Double
  /// The gap between sections.
  public var sectionGap: Double
  /// The room at each side of a row, and between its title and its shortcut.
  public var padding: Double
  /// The narrowest that the menu is.
  public var minimumWidth: Double
  /// The width past which its titles are cut short, if that is less than the screen's.
  public var maximumWidth: Double
  /// The height past which it scrolls.
  public var maximumHeight: Double
  /// The height of the fade at a cut edge, which is also the zone in which a resting drag scrolls.
  public var fadeHeight: Double
  /// The side of a secondary item's square. All are wider if one has a word for its title, and no icon.
  public var secondaryItemSize: Double
  /// How much taller a subtitle makes its row.
  public var subtitleHeight: Double
  /// The side of an icon's square. A check mark and a submenu's arrow are a little smaller.
  public var iconSize: Double
  /// The corner radius of a preview that replaces the link's bubble.
  public var previewRadius: Double
  /// How each modifier is written. They are joined in the order control, option, shift, command.
  public var modifierNames: [MenuShortcut.Modifiers: String]

  /// Creates the usual metrics.
  public init(
    rowHeight: Double = 44, headingHeight: Double = 30, sectionGap: Double = 8, padding: Double = 16,
    minimumWidth: Double = 250, maximumWidth: Double = .infinity, maximumHeight: Double = 420, fadeHeight: Double = 28,
    secondaryItemSize: Double = 44, subtitleHeight: Double = 14, iconSize: Double = 20, previewRadius: Double = 14,
    modifierNames: [MenuShortcut.Modifiers: String] = [.control: "⌃", .option: "⌥", .shift: "⇧", .command: "⌘"]
  ) {
    self.rowHeight = rowHeight
    self.headingHeight = headingHeight
    self.sectionGap = sectionGap
    self.padding = padding
    self.minimumWidth = minimumWidth
    self.maximumWidth = maximumWidth
    self.maximumHeight = maximumHeight
    self.fadeHeight = fadeHeight
    self.secondaryItemSize = secondaryItemSize
    self.subtitleHeight = subtitleHeight
    self.iconSize = iconSize
    self.previewRadius = previewRadius
    self.modifierNames = modifierNames
  }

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
