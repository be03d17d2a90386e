import LinkPathJSON

/// Reads the messages of Telegram's Bot API, whose entities count UTF-16 units.
struct TelegramMessage {
  private let units: [UInt16]
  private var budget: TargetBudget = TargetBudget()

  static func post(from json: JSONValue) throws(LinkPathError) -> SocialPost {
    guard json["ok"]?.bool != false else {
      throw LinkPathError(
        .invalidDocument, "this is an error from Telegram: \(json["description"]?.summary ?? "no reason given")")
    }
    let update = json["result"] ?? json
    let message = message(in: update)
    let key: (text: String, entities: String) =
      message["text"] == nil ? ("caption", "caption_entities") : ("text", "entities")
    // A sticker, a poll or a button press is a message or an update with no text.
    let hasID = message["message_id"] ?? update["update_id"] != nil
    guard let string = (message[key.text] ?? (hasID ? .string("") : .null)).string else {
      throw LinkPathError(.invalidDocument, "a Telegram message needs \"text\" or \"caption\", a string")
    }
    var reader = TelegramMessage(units: Array(string.utf16))
    var spans: [TextSpan<Int>] = []
    var warnings: [LinkPathWarning] = []
    for (index, entity) in (message[key.entities]?.array ?? []).enumerated() {
      guard let start = entity["offset"]?.integer, let length = entity["length"]?.integer else {
        warnings.append(LinkPathWarning(.badRange, "entity \(index) has no offset and length and was dropped"))
        continue
      }
      spans.append(try reader.span(for: entity, start: start, end: start + length))
    }
    var text = try AttributedText(string, spans: spans, unit: .utf16)
    text.warnings += warnings
    return SocialPost(.telegram, id: message["message_id"] ?? update["update_id"] ?? json["id"], text: text)
  }

  /// An update has one member besides its number: a message under one of many names, or something that holds one.
  private static func message(in update: JSONValue) -> JSONValue {
    guard update["message_id"] == nil, update["text"] == nil, update["caption"] == nil else { return update }
    let payload = update.members?.first { $0.value.members != nil }?.value ?? update
    return payload["message"] ?? payload
  }

  private mutating func span(for entity: JSONValue, start: Int, end: Int) throws(LinkPathError) -> TextSpan<Int> {
    var span = TextSpan(start: start, end: end)
    switch entity["type"]?.string ?? "" {
    case "bold": span.style = .bold
    case "italic": span.style = .italic
    case "code", "pre": span.style = .code
    case "underline": span.style.isUnderlined = true
    case "strikethrough": span.style.isStruckThrough = true
    case "spoiler": span.style.isSpoiler = true
    case "blockquote", "expandable_blockquote": span.paragraph = .indented(ems: 1)
    case "custom_emoji":
      (span.attachment, span.id) = (.emoji(url: nil), entity["custom_emoji_id"].map(SpanID.init(json:)))
    case "text_link": span.link = LinkTarget(url: entity["url"]?.string)
    case "text_mention":
      span.id = entity["user"]?["id"].map(SpanID.init(json:))
      span.link = LinkTarget(url: span.id.map { "tg://user?id=\($0.value)" }, kind: .mention)
    case let type where ["url", "email", "phone_number", "mention", "hashtag", "cashtag", "bot_command"].contains(type):
      let shown = units[start.clamped(0, units.count)..<max(start, end).clamped(0, units.count)]
      try budget.spend(shown.count)
      span.link = Self.target(ofKind: LinkKind(rawValue: type), showing: String(decoding: shown, as: UTF16.self))
    default: break  // `date_time` and any later type stay plain text.
    }
    return span
  }

  private static func target(ofKind kind: LinkKind, showing text: String) -> LinkTarget {
    switch kind.rawValue {
    case "url":
      let parts = URLParts(text)
      return LinkTarget(url: parts.hasSchemeAndHost ? text : "https://" + text, kind: kind)
    case "email": return LinkTarget(url: "mailto:" + text, kind: kind)
    case "phone_number": return LinkTarget(url: "tel:" + text.filter { $0 == "+" || $0.isNumber }, kind: kind)
    case "hashtag": return LinkTarget(url: nil, kind: kind, name: String(text.dropFirst().prefix { $0 != "@" }))
    default: return LinkTarget(url: nil, kind: kind)
    }
  }
}
