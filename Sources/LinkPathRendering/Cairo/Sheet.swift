/// An opaque picture with a pixel for each of a window's, which is quicker to copy than to draw again.
///
/// Ahead of need it can be drawn a strip at a time, so that no frame takes long.
final class Sheet {
  private static let strips: Int = 6

  /// What it shows.
  let marks: [Mark]
  let scale: Double
  let surface: CairoSurface
  private var drawnRows: Int = 0
  private var steps: Int = 0

  init(of marks: [Mark], scale: Double, on surface: CairoSurface) {
    self.marks = marks
    self.scale = scale
    self.surface = surface
  }

  /// Draws one more strip, or if it is needed, all that are left. Says whether it is whole.
  func advance(isNeeded: Bool, draw: (_ rows: Range<Int>) -> Void) -> Bool {
    // The first step draws nothing, since that frame has had the blur to do, or the surface to make.
    let end = isNeeded ? surface.height : max(surface.height * steps / Self.strips, drawnRows)
    steps = min(steps + 1, Self.strips)
    if end > drawnRows { draw(drawnRows..<end) }
    drawnRows = end
    return end == surface.height
  }
}
