import LinkPathJSON
import LinkPathMarkup

/// A JSON document or a service's post, as the `linkpath` command reads it: text, with all that it takes to lay it out.
public struct LayoutDocument: Sendable {
  /// These two are large, and hold dozens of references. In one object they cost little to pass around.
  private final class Content: Sendable {
    let text: AttributedText
    let settings: Settings

    init(text: consuming AttributedText, settings: consuming Settings) {
      self.text = text
      self.settings = settings
    }
  }

  private let content: Content

  /// The text, with its links detected and resolved. Its `warnings` include those about the document's keys.
  public var text: AttributedText { content.text }
  /// The container that the document asks for. Unless it says otherwise, horizontal text is 320 points wide.
  public var container: Container { settings.container }
  /// The options that it asks for.
  public var options: TextOptions { settings.text }
  /// The shape of its bubbles.
  public var bubbleStyle: BubbleStyle { settings.bubble }
  /// Its author and date, for a card.
  public var byline: Byline { settings.picture.byline }
  /// What the offsets in its result count.
  public let unit: OffsetUnit
  package let id: SpanID?
  package var settings: Settings { content.settings }

  /// Reads one document, or one post from Mastodon, Bluesky or Telegram.
  ///
  /// - Throws: `invalidJSON`, `invalidDocument`, `invalidOption` or `limitExceeded`, naming the key at fault.
  public init(json: String) throws(LinkPathError) {
    try self.init(JSONValue(parsing: json), resolver: OptionResolver(OptionTable.all, initial: Settings()))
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
  private static let contentKeys: [String] = ["text", "spans", "id", "markdown", "html"]

  /// Reads a document, unless its keys are those of a service's post.
  package init(_ json: JSONValue, resolver: OptionResolver<Settings>) throws(LinkPathError) {
    // With spans, only the keys that no document has can tell a post from a document.
    let mayBePost = !json.has("spans") || !json.has("text") || json.has("message_id")
    if mayBePost, json["markdown"] == nil, json["html"] == nil, let service = SocialPost.Service(recognizing: json) {
      try self.init(post: json, from: service, resolver: resolver)
    } else {
      try self.init(document: json, resolver: resolver)
    }
  }

  package init(post json: JSONValue, from service: SocialPost.Service, resolver: OptionResolver<Settings>)
    throws(LinkPathError)
  {
    let post = try SocialPost(json, from: service)
    var settings = resolver.resolveLeniently(json)
    if let language = post.language, !resolver.isOverridden("language") { settings.text.language = language }
    settings.unit = settings.unit ?? service.unit
    settings.ownUnit = settings.ownUnit ?? service.unit
    settings.isolatesLinks = settings.isolatesLinks ?? true
    settings.picture.byline.fillIn(from: post.byline)
    settings.fitToPage()
    var reader = SpanReader(unknown: UnknownKeys())
    var text = post.text
    if let spans = json["spans"] { try text.addSpans(reader.spans(in: spans), unit: settings.unit(of: "spans")) }
    try self.init(
      id: post.id, text: text, detecting: [], settings: settings, spans: reader, distrusts: json.hasAuthorsTargets)
  }

  package init(document json: JSONValue, resolver: OptionResolver<Settings>) throws(LinkPathError) {
    var reader = SpanReader(unknown: UnknownKeys())
    var settings = try resolver.resolve(json, contentKeys: Self.contentKeys, unknown: &reader.unknown)
    settings.fitToPage()
    let plain = json["text"]
    let markdown = json["markdown"]
    let html = json["html"]
    let spans = json["spans"]
    guard [plain, markdown, html].count(where: { $0 != nil }) == 1, let source = (plain ?? markdown ?? html)?.string
    else {
      let hint =
        json["rects"] != nil
        ? "; rects are wrapped, not laid out" : reader.unknown.warnings.first.map { " (\($0.message))" }
      let others = plain ?? markdown ?? html ?? json["rects"] == nil ? "; \(SocialPost.knownShapes)" : ""
      throw LinkPathError(
        .invalidDocument,
        "a document has exactly one of \"text\", \"markdown\" and \"html\", a string\(hint ?? "")\(others)")
    }
    var text: AttributedText
    var kinds: Set<LinkKind> = []
    if plain != nil {
      text = try AttributedText(source, spans: reader.spans(in: spans), unit: settings.unit(of: "spans"))
      if spans == nil { kinds = LinkKind.detectable }
    } else if markdown != nil {
      text = try AttributedText(markdown: source, options: settings.markupOptions, detecting: [])
      kinds = [.url, .email]
    } else {
      text = try AttributedText(html: source, imagesOf: settings.markupOptions)
    }
    if plain == nil, spans != nil { try text.addSpans(reader.spans(in: spans), unit: settings.unit(of: "spans")) }
    try self.init(
      id: json["id"].map(SpanID.init(json:)), text: consume text, detecting: kinds, settings: consume settings,
      spans: reader, distrusts: json.hasAuthorsTargets)
  }

  /// The same text with other options for its layout or its picture.
  package func changing(_ changed: Settings) throws(LinkPathError) -> LayoutDocument {
    var settings = changed
    settings.fitToPage()
    // The text has been read already.
    settings.detect = []
    settings.resolver = LinkResolver()
    var source = text
    source.warnings.removeAll(where: self.settings.warnings.contains)
    return try LayoutDocument(
      id: id, text: source, detecting: [], settings: settings, spans: SpanReader(unknown: UnknownKeys()))
  }

  private init(
    id: SpanID?, text source: consuming AttributedText, detecting usualKinds: Set<LinkKind>,
    settings: consuming Settings,
    spans reader: consuming SpanReader, distrusts: Bool = false
  ) throws(LinkPathError) {
    try settings.validate()
    self.id = id
    unit = settings.unit ?? .utf16
    settings.text.isolatesLinks = settings.isolatesLinks ?? false
    if let token = settings.token {
      do {
        let string = token.string ?? token["text"]?.string ?? ""
        settings.container.token = try AttributedText(
          string, spans: reader.spans(in: token["spans"]), unit: settings.unit(of: "token"))
      } catch { throw error.located(at: "token") }
    }
    var text = try source.detectingLinks(settings.detect ?? usualKinds).resolvingLinks(with: settings.resolver)
    if distrusts { text = text.droppingUnsafeLinks() }
    text.warnings += reader.unknown.warnings + settings.warnings
    content = Content(text: text, settings: settings)
  }
}

extension JSONValue {
  /// Whether it is a Bluesky record with keys that give targets. Its author can add any key, so they are not the caller's.
  fileprivate var hasAuthorsTargets: Bool {
    has("$type") && ["spans", "baseUrl", "mentionUrl", "hashtagUrl"].contains(where: has)
  }

  fileprivate func has(_ key: String) -> Bool {
    members?.contains { $0.key.isSame(as: key) && !$0.value.isNull } ?? false
  }
}

extension Byline {
  fileprivate mutating func fillIn(from other: Byline) {
    name = name ?? other.name
    handle = handle ?? other.handle
    avatarURL = avatarURL ?? other.avatarURL
    date = date ?? other.date
    emojiURLs = other.emojiURLs
  }
}
