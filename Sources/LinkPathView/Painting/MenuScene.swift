/// What the view draws for one opening of a menu: the lifted text, its card and the host's accessories.
struct MenuScene {
  /// How long late content takes to replace what a card showed.
  static let cardFadeDuration: Double = 0.2

  let target: PageTarget
  /// The text, from its bubble's top left corner.
  let text: Mark
  /// The bubble, on the page.
  let outline: Outline
  let highlight: RGBAColor
  let liftedColor: RGBAColor
  /// `nil` if the text only lifts.
  let address: LinkAddress?
  let accessories: [ViewAccessory]
  let isMirrored: Bool
  private(set) var card: LinkCard?
  private var change: (earlier: LinkCard?, time: Double) = (nil, -.infinity)

  init?(
    lifting target: PageTarget, on page: Page, hasCard: Bool, accessories: [ViewAccessory], isMirrored: Bool,
    style: ViewStyle
  ) {
    guard let source = page[target.textID], let graphemes = target.liftedGraphemes,
      let lifted = try? source.layout.lift(of: source.layout.text.graphemes.indices(graphemes), style: style.bubble),
      let bounds = lifted.bubble.bounds
    else { return nil }
    // The text keeps the colours that it has on the page, so its bubble must suit them.
    let theme = style.theme.suited(to: source.placed.background)
    let marks = TextPainter(
      source.layout, colors: theme.textColors, covers: source.covers, images: source.placed.images
    ).marks(
      of: lifted.runs, in: graphemes)
    self.target = target
    self.accessories = accessories
    self.isMirrored = isMirrored
    text = .group(marks, movedTo: Point(x: -bounds.x, y: -bounds.y))
    outline = lifted.bubble.applying(source.toPage)
    highlight = theme.highlight
    liftedColor = theme.card
    address = if hasCard, case .link(let link) = target { LinkAddress(of: link.link) } else { nil }
  }

  func isChanging(at time: Double) -> Bool { time < change.time + Self.cardFadeDuration }

  mutating func show(_ card: LinkCard?, at time: Double) {
    change = (self.card, time)
    self.card = card
  }

  /// The link's bubble as it morphs into the card, with the link's text fading into the card's.
  func preview(of menu: MenuFrame.OpenMenu, labels: LabelSetter, style: ViewStyle, at time: Double) -> Mark {
    // With reduced motion the preview is in its place from the start, and fades in as a whole.
    let isInPlace = menu.preview.opacity < 1 || menu.expansion > 0
    let risen = isInPlace ? 1 : menu.progress
    func ramp(from start: Double, to end: Double) -> Double { ((risen - start) / (end - start)).clamped(0, 1) }

    // At first the page's own text shows through, so the copy comes in only as the bubble covers that.
    let solidity = ramp(from: 0, to: 0.02)
    var fills = [Mark.fill(menu.previewOutline, liftedColor.faded(to: solidity))]
    var content: [Mark] = []
    let place = Transform2D.translation(dx: menu.link.frame.x, dy: menu.link.frame.y).concatenating(
      menu.sourceTransform)
    if let address {
      fills.append(.fill(menu.previewOutline, style.theme.card.faded(to: ramp(from: 0.2, to: 0.6))))
      let card = cardMarks(
        CardPainter(labels: labels, style: style, frame: menu.preview.frame, address: address), at: time)
      content.append(.group(DisplayList.Group([text], transform: place, opacity: solidity - ramp(from: 0.2, to: 0.6))))
      content.append(
        .group(DisplayList.Group(card, transform: menu.cardTransform, opacity: ramp(from: 0.45, to: 0.95))))
    } else {
      content.append(.group(DisplayList.Group([text], transform: place, opacity: solidity)))
    }
    fills.append(.fill(menu.previewOutline, highlight.faded(to: menu.highlightOpacity)))
    let shadow = Mark.shadow(
      of: menu.previewOutline, blur: 6 + 6 * risen, drop: 3 * risen, strength: ramp(from: 0, to: 0.2))
    let inside = DisplayList.Group(content, clip: menu.previewOutline)
    return .group(DisplayList.Group(shadow + fills + [.group(inside)], opacity: menu.preview.opacity))
  }

  func accessoryMarks(of menu: MenuFrame.OpenMenu) -> [Mark] {
    zip(accessories, menu.accessories).map { accessory, layer in
      let place = Self.transform(of: accessory, into: layer.frame).concatenating(layer.transform)
      return .group(DisplayList.Group(accessory.content.marks, transform: place, opacity: layer.opacity))
    }
  }

  /// The action of the accessory at `point`, ready to be called.
  func accessoryAction(at point: Point, in menu: MenuFrame.OpenMenu) -> (() -> Void)? {
    guard let (accessory, layer) = zip(accessories, menu.accessories).first(where: { $1.frame.contains(point) }) else {
      return nil
    }
    let place = Self.transform(of: accessory, into: layer.frame)
    return { accessory.action(Point(x: (point.x - place.tx) / place.a, y: (point.y - place.ty) / place.d)) }
  }

  private static func transform(of accessory: ViewAccessory, into frame: Rect) -> Transform2D {
    let size = accessory.accessory.size
    return Transform2D(fitting: Rect(x: 0, y: 0, width: size.width, height: size.height), into: frame)
  }

  private func cardMarks(_ painter: CardPainter, at time: Double) -> [Mark] {
    guard isChanging(at: time) else { return painter.marks(of: card) }
    let arrived = (time - change.time) / Self.cardFadeDuration
    return [(change.earlier, 1 - arrived), (card, arrived)].map {
      .group(DisplayList.Group(painter.marks(of: $0), opacity: $1))
    }
  }
}
