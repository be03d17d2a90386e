/// A link, a message or an area, as it is drawn while it is off the page.
struct Lift {
  let target: PageTarget
  /// It where it was lifted from.
  let menuLink: MenuLink
  /// The layout that it was lifted from, and that one's corner then. An area may have none.
  let source: (text: PageText, corner: Point)?
  /// An area's items.
  private(set) var items: [ItemSummary] = []
  /// From the top left corner of its outline's bounds.
  private let content: Mark
  /// What its bubble is filled with, or `nil` if it has none.
  private var plate: RGBAColor?
  private var highlight: RGBAColor = .clear

  /// Gives `nil` if the target does not show. A selection stays on the page, so it has no content.
  init?(_ target: PageTarget, in window: PageWindow) {
    guard window.has(target) else { return nil }
    let shown = window.text(of: target)
    var marks: [Mark] = []
    var shape = window.preview(of: target, in: shown, isClipped: target.isSelection)?.bubble
    if case .area(let id) = target, let area = window.page.areas[id] {
      let frame = shown?.inView(area.frame) ?? area.frame
      marks = [.group(area.content.marks, movedTo: frame.origin)]
      shape = shape.map { _ in Outline(frame) }
      items = area.items.map(ItemSummary.init)
    } else if let shown, let textPart = target.part, !target.isSelection {
      guard let part = Part(textPart, of: shown, in: window) else { return nil }
      let toView = Transform2D.translation(dx: shown.corner.x + part.shift, dy: shown.corner.y)
      marks = [
        .group(
          DisplayList.Group(part.marks, transform: toView, clip: part.cut == nil ? nil : part.outline, fade: part.cut))
      ]
      shape = part.outline.applying(toView)
      plate = shown.text.plate(under: part.runs, isWhole: !target.isLink, style: window.style)
      if target.isLink { highlight = shown.text.theme(in: window.style).highlight }
    }
    guard let shape, let bounds = shape.bounds else { return nil }
    self.target = target
    menuLink = window.menuLink(for: target, outline: shape)
    source = shown.map { ($0.text, $0.corner) }
    content = .group(marks, movedTo: Point(x: -bounds.x, y: -bounds.y))
  }

  /// Whether it looks as its target does on the page now.
  func isCurrent(in window: PageWindow) -> Bool { target.row.map { window.page.text(of: $0) === source?.text } ?? true }

  /// It where its text lies now. If that is far out of sight, it is only just out of sight, on the same side.
  func menuLink(in window: PageWindow) -> MenuLink {
    guard let from = source?.corner, let now = window.text(of: target)?.corner, let outline = menuLink.outline else {
      return menuLink
    }
    let frame = menuLink.frame
    let drop = (now.y - from.y).clamped(min(-frame.maxY - 100, 0), max(window.size.height + 100 - frame.y, 0))
    var moved = menuLink
    moved.outline = outline.applying(.translation(dx: now.x - from.x, dy: drop))
    moved.frame = frame.offsetBy(dx: now.x - from.x, dy: drop)
    return moved
  }

  /// It as it swells under a finger.
  func marks(whileHeld held: MenuFrame.Highlight, in window: PageWindow) -> Mark {
    let link = menuLink(in: window)
    let swell = Transform2D.scale(held.transform.a, around: link.frame.center)
    let shape = (link.outline ?? Outline(link.frame)).applying(swell)
    let shades = PreviewShades(held)
    let marks = shadow(of: shape, elevation: shades.elevation, theme: window.style.theme) + bubble(shape, shades)
    return .group(DisplayList.Group(marks + [content(of: link, under: swell)]))
  }

  func shadow(of shape: Outline, elevation: Double, theme: PictureTheme, hidden: Rect? = nil) -> [Mark] {
    plate == nil ? [] : [theme.shadow(of: shape, elevation: elevation, hidden: hidden)]
  }

  func bubble(_ shape: Outline, _ shades: PreviewShades) -> [Mark] {
    plate.map { [.fill(shape, $0.faded(to: shades.plate)), .fill(shape, highlight.faded(to: shades.tint))] } ?? []
  }

  /// A line around a link's bubble, since a shadow does not show on a dark ground.
  func rim(_ shape: Outline, opacity: Double) -> [Mark] {
    highlight == .clear ? [] : [.stroke(shape, highlight.faded(to: opacity), width: 1.5)]
  }

  func content(of link: MenuLink, under transform: Transform2D) -> Mark {
    let place = Transform2D.translation(dx: link.frame.x, dy: link.frame.y).concatenating(transform)
    return .group(DisplayList.Group([content], transform: place))
  }
}

/// What lifts of a text, in that text's coordinates.
private struct Part {
  /// A link of more graphemes than this lifts only as far as it shows.
  private static let longestWholeLink: Int = 1000

  let outline: Outline
  let marks: [Mark]
  let runs: [GlyphRun]
  /// Set for a message that is taller than the view, of which only so much lifts. It fades out where it is cut.
  var cut: DisplayList.Fade?
  /// For a link in a wide block, how far that has been moved.
  var shift: Double = 0

  init?(_ part: TextPart, of shown: ShownText, in window: PageWindow) {
    let (text, visible) = (shown.text, shown.local(window.bounds))
    if case .embed(let embed) = part {
      guard let figure = text.embeds.figures.first(where: { $0.spots.first?.part == embed }) else { return nil }
      (outline, runs, marks) = (Outline(figure.frame, radius: 0.7 * text.layout.fontSize), [], figure.marks)
      return
    }
    if part != .whole, var graphemes = text.graphemes(of: part) {
      let lines = text.lines(in: visible)
      if graphemes.count > Self.longestWholeLink, !lines.isEmpty {
        graphemes = graphemes.clamped(to: text.layout.graphemes(onLines: lines))
      }
      let range = text.layout.text.graphemes.indices(graphemes)
      guard let lifted = try? text.layout.lift(of: range, style: window.style.bubble) else { return nil }
      (outline, runs) = (lifted.bubble, lifted.runs)
      marks = text.painter(in: window.style).marks(of: runs, in: graphemes)
      shift = text.wideBlock(onLine: text.line(holding: graphemes.lowerBound).index).map(text.shift(of:)) ?? 0
      return
    }
    guard let whole = text.outline.bounds else { return nil }
    var area = text.extent.union(whole)
    if whole.height > window.size.height {
      area = whole
      area.height = window.size.height
      area.y = visible.y.clamped(whole.y, whole.maxY - area.height)
      let depth = 3 * text.layout.options.fontSize
      cut = DisplayList.Fade(frame: area, top: min(area.y - whole.y, depth), bottom: min(whole.maxY - area.maxY, depth))
    }
    outline = cut.map { Outline($0.frame, radius: window.style.metrics.previewRadius) } ?? text.outline
    let (lines, drawing) = (text.lines(in: area), TextDrawing(text, style: window.style))
    runs = lines.flatMap { text.layout.lines[$0].runs }
    marks =
      (text.bubbleMarks?.marks ?? []) + drawing.blockMarks(in: area) + drawing.lineMarks(lines)
      + drawing.thumbMarks(in: area) + drawing.embedMarks()
  }
}

extension PageText {
  /// A colour on which the runs can be read, since they keep those that they have on the page.
  ///
  /// - Parameter isWhole: A message keeps the colour that it has, if it has one.
  fileprivate func plate(under runs: [GlyphRun], isWhole: Bool, style: ViewStyle) -> RGBAColor {
    let page = style.theme.solidBackground
    let onPage = ground?.over(page) ?? page
    if isWhole, ground != nil { return onPage }
    let painter = painter(in: style)
    let inks = Set(runs.map { [painter.color(of: $0), $0.style.background ?? .clear] })
    func contrast(on plate: RGBAColor) -> Double {
      inks.map { $0[0].contrast(on: $0[1].over(plate)) }.min() ?? .infinity
    }

    // A pale link that can be read on the page need be no clearer than that.
    let needed = (2...Self.leastContrast).contains(contrast(on: onPage)) ? contrast(on: onPage) : Self.leastContrast
    let usual = ground == nil ? [style.theme.solidCard, onPage] : [onPage]
    let plates = usual + [PictureTheme.light.card, PictureTheme.dark.card, RGBAColor(hex: 0), RGBAColor(hex: 0x767676)]
    return plates.first { contrast(on: $0) >= needed } ?? plates.max { contrast(on: $0) < contrast(on: $1) } ?? onPage
  }
}
