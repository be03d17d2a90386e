/// Measures and draws a link's card: what the host has supplied, and always where the link really leads.
struct CardPainter {
  private struct Line {
    let label: LabelSetter.Label
    let color: RGBAColor
    var stress: RGBAColor?
  }

  private static let padding: Size = Size(width: 16, height: 12)
  private static let gap: Double = 3
  /// Sizes, as multiples of the style's.
  private static let small: Double = 0.87
  private static let large: Double = 1.1
  /// An image is cropped to lie within these shares of the card's width, and the texts leave it the first.
  private static let imageHeights: ClosedRange<Double> = 0.25...0.6

  let labels: LabelSetter
  var style: ViewStyle
  let address: LinkAddress
  /// The card's width, and the most that its height can be.
  var size: Size
  /// All lines start at one edge, whatever their own direction: the right if this is set.
  let isMirrored: Bool

  private var theme: ViewTheme { style.theme }

  /// That which shows the host, the warning and a line of the target.
  var leastHeight: Double { Self.height(of: addressLines(within: 0)) }

  func height(of card: LinkCard?) -> Double {
    let text = Self.height(of: lines(of: card, within: size.height))
    guard let image = card?.image else { return text }
    let share = (Double(image.height) / Double(image.width)).clamped(
      Self.imageHeights.lowerBound, Self.imageHeights.upperBound)
    return max(min(text + size.width * share, size.height), text)
  }

  /// The text stands at the foot, so that the host stays in sight while the card grows. The image takes the rest.
  func marks(of card: LinkCard?, in frame: Rect, imageOpacity: Double = 1) -> [Mark] {
    let lines = lines(of: card, within: frame.height)
    let area = Rect(left: frame.x, top: frame.y, right: frame.maxX, bottom: frame.maxY - Self.height(of: lines))
    var marks: [Mark] = []
    if let image = card?.image, area.height >= 1 {
      marks.append(
        .group(
          DisplayList.Group([.image(image, image.frame(filling: area))], clip: Outline(area), opacity: imageOpacity)))
    }
    var corner = Point(x: frame.x + Self.padding.width, y: area.maxY + Self.padding.height)
    for line in lines {
      marks.append(line.label.marks(color: line.color, stress: line.stress, at: corner))
      corner.y += line.label.size.height + Self.gap
    }
    return marks
  }

  private static func height(of lines: [Line]) -> Double {
    lines.reduce(2 * padding.height - gap) { $0 + $1.label.size.height + gap }
  }

  private func lines(of card: LinkCard?, within height: Double) -> [Line] {
    let title = card?.title.flatMap(Self.oneParagraph)
    let description = card?.description.flatMap(Self.oneParagraph)
    guard title != nil || description != nil || card?.image != nil else { return addressLines(within: height) }
    let site = address.site.isEmpty ? label(address.whole, scale: Self.small) : host(scale: Self.small, weight: 400)
    let foot = warning + [Line(label: site, color: theme.muted)]
    let room = height - (card?.image == nil ? 0 : size.width * Self.imageHeights.lowerBound)
    var texts: [Line] = []
    // The linked page wrote these, and must not push out its own host or the warning with them.
    for (text, scale, weight, most) in [(title, 1, 700, 2), (description, Self.small, 400, card?.image == nil ? 4 : 2)]
    {
      func fitting(_ height: Double) -> Int { lineCount(scale: scale, under: texts + foot, within: height) }
      let count = min(max(fitting(room), texts.isEmpty ? min(fitting(height), 1) : 0), most)
      guard let text, count > 0 else { continue }
      let set = label(text, scale: scale, weight: weight) { ($0.maxLines, $0.direction) = (count, .auto) }
      texts.append(Line(label: set, color: theme.text))
    }
    return texts + foot
  }

  /// The host, large, over the whole address with the host in bold.
  private func addressLines(within height: Double) -> [Line] {
    let heading =
      (address.site.isEmpty ? [] : [Line(label: host(scale: Self.large, weight: 700), color: theme.text)]) + warning
    let start = address.beforeHost.utf8.count
    let whole = label(address.whole, scale: Self.small) {
      $0.maxLines = lineCount(scale: Self.small, under: heading, within: height).clamped(1, 6)
      $0.stressed = start..<start + address.host.utf8.count
    }
    return heading + [Line(label: whole, color: theme.muted, stress: theme.text)]
  }

  private var warning: [Line] {
    guard address.isDeceptive else { return [] }
    return [
      Line(
        label: label(style.words.deceptive, scale: 0.8, weight: 700) { ($0.maxLines, $0.direction) = (2, .auto) },
        color: theme.warning)
    ]
  }

  /// The end of a host tells whose it is, so a long one loses its start.
  private func host(scale: Double, weight: Int) -> LabelSetter.Label {
    label(address.site, scale: scale, weight: weight) { $0.truncation = .start }
  }

  private func lineCount(scale: Double, under others: [Line], within height: Double) -> Int {
    let room = height - Self.height(of: others) - Self.gap
    return Int((room / max(style.fontSize * scale * LabelSetter.lineHeight, 1) + 0.01).clamped(0, 20))
  }

  private func label(
    _ text: String, scale: Double, weight: Int = 400, _ change: (inout LabelSetter.Format) -> Void = { _ in }
  ) -> LabelSetter.Label {
    var format = LabelSetter.Format(
      size: style.fontSize * scale, weight: weight, width: size.width - 2 * Self.padding.width, direction: .leftToRight,
      alignment: isMirrored ? .right : .left)
    change(&format)
    return labels.label(text, format)
  }

  /// A page's title often comes with its source's indents and line ends. Gives `nil` if that is all.
  private static func oneParagraph(_ text: String) -> String? {
    let words = text.prefix(1000).split(whereSeparator: \.isWhitespace)
    return words.isEmpty ? nil : words.joined(separator: " ")
  }
}
