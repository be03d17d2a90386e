/// What a view looks like at one moment.
public struct ViewFrame: Sendable {
  /// A cheaper way to a frame from the last one: move that one's pixels, and draw only what is then wrong.
  public struct Scroll: Hashable, Sendable {
    /// How far up to move them, in points. It is negative for down.
    public let distance: Double
    /// The areas to draw after that.
    public let changed: [Rect]
  }

  /// All of it, in the view's points.
  public let displayList: DisplayList
  /// The area that differs from the last frame that was asked for, or `nil` if none does.
  public let changed: Rect?
  /// Set if the page has scrolled since that frame, and some of it still shows.
  public let scroll: Scroll?

  /// One that has nothing in common with the last.
  package init(_ list: DisplayList, in bounds: Rect) { (displayList, changed, scroll) = (list, bounds, nil) }

  /// - Parameter last: Like `list`, it starts with a fill of all the bounds.
  package init(_ list: DisplayList, in bounds: Rect, after last: DisplayList, scrolledBy distance: Double) {
    guard list.marks.first == last.marks.first, abs(distance) < bounds.height else {
      self.init(list, in: bounds)
      return
    }
    let changes = list.marks.dropFirst().difference(from: last.marks.dropFirst()) {
      $1.isSame(as: $0, movedUpBy: distance)
    }
    let areas = changes.compactMap { change in
      switch change {
      case .insert(_, let mark, _): mark.bounds?.intersection(bounds)
      case .remove(_, let mark, _): mark.bounds?.offsetBy(dx: 0, dy: -distance).intersection(bounds)
      }
    }
    self.init(list, in: bounds, changing: areas, scrolledBy: distance)
  }

  private init(_ list: DisplayList, in bounds: Rect, changing areas: [Rect], scrolledBy distance: Double) {
    let uncovered = Rect(
      x: bounds.x, y: distance > 0 ? bounds.maxY - distance : bounds.y, width: bounds.width, height: abs(distance))
    displayList = list
    changed = distance == 0 ? Rect(around: areas) : bounds
    scroll = distance == 0 ? nil : Scroll(distance: distance, changed: Self.joined([uncovered] + areas))
  }

  /// Each area costs a pass over the marks, so two become one where that draws little more.
  private static func joined(_ areas: [Rect]) -> [Rect] {
    func size(_ rect: Rect) -> Double { rect.width * rect.height }
    var joined: [Rect] = []
    for var area in areas {
      while let near = joined.firstIndex(where: { size($0.union(area)) <= 1.25 * (size($0) + size(area)) }) {
        area = area.union(joined.remove(at: near))
      }
      joined.append(area)
    }
    return joined
  }
}

extension Mark {
  /// What scrolls is always a group, so no other mark need be moved to be compared.
  fileprivate func isSame(as earlier: Mark, movedUpBy distance: Double) -> Bool {
    guard case .group(let new) = self, case .group(let old) = earlier else { return distance == 0 && self == earlier }
    var place = old.transform
    place.ty = new.transform.ty
    return abs(old.transform.ty - distance - place.ty) < 1e-6 && place == new.transform && new.opacity == old.opacity
      && new.clip == old.clip && new.fade == old.fade && new.marks == old.marks
  }
}
