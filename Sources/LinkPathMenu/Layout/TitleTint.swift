/// Whether a title over a see-through menu should be light or dark.
@nonexhaustive
public enum TitleTint: Hashable, Sendable {
  /// For a title that lies mostly over dark colours.
  case light
  /// For a title that lies mostly over light colours, or half and half.
  case dark

  /// An area of one colour behind the menu.
  public struct Layer: Hashable, Sendable {
    /// Where it lies.
    public var frame: Rect
    /// Its colour, or its average colour.
    public var color: RGBAColor

    /// Creates a layer.
    public init(frame: Rect, color: RGBAColor) { (self.frame, self.color) = (frame, color) }
  }

  /// The tint for a title at `frame`, by what lies under most of it.
  ///
  /// `layers` lie over `background` from back to front. Those that are not opaque blend with what is behind them.
  ///
  /// - Complexity: O(*n*³) in the layers that overlap the title.
  public init(under frame: Rect, layers: [Layer], background: RGBAColor) {
    let parts = layers.compactMap { layer in layer.frame.intersection(frame).map { (frame: $0, color: layer.color) } }
    let columns = Set(parts.flatMap { [$0.frame.x, $0.frame.maxX] } + [frame.x, frame.maxX]).sorted()
    let rows = Set(parts.flatMap { [$0.frame.y, $0.frame.maxY] } + [frame.y, frame.maxY]).sorted()
    var darkExcess = 0.0
    for (left, right) in zip(columns, columns.dropFirst()) {
      for (top, bottom) in zip(rows, rows.dropFirst()) {
        let cell = Rect(left: left, top: top, right: right, bottom: bottom)
        let luma = parts.filter { $0.frame.contains(cell.center) }.reduce(background.luma) { behind, part in
          behind + (part.color.luma - behind) * Double(part.color.alpha) / 255
        }
        darkExcess += (luma < 0.5 ? 1 : -1) * cell.width * cell.height
      }
    }
    self = darkExcess > 0 ? .light : .dark
  }
}
