/// A message as a page keeps it, in little more memory than its string takes.
struct StoredMessage {
  /// How it is set. These are large and few, so messages share them.
  final class Format {
    let container: Container
    let options: TextOptions
    let side: ViewMessage.Side?
    let background: RGBAColor?
    let failure: LinkPathError?

    init(of message: ViewMessage) throws(LinkPathError) {
      try message.container.validate()
      try message.options.validate()
      container = message.container
      options = message.options
      side = message.side
      background = message.background
      failure = message.failure
    }

    func isThat(of message: ViewMessage) -> Bool {
      side == message.side && background == message.background && container == message.container
        && options == message.options && failure == message.failure
    }
  }

  let text: PackedText
  let format: Format
  let images: [String: DisplayImage]
  private let bubble: ((TextLayout) throws -> MessageBubble)?

  init(_ message: ViewMessage, format: Format) {
    text = PackedText(message.text)
    self.format = format
    images = message.images
    bubble = message.bubble
  }

  /// A style sheet can cover text too.
  var styledText: AttributedText {
    let sheet = format.options.styleSheet
    return sheet.stylesText ? sheet.applied(to: text.unpacked) : text.unpacked
  }

  /// False if it surely has nothing that can take the focus.
  var mayHaveTargets: Bool {
    text.hasTargets || format.container.maxLines != nil || format.container.height != nil
      || format.options.styleSheet.stylesText
  }

  /// - Parameter earlier: Its last layout, and whether that was of this very message.
  func layout(width: Double, isExpanded: Bool, engine: LayoutEngine, earlier: (layout: TextLayout, isOwn: Bool)?)
    throws(LinkPathError) -> TextLayout
  {
    if let failure = format.failure { throw failure }
    var container = format.container
    container.width = width
    container.scrollsWideBlocks = true
    if isExpanded { (container.maxLines, container.height) = (nil, nil) }
    guard let earlier else { return try engine.layout(text.unpacked, in: container, options: format.options) }
    if earlier.isOwn, format.container.minFontSize == nil { return try earlier.layout.layout(in: container) }
    return try engine.layout(text.unpacked, in: container, options: format.options, reusing: earlier.layout)
  }

  /// A layout of it on its bubble and at its side, from the top left corner of its row.
  func placed(_ layout: TextLayout, id: AnyHashable) throws -> (text: PlacedText, rowHeight: Double) {
    var placed = PlacedText(layout, id: id, background: format.background, bubble: try bubble?(layout))
    placed.images = images
    let drawn = [placed.bubble?.outline.bounds, placed.bubble?.marks.bounds].compactMap(\.self)
    for bounds in drawn { try bounds.validate("a message's bubble") }
    let (height, reach) = (placed.frame.height, Rect(around: drawn) ?? placed.frame)
    let (above, below) = (max(-reach.y, 0).rounded(.up), max(reach.maxY - height, 0).rounded(.up))
    placed.origin = Point(x: format.side.map { shift(of: placed, to: $0) } ?? 0, y: above)
    return (placed, above + height + below)
  }

  /// Puts the text against the inset on that side. A bubble keeps its padding, and takes its time and the like along.
  private func shift(of placed: PlacedText, to side: ViewMessage.Side) -> Double {
    let content = placed.layout.contentBounds
    let body = placed.bubble?.outline.bounds ?? content
    let padding = min(content.x - body.x, body.maxX - content.maxX)
    let insets = format.container.insets
    return side == .left ? insets.left - padding - body.x : placed.frame.width - insets.right + padding - body.maxX
  }
}

extension RowHeight {
  /// A guess from the length of a message's text.
  init(guessing message: ViewMessage) {
    let (text, insets) = (message.text.graphemes, message.container.insets)
    let line = 1.4 * message.options.fontSize
    let paragraphs = text.paragraphSeparators.count + 1
    let mostLines = message.container.maxLines ?? .max
    let graphemes = Double(min(text.count, min(mostLines, 1_000_000) * 40))
    self.init(
      fixed: insets.top + insets.bottom + 0.7 * line * Double(min(paragraphs, mostLines))
        + (message.text.hasEmbeds ? 8 * line : 0),
      area: graphemes * 0.55 * message.options.fontSize * line)
  }
}
