/// The screen or window that a menu opens on.
public struct MenuScreen: Hashable, Sendable {
  /// Anything smaller counts as empty, since proportions to it would overflow.
  static let leastLength: Double = 0.001

  /// Its size. All frames are measured from its top left corner.
  public var size: Size
  /// The room at its edges that must stay clear.
  public var safeArea: Insets
  /// How much of its bottom a keyboard covers.
  public var keyboardHeight: Double
  /// Right to left mirrors everything. `auto` is left to right.
  public var direction: WritingDirection
  /// The room between the preview and the menu, and at the edges of the safe area where there is room to spare.
  public var spacing: Double

  /// Creates a screen.
  public init(
    size: Size, safeArea: Insets = Insets(), keyboardHeight: Double = 0, direction: WritingDirection = .leftToRight,
    spacing: Double = 8
  ) {
    self.size = size
    self.safeArea = safeArea
    self.keyboardHeight = keyboardHeight
    self.direction = direction
    self.spacing = spacing
  }

  var isMirrored: Bool { direction == .rightToLeft }

  /// Flips a frame between the screen's own coordinates and those in which the leading edge is the left.
  func mirrored(_ rect: Rect) -> Rect { isMirrored ? rect.mirrored(inWidth: size.width) : rect }

  func visibleArea() throws(LinkPathError) -> Rect {
    try size.validate("the screen")
    try safeArea.validate("safeArea")
    try Limits.checkLength(keyboardHeight, "keyboard")
    try Limits.checkLength(spacing, "spacing")
    let area = Rect(
      left: safeArea.left, top: safeArea.top, right: size.width - safeArea.right,
      bottom: size.height - max(safeArea.bottom, keyboardHeight))
    guard min(area.width, area.height) >= Self.leastLength else {
      throw LinkPathError(.invalidOption, "the safe area and the keyboard leave no room on the screen")
    }
    return area
  }
}

extension Rect {
  func mirrored(inWidth total: Double) -> Rect { Rect(x: total - maxX, y: y, width: width, height: height) }

  /// Moved by the least that puts it inside `area`.
  func confined(to area: Rect) -> Rect {
    Rect(
      x: x.clamped(area.x, area.maxX - width), y: y.clamped(area.y, area.maxY - height), width: width, height: height)
  }
}
