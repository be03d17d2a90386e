/// Draws the page. Only the lines in sight are drawn, a band at a time, and bands are kept while they show.
final class PagePainter {
  private struct Band: Hashable {
    let text: Int
    let firstLine: Int
    /// The graphemes of its links that are off the page.
    let lifted: [Range<Int>]
  }

  private static let linesInABand: Int = 16

  private let labels: LabelSetter
  private var bands: [Band: Mark] = [:]

  init(labels: LabelSetter) { self.labels = labels }

  /// Call when the page or the style has changed.
  func forget() { bands = [:] }

  /// The backgrounds of the texts in sight, in the view.
  func grounds(in window: PageWindow) -> [TitleTint.Layer] {
    window.page.texts.compactMap { text in
      guard let color = text.placed.background, text.placed.frame.intersection(window.visible) != nil else {
        return nil
      }
      return TitleTint.Layer(frame: text.placed.frame.applying(window.toView), color: color)
    }
  }

  /// All that lies on the backgrounds, but for what is lifted.
  ///
  /// - Parameter underText: Marks in the view that go between the bubbles and the texts.
  func marks(in window: PageWindow, without lifted: [PageTarget], underText: [Mark]) -> [Mark] {
    var shown: [Band: Mark] = [:]
    var bubbles: [Mark] = []
    var texts: [Mark] = []
    for (index, text) in window.page.texts.enumerated() {
      let lines = text.lines(in: window.visible)
      let bubble = text.bubbleMarks.flatMap { text.extent.intersection(window.visible) == nil ? nil : $0 }
      guard !lines.isEmpty || bubble != nil, !lifted.contains(.message(textID: text.id)) else { continue }
      let corner = text.placed.origin.applying(window.toView)
      if let bubble { bubbles.append(.group([.group(bubble)], movedTo: corner)) }
      guard !lines.isEmpty else { continue }

      // Blocks can be taller than a band, so they are drawn apart from the bands.
      var own = [Mark.group(DisplayList.Group(text.blockMarks(in: window.visible, style: window.style)))]
      let links = lifted.compactMap(\.link).filter { $0.textID == text.id }.map(\.link.graphemes)
      let start = lines.lowerBound - lines.lowerBound % Self.linesInABand
      for first in stride(from: start, to: lines.upperBound, by: Self.linesInABand) {
        let range = first..<min(first + Self.linesInABand, text.layout.lines.count)
        let band = Band(
          text: index, firstLine: first, lifted: links.filter(text.layout.graphemes(onLines: range).overlaps))
        let mark = bands[band] ?? Self.mark(of: text, lines: range, without: band.lifted, style: window.style)
        shown[band] = mark
        own.append(mark)
      }
      if text.covers.hideEverything { own.append(warning(over: text, style: window.style)) }
      texts += own.filter { $0.bounds != nil }.map { .group([$0], movedTo: corner) }
    }
    bands = shown
    return bubbles + underText + texts + areaMarks(in: window, without: lifted)
  }

  func selectionMarks(_ selection: PageSelection, in window: PageWindow) -> [Mark] {
    window.page.texts.enumerated().compactMap { index, text in
      let lines = text.lines(in: window.visible)
      guard let graphemes = selection.graphemes(inText: index, on: window.page), !lines.isEmpty else { return nil }
      let shown = graphemes.clamped(to: text.layout.graphemes(onLines: lines))
      let rects = text.layout.selectionRects(of: text.layout.text.graphemes.indices(shown))
      let outline = Outline(joining: rects.map { Outline($0.rect) }).applying(text.toPage.concatenating(window.toView))
      return .fill(outline, text.theme(in: window.style).link.faded(to: 0.25))
    }
  }

  /// Those that stay in the view lie over those that scroll.
  private func areaMarks(in window: PageWindow, without lifted: [PageTarget]) -> [Mark] {
    let areas = window.page.areas.filter { !lifted.contains(.area(id: $0.id)) }
    return (areas.filter { $0.textID != nil } + areas.filter { $0.textID == nil }).compactMap { area in
      guard let frame = window.frame(of: area), frame.intersection(window.bounds) != nil else { return nil }
      return .group(area.content.marks, movedTo: frame.origin)
    }
  }

  private static func mark(of text: PageText, lines: Range<Int>, without lifted: [Range<Int>], style: ViewStyle) -> Mark
  {
    var painter = text.painter(in: style)
    painter.lifted = lifted
    return .group(DisplayList.Group(painter.marks(onLines: lines)))
  }

  /// The warning on a pill, in the middle of the post that it covers.
  private func warning(over text: PageText, style: ViewStyle) -> Mark {
    let frame = text.placed.bubble?.outline.bounds ?? text.local(text.placed.frame)
    let label = labels.label(
      text.layout.text.contentWarning ?? "",
      .init(size: style.fontSize, weight: 700, width: text.placed.frame.width - 4 * style.fontSize))
    let pill = Rect(x: frame.center.x, y: frame.center.y, width: 0, height: 0)
      .outsetBy(dx: label.size.width / 2 + style.fontSize, dy: label.size.height / 2 + 4)
    let outline = Outline(pill, radius: pill.height / 2)
    return .group(
      DisplayList.Group([
        style.theme.shadow(of: outline, elevation: 0.2), .fill(outline, style.theme.solidCard),
        label.marks(color: style.theme.text, centredIn: pill),
      ]))
  }
}
