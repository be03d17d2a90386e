/// The springs that carry a menu's parts out from its link and back.
struct MenuMotion {
  /// Everything springs out from this fraction of its size.
  private static let seedScale: Double = 0.1
  private static let secondaryLiftScale: Double = 0.3
  /// However far a preview is dragged, it moves less than this.
  private static let previewTravel: Double = 60
  /// By this much of the way, a bubble has become one rounded rect, and has only to grow.
  private static let cardFormsAt: Double = 0.55
  /// Even a menu that has not begun to rise takes this long to go, so that the swell of its hold can wear off.
  private static let shortestReturn: Double = 0.15

  /// The link at its latest place.
  var link: MenuLink
  private let presentation: MenuPresentation
  private let isReduced: Bool
  private var openness: Spring = Spring(at: 0, period: 0.38, damping: 0.78)
  /// The growth from the hold, which wears off as the preview rises.
  private var swell: Spring
  /// The link's highlight, which does too.
  private var highlight: Spring
  private var expansion: Spring = Spring(at: 0, period: 0.42)
  private var secondaryOpenness: [Spring]
  private var secondaryLifts: [Spring]
  private var shiftX: Spring = Spring(at: 0, period: 0.35, damping: 0.8)
  private var shiftY: Spring = Spring(at: 0, period: 0.35, damping: 0.8)

  /// - Parameters:
  ///   - growth: How much larger than its link the bubble is when the menu opens.
  ///   - earlier: The motion of the same menu as it was closing, to carry on from.
  init(
    _ presentation: MenuPresentation, growth: Double, wasHighlighted: Bool, isReduced: Bool,
    continuing earlier: MenuMotion?,
    at time: Double
  ) {
    self.presentation = presentation
    self.isReduced = isReduced
    link = presentation.link
    swell = Spring(at: growth, period: 0.3)
    highlight = Spring(at: wasHighlighted ? 1 : 0, period: 0.25)
    secondaryLifts = presentation.secondaryItems.map { _ in Spring(at: 0, period: 0.22, damping: 0.6) }
    // Those that travel further take longer, so that the row unfolds.
    secondaryOpenness = presentation.secondaryItems.indices.map {
      Spring(at: 0, period: 0.32 + 0.025 * Double(min($0, 8)), damping: 0.68)
    }
    if let earlier { takeOver(from: earlier) }
    liftSecondaryItem(nil, at: time)
    swell.move(to: 1, at: time)
    highlight.move(to: 0, at: time)
    moveEverything(to: 1, at: time)
  }

  /// Whether `presentation` puts everything where this has it, so that it can open again without a jump.
  func canContinue(into presentation: MenuPresentation) -> Bool {
    let own = self.presentation
    return expansion.target == 0 && link.id == presentation.link.id && own.placement == presentation.placement
      && own.secondaryBar == presentation.secondaryBar && secondaryOpenness.count == presentation.secondaryItems.count
  }

  private mutating func takeOver(from earlier: MenuMotion) {
    openness = earlier.openness
    swell = earlier.swell
    highlight = earlier.highlight
    secondaryOpenness = earlier.secondaryOpenness
    secondaryLifts = earlier.secondaryLifts
    shiftX = earlier.shiftX
    shiftY = earlier.shiftY
  }

  func isChanging(at time: Double) -> Bool {
    ([openness, swell, shiftX, shiftY] + secondaryOpenness + secondaryLifts).contains { time < $0.end }
  }

  // MARK: Changes

  /// Gives the time at which nothing will be left to see.
  mutating func close(expanding: Bool, at time: Double) -> Double {
    moveEverything(to: 0, at: time)
    releasePreview(at: time)
    guard expanding else { return max(openness.arrival(after: time), time + Self.shortestReturn) }
    expansion.move(to: 1, at: time)
    return expansion.end
  }

  mutating func liftSecondaryItem(_ lifted: Int?, at time: Double) {
    for index in secondaryLifts.indices { secondaryLifts[index].move(to: index == lifted ? 1 : 0, at: time) }
  }

  /// The preview gives a little, and ever less.
  mutating func dragPreview(from origin: Point, to point: Point) {
    let give = Self.previewTravel / (point.distance(to: origin) + 2 * Self.previewTravel)
    shiftX.jump(to: (point.x - origin.x) * give)
    shiftY.jump(to: (point.y - origin.y) * give)
  }

  mutating func releasePreview(at time: Double) {
    shiftX.move(to: 0, at: time)
    shiftY.move(to: 0, at: time)
  }

  private mutating func moveEverything(to target: Double, at time: Double) {
    openness.move(to: target, at: time)
    for index in secondaryOpenness.indices { secondaryOpenness[index].move(to: target, at: time) }
  }

  // MARK: Layers

  func progress(at time: Double) -> Double { openness.value(at: time).clamped(0, 1) }
  func highlightOpacity(at time: Double) -> Double { highlight.value(at: time).clamped(0, 1) }
  func expansion(at time: Double) -> Double { expansion.value(at: time).clamped(0, 1) }

  /// How far the preview is from the link to its place. It overshoots a little.
  private func travel(at time: Double) -> Double {
    isReduced || expansion.target > 0 ? 1 : max(openness.value(at: time), 0)
  }

  private func shift(at time: Double) -> Point { Point(x: shiftX.value(at: time), y: shiftY.value(at: time)) }

  private func previewFrame(at time: Double) -> Rect {
    let risen = link.frame.interpolated(to: presentation.placement.preview, travel(at: time))
    guard !isReduced else { return risen }
    let shift = shift(at: time)
    let swollen = risen.applying(.scale(swell.value(at: time), around: risen.center)).offsetBy(dx: shift.x, dy: shift.y)
    return expansion.target > 0 ? swollen.interpolated(to: presentation.visibleArea, expansion(at: time)) : swollen
  }

  func preview(at time: Double) -> MenuFrame.Layer {
    let rest = presentation.placement.preview
    let transform = Self.transform(from: rest, to: previewFrame(at: time))
    // An expanding card fades once it has all but filled the screen.
    let left = ((1 - expansion(at: time)) * 5).clamped(0, 1)
    return MenuFrame.Layer(frame: rest, transform: transform, opacity: isReduced ? progress(at: time) : left)
  }

  func previewOutline(at time: Double) -> Outline {
    let frame = previewFrame(at: time)
    let radius = presentation.metrics.previewRadius
    let bubble = link.outline ?? Outline(link.frame, radius: min(radius, link.frame.height / 4))
    guard presentation.hasCard else { return bubble.applying(Self.transform(from: link.frame, to: frame)) }
    let travel = travel(at: time)
    let formed = Outline(link.frame.interpolated(to: presentation.placement.preview, Self.cardFormsAt), radius: radius)
    guard travel < Self.cardFormsAt, let morph = try? OutlineMorph(from: bubble, to: formed) else {
      return Outline(frame, radius: radius)
    }
    let plainFrame = link.frame.interpolated(to: presentation.placement.preview, travel)
    return morph.outline(at: travel / Self.cardFormsAt).applying(Self.transform(from: plainFrame, to: frame))
  }

  /// A part that springs from its corner nearest the preview, and follows the dragged preview on `axes`.
  func layer(_ frame: Rect, following axes: MenuAccessory.Axes = [.horizontal, .vertical], at time: Double)
    -> MenuFrame.Layer
  {
    var shift = shift(at: time)
    if !axes.contains(.horizontal) { shift.x = 0 }
    if !axes.contains(.vertical) { shift.y = 0 }
    return layer(frame, from: anchor(of: frame), amount: max(openness.value(at: time), 0), shift: shift)
  }

  func secondaryLayer(_ index: Int, in bar: Rect, at time: Double) -> MenuFrame.Layer {
    let frame = presentation.secondaryFrame(index, in: bar)
    let lift = secondaryLifts[index].value(at: time)
    let lifted = Transform2D.scale(1 + Self.secondaryLiftScale * lift, around: frame.center)
      .concatenating(.translation(dx: 0, dy: -lift * frame.height / 4))
    // On the way back, none lags behind its bar.
    let limit = openness.target == 0 ? max(openness.value(at: time), 0) : .infinity
    let amount = secondaryOpenness[index].value(at: time).clamped(0, limit)
    return layer(frame, from: anchor(of: bar), amount: amount, shift: shift(at: time), first: lifted)
  }

  private func layer(
    _ frame: Rect, from corner: Point, amount: Double, shift: Point, first: Transform2D = Transform2D()
  )
    -> MenuFrame.Layer
  {
    let growth = Transform2D.scale(Self.seedScale + (1 - Self.seedScale) * amount, around: corner)
    let transform = first.concatenating(growth).concatenating(.translation(dx: shift.x, dy: shift.y))
    return MenuFrame.Layer(
      frame: frame, transform: isReduced ? Transform2D() : transform, opacity: amount.clamped(0, 1))
  }

  /// The corner of `frame` that is nearest to the preview.
  private func anchor(of frame: Rect) -> Point {
    let preview = presentation.placement.preview
    let tieBreak = presentation.isMirrored ? -1e-6 : 1e-6
    let isLeft = abs(frame.x - preview.x) < abs(frame.maxX - preview.maxX) + tieBreak
    return Point(x: isLeft ? frame.x : frame.maxX, y: frame.center.y < preview.center.y ? frame.maxY : frame.y)
  }

  private static func transform(from source: Rect, to target: Rect) -> Transform2D {
    guard !source.isEmpty else { return Transform2D(fitting: source, into: target) }
    let scaleX = target.width / source.width
    let scaleY = target.height / source.height
    return Transform2D(a: scaleX, d: scaleY, tx: target.x - source.x * scaleX, ty: target.y - source.y * scaleY)
  }
}
