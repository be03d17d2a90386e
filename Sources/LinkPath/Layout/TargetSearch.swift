/// Looks for the link or token that holds a point, or else for the nearest within the slop, the earlier on a tie.
struct TargetSearch {
  struct Found {
    /// In the container.
    let rect: LogicalRect
    /// The link's position in the text, or `nil` for the token.
    let link: Int?

    /// The token comes after every link, so that a link wins a tie.
    fileprivate var rank: Int { link ?? .max }
  }

  /// Where a paragraph's targets lie in the container and among the text's links.
  private struct Place {
    let origin: LogicalPoint
    let firstLink: Int
  }

  /// Distances that differ by less are a tie.
  private static let noise: Double = 1e-9

  private let point: LogicalPoint
  private let axes: WritingAxes
  private let allowsNear: Bool
  private let overhang: Double
  /// How far away a target may be and still be the best so far.
  private var reach: Double
  private(set) var best: Found?
  private var isExact: Bool = false

  /// - Parameter overhang: How far any target reaches outside its line.
  init(at point: LogicalPoint, slop: Double, overhang: Double, axes: WritingAxes) {
    self.point = point
    self.axes = axes
    self.overhang = overhang + (axes.pixelScale.map { 1 / $0 } ?? 0)
    allowsNear = slop > 0
    reach = allowsNear ? slop + Self.noise : 0
  }

  /// Where rects of several lines overlap, the point's own line comes first, then later ones, then earlier ones.
  @inline(__always)
  mutating func run(in paragraphs: borrowing [PlacedParagraph], from position: Int, line: Int) {
    var index = position
    while index < paragraphs.count, !isExact, index == position || isInReach(paragraphs[index].bandStart - point.block)
    {
      if let all = paragraphs[index].targets {
        let place = Place(origin: paragraphs[index].origin, firstLink: paragraphs[index].firstLink)
        searchForward(all, at: place, fromLine: index == position ? line : 0)
      }
      index += 1
    }
    index = position
    while index >= 0, !isExact, index == position || isInReach(point.block - paragraphs[index].bandEnd) {
      if let all = paragraphs[index].targets {
        let place = Place(origin: paragraphs[index].origin, firstLink: paragraphs[index].firstLink)
        searchBackward(all, at: place, beforeLine: index == position ? line : .max)
      }
      index -= 1
    }
  }

  private func isInReach(_ distance: Double) -> Bool { distance - overhang <= reach }

  /// Lines with no targets are stepped over.
  @inline(__always)
  private mutating func searchForward(_ all: HitTargets, at place: Place, fromLine line: Int) {
    var first = all.firstTarget(fromLine: line)
    while first < all.targets.count, !isExact,
      isInReach(place.origin.block + all.targets[first].lineStart - point.block)
    {
      let end = all.firstTarget(fromLine: Int(all.targets[first].line) + 1)
      visit(first..<end, of: all, at: place)
      first = end
    }
  }

  @inline(__always)
  private mutating func searchBackward(_ all: HitTargets, at place: Place, beforeLine line: Int) {
    var end = all.firstTarget(fromLine: line)
    while end > 0, !isExact, isInReach(point.block - (place.origin.block + all.targets[end - 1].lineEnd)) {
      let first = all.firstTarget(fromLine: Int(all.targets[end - 1].line))
      visit(first..<end, of: all, at: place)
      end = first
    }
  }

  /// Looks outward from the point among one line's targets.
  private mutating func visit(_ range: Range<Int>, of all: HitTargets, at place: Place) {
    let axes = axes
    func target(_ index: Int) -> Found {
      Found(
        rect: axes.snapped(all.targets[index].rect.offset(by: place.origin)),
        link: all.targets[index].link.map { Int($0) + place.firstLink })
    }
    let middle = partitionPoint(in: range) { target($0).rect.inlineEnd > point.inline }
    if middle < range.upperBound, target(middle).rect.contains(point) {
      best = target(middle)
      isExact = true
    } else if allowsNear {
      for index in middle..<range.upperBound where !consider(target(index)) { break }
      for index in (range.lowerBound..<middle).reversed() where !consider(target(index)) { break }
    }
  }

  /// Keeps `target` if it is the nearest so far, and says whether those beyond it could still be nearer.
  private mutating func consider(_ target: Found) -> Bool {
    let along = max(target.rect.inlineStart - point.inline, point.inline - target.rect.inlineEnd, 0)
    let across = max(target.rect.blockStart - point.block, point.block - target.rect.blockEnd, 0)
    let distance = (along * along + across * across).squareRoot()
    if distance <= reach, distance < reach - 2 * Self.noise || target.rank <= best?.rank ?? .max {
      best = target
      reach = distance + Self.noise
    }
    return along <= reach
  }
}
