/// A change from one outline to another, such as from a link's bubble to its preview's card.
///
/// `start` and `end` have the same commands in the same order, and every outline between them is their straight
/// blend. So Core Animation and SVG can tween the two and get just what `outline(at:)` gives.
///
/// Corners are matched one to one where both outlines have the same ones. Otherwise each horizontal slice of one goes
/// to a slice of the other. Pieces then meet, and holes and notches close, along seams that enclose no area.
public struct OutlineMorph: Hashable, Sendable {
  /// The first outline, which fills exactly what that did.
  public let start: Outline
  /// The second outline, which fills exactly what that did.
  public let end: Outline

  /// Matches two outlines, neither of which may cross itself. An empty one stands for a point amid the other.
  ///
  /// - Throws: `invalidOption` for a coordinate that is not finite; `limitExceeded` past 1,000,000 segments.
  public init(from first: Outline, to second: Outline) throws(LinkPathError) {
    let sources = first.contours
    let targets = second.contours
    guard (sources + targets).joined().allSatisfy({ $0.isFinite }) else {
      throw LinkPathError(.invalidOption, "an outline to morph has a coordinate that is not a finite number")
    }
    if let matched = CornerMatcher.match(sources, with: targets) {
      self.init(matched)
    } else if let slices = try SliceMatcher(sources, with: targets) {
      self.init(try slices.contours())
    } else if first.bounds?.isEmpty == false {
      self.init(start: first, end: first.collapsed)
    } else {
      self.init(start: second.collapsed, end: second)
    }
  }

  private init(start: Outline, end: Outline) {
    self.start = start
    self.end = end
  }

  private init(_ contours: [MatchedContour]) {
    self.init(
      start: Outline(elements: contours.flatMap { $0.elements { $0.source } }),
      end: Outline(elements: contours.flatMap { $0.elements { $0.target } }))
  }

  /// The outline that lies `progress` of the way, from 0 to 1. Progress beyond those stays at that end.
  public func outline(at progress: Double) -> Outline {
    guard progress > 0 else { return start }
    guard progress < 1 else { return end }
    return Outline(elements: zip(start.elements, end.elements).map { $0.interpolated(to: $1, progress) })
  }
}

extension Outline {
  fileprivate var collapsed: Outline { applying(.scale(0, around: bounds?.center ?? .zero)) }
}

extension Outline.Element {
  fileprivate func interpolated(to other: Outline.Element, _ fraction: Double) -> Outline.Element {
    switch (self, other) {
    case (.move(let from), .move(let to)): .move(to: from.interpolated(to: to, fraction))
    case (.line(let from), .line(let to)): .line(to: from.interpolated(to: to, fraction))
    case (.curve(let from, let fromFirst, let fromSecond), .curve(let to, let toFirst, let toSecond)):
      .curve(
        to: from.interpolated(to: to, fraction), control1: fromFirst.interpolated(to: toFirst, fraction),
        control2: fromSecond.interpolated(to: toSecond, fraction))
    default: self
    }
  }
}

extension Segment {
  fileprivate var isFinite: Bool { [start, first, second, end].allSatisfy { $0.x.isFinite && $0.y.isFinite } }
}
