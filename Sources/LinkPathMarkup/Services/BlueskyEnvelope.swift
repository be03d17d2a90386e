import LinkPathJSON

/// A record, and what the service has put around it. An author can write any key into a record, so only the rest is believed.
struct BlueskyEnvelope {
  /// The keys under which a thread, a bookmark, a conversation, a view and an event hold what they are about.
  private static let wrapperKeys: [String] = [
    "thread", "item", "payload", "commit", "value", "post", "convo", "lastMessage", "message", "record",
  ]

  /// Or a chat message, which the service writes.
  private(set) var record: JSONValue
  private(set) var id: JSONValue?
  private(set) var author: JSONValue?
  /// Those of its embeds.
  private(set) var views: [JSONValue] = []
  private(set) var labels: BlueskyLabels = BlueskyLabels()

  init(_ json: JSONValue) {
    record = json
    id = Self.uri(ofEvent: json) ?? json["uri"]
    var isWrittenByAuthor = json.isBareBlueskyRecord
    if !isWrittenByAuthor { believe(json) }
    for key in Self.wrapperKeys where !isWrittenByAuthor && record["text"] == nil {
      guard let inner = record[key], inner.isObject else { continue }
      isWrittenByAuthor = Self.holdsRecord(record, under: key)
      record = inner
      if !isWrittenByAuthor { believe(inner) }
    }
    if isWrittenByAuthor { labels.add(ownOf: record) } else { id = id ?? record["id"] }
    labels.add(from: author)
    id = id ?? json["id"]
  }

  /// In a thread's item, which has a depth or at least a post, the `value` is only another wrapper.
  private static func holdsRecord(_ level: JSONValue, under key: String) -> Bool {
    guard key == "value" else { return key == "record" }
    let isThreadItem = level["depth"] != nil || (level["cid"] == nil && level[key]?["post"] != nil)
    return !isThreadItem
  }

  private mutating func believe(_ level: JSONValue) {
    id = level["uri"] ?? id
    author = level["author"] ?? level["sender"] ?? author
    views = level["embed"].map { [$0] } ?? level["embeds"]?.array ?? views
    labels.add(from: level)
  }

  /// Jetstream's first version has a `commit` inside its event. In the second, the `payload` is both.
  private static func uri(ofEvent json: JSONValue) -> JSONValue? {
    let event = json["payload"] ?? json
    let commit = event["commit"] ?? event
    guard let account = event["did"]?.string, let collection = commit["collection"]?.string,
      let key = commit["rkey"]?.string
    else { return nil }
    return .string("at://\(account)/\(collection)/\(key)")
  }
}

extension JSONValue {
  var isBareBlueskyRecord: Bool { string("$type").prefix { $0 != "#" } == "app.bsky.feed.post" }
}
