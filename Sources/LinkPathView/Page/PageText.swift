/// One text as the page shows it, with what the reader has revealed.
struct PageText {
  /// What it says, and what of that its author or its service has covered.
  struct Wording: Equatable {
    let string: String
    let warning: String?
    let covers: Covers

    init(of text: AttributedText) {
      string = text.string
      warning = text.contentWarning
      covers = Covers(of: text)
    }
  }

  var placed: PlacedText
  var covers: Covers
  /// Its bubble's fill and marks, in its own coordinates.
  private(set) var bubbleMarks: DisplayList.Group?

  init(_ placed: PlacedText, covers: Covers) {
    self.placed = placed
    self.covers = covers
    bubbleMarks = placed.bubble?.group
  }

  var layout: TextLayout { placed.layout }
  var wording: Wording { Wording(of: layout.text) }
  var id: AnyHashable { placed.id }
  var toPage: Transform2D { .translation(dx: placed.origin.x, dy: placed.origin.y) }

  /// Its container and its bubble's marks, on the page.
  var extent: Rect { bubbleMarks?.bounds?.applying(toPage).union(placed.frame) ?? placed.frame }

  /// The shape that lifts when all of it is held, in its own coordinates.
  var outline: Outline { (placed.bubble ?? MessageBubble(around: layout, color: .clear)).outline }

  /// The colour that it lies on, if that is not the page's.
  var ground: RGBAColor? { [placed.bubble?.color, placed.background].compactMap(\.self).first { $0.alpha > 127 } }

  /// The host's bubble was made for the layout that this replaces, so its far half moves out by as much as that grows.
  mutating func replaceLayout(with whole: TextLayout) {
    placed.bubble = placed.bubble?.stretched(from: layout.contentBounds, to: whole.contentBounds)
    placed.layout = whole
    bubbleMarks = placed.bubble?.group
  }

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
    case .message: outline.bounds.map { [$0] } ?? []
    case .area: []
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

  /// What shows of it, with an ellipsis for what truncation has cut.
  var spokenText: String {
    let count = layout.text.graphemes.count
    guard let cut = layout.hidden, !cut.isEmpty else { return copiedText(of: 0..<count) }
    return copiedText(of: 0..<cut.lowerBound) + "…" + copiedText(of: cut.upperBound..<count)
  }

  /// The middle of its first good stretch of plain text.
  var pointOffLinks: Point? {
    let plain = layout.lines.lazy.compactMap { line in
      line.runs.filter { $0.linkIndex == nil && !$0.isToken && covers.ranges(in: $0.graphemes).isEmpty }.map(\.rect)
        .max { $0.width * $0.height < $1.width * $1.height }
    }
    return plain.first { min($0.width, $0.height) > layout.options.fontSize }?.center ?? plain.first?.center
  }

  private func link(_ index: Int) -> PageTarget { .link(ViewLink(textID: id, index: index, link: layout.links[index])) }
}

extension MessageBubble {
  fileprivate var group: DisplayList.Group { DisplayList.Group([.fill(outline, color)] + marks.marks) }

  /// Each point and each mark keeps its distance from the nearer sides of the text.
  fileprivate func stretched(from old: Rect, to new: Rect) -> MessageBubble {
    func move(near point: Point) -> Transform2D {
      .translation(
        dx: point.x < old.center.x ? new.x - old.x : new.maxX - old.maxX,
        dy: point.y < old.center.y ? new.y - old.y : new.maxY - old.maxY)
    }
    let moved = marks.marks.map {
      Mark.group(DisplayList.Group([$0], transform: move(near: $0.bounds?.center ?? .zero)))
    }
    return MessageBubble(outline.mapping { $0.applying(move(near: $0)) }, color: color, marks: DisplayList(moved))
  }
}
