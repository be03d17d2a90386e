import LinkPathJSON

/// A JSON document or a service's post, as the `linkpath` command reads it: text, with all that it takes to lay it out.
public struct LayoutDocument: Sendable {
  /// They are large, and in an object they cost little to pass around.
  private final class SharedSettings: Sendable {
    let settings: Settings

    init(_ settings: consuming Settings) { self.settings = settings }
  }

  package let request: LayoutRequest
  private let content: SharedSettings

  /// The text, with its links detected and resolved. Its `warnings` include those about the document's keys.
  public var text: AttributedText { request.text }
  /// The container that the document asks for. Unless it says otherwise, horizontal text is 320 points wide.
  public var container: Container { settings.container }
  /// The options that it asks for.
  public var options: TextOptions { settings.text }
  /// The shape of its bubbles.
  public var bubbleStyle: BubbleStyle { settings.bubble }
  /// Its author and date, for a card.
  public var byline: Byline { settings.picture.options.byline }
  /// The images that its picture needs.
  package var imageNames: [String] { settings.picture.options.imageNames(for: text) }
  /// What the offsets in its result count.
  public let unit: OffsetUnit
  package let id: SpanID?
  package var settings: Settings { content.settings }
  /// Roughly what its layout takes, in graphemes. A block costs as much as a few dozen of those.
  package var weight: Int { request.text.graphemes.count + 32 * request.text.blockTree.count }

  /// Reads one document, or one post from Mastodon, Bluesky or Telegram.
  ///
  /// - Throws: `invalidJSON`, `invalidDocument`, `invalidOption` or `limitExceeded`, naming the key at fault.
  public init(json: String) throws(LinkPathError) {
    self = try DocumentReader(format: .json).document(from: .json(JSONValue(parsing: json)))
  }

  /// Lays the text out as the document asks.
  public func layout(with engine: LayoutEngine) throws(LinkPathError) -> TextLayout {
    try engine.layout(text, in: settings.container, options: settings.text)
  }

  /// The JSON that `linkpath links` prints for this document, with `hits` if the document has `points`.
  public func resultJSON(with engine: LayoutEngine) throws(LinkPathError) -> String {
    var writer = JSONWriter()
    writer.open("{")
    writer.members(of: try LayoutResult(self, layout(with: engine), detail: settings.points.isEmpty ? .links : .hits))
    writer.close("}")
    return writer.buffer.string
  }
}

extension LayoutDocument {
  init(id: SpanID?, text: consuming AttributedText, settings: consuming Settings) {
    self.id = id
    unit = settings.unit ?? .utf16
    request = LayoutRequest(text, in: settings.container, options: settings.text)
    content = SharedSettings(settings)
  }

  /// One that asks for just this layout.
  package init(describing layout: TextLayout, unit: OffsetUnit) {
    var settings = Settings()
    (settings.container, settings.text, settings.unit) = (layout.container, layout.options, unit)
    settings.isWidthGiven = true
    self.init(id: nil, text: layout.text, settings: settings)
  }

  /// The same text with other options for its layout or its picture.
  package func changing(_ changed: Settings) throws(LinkPathError) -> LayoutDocument {
    var draft = DocumentDraft(settings: changed, id: id)
    draft.settings.fitToPage()
    // The text has been read already.
    draft.settings.reading.detect = []
    draft.settings.reading.resolver = LinkResolver()
    var source = text
    source.warnings.removeAll(where: settings.warnings.contains)
    return try draft.document(of: source, detecting: [])
  }
}
