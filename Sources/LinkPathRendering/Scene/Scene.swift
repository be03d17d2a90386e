/// The description of a picture that every format draws.
struct Scene: Sendable {
  struct Link: Sendable {
    let index: Int
    /// Its accessible name.
    let name: String
    /// Its target, if that is safe to follow.
    let liveURL: LiveURL?
    let preview: LinkPreview
    var address: LinkAddress?
    /// `nil` for bare rects, and for a link card.
    let range: Range<String.Index>?
    /// The place in the text that it leads to, if that shows.
    var destination: Rect?
  }

  /// From back to front.
  var marks: [Mark] = []
  var links: [Link] = []
  var bounds: Rect
  var layout: TextLayout?
  /// In reading order. Their marks are among `marks` too.
  private(set) var texts: [SceneText] = []
  /// What a card's images show, for a screen reader.
  var descriptions: [(words: String, frame: Rect)] = []
  /// The frames of a card's embeds, which no page break may cut.
  var embedFrames: [Rect] = []
  /// About the parts around the main text.
  var warnings: [LinkPathWarning] = []
  private var positionsOfText: Set<Int> = []
  private var painter: TextPainter?

  /// All the marks but the glyphs of `texts`.
  var decorations: [Mark] { marks.indices.filter { !positionsOfText.contains($0) }.map { marks[$0] } }

  static func page(of layout: TextLayout) -> Rect {
    let box = Rect(x: 0, y: 0, width: layout.containerSize.width, height: layout.containerSize.height)
    return layout.lines.reduce(box.union(layout.contentBounds)) { $0.union($1.rect) }
  }

  /// - Parameter card: The card whose layout this is, if it is one's.
  init(_ layout: TextLayout, on card: FittedCard? = nil, options: PictureOptions) throws(LinkPathError) {
    self.layout = layout
    // A canvas is filled by the text itself, not by the part of its container that is blank.
    bounds =
      card?.frame
      ?? (options.canvasSize == nil
        ? Self.page(of: layout) : layout.lines.reduce(layout.contentBounds) { $0.union($1.rect) })
    var reducer = ImageReducer(on: card, options: options)
    var painter = TextPainter(
      layout, colors: options.textColors, covers: Covers(of: layout.text, revealed: options.revealsSpoilers),
      images: reducer.reduce(options.images, for: layout))
    painter.underlinesLinks = options.underlinesLinks || options.view == .card && options.textColors.hideLinks
    self.painter = painter
    links = try layout.visibleLinks(style: options.bubbleStyle).map { Link($0, in: layout, covers: painter.covers) }
    let picked = try pickedLinks(options, count: layout.links.count)
    guard options.view != .preview else {
      try lift(picked.first, options: options)
      return
    }
    if painter.covers.hideEverything { links = [] } else { try highlight(picked, in: layout, options: options) }
    findDestinations(in: layout)
    add(SceneText(.main, layout, marks: painter.pageMarks(), covers: painter.covers))
    growToHoldEverything()
    try addSurroundings(of: layout, on: card, options: options, reducer: &reducer)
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

  private mutating func highlight(_ picked: [Link], in layout: TextLayout, options: PictureOptions)
    throws(LinkPathError)
  {
    if options.view == .highlight || options.view == .card && options.linkIndex != nil, !picked.isEmpty {
      marks.append(
        .fill(Outline(joining: picked.map(\.preview.bubble)), options.textColors.behindText(options.theme.highlight)))
    }
    let style = BubbleStyle(
      padding: layout.axes.turned(Size(width: layout.fontSize / 16, height: 0)), radius: layout.fontSize / 5)
    var outlines: [Outline] = []
    var rectCount = 0
    for range in options.ranges {
      let rects = layout.rects(of: range).map(\.rect)
      rectCount += rects.count
      guard rectCount <= Limits.rects else { throw Limits.tooMany("rects to mark", limit: Limits.rects) }
      outlines.append(try LinkPreview(computedRects: rects, style: style).bubble)
    }
    if !outlines.isEmpty {
      marks.append(.fill(Outline(joining: outlines), options.textColors.behindText(options.theme.match)))
    }
  }

  mutating func add(_ text: SceneText) {
    for mark in text.marks {
      if case .glyphs = mark { positionsOfText.insert(marks.count) }
      marks.append(text.origin == .zero ? mark : .group([mark], movedTo: text.origin))
    }
    // The main text is drawn first, but read after the masthead.
    texts.insert(text, at: texts.firstIndex { $0.role > text.role } ?? texts.count)
  }

  private func pickedLinks(_ options: PictureOptions, count: Int) throws(LinkPathError) -> [Link] {
    guard let index = options.linkIndex else { return links }
    guard (0..<count).contains(index) else {
      let range = count == 0 ? "the text has no links" : "they run from 0 to \(count - 1)"
      throw LinkPathError(.invalidOption, "there is no link \(index); \(range)")
    }
    return links.filter { $0.index == index }
  }

  /// A stack of faint strokes, which every format draws alike.
  private static func shadow(of outline: Outline) -> [Mark] {
    let lowered = outline.applying(.translation(dx: 0, dy: 1.5))
    return (1...12).map { .stroke(lowered, RGBAColor(hex: 0, alpha: $0 > 7 ? 2 : 4), width: Double($0)) }
  }

  private mutating func lift(_ link: Link?, options: PictureOptions) throws(LinkPathError) {
    guard let link, let frame = link.preview.bounds else {
      throw LinkPathError(.invalidOption, "there is no visible link to preview; pick another link or another view")
    }
    links = [link]
    let (bubble, text) = lift(link, style: options.bubbleStyle)
    marks = Self.shadow(of: bubble) + [.fill(bubble, options.theme.card)]
    if let layout, let painter, let range = link.range {
      add(SceneText(.main, layout, marks: text, covers: painter.covers, shown: layout.text.graphemes.boundaries(range)))
    }
    bounds = frame
    growToHoldEverything()
  }

  func lift(_ link: Link, style: BubbleStyle) -> (bubble: Outline, text: [Mark]) {
    // The style and the rects have made a bubble already, so lifting cannot fail.
    guard let layout, let painter, let range = link.range, let lifted = try? layout.lift(of: range, style: style) else {
      return (link.preview.bubble, [])
    }
    let text = painter.marks(of: lifted.runs, in: layout.text.graphemes.boundaries(range))
    return (painter.covers.hideEverything ? link.preview.bubble : lifted.bubble, text)
  }

  /// Stacked marks can carry a glyph's ink well outside its line.
  mutating func growToHoldEverything() {
    for link in links { grow(toHold: link.preview.bubble.bounds) }
    // A shadow fades out within the picture's margin.
    for mark in marks where !mark.isStroke { grow(toHold: mark.bounds) }
  }

  mutating func grow(toHold rect: Rect?) { if let rect { bounds = bounds.union(rect) } }
}

extension Mark {
  fileprivate var isStroke: Bool { if case .stroke = self { true } else { false } }
}

extension Scene.Link {
  /// One that is covered gives nothing away.
  fileprivate init(
    _ visible: (index: Int, link: TextLink, preview: LinkPreview, isSpoiler: Bool), in layout: TextLayout,
    covers: Covers
  ) {
    let isCovered = !covers.ranges(in: visible.link.graphemes).isEmpty
    self.init(
      index: visible.index, name: isCovered ? "Spoiler" : layout.shownText(of: visible.link),
      liveURL: isCovered ? nil : visible.link.url.flatMap(LiveURL.init), preview: visible.preview,
      address: isCovered ? nil : LinkAddress(of: visible.link), range: visible.link.range)
  }
}
