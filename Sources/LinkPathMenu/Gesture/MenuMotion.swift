/// The springs that carry a menu's parts out from its link and back.
struct MenuMotion {
  /// Everything springs out from this fraction of its size.
  private static let seedScale: Double = 0.1
  private static let secondaryLiftScale: Double = 0.3
  private static let secondaryOvershoot: Double = 1.15
  /// However far a preview is dragged, it moves less than this.
  private static let previewTravel: Double = 60
  /// By this much of the way, a bubble has become one rounded rect, and has only to grow.
  private static let cardFormsAt: Double = 0.55
  /// Even a menu that has not begun to rise takes this long to go, so that the swell of its hold can wear off.
  private static let shortestReturn: Double = 0.15

  /// The link at its latest place.
  var link: MenuLink
  /// With its card at its latest size.
  @Boxed var presentation: MenuPresentation
  let isReduced: Bool
  private var openness: Spring = .menuOpening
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
  ///   - held: The link's highlight as the menu opens, if it has one.
  ///   - earlier: The motion of the same menu as it was closing, to carry on from.
  init(
    _ presentation: MenuPresentation, from held: MenuFrame.Highlight?, isReduced: Bool,
    continuing earlier: MenuMotion?, at time: Double
  ) {
    self.presentation = presentation
    self.isReduced = isReduced
    link = presentation.link
    swell = Spring(at: held?.transform.a ?? 1, period: 0.3)
    highlight = Spring(at: held == nil ? 0 : 1, period: 0.25)
    secondaryLifts = presentation.secondaryItems.map { _ in Spring(at: 0, period: 0.22, damping: 0.6) }
    // Those that travel further take longer, so that the row unfolds.
    secondaryOpenness = presentation.secondaryItems.indices.map {
      Spring(at: 0, period: 0.38 + 0.03 * Double(min($0, 8)), damping: 0.68)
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
    guard !presentation.isPlain else { return 0 }
    return isReduced || expansion.target > 0 ? 1 : max(openness.value(at: time), 0)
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
    return MenuFrame.Layer(
      frame: rest, transform: transform, opacity: isReduced && !presentation.isPlain ? progress(at: time) : left)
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
  ///
  /// - Parameter isAttached: Whether that corner travels with the preview's edge.
  func layer(
    _ frame: Rect, following axes: MenuAccessory.Axes = [.horizontal, .vertical], isAttached: Bool = true,
    at time: Double
  ) -> MenuFrame.Layer {
    let amount = max(openness.value(at: time), 0)
    guard !isReduced else { return MenuFrame.Layer(frame: frame, transform: Transform2D(), opacity: min(amount, 1)) }
    var shift = isAttached ? journey(of: frame, at: time) : .zero
    let dragged = self.shift(at: time)
    if axes.contains(.horizontal) { shift.x += dragged.x }
    if axes.contains(.vertical) { shift.y += dragged.y }
    let transform = Transform2D.scale(Self.scale(at: amount), around: anchor(of: frame))
      .concatenating(.translation(dx: shift.x, dy: shift.y))
    // It is solid well before it is large, so that its words never lie over the page's.
    return MenuFrame.Layer(frame: frame, transform: transform, opacity: ((amount - 0.1) / 0.2).clamped(0, 1))
  }

  /// How far the preview's edges beside `frame` still are from their places, apart from any drag.
  private func journey(of frame: Rect, at time: Double) -> Point {
    guard !presentation.isPlain else { return .zero }
    let rest = presentation.placement.preview
    let dragged = shift(at: time)
    let now = previewFrame(at: time).offsetBy(dx: -dragged.x, dy: -dragged.y)
    let corner = anchor(of: frame)
    return Point(
      x: corner.x < rest.center.x ? now.x - rest.x : now.maxX - rest.maxX,
      y: corner.y < rest.center.y ? now.y - rest.y : now.maxY - rest.maxY)
  }

  func secondaryLayer(_ index: Int, in bar: Rect, at time: Double) -> MenuFrame.Layer {
    let frame = presentation.secondaryFrame(index, in: bar)
    let lift = secondaryLifts[index].value(at: time)
    let lifted = Transform2D.scale(1 + Self.secondaryLiftScale * lift, around: frame.center)
      .concatenating(.translation(dx: 0, dy: -lift * frame.height / 4))
    let carrier = layer(bar, at: time)
    guard !isReduced else { return MenuFrame.Layer(frame: frame, transform: Transform2D(), opacity: carrier.opacity) }
    // It rides on its bar, and swells there in its own time. On the way back, none lags behind.
    let limit = openness.target == 0 ? 1 : Self.secondaryOvershoot
    let swell = min(Self.scale(at: max(secondaryOpenness[index].value(at: time), 0)) / carrier.transform.a, limit)
    let transform = lifted.concatenating(.scale(swell, around: frame.center)).concatenating(carrier.transform)
    return MenuFrame.Layer(frame: frame, transform: transform, opacity: carrier.opacity)
  }

  private static func scale(at amount: Double) -> Double { seedScale + (1 - seedScale) * amount }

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
