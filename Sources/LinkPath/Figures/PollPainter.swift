/// Draws a poll as bars, each as long as its share of the voters. While the totals are hidden, it has only the answers.
struct PollPainter {
  /// No service allows more by default.
  private static let mostRows: Int = 12
  /// In ems, with the gap under it.
  private static let rowHeights: ClosedRange<Double> = 1.9...2.6

  let easel: Easel
  let poll: Poll

  private var em: Double { easel.em }
  private var gap: Double { 0.35 * em }

  var leastHeight: Double { Double(min(poll.options.count, 3)) * Self.rowHeights.lowerBound * em - gap }

  func figure(in room: Size) -> Figure {
    let fitting = Int(
      ((room.height + gap) / (Self.rowHeights.lowerBound * em) + 0.01).clamped(1, Double(Self.mostRows)))
    let rows = min(poll.options.count, fitting)
    let shown = rows < poll.options.count ? rows - 1 : rows
    let step = min((room.height + gap) / Double(max(rows, 1)), Self.rowHeights.upperBound * em)
    func frame(ofRow row: Int) -> Rect { Rect(x: 0, y: Double(row) * step, width: room.width, height: step - gap) }
    var figure = Figure(width: room.width, height: max(Double(rows) * step - gap, 0))
    let shares = poll.shares
    let most = shares?.max() ?? 0
    // Where not all fit, those with the most votes do.
    let ranked = poll.options.indices.sorted { shares?[$0] ?? 0 > shares?[$1] ?? 0 }
    for (place, index) in ranked.prefix(shown).sorted().enumerated() {
      figure.add(row(index, share: shares?[index], leads: most > 0 && shares?[index] == most, in: frame(ofRow: place)))
    }
    guard shown < rows else { return figure }
    figure.warnings = [
      LinkPathWarning(.unreadContent, "there is room for only \(shown) of the poll's \(poll.options.count) answers")
    ]
    let rest = easel.label("\u{200E}+\(poll.options.count - shown)", color: easel.colors.muted, width: room.width)
    figure.add(easel.placed(rest, in: figure.frame, start: 0.75 * em, middle: frame(ofRow: shown).center.y))
    return figure
  }

  private func row(_ index: Int, share: Double?, leads: Bool, in frame: Rect) -> Figure {
    let (colors, radius) = (easel.colors, em / 2)
    let tint = leads ? colors.accent : colors.panel
    var bar = frame
    bar.width *= share ?? 0
    if easel.isMirrored { bar.x = frame.maxX - bar.width }
    var figure = Figure(
      frame: frame,
      shapes: [
        .group(DisplayList.Group([.fill(Outline(bar), tint)], clip: Outline(frame, radius: radius))),
        easel.rim(of: frame, radius: radius),
      ])
    let (inner, color) = (frame.outsetBy(dx: -0.75 * em, dy: 0), colors.ink(colors.text, on: tint))
    let percent = share.map { "\(Int((100 * $0).rounded()))%" }
    let number = percent.map { easel.label($0, scale: 0.93, isBold: leads, color: color, width: inner.width) }
    func answer(scale: Double, maxLines: Int) -> Figure {
      easel.label(
        poll.options[index].text, scale: scale, isBold: leads, color: color,
        width: inner.width - (number.map { $0.frame.width + em / 2 } ?? 0), maxLines: maxLines,
        emojiURLs: poll.emojiURLs)
    }
    var words = answer(scale: 0.93, maxLines: 1)
    if words.texts.first?.layout.isTruncated == true {
      words = answer(scale: 0.8, maxLines: easel.lineCount(scale: 0.8, within: frame.height).clamped(1, 2))
    }
    figure.add(easel.placed(words, in: inner, middle: frame.center.y))
    if let number { figure.add(easel.placedAtEnd(number, in: inner, middle: frame.center.y)) }
    let label = [poll.options[index].text, percent].compactMap(\.self).joined(separator: ", ")
    figure.spots = [Figure.Spot(part: .line(index), frame: frame, label: label)]
    return figure
  }
}
