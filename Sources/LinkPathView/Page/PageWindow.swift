/// The page as the view shows it. Its points and outlines are in the view.
struct PageWindow {
  let viewport: Viewport

  var page: Page { viewport.page }
  var shown: [ShownText] { viewport.shown }
  var style: ViewStyle { page.setter.style }
  var size: Size { viewport.screen.size }
  var bounds: Rect { Rect(x: 0, y: 0, width: size.width, height: size.height) }

  // MARK: What is at a point

  func target(at point: Point, with pointer: ViewPointer) -> PageTarget? {
    if let area = shownAreas.last(where: { $0.frame.contains(point) }) { return .area(id: area.area.id) }
    let slop: Double = pointer == .mouse ? 2 : 8
    for shown in shown.reversed() where shown.room.outsetBy(dx: slop, dy: slop).contains(point) {
      if shown.text.covers.hideEverything, !shown.room.contains(point) { continue }
      if let part = shown.text.part(at: shown.local(point), slop: slop) { return .text(shown.row, part) }
    }
    return nil
  }

  /// The text that holds a point, or else the nearest.
  func text(nearest point: Point) -> ShownText? {
    func distance(_ frame: Rect) -> (Double, Double) {
      (max(frame.y - point.y, point.y - frame.maxY, 0), max(frame.x - point.x, point.x - frame.maxX, 0))
    }
    return shown.min { distance($0.room) < distance($1.room) }
  }

  func isOverText(_ point: Point) -> Bool {
    text(nearest: point).map { $0.text.layout.hit(at: $0.contentPoint(point)).target != .none } ?? false
  }

  /// The topmost text whose bubble holds a point, unless a warning covers it.
  func message(at point: Point) -> PageTarget? {
    let found = shown.last {
      $0.text.extent.outsetBy(dx: 12, dy: 12).contains($0.local(point)) && $0.text.outline.contains($0.local(point))
    }
    return found.flatMap { $0.text.has(.whole) ? .text($0.row, .whole) : nil }
  }

  /// From back to front: those that stay in the view lie over those that scroll.
  var shownAreas: [(area: HoldArea, frame: Rect)] {
    shown.flatMap { text in areas(of: text.row).map { ($0, text.inView($0.frame)) } }
      + page.areas.of(text: nil).map { ($0, $0.frame) }
  }

  func areas(of row: Row) -> [HoldArea] {
    let areas = page.areas.of(text: row.id)
    return areas.isEmpty || page[row.id] === row ? areas : []
  }

  // MARK: Where a target is

  /// The row that it is in, or scrolls with.
  func row(of target: PageTarget) -> Row? {
    if case .area(let id) = target { page[page.areas[id]?.textID] } else { target.row }
  }

  func text(of target: PageTarget) -> ShownText? { row(of: target).flatMap(viewport.text) }

  /// Whether a target that was found earlier still stands for the same thing.
  func has(_ target: PageTarget) -> Bool {
    switch target {
    case .area(let id): page.areas[id].map { $0.textID == nil || page[$0.textID] != nil } == true
    case .text(let row, let part): page.text(of: row)?.has(part) == true
    }
  }

  /// The link that it is, as its text has it now. Its frame is empty if it does not show.
  func link(of target: PageTarget) -> MenuLink? {
    let link = menuLink(for: target, outline: preview(of: target)?.bubble ?? Outline())
    return link.isLink ? link : nil
  }

  func menuLink(for target: PageTarget, outline: Outline) -> MenuLink {
    MenuLink(target, in: target.row.flatMap(page.text), outline: outline)
  }

  /// A target's paths, or `nil` if it does not show.
  ///
  /// - Parameters:
  ///   - known: Its text, if the caller has that at hand.
  ///   - isClipped: If false, what is scrolled out of a wide block's window counts too.
  func preview(of target: PageTarget, in known: ShownText? = nil, isClipped: Bool = true) -> LinkPreview? {
    let text = known ?? text(of: target)
    var rects: [Rect] = []
    if case .area(let id) = target, let area = page.areas[id], text != nil || area.textID == nil {
      rects = [text?.inView(area.frame) ?? area.frame]
    } else if let text, let part = target.part {
      rects = text.text.rects(of: part, isClipped: isClipped).map(text.inView)
    }
    let isFinite = rects.allSatisfy { ($0.maxX + $0.maxY).isFinite }
    return isFinite
      ? (try? LinkPreview(computedRects: rects, style: style.bubble)).flatMap { $0.bounds == nil ? nil : $0 } : nil
  }

  func menuLink(for target: PageTarget?) -> MenuLink? {
    guard let target, !target.isCover, !target.isEmbed || target.isLink, let preview = preview(of: target) else {
      return nil
    }
    // However long it is pressed, an area with no menu is tapped.
    if case .area(let id) = target, page.areas[id]?.items.isEmpty == true { return nil }
    return menuLink(for: target, outline: preview.bubble)
  }
}
