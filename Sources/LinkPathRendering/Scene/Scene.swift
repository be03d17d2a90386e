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
    /// `nil` for bare rects.
    let range: Range<String.Index>?
  }

  /// From back to front.
  var marks: [Mark] = []
  var links: [Link] = []
  var bounds: Rect
  var layout: TextLayout?
  private var painter: TextPainter?

  static func page(of layout: TextLayout) -> Rect {
    let box = Rect(x: 0, y: 0, width: layout.containerSize.width, height: layout.containerSize.height)
    return layout.lines.reduce(box.union(layout.contentBounds)) { $0.union($1.rect) }
  }

  init(_ layout: TextLayout, options: PictureOptions) throws(LinkPathError) {
    self.layout = layout
    bounds = Self.page(of: layout)
    let painter = TextPainter(
      layout, colors: options.theme.textColors, covers: Covers(of: layout.text, revealed: options.revealsSpoilers))
    self.painter = painter
    links = try layout.visibleLinks(style: options.bubbleStyle).map { visible in
      let isSpoiler = !painter.covers.ranges(in: visible.link.graphemes).isEmpty
      return Link(
        index: visible.index, name: isSpoiler ? "Spoiler" : String(visible.link.text),
        liveURL: isSpoiler ? nil : visible.link.url.flatMap(LiveURL.init), preview: visible.preview,
        address: isSpoiler ? nil : LinkAddress(of: visible.link),
        range: visible.link.range)
    }
    // A card is filled by the text itself, not by the part of its container that is blank.
    if options.canvasSize != nil { bounds = layout.lines.reduce(layout.contentBounds) { $0.union($1.rect) } }
    let picked = try pickedLinks(options, count: layout.links.count)
    guard options.view != .preview else {
      try lift(picked.first, options: options)
      return
    }
    if painter.covers.hideEverything {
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

  /// The link's own text on its bubble.
  private func liftedMarks(of link: Link, options: PictureOptions) -> [Mark] {
    let (bubble, text) = lift(link, style: options.bubbleStyle)
    return Mark.shadow(of: bubble, blur: 6, drop: 1.5) + [.fill(bubble, options.theme.liftedBubble)] + text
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

  private mutating func grow(toHold rect: Rect?) { if let rect { bounds = bounds.union(rect) } }
}

extension Mark {
  fileprivate var isStroke: Bool { if case .stroke = self { true } else { false } }
}
