import LinkPathJSON

extension SocialPost {
  /// For the message about JSON that is none of them.
  package static let knownShapes: String = """
    the known posts are Mastodon's (a status with "content", a status source, a notification, a conversation, a stream \
    event), Bluesky's (a record, a post view, a thread, a notification, a bookmark, a chat message, a Jetstream event) \
    and Telegram's (a message, an update, a Desktop export), alone, in a list or in an API's reply
    """

  /// The keys under which a reply lists its posts.
  private static let listKeys: [String] = [
    "statuses", "feed", "posts", "records", "thread", "notifications", "bookmarks", "convos", "logs", "messages",
    "result",
  ]

  /// The posts of a list or an API reply, or `nil` if `json` is a single thing.
  package static func entries(in json: JSONValue) -> [JSONValue]? {
    if json.isArray { return json.array }
    guard json["text"] == nil, json["markdown"] == nil, json["html"] == nil, json["content"] == nil else { return nil }
    if let later = json["descendants"]?.array { return (json["ancestors"]?.array ?? []) + later }
    // Telegram Desktop's export of a whole account.
    if let chats = json["chats"]?["list"]?.array { return chats.flatMap { $0["messages"]?.array ?? [] } }
    return listKeys.lazy.compactMap { json[$0]?.array }.first
  }

  /// Whether a key belongs to the post itself, though an option has the same name.
  package static func owns(key: String, of json: JSONValue) -> Bool {
    // A bare record's writer must not speak for the site that shows it.
    if ["site", "words", "revealSpoilers"].contains(key) { return json.isBareBlueskyRecord }
    // In Telegram's export, they are the size of a photo or a video.
    return ["language", "author", "date"].contains(key)
      || (key == "width" || key == "height") && (json["photo"]?.string ?? json["file"]?.string) != nil
  }
}

extension SocialPost.Service {
  /// The service whose keys `json` has, if any.
  package init?(recognizing json: JSONValue) {
    var hasOwnText = false
    var certain: Self?
    // Keys that tell only if no others do, and of those, the ones that a plain document may well have too.
    var likely: Self?
    var possible: Self?
    json.forEachMember { key, value in
      switch key {
      case "text", "markdown", "html":
        hasOwnText = hasOwnText || !value.isNull
        if value.isArray, json["date"] != nil { likely = .telegram }
      case "content", "status", "account", "error", "event": possible = possible ?? .mastodon
      case "item", "depth", "rev", "convo": possible = .bluesky
      case "reblog", "spoiler_text", "last_status": certain = certain ?? .mastodon
      case "$type", "facets", "langs", "createdAt", "record", "post", "thread", "cid", "time_us", "sentAt":
        certain = certain ?? .bluesky
      case "message_id", "update_id", "caption", "caption_entities", "result", "ok", "text_entities", "rich_message":
        certain = certain ?? .telegram
      case "entities": likely = value.array?.first?["index"] == nil ? .telegram : .bluesky
      case "message" where value.isObject: likely = .telegram
      case "type" where value.string == "unsupported": possible = .telegram
      case "date" where json["from_id"] ?? json["actor_id"] != nil: likely = .telegram
      default: break
      }
    }
    guard let service = certain ?? likely ?? (hasOwnText ? nil : possible) else { return nil }
    self = service
  }

  /// The unit that the service counts offsets in.
  package var unit: OffsetUnit { self == .bluesky ? .utf8 : .utf16 }
}
