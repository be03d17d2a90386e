/// What lies at a point.
public struct Hit: Hashable, Sendable {
  /// The kind of thing that was hit.
  @nonexhaustive
  public enum Target: String, Hashable, Sendable {
    /// A link, exactly or within the slop.
    case link
    /// The truncation token, exactly or within the slop.
    case token
    /// Text that is not a link.
    case text
    /// Blank space: margins, hanging spaces and the room around the lines.
    case none
  }

  /// What was hit.
  public let target: Target
  /// The link, if one was hit.
  public let link: TextLink?
  /// That link's position in `TextLayout.links`.
  public let linkIndex: Int?
  /// The grapheme or attachment right under the point, if there is one.
  public let range: Range<String.Index>?
  /// The nearest place for an insertion point.
  public let caret: Caret
  /// The index of the nearest line.
  public let line: Int
  /// The middle of the rect that was hit, for a link or the token.
  public let anchor: Point?
  /// Whether the text under the point is a spoiler, or for a link hit through slop, whether any of the link is.
  public let isSpoiler: Bool
}

extension TextLayout {
  /// What lies at `point`.
  ///
  /// An exact hit on a link or the token wins; then the nearest one within `slop`, the earlier on a tie; then text.
  /// Rects hold their left and top edges, not their right and bottom ones.
  ///
  /// - Parameter slop: How far, in a straight line, the point may be from a link and still hit it.
  /// - Complexity: O(log *n*), with no allocation.
  public func hit(at point: Point, slop: Double = 0) -> Hit {
    let line = lineIndex(atY: point.y)
    let spot = spot(at: point, onLine: line)
    let found = point.x.isNaN || point.y.isNaN ? nil : targets.target(at: point, slop: slop, line: line, of: lineBoxes)
    let linkIndex = found.flatMap { $0.link == HitTargets.token ? nil : Int($0.link) }
    var covered = spot.grapheme
    if let linkIndex, case let whole = prepared.text.links[linkIndex].graphemes, covered?.overlaps(whole) != true {
      covered = whole
    }
    return Hit(
      target: linkIndex != nil ? .link : found != nil ? .token : spot.grapheme != nil ? .text : .none,
      link: linkIndex.map { prepared.text.links[$0] }, linkIndex: linkIndex,
      range: spot.grapheme.map { prepared.text.graphemes.indices($0) },
      caret: Caret(prepared.text.graphemes.index(of: spot.caret), affinity: spot.affinity), line: line,
      anchor: found?.rect.center, isSpoiler: covered.map { prepared.text.hasSpoiler(in: $0) } ?? false)
  }

  /// The line that holds `y`, or else the nearest.
  func lineIndex(atY y: Double) -> Int {
    let below = partitionPoint(in: 0..<lineBoxes.count - 1) { lineBoxes[$0].rect.maxY > y }
    return below > 0 && y - lineBoxes[below - 1].rect.maxY < lineBoxes[below].rect.y - y ? below - 1 : below
  }

  /// The grapheme under a point, and the boundary nearest to it.
  func spot(at point: Point, onLine index: Int) -> (grapheme: Range<Int>?, caret: Int, affinity: Caret.Affinity) {
    let (order, box) = (lineBoxes[index].fragments, lineBoxes[index].rect)
    guard !order.isEmpty else { return (nil, lineBoxes[index].range.lowerBound, .downstream) }
    let position = partitionPoint(in: order.dropLast()) { fragments[Int(visualOrder[$0])].maxX > point.x }
    let fragment = fragments[Int(visualOrder[position])]
    if fragment.isToken {
      let isAfter = (point.x > fragment.x + fragment.width / 2) != lineBoxes[index].isRightToLeft
      let hasTail = hidden?.upperBound ?? 0 < prepared.text.graphemes.count
      if let hidden, hasTail, isAfter || hidden.lowerBound <= lineBoxes[index].range.lowerBound {
        return (nil, hidden.upperBound, .downstream)
      }
      return (nil, Int(fragment.start), .upstream)
    }

    let cells = cells(of: fragment)
    let (first, count) = (Int(fragment.firstCell), Int(fragment.cellCount))
    let target = cells[first].offset + (fragment.isRightToLeft ? fragment.maxX - point.x : point.x - fragment.x)
    var start = partitionPoint(in: 0..<count - 1) {
      fragment.isRightToLeft ? cells[first + $0 + 1].offset >= target : cells[first + $0 + 1].offset > target
    }
    var end = start + 1
    if count > 1, cells[first + 1].flags.contains(.continuesBox) { (start, end) = (0, count) }
    let grapheme = Int(fragment.start) + start..<Int(fragment.start) + end
    let isUnder =
      !fragment.hangs && point.y >= box.y && point.y < box.maxY && point.x >= fragment.x && point.x < fragment.maxX
    let isPastMiddle = target > (cells[first + start].offset + cells[first + end].offset) / 2
    return (
      isUnder ? grapheme : nil, isPastMiddle ? grapheme.upperBound : grapheme.lowerBound,
      isPastMiddle ? .upstream : .downstream
    )
  }
}
