import LinkPathJSON
import LinkPathMarkup

/// A document whose settings are resolved, and whose text is still to be made.
struct DocumentDraft {
  var settings: Settings
  var id: SpanID?
  var spans: SpanReader = SpanReader()
  /// Whether unsafe targets are dropped even from the keys that are the caller's as a rule.
  var distrustsTargets: Bool = false

  /// - Parameter format: Text, Markdown or HTML.
  consuming func document(reading source: String, as format: InputFormat, spans json: JSONValue?) throws(LinkPathError)
    -> LayoutDocument
  {
    settings.fitToPage()
    let unit = settings.unit(of: .spans)
    guard format != .text else {
      let text = try AttributedText(source, spans: spans.spans(in: json), unit: unit)
      return try document(of: text, detecting: json == nil ? [.url, .email, .mention, .hashtag] : [])
    }
    var text =
      if format == .markdown {
        try AttributedText(markdown: source, options: settings.markupOptions, detecting: [])
      } else {
        try AttributedText(html: source, options: settings.markupOptions.html)
      }
    if json != nil { try text.addSpans(spans.spans(in: json), unit: unit) }
    return try document(of: text, detecting: format == .markdown ? [.url, .email] : [])
  }

  consuming func document(of post: SocialPost, spans json: JSONValue?) throws(LinkPathError) -> LayoutDocument {
    settings.unit = settings.unit ?? post.service.unit
    settings.ownUnit = settings.ownUnit ?? post.service.unit
    settings.reading.isPost = true
    settings.picture.options.byline.fillIn(from: post.byline)
    settings.fitToPage()
    var text = post.text
    if json != nil { try text.addSpans(spans.spans(in: json), unit: settings.unit(of: .spans)) }
    id = id ?? post.id
    return try document(of: text, detecting: [])
  }

  consuming func document(of text: consuming AttributedText, detecting usualKinds: Set<LinkKind>) throws(LinkPathError)
    -> LayoutDocument
  {
    try settings.validate()
    if let token = settings.token {
      do {
        settings.container.token = try AttributedText(token.string, spans: token.spans, unit: settings.unit(of: .token))
      } catch { throw error.located(at: "token") }
    }
    let kinds = settings.reading.detect ?? usualKinds
    if !kinds.isEmpty { text = text.detectingLinks(kinds) }
    if !settings.reading.resolver.isEmpty { text = try text.resolvingLinks(with: settings.reading.resolver) }
    if distrustsTargets { text = text.droppingUnsafeLinks() }
    for warning in spans.unknown.warnings { text.warnings.append(warning) }
    for warning in settings.warnings where !text.warnings.contains(warning) { text.warnings.append(warning) }
    return LayoutDocument(id: id, text: text, settings: settings)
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
