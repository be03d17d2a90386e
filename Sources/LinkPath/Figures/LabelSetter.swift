/// Sets the short texts of menus, cards and bylines, and remembers them, since the same ones come in frame after frame.
package final class LabelSetter {
  package struct Format: Hashable {
    var size: Double
    var weight: Int
    var width: Double?
    var maxLines: Int
    var direction: WritingDirection
    var alignment: Container.Alignment
    var truncation: Container.Truncation = .end
    /// The UTF-8 offsets of a part that is bold.
    var stressed: Range<Int> = 0..<0
    var emojiURLs: [String: String] = [:]

    package init(
      size: Double, weight: Int = 400, width: Double? = nil, maxLines: Int = 1, direction: WritingDirection = .auto,
      alignment: Container.Alignment = .start
    ) {
      self.size = size
      self.weight = weight
      self.width = width
      self.maxLines = maxLines
      self.direction = direction
      self.alignment = alignment
    }
  }

  /// A text that has been set, from its top left corner.
  package struct Label {
    let layout: TextLayout?
    package let runs: [GlyphRun]
    package let size: Size
    /// Where its lines start, which from right to left is not at the container's left.
    package let left: Double

    package func marks(color: RGBAColor, stress: RGBAColor? = nil, at corner: Point) -> Mark {
      .group(glyphs(color: color, stress: stress), movedTo: corner)
    }

    package func marks(color: RGBAColor, centredIn frame: Rect) -> Mark {
      marks(color: color, at: Point(x: frame.center.x - size.width / 2 - left, y: frame.center.y - size.height / 2))
    }

    /// Its frame is that of its lines, and its container's corner is the origin.
    func figure(color: RGBAColor, stress: RGBAColor? = nil, images: [String: DisplayImage] = [:]) -> Figure {
      var figure = Figure(frame: Rect(x: left, y: 0, width: size.width, height: size.height))
      guard let layout else { return figure }
      let covers = Covers(of: layout.text)
      let marks =
        layout.text.attachments.isEmpty
        ? glyphs(color: color, stress: stress)
        : TextPainter(
          layout, colors: TextColors(text: color, link: color, muted: color), covers: covers, images: images
        )
        .pageMarks()
      figure.texts = [Figure.Text(layout: layout, marks: marks, covers: covers)]
      return figure
    }

    private func glyphs(color: RGBAColor, stress: RGBAColor?) -> [Mark] {
      runs.map { .glyphs($0, $0.style.weight == 700 ? stress ?? color : color) }
    }
  }

  private struct Key: Hashable {
    let text: String
    let format: Format
  }

  package static let lineHeight: Double = 1.3
  private static let capacity: Int = 1024
  /// No label has room for more, so more is not shaped.
  private static let mostScalars: Int = 1000

  let engine: LayoutEngine
  /// Those that all its texts share.
  private(set) var options: TextOptions = TextOptions(lineHeight: .multiple(lineHeight))
  private var labels: [Key: Label] = [:]

  /// - Parameter text: The options of the text that its labels stand beside, whose fonts they take.
  package init(engine: LayoutEngine, beside text: TextOptions = TextOptions()) {
    self.engine = engine
    (options.family, options.language, options.synthesis) = (text.family, text.language, text.synthesis)
    options.wordBreak = .autoPhrase
  }

  /// It is empty if the text cannot be laid out, as with a size out of range.
  package func label(_ text: String, _ format: Format) -> Label {
    let key = Key(text: text, format: format)
    if let known = labels[key] { return known }
    if labels.count >= Self.capacity { labels.removeAll() }
    let layout = try? layout(String(text.unicodeScalars.prefix(Self.mostScalars)), format)
    let label = Label(
      layout: layout, runs: layout?.lines.flatMap(\.runs) ?? [], size: layout?.size ?? Size(width: 0, height: 0),
      left: layout?.lines.map(\.rect.x).min() ?? 0)
    labels[key] = label
    return label
  }

  private func layout(_ string: String, _ format: Format) throws(LinkPathError) -> TextLayout {
    let style = TextStyle(weight: format.weight)
    let emoji = format.emojiURLs.used(in: string).map { TextSpan($0.range, attachment: .emoji(url: $0.url)) }
    let spans = [TextSpan(0..<string.utf8.count, style: style), TextSpan(format.stressed, style: .bold)] + emoji
    var container = Container(width: format.width.map { max($0, 0) }, maxLines: format.maxLines)
    container.alignment = format.alignment
    container.truncation = format.truncation
    container.truncateAt = format.maxLines > 1 && format.stressed.isEmpty ? .word : .grapheme
    container.cutsStops = true
    var own = options
    (own.fontSize, own.direction) = (format.size, format.direction)
    return try engine.layout(
      AttributedText(string, spans: spans, unit: .utf8, reportsRepairs: false), in: container, options: own)
  }
}

extension String {
  /// A title or a name often comes with its source's indents and line ends. Gives `nil` if that is all.
  var asOneParagraph: String? {
    let words = String(unicodeScalars.prefix(1000)).split(whereSeparator: \.isWhitespace)
    return words.isEmpty ? nil : words.joined(separator: " ")
  }
}
