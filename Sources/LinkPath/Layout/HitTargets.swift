/// The rects of the links and the token, by line and then from left to right, for searching.
struct HitTargets {
  struct Target {
    let rect: Rect
    let line: Int32
    /// The link's index, or `token`.
    let link: Int32
  }

  /// Sorts after every link, so that a link wins a tie.
  static let token: Int32 = .max

  private var targets: [Target] = []
  /// For each line and for the end, the number of targets before it. Empty if there are none.
  private var lineStarts: [Int32] = []
  /// How far any rect reaches above or below its line.
  private var overhang: Double = 0
  private var sides: (left: Double, right: Double) = (.infinity, -.infinity)

  init() {}

  init(_ layout: borrowing TextLayout) {
    var rects: [LineRect] = []
    func take(for link: Int32) {
      for piece in rects {
        let line = layout.lineBoxes[piece.line].rect
        sides = (min(sides.left, piece.rect.x), max(sides.right, piece.rect.maxX))
        overhang = max(overhang, line.y - piece.rect.y, piece.rect.maxY - line.maxY)
        targets.append(Target(rect: piece.rect, line: Int32(piece.line), link: link))
      }
      rects.removeAll(keepingCapacity: true)
    }
    let links = layout.prepared.text.links
    if !links.isEmpty { targets.reserveCapacity(2 * links.count) }
    for index in links.indices {
      layout.appendRects(of: links[index].graphemes, isSelection: false, to: &rects)
      take(for: Int32(index))
    }
    if layout.isTruncated {
      rects = layout.tokenRects
      take(for: Self.token)
    }
    if targets.count > 1 { targets.sort { ($0.line, $0.rect.x) < ($1.line, $1.rect.x) } }
    guard !targets.isEmpty else { return }
    var before = 0
    lineStarts = (0...layout.lineBoxes.count).map { [targets] line in
      while before < targets.count, targets[before].line < line { before += 1 }
      return Int32(before)
    }
  }

  /// The target that holds `point`, or else the nearest within `slop`, the earlier on a tie.
  ///
  /// - Parameter line: The line nearest to the point. Where rects of several lines overlap, its own comes first.
  func target(at point: Point, slop: Double, line: Int, of lines: borrowing [LineBox]) -> Target? {
    guard !targets.isEmpty else { return nil }
    var search = Search(point: point, slop: slop)
    let start = firstTarget(onOrAfter: line)
    let leastDx = max(sides.left - point.x, point.x - sides.right, 0)
    func isInReach(dy: Double) -> Bool { leastDx * leastDx + max(dy, 0) * max(dy, 0) <= search.reach * search.reach }
    // Lines with no targets are stepped over, downward and then upward, until they are out of reach.
    var first = start
    while first < targets.count, case let next = Int(targets[first].line),
      isInReach(dy: lines[next].rect.y - overhang - point.y)
    {
      let end = firstTarget(onOrAfter: next + 1)
      if let exact = search.visit(targets, first..<end) { return exact }
      first = end
    }
    var end = start
    while end > 0, case let previous = Int(targets[end - 1].line),
      isInReach(dy: point.y - lines[previous].rect.maxY - overhang)
    {
      first = firstTarget(onOrAfter: previous)
      if let exact = search.visit(targets, first..<end) { return exact }
      end = first
    }
    return search.nearest
  }

  private func firstTarget(onOrAfter line: Int) -> Int { Int(lineStarts[line]) }

  private struct Search {
    /// Distances that differ by less are a tie.
    static let noise: Double = 1e-9

    let point: Point
    let allowsNear: Bool
    var reach: Double
    var nearest: Target?

    init(point: Point, slop: Double) {
      (self.point, allowsNear, reach) = (point, slop > 0, slop > 0 ? slop + Self.noise : 0)
    }

    /// Looks outward from the point among one line's targets, and gives the one that holds it, if any.
    mutating func visit(_ targets: borrowing [Target], _ range: Range<Int>) -> Target? {
      let middle = partitionPoint(in: range) { targets[$0].rect.maxX > point.x }
      if middle < range.upperBound, targets[middle].rect.contains(point) { return targets[middle] }
      guard allowsNear else { return nil }
      var index = middle
      while index < range.upperBound, consider(targets[index]) { index += 1 }
      index = middle - 1
      while index >= range.lowerBound, consider(targets[index]) { index -= 1 }
      return nil
    }

    /// Keeps `target` if it is the nearest so far, and says whether those beyond it could still be nearer.
    private mutating func consider(_ target: Target) -> Bool {
      let dx = max(target.rect.x - point.x, point.x - target.rect.maxX, 0)
      let dy = max(target.rect.y - point.y, point.y - target.rect.maxY, 0)
      let distance = (dx * dx + dy * dy).squareRoot()
      if distance <= reach, distance < reach - 2 * Self.noise || target.link <= nearest?.link ?? .max {
        (nearest, reach) = (target, distance + Self.noise)
      }
      return dx <= reach
    }
  }
}
