import LinkPathJSON

/// Finds the status in whatever Mastodon's API wraps around it, and reads it.
enum MastodonReader {
  static func post(from json: JSONValue) throws(LinkPathError) -> SocialPost {
    if let event = json["event"]?.string { return try post(fromEvent: event, payload: json["payload"]) }
    let outer = json["last_status"] ?? json["status"].flatMap { $0.isObject ? $0 : nil } ?? json
    let shown = outer["reblog"] ?? outer
    if shown["content"]?.string ?? shown["text"]?.string == nil {
      if json["type"] != nil, json["account"] != nil {
        // A notification such as a follow.
        return SocialPost(.mastodon, id: json["id"], text: try AttributedText(""), byline: Byline(ofStatus: shown))
      }
      if json["unread"] != nil {
        return try SocialPost(.mastodon, id: json["id"], lacking: .noPost("the conversation"))
      }
    }
    return try post(shown, id: json["id"], boostedBy: outer)
  }

  /// - Parameter boost: The reader's filters may match that too.
  static func post(_ status: JSONValue, id: JSONValue?, boostedBy boost: JSONValue? = nil, isQuoted: Bool = false)
    throws(LinkPathError) -> SocialPost
  {
    let filters = [status, boost].map { ($0?["filtered"]?.array ?? []).map { $0["filter"] ?? $0 } }
    let draft = EmbedDraft(ofStatus: status, blursMedia: filters.joined().contains(where: blurs), isQuoted: isQuoted)
    var text: AttributedText
    if let content = status["content"]?.string {
      let hasQuote = draft.embeds.quote != nil || !isQuoted && status["quote"]?["quoted_status"] != nil
      text = try MastodonStatus(status, hidesQuoteLink: hasQuote || draft.embeds.withholdsQuote).text(of: content)
    } else if let source = status["text"]?.string {
      text = try AttributedText(source).detectingLinks([.url, .mention, .hashtag])
    } else {
      throw LinkPathError(
        .invalidDocument, "a Mastodon status needs \"content\", a string of HTML; \(SocialPost.knownShapes)")
    }
    text.contentWarning = status["spoiler_text"]?.filledString ?? filters.lazy.compactMap(warning).first
    draft.add(to: &text)
    return SocialPost(.mastodon, id: id, text: text, language: status["language"], byline: Byline(ofStatus: status))
  }

  /// Such a filter is about a status's media. All others cover the whole of it.
  private static func blurs(_ filter: JSONValue) -> Bool { filter["filter_action"]?.string == "blur" }

  /// Names the reader's filters that cover a status.
  private static func warning(for filters: [JSONValue]) -> String? {
    let titles = filters.filter { !blurs($0) }.map { $0.string("title") }
    guard !titles.isEmpty else { return nil }
    let named = titles.filter { !$0.isEmpty }.joined(separator: ", ")
    return named.isEmpty ? "Filtered" : "Filtered: \(named)"
  }

  /// The payload is JSON inside a string, unless a client has parsed it already. That of a deletion is just an id.
  private static func post(fromEvent event: String, payload: JSONValue?) throws(LinkPathError) -> SocialPost {
    guard ["update", "status.update", "notification", "conversation", "announcement"].contains(event) else {
      return try SocialPost(
        .mastodon, id: event == "delete" ? payload : nil, lacking: .noPost("a \(event.quoted) event"))
    }
    do throws(LinkPathError) {
      let inner = if let encoded = payload?.string { try JSONValue(parsing: encoded) } else { payload ?? .null }
      guard inner["event"] == nil else { throw LinkPathError(.invalidDocument, "it is another event, not a post") }
      return try post(from: inner)
    } catch {
      throw error.located(at: "payload")
    }
  }
}
