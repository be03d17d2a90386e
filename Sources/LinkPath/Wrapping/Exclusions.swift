/// The rects that text flows around, asked about from the top down.
struct Exclusions {
  /// Those that no line has reached yet, the topmost last.
  private var waiting: [Rect]
  /// Those that a line may still meet, from left to right.
  private var active: [Rect] = []
  private var visitsLeft: Int = 50_000_000

  init(_ rects: [Rect]) { waiting = rects.isEmpty ? [] : rects.filter { !$0.isEmpty }.sorted { $0.y > $1.y } }

  /// Whether so many rects lay beside so many lines that the layout should be refused.
  var isExhausted: Bool { visitsLeft < 0 }

  /// Setting a line again costs as much as some visits, and one more for each of its graphemes.
  mutating func charge(forRetrying graphemes: Int) { visitsLeft -= 50 + graphemes }

  /// Narrows `span` to the widest stretch that is free from `top` to `bottom`.
  ///
  /// - Returns: The nearest y at which one of the rects in the way ends, or `nil` if none is in the way.
  mutating func narrow(_ span: inout (left: Double, right: Double), top: Double, bottom: Double, prefersRight: Bool)
    -> Double?
  {
    let (top, bottom) = (top + 1e-6, bottom - 1e-6)
    let known = active.count
    while let next = waiting.last, next.y < bottom { active.append(waiting.removeLast()) }
    if active.count > known { active.sort { $0.x < $1.x } }
    active.removeAll { $0.maxY <= top }
    visitsLeft -= active.count

    var clearance: Double?
    var best = (left: span.left, right: span.left)
    var left = span.left
    func consider(upTo right: Double) {
      let (width, bestWidth) = (right - left, best.right - best.left)
      if width > bestWidth || prefersRight && width == bestWidth { best = (left, right) }
    }
    for rect in active where rect.y < bottom && rect.x < span.right && rect.maxX > span.left {
      consider(upTo: rect.x)
      left = max(left, rect.maxX)
      clearance = min(clearance ?? .infinity, rect.maxY)
    }
    guard clearance != nil else { return nil }
    consider(upTo: span.right)
    span = best
    return clearance
  }
}
