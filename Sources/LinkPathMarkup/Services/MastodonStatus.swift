import LinkPathJSON

/// What a status adds to the meaning of its HTML.
struct MastodonStatus {
  private let hasQuote: Bool
  private var emojiURLs: [String: String?] = [:]

  static func post(from json: JSONValue) throws(LinkPathError) -> SocialPost {
    let outer = json["status"].flatMap { $0.members == nil ? nil : $0 } ?? json
    let shown = outer["reblog"] ?? outer
    // Notifications such as a follow come with no status.
    guard let content = shown["content"]?.string ?? (json["type"] != nil && json["account"] != nil ? "" : nil) else {
      throw LinkPathError(.invalidDocument, "a Mastodon status needs \"content\", a string of HTML")
    }
    var status = MastodonStatus(hasQuote: shown["quote"] != nil)
    for emoji in shown["emojis"]?.array ?? [] {
      if let code = emoji["shortcode"]?.string {
        status.emojiURLs[code] = .some((emoji["url"] ?? emoji["static_url"])?.string)
      }
    }
    let reader = ElementReader(.mastodon(status))
    try HTMLParser.parse(content.utf8, into: reader)
    return SocialPost(.mastodon, id: json["id"], text: try reader.finish(), language: shown["language"])
  }

  /// The link to a quoted status is there for clients that cannot show the quote itself.
  func hides(_ element: Element) -> Bool {
    element.hasClass("invisible") || hasQuote && element.hasClass("quote-inline")
  }

  /// Hashtags have the class `mention` too.
  func kind(of link: Element) -> LinkKind? {
    link.hasClass("hashtag") ? .hashtag : link.hasClass("mention") ? .mention : nil
  }

  /// The first `:shortcode:` that the status lists.
  func firstEmoji<Text: Collection<UInt8>>(in text: Text) -> (range: Range<Text.Index>, code: String, url: String?)? {
    guard !emojiURLs.isEmpty, var opener = text.firstIndex(of: 0x3A) else { return nil }
    while case let start = text.index(after: opener), let closer = text[start...].firstIndex(of: 0x3A) {
      let code = String(decoding: text[start..<closer], as: UTF8.self)
      if let url = emojiURLs[code] { return (opener..<text.index(after: closer), code, url) }
      opener = closer
    }
    return nil
  }
}
