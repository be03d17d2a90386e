extension TextLayout {
  /// What lies at `point`.
  ///
  /// An exact hit on a link or the token wins; then the nearest one within `slop`, the earlier on a tie; then text.
  /// Rects hold their left and top edges, not their right and bottom ones.
  ///
  /// - Parameter point: A point in the container's coordinates.
  /// - Parameter slop: How far, in a straight line, the point may be from a link and still hit it.
  /// - Complexity: O(log *n*) for each line within the slop, with no allocation.
  public func hit(at point: Point, slop: Double = 0) -> Hit {
    let line = lineIndex(atY: point.y)
    let spot = spot(at: point, onLine: line)
    let found =
      point.x.isNaN || point.y.isNaN ? nil : targets.target(at: point, slop: slop, line: line, of: lineBoxes)
    let linkIndex = found.flatMap { $0.link == HitTargets.token ? nil : Int($0.link) }
    return Hit(
      prepared: prepared, spot: spot,
      target: linkIndex != nil ? .link : found != nil ? .token : spot.grapheme != nil ? .text : .none,
      linkIndex: linkIndex, line: line, anchor: found?.rect.center)
  }

  /// The line that holds `y`, or else the nearest.
  @inline(__always)
  func lineIndex(atY y: Double) -> Int {
    let below = lineBoxes.firstIndex(in: 0..<lineBoxes.count - 1) { $0.rect.maxY > y }
    return below > 0 && y - lineBoxes[below - 1].rect.maxY < lineBoxes[below].rect.y - y ? below - 1 : below
  }

  /// The grapheme under a point, and the boundary nearest to it.
  typealias Spot = (grapheme: Range<Int>?, caret: Int, affinity: Caret.Affinity)

  @inline(__always)
  func spot(at point: Point, onLine index: Int) -> Spot {
    let (order, box) = (lineBoxes[index].fragments, lineBoxes[index].rect)
    guard !order.isEmpty else { return (nil, lineBoxes[index].range.lowerBound, .downstream) }
    let position = visualOrder.firstIndex(in: order.lowerBound..<order.upperBound - 1) {
      fragments[Int($0)].maxX > point.x
    }
    let fragment = fragments[Int(visualOrder[position])]
    if fragment.isToken { return spot(atX: point.x, onToken: fragment) }
    let isOnLine = point.y >= box.y && point.y < box.maxY
    // Naming each store spares a reference count on its cells.
    return fragment.cellStore == .text
      ? spot(atX: point.x, on: fragment, isOnLine: isOnLine, cells: prepared.shaped.cells)
      : spot(atX: point.x, on: fragment, isOnLine: isOnLine, cells: adjusted.cells)
  }

  private func spot(atX x: Double, onToken fragment: Fragment) -> Spot {
    let line = lineBoxes[Int(fragment.line)]
    let isAfter = (x > fragment.x + fragment.width / 2) != line.isRightToLeft
    if let hidden, hidden.upperBound < prepared.text.graphemes.count,
      isAfter || hidden.lowerBound <= line.range.lowerBound
    {
      return (nil, hidden.upperBound, .downstream)
    }
    return (nil, Int(fragment.start), .upstream)
  }

  @inline(__always)
  private func spot(atX x: Double, on fragment: Fragment, isOnLine: Bool, cells: borrowing [Cell]) -> Spot {
    let (first, count) = (Int(fragment.firstCell), Int(fragment.cellCount))
    let distance = fragment.isRightToLeft ? fragment.maxX - x : x - fragment.x
    let target = cells[first].offset + distance
    // A grapheme holds its left edge, which in right-to-left text is its end.
    let passed = fragment.isRightToLeft ? target.nextDown : target
    var start = cells.firstIndex(in: first + 1..<first + count) { $0.offset > passed } - first - 1
    var end = start + 1
    if count > 1, cells[first + 1].flags.contains(.continuesBox) { (start, end) = (0, count) }
    let grapheme = Int(fragment.start) + start..<Int(fragment.start) + end
    let isUnder =
      !fragment.hangs && isOnLine && x >= fragment.x && x < fragment.maxX
    let isPastMiddle = target > (cells[first + start].offset + cells[first + end].offset) / 2
    return (
      isUnder ? grapheme : nil, isPastMiddle ? grapheme.upperBound : grapheme.lowerBound,
      isPastMiddle ? .upstream : .downstream
    )
  }
}
