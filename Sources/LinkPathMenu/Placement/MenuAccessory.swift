/// A view of the host's own that goes with the menu, such as a reaction bar.
///
/// Accessories on one edge stack outward, and an `offset` never pushes one into its neighbour. The edge `center` is
/// different: it lays the accessory over the middle of the preview, the menu or the background.
///
/// On a small screen, accessories give way:
///
/// - They shrink, with their offsets, if not even one row of the menu would fit.
/// - Those at the sides shrink if they leave less than a quarter of the width.
/// - Those beside the menu shrink before the menu narrows, until it has 85% of the width.
/// - One that is wider than the screen is narrowed.
public struct MenuAccessory: Hashable, Sendable {
  /// What an accessory is attached to.
  @nonexhaustive
  public enum Location: String, Hashable, Sendable, CaseIterable {
    /// The inside of the safe area.
    case background
    /// The preview.
    case preview
    /// The menu.
    case menu
  }

  /// The side that it is attached to.
  @nonexhaustive
  public enum Edge: String, Hashable, Sendable, CaseIterable {
    /// On the middle of what it is attached to. This is the one edge at which frames overlap.
    case center
    /// Above.
    case top
    /// Below.
    case bottom
    /// On the side where lines start.
    case leading
    /// On the side where lines end.
    case trailing
  }

  /// Where it lies along that side. Beside something, leading is the top.
  @nonexhaustive
  public enum Alignment: String, Hashable, Sendable, CaseIterable {
    /// Flush with the start.
    case leading
    /// In the middle.
    case center
    /// Flush with the end.
    case trailing
  }

  /// The axes on which it follows a dragged preview.
  public struct Axes: OptionSet, Hashable, Sendable {
    /// The bits of the set.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// Left and right.
    public static let horizontal: Axes = Axes(rawValue: 1)
    /// Up and down.
    public static let vertical: Axes = Axes(rawValue: 2)
  }

  /// Its size. It is made smaller only if it cannot fit otherwise.
  public var size: Size
  /// What it is attached to.
  public var location: Location
  /// The side that it is attached to. Several on one side stack outward, in order.
  public var edge: Edge
  /// Where it lies along that side.
  public var alignment: Alignment
  /// How far it is moved toward the trailing side and down, as far as that causes no overlap.
  public var offset: Point
  /// The axes on which it follows a dragged preview.
  public var trackingAxes: Axes

  /// Creates an accessory.
  public init(
    size: Size, location: Location = .preview, edge: Edge = .top, alignment: Alignment = .center, offset: Point = .zero,
    trackingAxes: Axes = [.horizontal, .vertical]
  ) {
    self.size = size
    self.location = location
    self.edge = edge
    self.alignment = alignment
    self.offset = offset
    self.trackingAxes = trackingAxes
  }

  var isBeside: Bool { edge == .leading || edge == .trailing }

  /// The room between it and what it is attached to. On the background, that is the inside of an edge.
  var gap: Double {
    let outward = edge == .top ? -offset.y : edge == .bottom ? offset.y : edge == .leading ? -offset.x : offset.x
    return max(location == .background ? -outward : outward, 0)
  }

  /// How much room it takes away from its edge.
  var depth: Double { edge == .center ? 0 : gap + (isBeside ? size.width : size.height) }

  func scaled(by factor: Double) -> MenuAccessory {
    var scaled = self
    scaled.size = Size(width: size.width * factor, height: size.height * factor)
    scaled.offset = Point(x: offset.x * factor, y: offset.y * factor)
    return scaled
  }

  func validate() throws(LinkPathError) {
    try size.validate("an accessory's size")
    try Limits.checkCoordinate(offset.x, "an accessory's offset")
    try Limits.checkCoordinate(offset.y, "an accessory's offset")
  }
}

extension MenuAccessory.Alignment {
  /// Where something of `length` starts when it is aligned with the stretch from `start` to `end`.
  func start(of length: Double, from start: Double, to end: Double) -> Double {
    switch self {
    case .leading: start
    case .center: (start + end - length) / 2
    case .trailing: end - length
    }
  }
}
