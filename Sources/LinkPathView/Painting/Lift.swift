/// A link, a message or an area, as it is drawn while it is off the page.
struct Lift {
  /// How high it has risen by the end of the hold, where a card's height is 1.
  static let heldElevation: Double = 0.3

  let target: PageTarget
  /// From the top left corner of its outline's bounds.
  private let content: Mark
  /// Its bubble as the page was scrolled then, and that offset if it scrolls.
  private let outline: Outline
  private let scrollOffset: Double?
  /// What its bubble is filled with, or `nil` if it has none.
  private var plate: RGBAColor?
  private var highlight: RGBAColor = .clear

  /// Gives `nil` if the target does not show. A selection stays on the page, so it has no content.
  init?(_ target: PageTarget, in window: PageWindow) {
    var marks: [Mark] = []
    var shape = window.preview(of: target)?.bubble
    if case .area(let id) = target, let area = window.page.area(id), let frame = window.frame(of: area) {
      marks = [.group(area.content.marks, movedTo: frame.origin)]
      shape = shape.map { _ in Outline(frame) }
    } else if let text = window.page[target.textID], !target.hasPlainMenu {
      guard let part = Part(target, of: text, in: window) else { return nil }
      let toView = text.toPage.concatenating(window.toView)
      marks = [
        .group(
          DisplayList.Group(part.marks, transform: toView, clip: part.cut == nil ? nil : part.outline, fade: part.cut))
      ]
      shape = part.outline.applying(toView)
      plate = text.plate(under: part.runs, isWhole: target.link == nil, style: window.style)
      if target.link != nil { highlight = text.theme(in: window.style).highlight }
    }
    guard let shape, let bounds = shape.bounds else { return nil }
    self.target = target
    content = .group(marks, movedTo: Point(x: -bounds.x, y: -bounds.y))
    outline = shape
    scrollOffset = window.scrolls(target) ? window.scrollOffset : nil
  }

  /// It with the page scrolled to an offset.
  func menuLink(scrollOffset now: Double) -> MenuLink {
    MenuLink(target, outline: outline.applying(.translation(dx: 0, dy: (scrollOffset ?? now) - now)))
  }

  /// It as it swells under a finger. Its bubble is solid only once the press is too long for a tap.
  func marks(whileHeld held: MenuFrame.Highlight, in window: PageWindow) -> Mark {
    let link = menuLink(scrollOffset: window.scrollOffset)
    let swell = Transform2D.scale(held.transform.a, around: link.frame.center)
    let shape = (link.outline ?? outline).applying(swell)
    let elevation = Self.heldElevation * held.holdProgress.ramp(from: 0.3, to: 1)
    let marks =
      shadow(of: shape, elevation: elevation, theme: window.style.theme)
      + bubble(shape, solidity: held.holdProgress.ramp(from: 0.25, to: 0.55), highlight: 1)
    return .group(DisplayList.Group(marks + [content(of: link, under: swell)]))
  }

  func shadow(of shape: Outline, elevation: Double, theme: ViewTheme, hidden: Rect? = nil) -> [Mark] {
    plate == nil ? [] : [theme.shadow(of: shape, elevation: elevation, hidden: hidden)]
  }

  func bubble(_ shape: Outline, solidity: Double, highlight opacity: Double) -> [Mark] {
    plate.map { [.fill(shape, $0.faded(to: solidity)), .fill(shape, highlight.faded(to: opacity))] } ?? []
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

  init?(_ target: PageTarget, of text: PageText, in window: PageWindow) {
    let painter = text.painter(in: window.style)
    if var graphemes = target.link?.link.graphemes {
      let shown = text.lines(in: window.visible)
      if graphemes.count > Self.longestWholeLink, !shown.isEmpty {
        graphemes = graphemes.clamped(to: text.layout.graphemes(onLines: shown))
      }
      let range = text.layout.text.graphemes.indices(graphemes)
      guard let lifted = try? text.layout.lift(of: range, style: window.style.bubble) else { return nil }
      (outline, runs) = (lifted.bubble, lifted.runs)
      marks = painter.marks(of: runs, in: graphemes)
      return
    }
    guard let whole = text.outline.bounds?.applying(text.toPage) else { return nil }
    var area = text.extent.union(whole)
    if whole.height > window.size.height {
      area = whole
      area.height = window.size.height
      area.y = window.scrollOffset.clamped(whole.y, whole.maxY - area.height)
      let depth = 3 * text.layout.options.fontSize
      cut = DisplayList.Fade(
        frame: text.local(area), top: min(area.y - whole.y, depth), bottom: min(whole.maxY - area.maxY, depth))
    }
    outline = cut.map { Outline($0.frame, radius: window.style.metrics.previewRadius) } ?? text.outline
    let lines = text.lines(in: area)
    runs = lines.flatMap { text.layout.lines[$0].runs }
    marks =
      (text.bubbleMarks?.marks ?? []) + text.blockMarks(in: area, style: window.style)
      + (lines.isEmpty ? [] : painter.marks(onLines: lines))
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
    let plates = usual + [ViewTheme.light.card, ViewTheme.dark.card, RGBAColor(hex: 0), RGBAColor(hex: 0x767676)]
    return plates.first { contrast(on: $0) >= needed } ?? plates.max { contrast(on: $0) < contrast(on: $1) } ?? onPage
  }
}

extension Double {
  /// From 0 at `start` to 1 at `end`, and no further.
  func ramp(from start: Double, to end: Double) -> Double { ((self - start) / (end - start)).clamped(0, 1) }
}
