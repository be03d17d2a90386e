import LinkPathJSON

/// Reads the text inside the blocks of a rich message: a string, a list of texts, or a typed piece around one.
struct TelegramRichText {
  private static let elementNames: [String: String] = [
    "bold": "b", "italic": "i", "underline": "u", "strikethrough": "s", "spoiler": "tg-spoiler", "subscript": "sub",
    "superscript": "sup", "marked": "mark", "code": "code", "mathematical_expression": "code", "math": "code",
  ]

  let reader: ElementReader

  func read(_ text: JSONValue?) throws(LinkPathError) {
    guard let text else { return }
    if let string = text.string { return try reader.add(string.utf8, keepingSpaces: true) }
    for piece in text.array ?? [] { try read(piece) }
    guard let type = text["type"]?.string else { return }
    // The Bot API keeps a button's text inside it, and the export beside it.
    if type == "button" { return try read(button: text["text"] == nil ? text["button"] ?? .null : text) }

    var element = Element(Self.elementNames[type] ?? "span")
    element.span.link = Self.target(of: text, type: type)
    element.span.id = Self.id(of: text)
    if type == "custom_emoji" { element.span.attachment = .emoji(url: nil) }
    if type == "anchor" || type == "reference" { element.attributes["id"] = text["name"]?.string }
    try reader.within(element) { () throws(LinkPathError) in try read(Self.content(of: text)) }
  }

  /// Its label, which is a link if the button opens a URL.
  func read(button: JSONValue) throws(LinkPathError) {
    var element = Element("span")
    element.span.link = (button["button"] ?? button)["url"]?.string.map { LinkTarget(url: $0) }
    try reader.within(element) { () throws(LinkPathError) in try read(button["text"]) }
  }

  private static func content(of text: JSONValue) -> JSONValue? {
    text["text"] ?? text["alternative_text"] ?? text["expression"] ?? text["source"]
  }

  private static func id(of text: JSONValue) -> SpanID? {
    (text["custom_emoji_id"] ?? text["document_id"] ?? text["user"]?["id"] ?? text["user_id"]).map(SpanID.init(json:))
  }

  private static func plainString(of text: JSONValue) -> String {
    text.string ?? text.array?.map(plainString).joined() ?? content(of: text).map(plainString) ?? ""
  }

  private static func target(of text: JSONValue, type: String) -> LinkTarget? {
    /// The export leaves out a target that is just the text.
    func target(_ kind: LinkKind, key: String) -> LinkTarget {
      TelegramReader.target(ofKind: kind, showing: text[key]?.string ?? plainString(of: text))
    }
    func name(_ key: String) -> String? {
      text[key]?.string.map { String($0.drop { $0 == "@" || $0 == "#" }.prefix { $0 != "@" }) }
    }
    switch type {
    case "url", "text_link": return LinkTarget(url: (text["url"] ?? text["href"])?.string)
    case "link": return target(.url, key: "url")
    case "email_address", "email": return target(.email, key: type)
    case "phone_number", "phone": return target(LinkKind(rawValue: "phone_number"), key: type)
    case "text_mention", "mention_name":
      return LinkTarget(url: id(of: text).map { "tg://user?id=\($0.value)" }, kind: .mention)
    case "mention": return LinkTarget(url: nil, kind: .mention, name: name("username"))
    case "hashtag": return LinkTarget(url: nil, kind: .hashtag, name: name("hashtag"))
    case "cashtag", "bot_command": return LinkTarget(url: nil, kind: LinkKind(rawValue: type))
    case "anchor_link", "reference_link":
      let anchor = (text["anchor_name"] ?? text["reference_name"])?.string ?? ""
      return LinkTarget(url: "#" + anchor.percentEncoded { $0 > 0x20 && !"%#".utf8.contains($0) })
    default: return nil
    }
  }
}
