/// One thing to draw, in the layout's points.
enum Mark: Sendable {
  case fill(Outline, RGBAColor)
  /// With round joins.
  case stroke(Outline, RGBAColor, width: Double, isDashed: Bool = false)
  case glyphs(GlyphRun, RGBAColor)
  case group([Mark], movedTo: Point)
}

/// The description of a picture that every format draws.
struct Scene: Sendable {
  struct Link: Sendable {
    let index: Int
    /// Its accessible name.
    let name: String
    /// Its target, if that is safe to follow.
    let liveURL: LiveURL?
    let preview: LinkPreview
    /// `nil` for bare rects.
    let range: Range<String.Index>?
  }

  /// From back to front.
  var marks: [Mark] = []
  var links: [Link] = []
  var bounds: Rect
  var layout: TextLayout?

  static func page(of layout: TextLayout) -> Rect {
    let box = Rect(x: 0, y: 0, width: layout.containerSize.width, height: layout.containerSize.height)
    return layout.lineBoxes.reduce(box) { $0.union($1.rect) }
  }

  init(_ layout: TextLayout, options: PictureOptions) throws(LinkPathError) {
    self.layout = layout
    bounds = Self.page(of: layout)
    let painter = TextPainter(layout, options: options)
    links = try layout.visibleLinks(style: options.bubbleStyle).map { visible in
      let isSpoiler = painter.covers(partOf: visible.link.graphemes)
      return Link(
        index: visible.index, name: isSpoiler ? "Spoiler" : String(visible.link.text),
        liveURL: isSpoiler ? nil : visible.link.url.flatMap(LiveURL.init), preview: visible.preview,
        range: visible.link.range)
    }
    // A card is filled by the text itself, not by the part of its container that is blank.
    if options.canvasSize != nil { bounds = layout.lineBoxes.reduce(layout.lineBoxes[0].rect) { $0.union($1.rect) } }
    let picked = try pickedLinks(options, count: layout.links.count)
    guard options.view != .preview else {
      try lift(picked.first, options: options)
      return
    }
    if painter.coversEverything {
      links = []
    } else if options.view == .highlight, !picked.isEmpty {
      marks.append(.fill(Outline(joining: picked.map(\.preview.bubble)), options.theme.highlight))
    }
    marks += painter.pageMarks()
    growToHoldEverything()
    if let warning = layout.text.contentWarning { try addBanner(warning, over: layout, theme: options.theme) }
    if options.view == .debug { try addDebugOverlay(for: picked, theme: options.theme, engine: layout.engine) }
  }

  init(_ preview: LinkPreview, options: PictureOptions, legendEngine: LayoutEngine?) throws(LinkPathError) {
    bounds = preview.bounds ?? Rect(x: 0, y: 0, width: 0, height: 0)
    if preview.bounds != nil { links = [Link(index: 0, name: "Link", liveURL: nil, preview: preview, range: nil)] }
    let picked = try pickedLinks(options, count: 1)
    guard options.view != .preview else {
      try lift(picked.first, options: options)
      return
    }
    if options.view == .highlight { marks.append(.fill(preview.bubble, options.theme.highlight)) }
    if options.view != .debug { marks.append(.fill(preview.mask, options.theme.link.faded(to: 0.35))) }
    growToHoldEverything()
    if options.view == .debug { try addDebugOverlay(for: picked, theme: options.theme, engine: legendEngine) }
  }

  private func pickedLinks(_ options: PictureOptions, count: Int) throws(LinkPathError) -> [Link] {
    guard let index = options.linkIndex else { return links }
    guard (0..<count).contains(index) else {
      let range = count == 0 ? "the text has no links" : "they run from 0 to \(count - 1)"
      throw LinkPathError(.invalidOption, "there is no link \(index); \(range)")
    }
    return links.filter { $0.index == index }
  }

  private mutating func lift(_ link: Link?, options: PictureOptions) throws(LinkPathError) {
    guard let link, let frame = link.preview.bounds else {
      throw LinkPathError(.invalidOption, "there is no visible link to preview; pick another link or another view")
    }
    links = [link]
    marks = liftedMarks(of: link, options: options)
    bounds = frame
    growToHoldEverything()
  }

  /// The link's own text on its bubble. The shadow is a stack of faint strokes, which every format draws alike.
  func liftedMarks(of link: Link, options: PictureOptions) -> [Mark] {
    var bubble = link.preview.bubble
    var text: [Mark] = []
    // The style and the rects have made a bubble already, so lifting cannot fail.
    if let layout, let range = link.range, let lifted = try? layout.lift(of: range, style: options.bubbleStyle) {
      let painter = TextPainter(layout, options: options)
      if !painter.coversEverything { bubble = lifted.bubble }
      text = painter.marks(of: lifted.runs, in: layout.text.graphemes.boundaries(range))
    }
    let lowered = bubble.applying(.translation(dx: 0, dy: 1.5))
    let shadow = (1...12).map { Mark.stroke(lowered, RGBAColor(hex: 0, alpha: $0 > 7 ? 2 : 4), width: Double($0)) }
    return shadow + [.fill(bubble, options.theme.liftedBubble)] + text
  }

  /// Stacked marks can carry a glyph's ink well outside its line.
  mutating func growToHoldEverything() {
    for link in links { grow(toHold: link.preview.bubble.bounds) }
    for mark in marks {
      switch mark {
      case .glyphs(let run, _): grow(toHold: run.inkBounds)
      case .fill(let outline, _): grow(toHold: outline.bounds)
      default: break
      }
    }
  }

  private mutating func grow(toHold rect: Rect?) { if let rect { bounds = bounds.union(rect) } }
}
