/// What lies around a post's text: its masthead, and on a card its embeds. The text keeps its place.
extension Scene {
  /// In ems, the widest that embeds are under a text that has no canvas.
  private static let widestEmbeds: Double = 32

  static func masthead(over layout: TextLayout, options: PictureOptions) -> Masthead {
    let width = max(layout.containerSize.width, (options.view == .card ? 18 : 10) * layout.fontSize)
    return Masthead(
      over: layout, width: width, easel: Easel(beside: layout, em: layout.fontSize, options: options), options: options)
  }

  mutating func addSurroundings(of layout: TextLayout, on card: FittedCard?, options: PictureOptions)
    throws(LinkPathError)
  {
    var photos = PhotoReducer(scale: card?.scale ?? options.scale ?? 1)
    let masthead = card?.masthead ?? Self.masthead(over: layout, options: options)
    let corner = card?.mastheadCorner ?? Point(x: 0, y: bounds.y - masthead.height)
    let embeds = card?.embeds ?? embeds(under: layout, width: masthead.width, options: options)
    for (figure, role) in [(masthead.byline, SceneText.Role.byline), (masthead.warning, .contentWarning)] {
      guard let figure else { continue }
      add(figure.moved(to: Point(x: corner.x, y: corner.y + figure.frame.y)), as: role, photos: &photos)
    }
    for figure in embeds.figures {
      add(figure, as: .embed, linkIndex: try addLink(of: figure, in: layout), photos: &photos)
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
    _ figure: Figure, as role: SceneText.Role, linkIndex: Int? = nil, photos: inout PhotoReducer
  ) {
    marks += photos.reduce(figure.shapes)
    for text in figure.texts {
      var own = SceneText(role, text.layout, marks: photos.reduce(text.marks), covers: text.covers)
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

/// Gives a figure's images no more pixels than their frames have use for, so that a photo does not swell a file.
private struct PhotoReducer {
  let scale: Double
  private var reduced: [DisplayImage: DisplayImage] = [:]

  init(scale: Double) { self.scale = scale }

  mutating func reduce(_ marks: [Mark]) -> [Mark] {
    marks.map { mark in
      switch mark {
      case .image(let image, let frame): .image(reduce(image, for: frame.size), frame)
      case .group(let group):
        .group(
          DisplayList.Group(reduce(group.marks), transform: group.transform, clip: group.clip, opacity: group.opacity))
      default: mark
      }
    }
  }

  /// An avatar or an emoji costs little, so it keeps enough for print.
  private mutating func reduce(_ image: DisplayImage, for size: Size) -> DisplayImage {
    let density = max(scale, size.width < 100 ? 4 : 2)
    if let known = reduced[image], Double(known.width) >= min(size.width * density, Double(image.width)) {
      return known
    }
    let smaller = image.reduced(toCover: Size(width: size.width * density, height: size.height * density))
    reduced[image] = smaller
    return smaller
  }
}
