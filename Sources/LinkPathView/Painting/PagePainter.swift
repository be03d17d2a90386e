/// Draws the page. All that scrolls is in groups that are moved to their text's corner, so a scroll changes only that.
final class PagePainter {
  private let labels: LabelSetter
  /// Of the texts in the last frame.
  private var drawings: [TextDrawing] = []

  init(labels: LabelSetter) { self.labels = labels }

  /// The backgrounds of the texts in sight, in the view.
  func grounds(in window: PageWindow) -> [TitleTint.Layer] {
    window.shown.compactMap { shown in
      guard let color = shown.text.placed.background, shown.room.intersection(window.bounds) != nil else { return nil }
      return TitleTint.Layer(frame: shown.room, color: color)
    }
  }

  /// All of it but what is lifted.
  ///
  /// - Parameter underText: Marks in the view that go between the bubbles and the texts.
  func marks(in window: PageWindow, selection: PageSelection?, without lifted: [PageTarget], underText: [Mark])
    -> [Mark]
  {
    let inSight = window.shown.filter {
      $0.inView($0.text.extent).outsetBy(dx: Viewport.overhang, dy: Viewport.overhang).intersection(window.bounds)
        != nil
    }
    drawings = inSight.map { shown in
      drawings.first { $0.text === shown.text } ?? TextDrawing(shown.text, style: window.style)
    }
    var under: [Mark] = grounds(in: window).map { ground in
      .group(
        [.fill(Outline(ground.frame.offsetBy(dx: 0, dy: -ground.frame.y)), ground.color)],
        movedTo: Point(x: 0, y: ground.frame.y))
    }
    var over: [Mark] = []
    for (shown, drawing) in zip(inSight, drawings) where !lifted.contains(.text(shown.row, .whole)) {
      func placed(_ marks: [Mark]) -> [Mark] { marks.map { .group([$0], movedTo: shown.corner) } }
      let area = shown.local(window.bounds)
      let lines = drawing.lines(in: area)
      let parts = lifted.filter { $0.row === shown.row && $0.isLink }.compactMap(\.part)
      let links = parts.compactMap(shown.text.graphemes)
      under += placed([shown.text.bubbleMarks.map(Mark.group)].compactMap(\.self) + drawing.blockMarks(in: area))
      under += placed(tints(of: shown, by: drawing, onLines: lines, selection: selection))
      over += placed(drawing.lineMarks(lines, without: links) + drawing.thumbMarks(in: area))
      over += placed(drawing.embedMarks(without: parts))
      if shown.text.covers.hideEverything { over += placed([warning(over: shown, style: window.style)]) }
    }
    let areas = window.shownAreas.filter {
      $0.frame.intersection(window.bounds) != nil && !lifted.contains(.area(id: $0.area.id))
    }
    return under + underText + over + areas.map { .group($0.area.content.marks, movedTo: $0.frame.origin) }
  }

  /// A tint on what is covered would give that away.
  private func tints(of shown: ShownText, by drawing: TextDrawing, onLines lines: Range<Int>, selection: PageSelection?)
    -> [Mark]
  {
    guard !shown.text.isNotice else { return [] }
    let matches = (shown.row.notes?.highlights ?? []).flatMap(shown.text.covers.uncovered)
    let selected = selection?.graphemes(in: shown.row).map(shown.text.covers.uncovered) ?? []
    return drawing.tint(matches, onLines: lines, color: drawing.theme.match, radius: 3)
      + drawing.tint(selected, onLines: lines, color: drawing.theme.link.faded(to: 0.25))
  }

  /// The warning on a pill, in the middle of the post that it covers. One that is wider than that lies flush with its outer side.
  private func warning(over shown: ShownText, style: ViewStyle) -> Mark {
    let room = shown.local(shown.room)
    let frame = shown.text.placed.bubble?.outline.bounds ?? room
    let margin = min(frame.x - room.x, room.maxX - frame.maxX).clamped(0, room.width / 4)
    let label = labels.label(
      shown.text.layout.text.contentWarning ?? "",
      .init(size: style.fontSize, weight: 700, width: room.width - 2 * max(margin, style.fontSize) - 2 * style.fontSize)
    )
    var pill = Rect(x: frame.center.x, y: frame.center.y, width: 0, height: 0)
      .outsetBy(dx: label.size.width / 2 + style.fontSize, dy: label.size.height / 2 + 4)
    pill.x = max(min(pill.x, room.maxX - margin - pill.width), room.x + margin)
    let radius = pill.height / 2
    // A small bubble would only peep out from behind it.
    if pill.width > frame.width, frame.height < 2 * pill.height { pill = pill.union(frame.outsetBy(dx: 1, dy: 1)) }
    let outline = Outline(pill, radius: radius)
    return .group(
      DisplayList.Group([
        style.theme.shadow(of: outline, elevation: 0.2), .fill(outline, style.theme.solidCard),
        label.marks(color: style.theme.text, centredIn: pill),
      ]))
  }
}
