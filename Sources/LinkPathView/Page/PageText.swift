/// One text as the page shows it, with what the reader has revealed.
struct PageText {
  var placed: PlacedText
  var covers: Covers

  var layout: TextLayout { placed.layout }
  var id: AnyHashable { placed.id }
  var toPage: Transform2D { .translation(dx: placed.origin.x, dy: placed.origin.y) }

  func local(_ point: Point) -> Point { Point(x: point.x - placed.origin.x, y: point.y - placed.origin.y) }

  func local(_ rect: Rect) -> Rect { rect.offsetBy(dx: -placed.origin.x, dy: -placed.origin.y) }

  func target(at point: Point, slop: Double) -> PageTarget? {
    if covers.hideEverything { return placed.frame.contains(point) ? .contentWarning(textID: id) : nil }
    let hit = layout.hit(at: local(point), slop: slop)
    // A link is not live while any of it is covered.
    let touched = hit.link?.graphemes ?? hit.range.map(layout.text.graphemes.boundaries)
    if let covered = touched.flatMap({ covers.ranges(in: $0).first }),
      let spoiler = covers.spoilers.first(where: { $0.contains(covered.lowerBound) })
    {
      return .spoiler(textID: id, graphemes: spoiler)
    }
    if hit.target == .token { return .token(textID: id) }
    return hit.linkIndex.map(link)
  }

  /// All that can have the focus, in reading order.
  var focusTargets: [PageTarget] {
    if covers.hideEverything { return [.contentWarning(textID: id)] }
    let links = layout.links.indices.filter { covers.ranges(in: layout.links[$0].graphemes).isEmpty }
    let found =
      links.map { (start: layout.links[$0].graphemes.lowerBound, target: link($0)) }
      + covers.spoilers.map { (start: $0.lowerBound, target: PageTarget.spoiler(textID: id, graphemes: $0)) }
    let ordered = found.sorted { $0.start < $1.start }.map(\.target) + [.token(textID: id)]
    return ordered.filter { !rects(of: $0).isEmpty }
  }

  /// A target's rects, in the layout's own coordinates.
  func rects(of target: PageTarget) -> [Rect] {
    switch target {
    case .link(let link): layout.rects(of: link.link).map(\.rect)
    case .spoiler(_, let graphemes), .selection(_, let graphemes):
      layout.rects(of: layout.text.graphemes.indices(graphemes)).map(\.rect)
    case .token: layout.tokenRects.map(\.rect)
    case .contentWarning: Rect(around: layout.lines.map(\.rect)).map { [$0] } ?? []
    }
  }

  /// The text to copy for some graphemes. What is covered is left out.
  func copiedText(of graphemes: Range<Int>) -> String {
    var start = graphemes.lowerBound
    var pieces: [String] = []
    for covered in covers.ranges(in: graphemes) + [graphemes.upperBound..<graphemes.upperBound] {
      pieces.append(layout.selectedText(in: layout.text.graphemes.indices(start..<covered.lowerBound)))
      start = covered.upperBound
    }
    return pieces.joined()
  }

  private func link(_ index: Int) -> PageTarget { .link(ViewLink(textID: id, index: index, link: layout.links[index])) }
}
