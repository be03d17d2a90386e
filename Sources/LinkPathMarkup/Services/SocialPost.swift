import LinkPathJSON

/// A post from a social service, read from the JSON that its API gives. Fields that play no part are ignored.
public struct SocialPost: Sendable {
  /// A service whose posts can be read.
  @nonexhaustive
  public enum Service: String, Hashable, Sendable, CaseIterable {
    /// A status, its source, a boost, a notification, a conversation or a stream's event; or a reply that lists them.
    case mastodon
    /// A record, a post view, a chat message or a Jetstream event; or a reply that lists them.
    case bluesky
    /// A message or an update of the Bot API, or a `result` of them; or Telegram Desktop's export.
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
