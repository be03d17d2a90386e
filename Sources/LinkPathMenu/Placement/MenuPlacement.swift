/// Frames for a preview, its menu and their accessories: inside the safe area, above the keyboard, and apart.
///
/// The link stays where it is when there is room. Otherwise the menu flips above it or the group moves, then the
/// preview shrinks, and then the menu scrolls.
///
/// The preview keeps its proportions, and shrinks to no less than 40% of the room. Of flipping and moving, that which
/// moves the link less is taken. Right to left mirrors everything.
public struct MenuPlacement: Hashable, Sendable {
  /// How the menu lines up with the preview.
  @nonexhaustive
  public enum Alignment: String, Hashable, Sendable, CaseIterable {
    /// With the side of the preview that is nearer its edge of the screen, or centred for a preview in the middle.
    case automatic
    /// With the side where lines start.
    case leading
    /// With the middle.
    case center
    /// With the side where lines end.
    case trailing
  }

  /// The preview's frame. It keeps the preview's proportions.
  public internal(set) var preview: Rect
  /// The menu's frame.
  public internal(set) var menu: Rect
  /// Whether the menu is lower than its content.
  public private(set) var menuScrolls: Bool
  /// The accessories' frames, in the order given.
  public internal(set) var accessories: [Rect]

  mutating func removeLastAccessory() -> Rect? { accessories.popLast() }

  /// Places everything around `source`, the frame of the link's bubble on the screen.
  ///
  /// With a `previewSize`, a preview of that size replaces the bubble; otherwise the source lifts at its own size.
  ///
  /// - Throws: `invalidOption` for an empty preview, a negative size or a screen with no room; `limitExceeded` past
  ///   ±10,000,000 or 256 accessories.
  public init(
    source: Rect, previewSize: Size? = nil, menuSize: Size, alignment: Alignment = .automatic,
    accessories: [MenuAccessory] = [], on screen: MenuScreen
  ) throws(LinkPathError) {
    try self.init(
      source: source, previewSize: previewSize, menuSize: menuSize, alignment: alignment, accessories: accessories,
      on: screen, mayFlip: true)
  }

  init(
    source: Rect, previewSize: Size?, menuSize: Size, alignment: Alignment, accessories: [MenuAccessory],
    on screen: MenuScreen, mayFlip: Bool
  ) throws(LinkPathError) {
    let size = previewSize ?? source.size
    try source.validate("source")
    try size.validate("preview")
    try menuSize.validate("menu")
    for accessory in accessories { try accessory.validate() }
    guard min(size.width, size.height) >= MenuScreen.leastLength else {
      throw LinkPathError(.invalidOption, "the preview or its source has no area")
    }
    guard accessories.count <= 256 else { throw LinkPathError(.limitExceeded, "there are more than 256 accessories") }

    let placer = Placer(
      area: screen.mirrored(try screen.visibleArea()), spacing: screen.spacing, menuWidth: menuSize.width,
      accessories: accessories)
    let frames = placer.place(
      preview: size, at: screen.mirrored(source).center, menu: menuSize, alignment: alignment, mayFlip: mayFlip)
    preview = screen.mirrored(frames.preview)
    menu = screen.mirrored(frames.menu)
    menuScrolls = menu.height < menuSize.height - 1e-6
    self.accessories = frames.accessories.map(screen.mirrored)
  }
}
