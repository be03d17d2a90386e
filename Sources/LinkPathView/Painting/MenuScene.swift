/// What the view draws for one opening of a menu: what has lifted, its card and the host's accessories.
struct MenuScene {
  /// How long late content takes to replace what a card showed.
  private static let cardFadeDuration: Double = 0.3

  var lift: Lift
  /// `nil` if it only lifts.
  let cardPainter: CardPainter?
  let accessories: [ViewAccessory]
  let isMirrored: Bool
  private var card: LinkCard?
  private var change: (earlier: LinkCard?, time: Double) = (nil, -.infinity)

  init(_ lift: Lift, cardPainter: CardPainter?, card: LinkCard?, accessories: [ViewAccessory], isMirrored: Bool) {
    self.lift = lift
    self.cardPainter = cardPainter
    self.card = card
    self.accessories = accessories
    self.isMirrored = isMirrored
  }

  /// Whether it has a card for which neither the host nor the post has supplied anything.
  var lacksCard: Bool { cardPainter != nil && card == nil }

  func isChanging(at time: Double) -> Bool { time < change.time + Self.cardFadeDuration }

  mutating func show(_ card: LinkCard, at time: Double) {
    guard card != self.card else { return }
    change = (self.card, time)
    self.card = card
  }

  func marks(of menu: MenuFrame.OpenMenu, panel: PanelPainter, at time: Double) -> [Mark] {
    let (shadow, preview) = preview(of: menu, style: panel.style, at: time)
    // Every shadow goes under every part, or it would smudge its neighbour.
    return [shadow] + panel.shadows(of: menu) + panel.panel(of: menu) + accessoryMarks(of: menu) + [preview]
      + panel.secondaryItems(of: menu)
  }

  /// The bubble as it morphs into the card.
  private func preview(of menu: MenuFrame.OpenMenu, style: ViewStyle, at time: Double) -> (shadow: Mark, rest: Mark) {
    let (shape, theme) = (menu.previewOutline, style.theme)
    let shades = PreviewShades(menu, hasCard: cardPainter != nil)
    var marks = shades.card < 1 ? lift.bubble(shape, shades) : []
    let text = lift.content(of: menu.link, under: menu.sourceTransform)
    if var cardPainter {
      // The theme may have changed since the card opened.
      (cardPainter.style.colors, cardPainter.style.warningColor) = (theme.textColors, theme.warning)
      let card = DisplayList.Group(cardMarks(cardPainter, in: menu.cardFrame, at: time), transform: menu.cardTransform)
      marks.append(.fill(shape, theme.solidCard.faded(to: shades.card)))
      marks.append(.group(DisplayList.Group([text], clip: shape, opacity: shades.linkText)))
      marks.append(.group(DisplayList.Group([.group(card)], clip: shape, opacity: shades.cardContent)))
      marks.append(.stroke(shape, theme.rim.faded(to: shades.rim), width: 0.5))
    } else {
      marks += lift.rim(shape, opacity: shades.rim) + [text]
    }
    let isOpaque = shades.card == 1 && menu.preview.opacity == 1
    let hidden = isOpaque ? shape.bounds?.inside(radius: style.metrics.previewRadius) : nil
    let shadow = lift.shadow(of: shape, elevation: shades.elevation, theme: theme, hidden: hidden)
    return (
      .group(DisplayList.Group(shadow, opacity: menu.preview.opacity)),
      .group(DisplayList.Group(marks, opacity: menu.preview.opacity))
    )
  }

  private func cardMarks(_ painter: CardPainter, in frame: Rect, at time: Double) -> [Mark] {
    guard isChanging(at: time) else { return painter.figure(of: card, in: frame).marks }
    let arrived = (time - change.time) / Self.cardFadeDuration
    if let earlier = change.earlier, let card, earlier.image == nil, earlier.title ?? earlier.description != nil,
      (earlier.title, earlier.description) == (card.title, card.description)
    {
      return painter.figure(of: card, in: frame, imageOpacity: arrived).marks
    }
    var earlierFrame = frame
    earlierFrame.height = min(painter.height(of: change.earlier), frame.height)
    earlierFrame.y = frame.maxY - earlierFrame.height
    return [
      .group(
        DisplayList.Group(
          painter.figure(of: change.earlier, in: earlierFrame).marks, opacity: 1 - arrived.ramp(from: 0, to: 0.35))),
      .group(DisplayList.Group(painter.figure(of: card, in: frame).marks, opacity: arrived.ramp(from: 0.1, to: 0.6))),
    ]
  }

  private func accessoryMarks(of menu: MenuFrame.OpenMenu) -> [Mark] {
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
}
