import LinkPathJSON

/// A post from a social service, read from the JSON that its API gives. Fields that play no part are ignored.
///
/// A quote's own quote is not read. Nor is a link card if a spoiler covers any link. An address that would run a script
/// or open local data is dropped, and for media so is a path that leads out of its folder.
public struct SocialPost: Sendable {
  /// A service whose posts can be read.
  @nonexhaustive
  public enum Service: String, Hashable, Sendable, CaseIterable {
    /// A status, its source, a boost, a notification, a conversation or a stream's event; or a reply that lists them.
    ///
    /// In a status, each of these becomes:
    ///
    /// - a boost: the status that was boosted
    /// - paragraphs: paragraphs that keep their spaces and line ends
    /// - the classes `invisible` and `ellipsis`: nothing, and a "…" after the text
    /// - the class `quote-inline`: nothing, if the quoted status came along or is withheld
    /// - a link that starts with `#`: a hashtag
    /// - a mention: a link whose `id` is the account's
    /// - a `:shortcode:` that `emojis` lists: an attachment one em square, with the shortcode as its `id` and the image
    ///   as its `url`
    /// - a content warning: the text's `contentWarning`. Pictures and the view cover a post that has one
    /// - a filter that matches, unless it only blurs media: a content warning such as "Filtered: Sport", if the status
    ///   has none of its own
    ///
    /// Its media is sensitive by `sensitive` or by a filter that blurs. A quote in any state but `accepted` is
    /// withheld.
    case mastodon
    /// A record, a post view, a chat message or a Jetstream event; or a reply that lists them.
    ///
    /// Facets count UTF-8 bytes, and the `entities` of old posts count UTF-16 units. A mention's `id` is its DID. The
    /// DID also fills in `mentionUrl`, because an author can write any handle in the text.
    ///
    /// The labels `!warn` and `!hide`, on a post or on its author's account, are the content warnings "Flagged by
    /// moderators" and "Hidden by moderators", unless their labeler has taken them back. LinkPath has no clock, so a
    /// label that has expired still counts. An avatar that has any of these labels, or one for sensitive media, is left
    /// out.
    ///
    /// A bare record, as Jetstream sends, has no author, no URLs for its media and not the words of its quote. Its
    /// writer can add any key to it, so a quoted post there is ignored, and so are `author`, `site`, `words` and
    /// `revealSpoilers`.
    ///
    /// Media is sensitive by the labels `porn`, `sexual`, `nudity`, `graphic-media` and `gore`, on the post, its
    /// account or the post that quotes it. A quote that is not found, detached, blocked or muted is withheld.
    case bluesky
    /// A message or an update of the Bot API, or a `result` of them; or Telegram Desktop's export.
    ///
    /// `entities` and `caption_entities` count UTF-16 units. A message with no text, such as a sticker, gives an empty
    /// text.
    ///
    /// - `url`, `text_link`, `email`: a link with a target
    /// - `phone_number`: a link of that kind, to `tel:`
    /// - `text_mention`: a mention, to `tg://user?id=…`
    /// - `mention`, `hashtag`, `cashtag`, `bot_command`: a link of that kind, with no target
    /// - `custom_emoji`: an attachment with the emoji's `id`
    /// - `bold`, `italic`, `underline`, `strikethrough`, `spoiler`, `code`: a style
    /// - `blockquote`, `expandable_blockquote`, `pre`: a block, on lines of its own
    /// - `date_time`: plain text
    ///
    /// A `rich_message` is read as the Bot API writes it, and as Telegram Desktop exports it:
    ///
    /// - headings, lists, tasks, quotes, code, tables: those blocks. Ordered lists count in digits, letters or Roman
    ///   numerals
    /// - `details`: its summary, and its body as a spoiler unless it is open
    /// - a link to an anchor or a reference: a link to `#name`
    /// - a button: its label, which is a link if the button opens a URL
    /// - media: its caption, and the file among the `media`. In closed `details` it is sensitive
    /// - formulas: their source
    /// - any other block: an `unread-content` warning
    ///
    /// A forward is credited to its origin, if that is known. A poll's question is the text, the link card is the URL
    /// of `link_preview_options`, and the quote is the part that a reply quotes.
    case telegram
  }

  /// The service that the post is from.
  public let service: Service
  /// The service's name for the post: a status's id, a record's URI or a message's number.
  public let id: SpanID?
  /// The text with its links, styles, custom emoji, content warning and embeds. It is laid out as its service shows
  /// it: in its language, and with each link isolated. Its `warnings` say what could not be read.
  public let text: AttributedText
  /// The BCP 47 tag that the post gives.
  public var language: String? { text.language }
  /// Its author and date, as far as it gives them. For a boost or a forward, they are those of the original.
  public let byline: Byline

  /// Reads one post. With no `service`, its keys tell which it is from.
  ///
  /// - Throws: `invalidJSON`; `invalidDocument` if it is not one post of a known service; `limitExceeded`.
  public init(json: String, from service: Service? = nil) throws(LinkPathError) {
    let value = try JSONValue(parsing: json)
    guard Self.entries(in: value) == nil else {
      throw LinkPathError(.invalidDocument, "this is a list of posts; read it with SocialPost.posts(inJSON:)")
    }
    try self.init(value, from: service)
  }

  /// Reads every post in an API reply, or the one post that `json` is.
  ///
  /// - Throws: What `init(json:from:)` throws, naming the post.
  public static func posts(inJSON json: String, from service: Service? = nil) throws(LinkPathError) -> [SocialPost] {
    let value = try JSONValue(parsing: json)
    var posts: [SocialPost] = []
    for (index, entry) in (entries(in: value) ?? [value]).enumerated() {
      do { posts.append(try SocialPost(entry, from: service)) } catch { throw error.located(at: "post \(index)") }
    }
    return posts
  }

  package init(_ json: JSONValue, from service: Service?) throws(LinkPathError) {
    if let reason = json["error"]?.string, json["text"] == nil, json["content"] == nil {
      throw LinkPathError(.invalidDocument, "this is an error from the service, not a post: \(reason.quoted)")
    }
    switch service ?? Service(recognizing: json) {
    case .mastodon: self = try MastodonReader.post(from: json)
    case .bluesky: self = try BlueskyReader.post(from: json)
    case .telegram: self = try TelegramReader.post(from: json)
    case nil: throw LinkPathError(.invalidDocument, "\(json.summary) is not a post; \(Self.knownShapes)")
    }
  }

  init(_ service: Service, id: JSONValue?, text: AttributedText, language: JSONValue? = nil, byline: Byline = Byline())
  {
    self.byline = byline
    self.service = service
    self.id = id.map(SpanID.init(json:))
    var safe = text.droppingUnsafeLinks()
    safe.language = language?.string.flatMap { !$0.isEmpty && TextStyle.isLanguageTag($0) ? $0 : nil }
    safe.isolatesLinks = true
    self.text = safe
  }

  /// An entry of a stream or a list that has no text to read. It is empty, and its warning says why.
  init(_ service: Service, id: JSONValue?, lacking reason: LinkPathWarning) throws(LinkPathError) {
    var text = try AttributedText("")
    text.warnings = [reason]
    self.init(service, id: id, text: text)
  }
}

extension LinkPathWarning {
  static func unread(_ thing: String) -> LinkPathWarning { LinkPathWarning(.unreadContent, "\(thing) is not read") }

  static func noPost(_ thing: String) -> LinkPathWarning { LinkPathWarning(.noPost, "\(thing) holds no post") }
}

extension SpanID {
  package init(json: JSONValue) { self.init(json.string ?? json.text, isJSON: !json.isString) }
}

extension JSONValue {
  /// The string under a key, or an empty one.
  func string(_ key: String) -> String { self[key]?.string ?? "" }

  var filledString: String? { string.flatMap { $0.allSatisfy(\.isWhitespace) ? nil : $0 } }

  /// An address that runs no script and opens no local data. A host fetches what a stranger has written here.
  var asSafeURL: String? { filledString.flatMap { TargetSafety(of: $0) == .unsafe ? nil : $0 } }

  /// The same for media, where a host may also take it for a path. So it leads to no other app, nor out of a folder.
  var asFileURL: String? {
    guard let url = filledString, TargetSafety(of: url) == .harmless else { return nil }
    guard URLParts(url).scheme.isEmpty else { return url }
    let steps = url.split { $0 == "/" || $0 == "\\" }
    return url.first.map { $0.isLetter || $0.isNumber } == true && !steps.contains("..") ? url : nil
  }

  /// For a flag that covers something, so whatever is not plainly false counts.
  var isSet: Bool { !["false", "0", ""].contains(string ?? text) }

  var asPositive: Int? { integer.flatMap { $0 > 0 ? $0 : nil } }
  var asCount: Int? { integer.flatMap { $0 >= 0 ? $0 : nil } }
}
