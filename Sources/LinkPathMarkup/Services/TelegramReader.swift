import LinkPathJSON

/// Reads the messages of Telegram's Bot API, whose entities count UTF-16 units, and of Telegram Desktop's export.
struct TelegramReader {
  /// The entities that are links to what they show.
  private static let plainLinkTypes: Set<String> = [
    "url", "email", "phone_number", "mention", "hashtag", "cashtag", "bot_command",
  ]
  /// The Bot API's names for the types that the export names otherwise.
  private static let exportedTypes: [String: String] = [
    "link": "url", "phone": "phone_number", "mention_name": "text_mention",
  ]

  private let units: [UInt16]
  private var budget: TargetBudget = TargetBudget()

  static func post(from json: JSONValue) throws(LinkPathError) -> SocialPost {
    guard json["ok"]?.bool != false else {
      throw LinkPathError(
        .invalidDocument, "this is an error from Telegram: \(json["description"]?.summary ?? "no reason given")")
    }
    let update = json["result"] ?? json
    let message = message(in: update)
    let ownID = message["message_id"] ?? update["update_id"]
    var draft = EmbedDraft(ofTelegramMessage: message)
    var text: AttributedText
    if let rich = message["rich_message"], rich["blocks"]?.isArray == true {
      text = try TelegramRichReader.text(of: rich, embeds: &draft)
    } else if let pieces = (message["text_entities"] ?? message["text"])?.array {
      text = try self.text(exportedAs: pieces)
    } else if let string = (message["text"] ?? message["caption"])?.string {
      text = try self.text(string, entities: message[message["text"] == nil ? "caption_entities" : "entities"])
    } else if json["type"]?.string == "unsupported" {
      let reason = LinkPathWarning(.unreadContent, "Telegram Desktop could not export this message")
      return try SocialPost(.telegram, id: json["id"], lacking: reason)
    } else if ownID == nil, json["result"] != nil, message["text"] ?? message["caption"] == nil {
      return try SocialPost(.telegram, id: nil, lacking: .noPost("a result that is \(update.summary)"))
    } else if ownID != nil, message["text"] ?? message["caption"] == nil {
      text = try AttributedText("")  // A sticker, a photo or a button press.
    } else {
      throw LinkPathError(
        .invalidDocument, "a Telegram message needs \"text\" or \"caption\", a string; \(SocialPost.knownShapes)")
    }
    if text.string.isEmpty, let poll = message["poll"] {
      text = try self.text(poll.string("question"), entities: poll["question_entities"])
    }
    if text.string.isEmpty, text.warnings.isEmpty, draft.isEmpty, let key = message.unknownTelegramContent {
      draft.skip("the message's \(key.quoted)")
    }
    draft.add(to: &text)
    return SocialPost(.telegram, id: ownID ?? json["id"], text: text, byline: Byline(ofTelegramMessage: message))
  }

  static func text(_ string: String, entities: JSONValue?) throws(LinkPathError) -> AttributedText {
    var reader = TelegramReader(units: Array(string.utf16))
    return try AttributedText(
      string, unit: .utf16, entries: entities?.array ?? [], each: "entity", needing: "offset and length"
    ) { entity throws(LinkPathError) in
      guard let start = entity["offset"]?.integer, let length = entity["length"]?.integer else { return nil }
      return try reader.span(for: entity, start: start, end: start + length)
    }
  }

  /// The export gives the text in pieces, each a string or an entity with its own `text`.
  private static func text(exportedAs pieces: [JSONValue]) throws(LinkPathError) -> AttributedText {
    let strings = pieces.map { ($0["text"] ?? $0).string ?? "" }
    let string = strings.joined()
    var reader = TelegramReader(units: Array(string.utf16))
    var spans: [TextSpan<Int>] = []
    var start = 0
    for (piece, shown) in zip(pieces, strings) where !shown.isEmpty {
      let end = start + shown.utf16.count
      spans.append(try reader.span(for: piece, start: start, end: end))
      start = end
    }
    return try AttributedText(string, spans: spans, unit: .utf16, reportsRepairs: false)
  }

  /// An update has one member besides its number: a message under one of many names, or something that holds one.
  private static func message(in update: JSONValue) -> JSONValue {
    let ownKeys = ["message_id", "text", "text_entities", "caption", "rich_message"]
    guard ownKeys.allSatisfy({ update[$0] == nil }), update["poll"] == nil else { return update }
    let payload = update.members?.first { $0.value.isObject }?.value ?? update
    return payload["message"] ?? payload
  }

  private mutating func span(for entity: JSONValue, start: Int, end: Int) throws(LinkPathError) -> TextSpan<Int> {
    var span = TextSpan(start: start, end: end)
    let written = entity["type"]?.string ?? ""
    switch Self.exportedTypes[written] ?? written {
    case "bold": span.style = .bold
    case "italic": span.style = .italic
    case "code": span.style = .code
    case "pre":
      span.style = .code
      span.block = BlockRole(.code, language: entity["language"]?.string.flatMap { $0.isEmpty ? nil : $0 })
    case "underline": span.style.isUnderlined = true
    case "strikethrough": span.style.isStruckThrough = true
    case "spoiler": span.style.isSpoiler = true
    case "blockquote", "expandable_blockquote": span.block = BlockRole(.quote)
    case "custom_emoji":
      span.attachment = .emoji(url: nil)
      span.id = (entity["custom_emoji_id"] ?? entity["document_id"]).map(SpanID.init(json:))
    case "text_link": span.link = LinkTarget(url: (entity["url"] ?? entity["href"])?.string)
    case "text_mention":
      span.id = (entity["user"]?["id"] ?? entity["user_id"]).map(SpanID.init(json:))
      span.link = LinkTarget(url: span.id.map { "tg://user?id=\($0.value)" }, kind: .mention)
    case let type where Self.plainLinkTypes.contains(type):
      let shown = units[start.clamped(0, units.count)..<max(start, end).clamped(0, units.count)]
      try budget.spend(shown.count)
      span.link = Self.target(ofKind: LinkKind(rawValue: type), showing: String(decoding: shown, as: UTF16.self))
    default: break  // `date_time` and any later type stay plain text.
    }
    return span
  }

  static func target(ofKind kind: LinkKind, showing text: String) -> LinkTarget {
    switch kind.rawValue {
    case "url": return LinkTarget(url: URLParts(text).hasWrittenScheme ? text : "https://" + text, kind: kind)
    case "email": return LinkTarget(url: "mailto:" + text, kind: kind)
    case "phone_number": return LinkTarget(url: "tel:" + text.filter { $0 == "+" || $0.isNumber }, kind: kind)
    case "hashtag": return LinkTarget(url: nil, kind: kind, name: String(text.dropFirst().prefix { $0 != "@" }))
    default: return LinkTarget(url: nil, kind: kind)
    }
  }
}
