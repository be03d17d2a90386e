/// Draws a quoted post in a frame: its byline, as much of its text as fits, and then its own embeds.
struct QuotePainter {
  private static let mostLines: Int = 8
  /// In ems, the most that its own embeds take.
  private static let embedsHeight: Double = 12

  let easel: Easel
  let quote: QuotedPost
  let isRevealed: Bool

  private var em: Double { easel.em }
  private var padding: Double { 0.75 * em }
  private var gap: Double { 0.4 * em }
  private var bylineHeight: Double { quote.byline.hasAuthor ? 1.4 * em + gap : 0 }
  private var covers: Covers { Covers(of: quote.text, revealed: isRevealed) }

  var leastHeight: Double { 2 * padding + bylineHeight + (covers.hideEverything ? 2.1 : 1.3) * em }

  func figure(in room: Size) -> Figure {
    let width = max(room.width - 2 * padding, 1)
    var parts = quote.byline.hasAuthor ? [byline(width: width, mayWrap: room.height > leastHeight + 2.5 * em)] : []
    let height = room.height - 2 * padding - (parts.first.map { $0.frame.height + gap } ?? 0)
    var warnings: [LinkPathWarning] = []
    if covers.hideEverything, let warning = quote.text.contentWarning {
      parts.append(easel.banner(warning, width: width, maxLines: height > 3.4 * em ? 2 : 1))
    } else {
      let body = body(in: Size(width: width, height: height))
      parts += body.figures
      warnings = body.warnings
    }
    let stack = easel.stacked(parts, width: width, gap: gap)
    var figure = Figure(width: room.width, height: (stack.last?.frame.maxY ?? 0) + 2 * padding)
    figure.shapes = [easel.rim(of: figure.frame, radius: easel.radius)]
    for part in stack { figure.add(part.moved(to: Point(x: part.frame.x + padding, y: part.frame.y + padding))) }
    figure.warnings += warnings
    figure.spots = [spot(in: figure.frame, over: figure.spots)]
    return figure
  }

  /// All of it is one spot, which says what its parts would.
  private func spot(in frame: Rect, over inner: [Figure.Spot]) -> Figure.Spot {
    let (text, covers) = (quote.text, covers)
    let parts = covers.uncovered(in: 0..<min(text.graphemes.count, 1000)).map(text.graphemes.substring)
    let shown = parts.joined(separator: "…") + (covers.spoilers.last?.upperBound == text.graphemes.count ? "…" : "")
    let words = [quote.byline.name ?? quote.byline.handle, covers.hideEverything ? text.contentWarning : shown]
    let hasCover = covers.hideEverything || !covers.spoilers.isEmpty || inner.contains { $0.part.isCover }
    return Figure.Spot(
      part: hasCover ? .cover(.quote) : .quote(quote.id), frame: frame,
      label: (words + inner.map(\.label)).compactMap { $0?.asOneParagraph }.joined(separator: ", "))
  }

  /// The handle follows the name, or lies under it. It is the last to be cut, since it tells who that really is.
  private func byline(width: Double, mayWrap: Bool) -> Figure {
    let author = quote.byline
    func name(within room: Double) -> Figure? {
      author.name.map {
        easel.label($0, scale: 0.87, isBold: true, color: easel.colors.text, width: room, emojiURLs: author.emojiURLs)
      }
    }
    func handle(within room: Double) -> Figure? {
      author.handle.map { easel.label($0, scale: 0.8, color: easel.colors.muted, width: room) }
    }
    let inLine = width - 1.4 * em - 2 * gap
    let widths = [name(within: width), handle(within: width)].compactMap { $0?.frame.width }
    let wraps = mayWrap && widths.count == 2 && widths[0] + widths[1] > inLine
    let side = (wraps ? 2.2 : 1.4) * em
    var figure = Figure(width: width, height: side)
    figure.add(easel.placed(easel.avatar(of: author, side: side), in: figure.frame, middle: side / 2))
    let (start, whole) = (side + gap, width - side - gap)
    let second = handle(within: wraps || author.name == nil ? whole : max(inLine - widths[0], 0.65 * inLine))
    let first = name(within: wraps ? whole : inLine - (second?.frame.width ?? 0))
    if let first {
      figure.add(easel.placed(first, in: figure.frame, start: start, middle: (wraps ? 0.26 : 0.5) * side))
    }
    if let second {
      let step = wraps ? 0 : first.map { $0.frame.width + gap } ?? 0
      figure.add(easel.placed(second, in: figure.frame, start: start + step, middle: (wraps ? 0.76 : 0.5) * side))
    }
    return figure
  }

  /// The text leaves its embeds some room, if it can keep two lines.
  private func body(in room: Size) -> DrawnEmbeds {
    var own = quote.text.embeds
    own.quote = nil
    let embeds = EmbedPainter(own, easel: easel, revealed: isRevealed ? .all : [])
    let beside = easel.lineCount(scale: 0.93, within: room.height - embeds.leastHeight - (own.isEmpty ? 0 : gap))
    let lines = min(max(beside, min(easel.lineCount(scale: 0.93, within: room.height), 2), 1), Self.mostLines)
    let words = quote.text.string.isEmpty ? nil : text(width: room.width, maxLines: lines)
    let left = min(room.height - (words.map { $0.frame.height + gap } ?? 0), Self.embedsHeight * em)
    var drawn = embeds.draw(in: Size(width: room.width, height: left))
    if let words { drawn.figures.insert(words, at: 0) }
    return drawn
  }

  private func text(width: Double, maxLines: Int) -> Figure {
    var options = easel.labels.options
    // The labels have the language of the post that quotes it.
    (options.fontSize, options.language, options.isolatesLinks) = (0.93 * em, nil, true)
    var container = Container(
      width: width, height: Double(maxLines) * 0.93 * em * LabelSetter.lineHeight + em / 4, maxLines: maxLines)
    (container.truncateAt, container.cutsStops, container.blockSpacing) = (.word, true, em / 2)
    return easel.text(quote.text, in: container, options: options, covers: covers)
  }
}
