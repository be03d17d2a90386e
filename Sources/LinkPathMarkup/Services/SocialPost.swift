import LinkPathJSON

/// A post from a social service, read from the JSON that its API gives. Fields that play no part are ignored.
public struct SocialPost: Sendable {
  /// A service whose posts can be read.
  @nonexhaustive
  public enum Service: String, Hashable, Sendable, CaseIterable {
    /// A status, a boost or a notification; a list of them; search results or a context.
    case mastodon
    /// A record, a post view or a thread's own post; a `feed`, `posts` or `records` list.
    case bluesky
    /// A message or an update; a `result` with one or many.
    case telegram
  }

  /// The service that the post is from.
  public let service: Service
  /// The service's name for the post: a status's id, a record's URI or a message's number.
  public let id: SpanID?
  /// The text with its links, styles and custom emoji. Its `warnings` say which ranges were repaired.
  public let text: AttributedText
  /// The BCP 47 tag that the post gives, to pass on in `TextOptions`.
  public let language: String?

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
    case .mastodon: self = try MastodonStatus.post(from: json)
    case .bluesky: self = try BlueskyRecord.post(from: json)
    case .telegram: self = try TelegramMessage.post(from: json)
    case nil: throw LinkPathError(.invalidDocument, "\(json.summary) is not a Mastodon, Bluesky or Telegram post")
    }
  }

  init(_ service: Service, id: JSONValue?, text: AttributedText, language: JSONValue? = nil) {
    (self.service, self.id, self.text) = (service, id.map(SpanID.init(json:)), text)
    self.language = language?.string.flatMap { !$0.isEmpty && TextStyle.isLanguageTag($0) ? $0 : nil }
  }

  /// The posts of a list or an API reply, or `nil` if `json` is a single thing.
  package static func entries(in json: JSONValue) -> [JSONValue]? {
    if let list = json.array { return list }
    guard json["text"] == nil, json["markdown"] == nil, json["html"] == nil, json["content"] == nil else { return nil }
    if let later = json["descendants"]?.array { return (json["ancestors"]?.array ?? []) + later }
    return ["feed", "posts", "records", "result", "statuses"].lazy.compactMap { json[$0]?.array }.first
  }
}

extension SocialPost.Service {
  /// The service whose keys `json` has, if any.
  package init?(recognizing json: JSONValue) {
    var hasOwnText = false
    var hasContent = false
    for member in json.members ?? [] {
      switch member.key {
      case "id", "language": break  // Named early because most documents have them.
      case "text", "markdown", "html": hasOwnText = hasOwnText || !member.value.isNull

      case "content", "status", "account", "error": hasContent = true
      case "reblog", "spoiler_text":
        self = .mastodon
        return
      case "$type", "facets", "langs", "createdAt", "record", "post", "thread", "cid":
        self = .bluesky
        return
      case "message" where member.value.members == nil: break
      case "message_id", "update_id", "entities", "caption", "caption_entities", "result", "ok", "message":
        self = .telegram
        return
      default: break
      }
    }
    guard hasContent, !hasOwnText else { return nil }
    self = .mastodon
  }

  /// The unit that the service counts offsets in.
  package var unit: OffsetUnit { self == .bluesky ? .utf8 : .utf16 }
}

extension SpanID {
  package init(json: JSONValue) { self.init(json.string ?? json.text, isJSON: json.string == nil) }
}
