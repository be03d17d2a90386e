import LinkPathJSON

/// What a status adds to the meaning of its HTML.
struct MastodonStatus {
  private let hidesQuoteLink: Bool
  private var emojiURLs: [String: String?] = [:]
  private var accountIDsByURL: [String: SpanID] = [:]

  init(_ json: JSONValue, hidesQuoteLink: Bool) {
    self.hidesQuoteLink = hidesQuoteLink
    for emoji in json["emojis"]?.array ?? [] {
      guard let code = emoji["shortcode"]?.string else { continue }
      emojiURLs[code] = .some((emoji["url"] ?? emoji["static_url"])?.asSafeURL)
    }
    for mention in json["mentions"]?.array ?? [] {
      guard let url = mention["url"]?.string else { continue }
      accountIDsByURL[url] = mention["id"].map(SpanID.init(json:))
    }
  }

  func text(of content: String) throws(LinkPathError) -> AttributedText {
    let reader = ElementReader(.mastodon(self))
    try HTMLWalker.read(content, into: reader)
    return try reader.finish().updatingLinks { link, target, id in
      id = target.url.flatMap { accountIDsByURL[$0] }
      target.kind = kind(ofLinkShowing: link.text, isToAccount: id != nil) ?? target.kind
      target.isShortened = target.kind == .url && link.abbreviatesItsURL
    }
  }

  /// Other servers' links lack Mastodon's classes, so their first sign has to tell.
  private func kind(ofLinkShowing text: Substring, isToAccount: Bool) -> LinkKind? {
    let scalars = text.unicodeScalars
    guard scalars.dropFirst().first != nil, !scalars.contains(where: \.properties.isWhitespace) else { return nil }
    switch scalars.first {
    case "#", "＃": return .hashtag
    case "@" where isToAccount: return .mention
    default: return nil
    }
  }

  /// The link to a quoted status is there for clients that cannot show the quote itself.
  func hides(_ element: Element) -> Bool {
    element.hasClass("invisible") || hidesQuoteLink && element.hasClass("quote-inline")
  }

  /// Hashtags have the class `mention` too.
  func kind(of link: Element) -> LinkKind? {
    link.hasClass("hashtag") ? .hashtag : link.hasClass("mention") ? .mention : nil
  }

  /// The first `:shortcode:` that the status lists.
  func firstEmoji<Text: Collection<UInt8>>(in text: Text) -> (range: Range<Text.Index>, code: String, url: String?)? {
    guard !emojiURLs.isEmpty, var opener = text.firstIndex(of: UInt8(ascii: ":")) else { return nil }
    while let closer = text[opener...].dropFirst().firstIndex(of: UInt8(ascii: ":")) {
      let code = String(decoding: text[opener..<closer].dropFirst(), as: UTF8.self)
      if let url = emojiURLs[code] { return (opener..<text.index(after: closer), code, url) }
      opener = closer
    }
    return nil
  }
}
