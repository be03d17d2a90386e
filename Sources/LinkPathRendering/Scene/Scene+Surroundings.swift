/// What lies around a post's text: its masthead, and on a card its embeds. The text keeps its place.
extension Scene {
  /// In ems, the widest that embeds are under a text that has no canvas.
  private static let widestEmbeds: Double = 32

  static func masthead(over layout: TextLayout, options: PictureOptions) -> Masthead {
    let width = max(layout.containerSize.width, (options.view == .card ? 18 : 10) * layout.fontSize)
    return Masthead(
      over: layout, width: width, easel: Easel(beside: layout, em: layout.fontSize, options: options), options: options)
  }

  mutating func addSurroundings(
    of layout: TextLayout, on card: FittedCard?, options: PictureOptions, reducer: inout ImageReducer
  )
    throws(LinkPathError)
  {
    let masthead = card?.masthead ?? Self.masthead(over: layout, options: options)
    let corner = card?.mastheadCorner ?? Point(x: 0, y: bounds.y - masthead.height)
    let embeds = card?.embeds ?? embeds(under: layout, width: masthead.width, options: options)
    for (figure, role) in [(masthead.byline, SceneText.Role.byline), (masthead.warning, .contentWarning)] {
      guard let figure else { continue }
      add(figure.moved(to: Point(x: corner.x, y: corner.y + figure.frame.y)), as: role, reducer: &reducer)
    }
    for figure in embeds.figures {
      add(figure, as: .embed, linkIndex: try addLink(of: figure, in: layout), reducer: &reducer)
      embedFrames.append(figure.frame)
    }
    warnings += embeds.warnings
    if options.view != .card, layout.text.string.isEmpty, layout.text.hasEmbeds {
      warnings.append(LinkPathWarning(.unreadContent, "the post has no text, and only the card view draws the rest"))
    }
  }

  private func embeds(under layout: TextLayout, width: Double, options: PictureOptions) -> DrawnEmbeds {
    guard options.view == .card, layout.text.hasEmbeds else { return DrawnEmbeds() }
    let easel = Easel(beside: layout, em: layout.fontSize, options: options)
    let painter = EmbedPainter(layout.text.embeds, easel: easel, revealed: options.revealsSpoilers ? .all : [])
    let own = min(width, Self.widestEmbeds * easel.em)
    let top = layout.text.string.isEmpty ? bounds.y : bounds.maxY + painter.gap
    let drawn = painter.draw(in: Size(width: own, height: .infinity))
      .moved(by: Point(x: easel.isMirrored ? width - own : 0, y: top))
    let isCovered = Covers(of: layout.text, revealed: options.revealsSpoilers).hideEverything
    return isCovered ? drawn.covered(by: painter, hasSymbol: true) : drawn
  }

  /// A link card is live as a link is. It comes after those of the text.
  private mutating func addLink(of figure: Figure, in layout: TextLayout) throws(LinkPathError) -> Int? {
    guard let spot = figure.spots.first, case .linkCard(let url) = spot.part else { return nil }
    let style = BubbleStyle(padding: Size(width: 0, height: 0), radius: 12)
    links.append(
      Link(
        index: layout.links.count, name: spot.label, liveURL: LiveURL(url),
        preview: try LinkPreview(computedRects: [spot.frame], style: style), range: nil))
    return layout.links.count
  }

  private mutating func add(
    _ figure: Figure, as role: SceneText.Role, linkIndex: Int? = nil, reducer: inout ImageReducer
  ) {
    marks += reducer.reduce(figure.shapes)
    for text in figure.texts {
      var own = SceneText(role, text.layout, marks: reducer.reduce(text.marks), covers: text.covers)
      (own.origin, own.wholeLink) = (text.origin, linkIndex)
      add(own)
      // What was repaired in a quote is among the post's own warnings.
      warnings += text.layout.warnings.filter { !text.layout.text.warnings.contains($0) }
    }
    descriptions += figure.descriptions
    warnings += figure.warnings
    grow(toHold: figure.frame)
  }
}
