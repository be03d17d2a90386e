/// All that the parts of a post are drawn with. Lengths follow `em`, and are mirrored for right-to-left text.
package struct Easel {
  package let labels: LabelSetter
  package var em: Double
  package let colors: TextColors
  package let images: [String: DisplayImage]
  package let words: PostWords
  package let isMirrored: Bool
  /// For a deceptive link's card: its warning, and a colour that is then made readable.
  package var deceptive: (words: String, color: RGBAColor) = (LinkAddress.warning, RGBAColor(hex: 0xD92D20))

  package init(
    labels: LabelSetter, em: Double, colors: TextColors, images: [String: DisplayImage], words: PostWords,
    isMirrored: Bool
  ) {
    self.labels = labels
    self.em = em
    self.colors = colors
    self.images = images
    self.words = words
    self.isMirrored = isMirrored
  }

  var radius: Double { 0.75 * em }

  /// A few words, on one line unless more are allowed.
  ///
  /// - Parameter scale: Their size, in ems.
  package func label(
    _ text: String, scale: Double = 1, isBold: Bool = false, color: RGBAColor, width: Double, maxLines: Int = 1,
    isCentred: Bool = false, emojiURLs: [String: String] = [:]
  ) -> Figure {
    var format = LabelSetter.Format(
      size: scale * em, weight: isBold ? 700 : 400, width: max(width, em), maxLines: maxLines,
      alignment: isCentred ? .center : isMirrored ? .right : .left)
    format.emojiURLs = emojiURLs
    return labels.label(text.asOneParagraph ?? "", format).figure(color: color, images: images)
  }

  /// Puts a figure in an area, `start` from its leading edge and with its middle at a height.
  package func placed(_ figure: Figure, in area: Rect, start: Double = 0, middle: Double) -> Figure {
    let x = isMirrored ? area.maxX - start - figure.frame.width : area.x + start
    return figure.moved(to: Point(x: x, y: middle - figure.frame.height / 2))
  }

  /// The same against the far edge.
  package func placedAtEnd(_ figure: Figure, in area: Rect, middle: Double) -> Figure {
    placed(figure, in: area, start: area.width - figure.frame.width, middle: middle)
  }

  /// The author's picture, or with none, their initial on a disc.
  package func avatar(of byline: Byline, side: Double) -> Figure {
    var figure = Figure(width: side, height: side)
    let (frame, disc) = (figure.frame, Outline(figure.frame, radius: side / 2))
    if let image = byline.avatarURL.flatMap({ images[$0] }) {
      figure.shapes = [.group(DisplayList.Group([.image(image, image.frame(filling: frame))], clip: disc))]
      return figure
    }
    figure.shapes = [.fill(disc, colors.accent)]
    let initial = [byline.name, byline.handle].lazy.compactMap { $0?.asOneParagraph?.first(where: \.isLetter) }.first
    let runs = initial.map { labels.label($0.uppercased(), .init(size: 0.46 * side, weight: 700)).runs } ?? []
    guard let ink = Rect(around: runs.compactMap(\.inkBounds)) else { return figure }
    let color = colors.ink(colors.link, on: colors.accent)
    let corner = Point(x: frame.center.x - ink.center.x, y: frame.center.y - ink.center.y)
    figure.shapes.append(.group(runs.map { .glyphs($0, color) }, movedTo: corner))
    return figure
  }

  /// A whole text, as wide as its container. One that cannot be laid out is empty, with a warning.
  func text(_ text: AttributedText, in container: Container, options: TextOptions, covers: Covers) -> Figure {
    var figure = Figure(width: container.width ?? 0, height: 0)
    do {
      let layout = try labels.engine.layout(text, in: container, options: options)
      var painter = TextPainter(layout, colors: colors, covers: covers, images: images)
      painter.underlinesLinks = colors.hideLinks
      figure.frame.height = layout.size.height
      figure.texts = [Figure.Text(layout: layout, marks: painter.pageMarks(), covers: covers)]
    } catch {
      figure.warnings = [LinkPathWarning(.unreadContent, "a part of the post cannot be laid out: \(error.message)")]
    }
    return figure
  }

  /// A content warning, in bold on a panel.
  package func banner(_ words: String, width: Double, maxLines: Int?) -> Figure {
    var (container, options) = (Container(width: max(width - 1.5 * em, em), maxLines: maxLines), labels.options)
    (container.cutsStops, options.fontSize) = (true, em)
    let bold = try? AttributedText(words, style: .bold)
    let text =
      bold.map { self.text($0, in: container, options: options, covers: Covers(of: $0)) } ?? Figure(width: 0, height: 0)
    var figure = Figure(width: width, height: text.frame.height + 0.75 * em)
    figure.shapes = [.fill(Outline(figure.frame, radius: em / 2), colors.panel)]
    figure.add(placed(text, in: figure.frame, start: 0.75 * em, middle: figure.frame.center.y))
    return figure
  }

  /// A thin line just inside a frame.
  func rim(of frame: Rect, radius: Double) -> Mark {
    let width = em / 16
    return .stroke(
      Outline(frame.outsetBy(dx: -width / 2, dy: -width / 2), radius: radius - width / 2), colors.rim, width: width)
  }

  func lineCount(scale: Double, within height: Double) -> Int {
    let line: Double = scale * em * LabelSetter.lineHeight
    return Int((height / line + 0.01).clamped(0, 100))
  }
}
