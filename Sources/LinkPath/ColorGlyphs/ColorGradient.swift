import LinkPathPlatform

/// A gradient of a colour glyph, with the OpenType specification's names for its points.
struct ColorGradient {
  enum Shape {
    /// Colours change from `p0` to `p1`, and stay the same along the direction from `p0` to `p2`.
    case linear(p0: Point, p1: Point, p2: Point)
    case radial(c0: Point, r0: Double, c1: Point, r1: Double)
    /// Angles are radians, counter-clockwise from the x axis.
    case sweep(center: Point, startAngle: Double, endAngle: Double)
  }

  enum Extend: Int { case pad, repeating, reflecting }

  let shape: Shape
  let extend: Extend
  /// In the order of their offsets.
  let stops: [(offset: Double, color: PaintColor)]

  func color(at point: Point) -> PaintColor {
    guard let first = stops.first, let last = stops.last, let position = position(of: point), !position.isNaN else {
      return .zero
    }
    // Stops that all lie in one place have no length to repeat.
    guard extend == .pad || stops.count == 1 || first.offset < last.offset else { return .zero }
    let offset = extended(position, from: first.offset, to: last.offset)
    guard let next = stops.firstIndex(where: { $0.offset > offset }) else { return last.color }
    guard next > 0 else { return first.color }
    let before = stops[next - 1]
    let share = Float((offset - before.offset) / (stops[next].offset - before.offset))
    return before.color + (stops[next].color - before.color) * share
  }

  private func extended(_ position: Double, from start: Double, to end: Double) -> Double {
    guard extend != .pad, end > start, position.isFinite else { return position }
    let laps = (position - start) / (end - start)
    let share = extend == .repeating ? laps - laps.rounded(.down) : abs(laps - 2 * (laps / 2).rounded())
    return start + share * (end - start)
  }

  /// How far along the colour line a point lies, or `nil` where the gradient paints nothing.
  private func position(of point: Point) -> Double? {
    switch shape {
    case .linear(let p0, let p1, let p2):
      func across(_ other: Point) -> Double { (other.x - p0.x) * (p2.y - p0.y) - (other.y - p0.y) * (p2.x - p0.x) }
      return across(p1) == 0 ? nil : across(point) / across(p1)
    case .radial(let c0, let r0, let c1, let r1):
      return Self.lastCircle(through: point, from: (c0, r0), to: (c1, r1))
    case .sweep(let center, let startAngle, let endAngle):
      let signed = atan2(point.y - center.y, point.x - center.x)
      let angle = signed < 0 ? signed + 2 * .pi : signed
      guard startAngle == endAngle else { return (angle - startAngle) / (endAngle - startAngle) }
      // A sweep of no angle has nothing to repeat. Padded, it is one colour before that angle and one from there on.
      return extend != .pad ? nil : angle < startAngle ? -.infinity : .infinity
    }
  }

  private typealias Circle = (center: Point, radius: Double)

  /// The largest t for which the circle that is t of the way from one to the other exists and passes through `point`.
  private static func lastCircle(through point: Point, from start: Circle, to end: Circle) -> Double? {
    let move = Point(x: end.center.x - start.center.x, y: end.center.y - start.center.y)
    let reach = Point(x: point.x - start.center.x, y: point.y - start.center.y)
    let growth = end.radius - start.radius
    // a·t² − 2b·t + c = 0
    let a = move.x * move.x + move.y * move.y - growth * growth
    let b = reach.x * move.x + reach.y * move.y + start.radius * growth
    let c = reach.x * reach.x + reach.y * reach.y - start.radius * start.radius
    let root = (b * b - a * c).squareRoot()
    let first = a == 0 ? c / (2 * b) : max((b + root) / a, (b - root) / a)
    let second = a == 0 ? first : min((b + root) / a, (b - root) / a)
    func exists(_ t: Double) -> Bool { t.isFinite && start.radius + t * growth >= 0 }
    return exists(first) ? first : exists(second) ? second : nil
  }
}
