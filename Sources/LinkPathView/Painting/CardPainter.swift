/// Draws what is on a link's card: what the host has supplied, and always where the link really leads.
struct CardPainter {
  private static let padding: Double = 14
  private static let gap: Double = 4

  let labels: LabelSetter
  let style: ViewStyle
  let frame: Rect
  let address: LinkAddress

  private var theme: ViewTheme { style.theme }
  private var textWidth: Double { frame.width - 2 * Self.padding }

  func marks(of card: LinkCard?) -> [Mark] {
    guard let card, card != LinkCard() else { return addressMarks() }
    var marks: [Mark] = []
    var top = frame.y + Self.padding
    let site = label(address.site.isEmpty ? address.whole : address.site, scale: 0.85, keepsEnd: !address.site.isEmpty)
    let foot = [warning, site].compactMap(\.self)
    var bottom = frame.maxY - Self.padding + Self.gap
    for (index, line) in foot.enumerated().reversed() {
      bottom -= line.size.height + Self.gap
      marks.append(line.marks(color: index < foot.count - 1 ? theme.warning : theme.muted, at: corner(y: bottom)))
    }

    let texts = [(card.title, 1.0, 700, theme.text), (card.description, 0.87, 400, theme.text)].filter { $0.0 != nil }
    if let image = card.image {
      // The picture takes what a line of each text leaves.
      let below = texts.reduce(Self.padding / 2 + Self.gap) { $0 + lineHeight(scale: $1.1) }
      let area = Rect(left: frame.x, top: frame.y, right: frame.maxX, bottom: max(bottom - below, frame.y))
      marks.append(.group(DisplayList.Group([.image(image, image.frame(filling: area))], clip: Outline(area))))
      top = area.maxY + Self.padding / 2
    }
    for (index, (text, scale, weight, color)) in texts.enumerated() {
      let fitting = Int(((bottom - top) / lineHeight(scale: scale) + 1e-6).clamped(0, 20))
      // The linked page wrote these, and must not cover its own host or the warning with them.
      guard fitting > 0 else { break }
      let lines = card.image != nil ? 1 : index == 0 && texts.count > 1 ? min(fitting, 2) : fitting
      let set = labels.label(
        text ?? "", .init(size: style.fontSize * scale, weight: weight, width: textWidth, maxLines: lines))
      marks.append(set.marks(color: color, at: corner(y: top)))
      top += set.size.height + (card.image == nil ? Self.gap : 0)
    }
    return marks
  }

  /// The host, large, over the whole address with the host in bold.
  private func addressMarks() -> [Mark] {
    let host = address.site.isEmpty ? nil : label(address.site, scale: 1.3, weight: 700, keepsEnd: true)
    let heading = [host, warning].compactMap(\.self)
    let headingHeight = heading.reduce(0) { $0 + $1.size.height + Self.gap }
    let lines = Int(((frame.height - 2 * Self.padding - headingHeight) / lineHeight(scale: 0.87)).clamped(1, 20))
    let start = address.beforeHost.utf8.count
    let whole = labels.label(
      address.whole,
      .init(
        size: style.fontSize * 0.87, width: textWidth, maxLines: lines, direction: .leftToRight,
        stressed: start..<start + address.host.utf8.count))

    var y = frame.center.y - (headingHeight + whole.size.height) / 2
    var marks: [Mark] = []
    for (line, color) in [(host, theme.text), (warning, theme.warning), (whole, theme.muted)] {
      guard let line else { continue }
      marks.append(line.marks(color: color, stress: color == theme.muted ? theme.text : nil, at: corner(y: y)))
      y += line.size.height + Self.gap
    }
    return marks
  }

  private var warning: LabelSetter.Label? {
    guard address.isDeceptive else { return nil }
    return labels.label(
      style.words.deceptive, .init(size: style.fontSize * 0.8, weight: 700, width: textWidth, maxLines: 2))
  }

  /// - Parameter keepsEnd: The end of a host tells whose it is, so a long one loses its start.
  private func label(_ text: String, scale: Double, weight: Int = 400, keepsEnd: Bool) -> LabelSetter.Label {
    labels.label(
      text,
      .init(
        size: style.fontSize * scale, weight: weight, width: textWidth, direction: .leftToRight,
        truncation: keepsEnd ? .start : .end))
  }

  private func lineHeight(scale: Double) -> Double { style.fontSize * scale * LabelSetter.lineHeight }
  private func corner(y: Double) -> Point { Point(x: frame.x + Self.padding, y: y) }
}
