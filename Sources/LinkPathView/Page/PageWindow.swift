/// The page as the view shows it at one moment. Its points and outlines are in the view.
struct PageWindow {
  let page: Page
  let scrollOffset: Double
  let size: Size
  let style: ViewStyle

  var bounds: Rect { Rect(x: 0, y: 0, width: size.width, height: size.height) }
  /// The part of the page that shows.
  var visible: Rect { bounds.offsetBy(dx: 0, dy: scrollOffset) }
  var toView: Transform2D { .translation(dx: 0, dy: -scrollOffset) }

  func pagePoint(_ point: Point) -> Point { Point(x: point.x, y: point.y + scrollOffset) }

  func target(at point: Point, with pointer: ViewPointer) -> PageTarget? {
    let areas = page.areas.filter { frame(of: $0)?.contains(point) == true }
    if let area = areas.last(where: { $0.textID == nil }) ?? areas.last { return .area(id: area.id) }
    return page.target(at: pagePoint(point), slop: pointer == .mouse ? 2 : 8)
  }

  /// Gives `nil` if its text is not on the page.
  func frame(of area: HoldArea) -> Rect? {
    area.textID == nil ? area.frame : page[area.textID].map { area.frame.applying($0.toPage.concatenating(toView)) }
  }

  func textID(of target: PageTarget) -> AnyHashable? {
    if case .area(let id) = target { page.area(id)?.textID } else { target.textID }
  }

  func scrolls(_ target: PageTarget) -> Bool { textID(of: target) != nil }

  /// A target's paths, or `nil` if it does not show.
  func preview(of target: PageTarget) -> LinkPreview? {
    var rects: [Rect] = []
    if case .area(let id) = target, let frame = page.area(id).flatMap(frame) {
      rects = [frame]
    } else if let text = page[target.textID] {
      rects = text.rects(of: target).map { $0.applying(text.toPage.concatenating(toView)) }
    }
    let isFinite = rects.allSatisfy { ($0.maxX + $0.maxY).isFinite }
    return isFinite
      ? (try? LinkPreview(computedRects: rects, style: style.bubble)).flatMap { $0.bounds == nil ? nil : $0 } : nil
  }

  func menuLink(for target: PageTarget?) -> MenuLink? {
    guard let target, !target.isCover, let preview = preview(of: target) else { return nil }
    // However long it is pressed, an area with no menu is tapped.
    if case .area(let id) = target, page.area(id)?.items.isEmpty == true { return nil }
    return MenuLink(target, outline: preview.bubble)
  }

  /// The focus after a step through the page. It enters where the reader is, and leaves at either end.
  func focus(after focused: PageTarget?, step: Int) -> PageTarget? {
    let targets = page.targets()
    if let next = focused.flatMap(targets.firstIndex).map({ $0 + step }) {
      return targets.indices.contains(next) ? targets[next] : nil
    }
    func frame(_ target: PageTarget) -> Rect? { preview(of: target)?.bounds }
    if step > 0 { return targets.first { frame($0).map { $0.maxY > 0 } == true } ?? targets.first }
    return targets.last { frame($0).map { $0.y < size.height } == true } ?? targets.last
  }
}
