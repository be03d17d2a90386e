/// Measures and draws a link's card: what is known of its page, and always where the link really leads.
package struct CardPainter {
  package struct Style {
    package var fontSize: Double
    package var colors: TextColors
    package var warningColor: RGBAColor
    /// What it says of a deceptive link.
    package var warning: String

    package init(fontSize: Double, colors: TextColors, warningColor: RGBAColor, warning: String) {
      self.fontSize = fontSize
      self.colors = colors
      self.warningColor = warningColor
      self.warning = warning
    }
  }

  private struct Line {
    let label: LabelSetter.Label
    let color: RGBAColor
    var stress: RGBAColor?
  }

  /// Sizes, as multiples of the style's.
  private static let small: Double = 0.87
  private static let large: Double = 1.1
  /// An image is cropped to lie within these shares of the card's width, and the texts leave it the first.
  private static let imageHeights: ClosedRange<Double> = 0.25...0.6

  private let labels: LabelSetter
  package var style: Style
  private let address: LinkAddress
  /// The card's width, and the most that its height can be.
  package var size: Size
  /// All lines start at one edge, whatever their own direction: the right if this is set.
  private let isMirrored: Bool
  var padding: Size = Size(width: 16, height: 12)
  /// If it is set, the image has this share of the width for its height, whether or not it is there yet.
  var imageShare: Double?

  package init(labels: LabelSetter, style: Style, address: LinkAddress, size: Size, isMirrored: Bool) {
    self.labels = labels
    self.style = style
    self.address = address
    self.size = size
    self.isMirrored = isMirrored
  }

  private var colors: TextColors { style.colors }
  private var gap: Double { padding.height / 4 }

  /// That which shows the host, the warning and a line of the target.
  package var leastHeight: Double { height(of: addressLines(within: 0)) }

  package func height(of card: LinkCard?) -> Double {
    let text = height(of: lines(of: card, within: size.height))
    let own = card?.image.map { Double($0.height) / Double($0.width) }
    guard let share = (imageShare ?? own)?.clamped(Self.imageHeights.lowerBound, Self.imageHeights.upperBound) else {
      return text
    }
    return max(min(text + size.width * share, size.height), text)
  }

  /// The text stands at the foot, so that the host stays in sight while the card grows. The image takes the rest.
  package func figure(of card: LinkCard?, in frame: Rect, imageOpacity: Double = 1) -> Figure {
    let lines = lines(of: card, within: frame.height)
    let area = imageArea(of: card, in: frame)
    var figure = Figure(frame: frame)
    if let image = card?.image, area.height >= 1 {
      figure.shapes.append(
        .group(
          DisplayList.Group([.image(image, image.frame(filling: area))], clip: Outline(area), opacity: imageOpacity)))
    }
    var top = area.maxY + padding.height
    for line in lines {
      let corner = Point(x: frame.x + padding.width + line.label.left, y: top)
      figure.add(line.label.figure(color: line.color, stress: line.stress).moved(to: corner))
      top += line.label.size.height + gap
    }
    return figure
  }

  func imageArea(of card: LinkCard?, in frame: Rect) -> Rect {
    Rect(
      left: frame.x, top: frame.y, right: frame.maxX,
      bottom: frame.maxY - height(of: lines(of: card, within: frame.height)))
  }

  private func height(of lines: [Line]) -> Double {
    lines.reduce(2 * padding.height - gap) { $0 + $1.label.size.height + gap }
  }

  private func lines(of card: LinkCard?, within height: Double) -> [Line] {
    let title = card?.title?.asOneParagraph
    let description = card?.description?.asOneParagraph
    let hasImage = card?.image != nil || imageShare != nil
    guard title != nil || description != nil || hasImage else { return addressLines(within: height) }
    let site = address.site.isEmpty ? label(address.whole, scale: Self.small) : host(scale: Self.small, weight: 400)
    let foot = warning + [Line(label: site, color: colors.muted)]
    let room = height - (hasImage ? size.width * Self.imageHeights.lowerBound : 0)
    var texts: [Line] = []
    // The linked page wrote these, and must not push out its own host or the warning with them.
    for (text, scale, weight, most) in [(title, 1, 700, 2), (description, Self.small, 400, hasImage ? 2 : 4)] {
      func fitting(_ height: Double) -> Int { lineCount(scale: scale, under: texts + foot, within: height) }
      let count = min(max(fitting(room), texts.isEmpty ? min(fitting(height), 1) : 0), most)
      guard let text, count > 0 else { continue }
      let set = label(text, scale: scale, weight: weight) { ($0.maxLines, $0.direction) = (count, .auto) }
      texts.append(Line(label: set, color: colors.text))
    }
    return texts + foot
  }

  /// The host, large, over the whole address with the host in bold.
  private func addressLines(within height: Double) -> [Line] {
    let heading =
      (address.site.isEmpty ? [] : [Line(label: host(scale: Self.large, weight: 700), color: colors.text)]) + warning
    let start = address.beforeHost.utf8.count
    let whole = label(address.whole, scale: Self.small) {
      $0.maxLines = lineCount(scale: Self.small, under: heading, within: height).clamped(1, 6)
      $0.stressed = start..<start + address.host.utf8.count
    }
    return heading + [Line(label: whole, color: colors.muted, stress: colors.text)]
  }

  private var warning: [Line] {
    guard address.isDeceptive else { return [] }
    return [
      Line(
        label: label(style.warning, scale: 0.8, weight: 700) { ($0.maxLines, $0.direction) = (2, .auto) },
        color: style.warningColor)
    ]
  }

  /// The end of a host tells whose it is, so a long one loses its start.
  private func host(scale: Double, weight: Int) -> LabelSetter.Label {
    label(address.site, scale: scale, weight: weight) { $0.truncation = .start }
  }

  private func lineCount(scale: Double, under others: [Line], within height: Double) -> Int {
    let room = height - self.height(of: others) - gap
    return Int((room / max(style.fontSize * scale * LabelSetter.lineHeight, 1) + 0.01).clamped(0, 20))
  }

  private func label(
    _ text: String, scale: Double, weight: Int = 400, _ change: (inout LabelSetter.Format) -> Void = { _ in }
  ) -> LabelSetter.Label {
    var format = LabelSetter.Format(
      size: style.fontSize * scale, weight: weight, width: size.width - 2 * padding.width, direction: .leftToRight,
      alignment: isMirrored ? .right : .left)
    change(&format)
    return labels.label(text, format)
  }
}
