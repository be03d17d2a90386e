/// Sets the view's own short texts, and remembers them, since the same ones come in frame after frame.
final class LabelSetter {
  struct Format: Hashable {
    var size: Double
    var weight: Int = 400
    var width: Double?
    var maxLines: Int = 1
    var direction: WritingDirection = .auto
    var alignment: Container.Alignment = .start
    var truncation: Container.Truncation = .end
    /// The UTF-8 offsets of a part that is bold.
    var stressed: Range<Int> = 0..<0
  }

  /// A text that has been set, from its top left corner.
  struct Label {
    let runs: [GlyphRun]
    let size: Size
    /// Where its lines start, which from right to left is not at the container's left.
    let left: Double

    func marks(color: RGBAColor, stress: RGBAColor? = nil, at corner: Point) -> Mark {
      .group(runs.map { .glyphs($0, $0.style.weight == 700 ? stress ?? color : color) }, movedTo: corner)
    }

    func marks(color: RGBAColor, centredIn frame: Rect) -> Mark {
      marks(color: color, at: Point(x: frame.center.x - size.width / 2 - left, y: frame.center.y - size.height / 2))
    }
  }

  private struct Key: Hashable {
    let text: String
    let format: Format
  }

  static let lineHeight: Double = 1.3
  private static let capacity: Int = 1024
  /// No label has room for more, so more is not shaped.
  private static let mostScalars: Int = 1000

  private let engine: LayoutEngine
  private var labels: [Key: Label] = [:]

  init(engine: LayoutEngine) { self.engine = engine }

  /// It is empty if the text cannot be laid out, as with a size out of range.
  func label(_ text: String, _ format: Format) -> Label {
    let key = Key(text: text, format: format)
    if let known = labels[key] { return known }
    if labels.count >= Self.capacity { labels.removeAll() }
    let layout = try? layout(String(text.unicodeScalars.prefix(Self.mostScalars)), format)
    let label = Label(
      runs: layout?.lines.flatMap(\.runs) ?? [], size: layout?.size ?? Size(width: 0, height: 0),
      left: layout?.lines.map(\.rect.x).min() ?? 0)
    labels[key] = label
    return label
  }

  private func layout(_ string: String, _ format: Format) throws(LinkPathError) -> TextLayout {
    let style = TextStyle(weight: format.weight)
    let spans = [TextSpan(0..<string.utf8.count, style: style), TextSpan(format.stressed, style: .bold)]
    var container = Container(width: format.width.map { max($0, 0) }, maxLines: format.maxLines)
    container.alignment = format.alignment
    container.truncation = format.truncation
    return try engine.layout(
      AttributedText(string, spans: spans, unit: .utf8), in: container,
      options: TextOptions(fontSize: format.size, lineHeight: .multiple(Self.lineHeight), direction: format.direction))
  }
}
