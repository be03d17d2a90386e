import LinkPathJSON

/// Reads the blocks of a Telegram `rich_message`, as the HTML elements that the Bot API says they stand for.
struct TelegramRichReader {
  private static let inlineNames: [String: String] = [
    "bold": "b", "italic": "i", "underline": "u", "strikethrough": "s", "spoiler": "tg-spoiler", "subscript": "sub",
    "superscript": "sup", "marked": "mark", "code": "code", "mathematical_expression": "code",
  ]
  /// Where blocks keep what they show, in reading order.
  private static let contentKeys: [String] = ["summary", "text", "expression", "blocks", "credit", "caption"]

  private let reader: ElementReader = ElementReader(.html)

  static func text(of message: JSONValue) throws(LinkPathError) -> AttributedText {
    let rich = TelegramRichReader()
    try rich.reader.open(Element("div", message["is_rtl"]?.bool == true ? ["dir": "rtl"] : [:]))
    try rich.readContent(of: message)
    return try rich.reader.finish()
  }

  private func within(_ element: Element, _ read: () throws(LinkPathError) -> Void) throws(LinkPathError) {
    try reader.open(element)
    try read()
    reader.close()
  }

  private func readContent(of block: JSONValue) throws(LinkPathError) {
    for key in Self.contentKeys {
      guard let value = block[key] else { continue }
      if key == "blocks" {
        for inner in value.array ?? [] { try read(block: inner) }
      } else if key == "text" || key == "expression" {
        try read(text: value)
      } else {
        // A medium's caption is a block of text and credit, and a table's is text.
        let isBlock = value["type"] == nil && value["text"] != nil
        try within(Element("div")) { () throws(LinkPathError) in
          try isBlock ? readContent(of: value) : read(text: value)
        }
      }
    }
  }

  private func read(block: JSONValue) throws(LinkPathError) {
    let element =
      switch block["type"]?.string {
      case "heading": Element("h\((block["size"]?.integer ?? 1).clamped(1, 6))")
      case "pre", "mathematical_expression": Element("pre", ["class": "language-" + (block["language"]?.string ?? "")])
      case "divider": Element("hr")
      case "blockquote", "expandable_blockquote", "pullquote": Element("blockquote")
      default: Element("p")
      }
    try within(element) { () throws(LinkPathError) in
      if let items = block["items"]?.array { try read(items: items) }
      if let rows = block["cells"]?.array { try read(rows: rows) }
      try readContent(of: block)
    }
  }

  private func read(items: [JSONValue]) throws(LinkPathError) {
    let isOrdered = items.contains { $0["value"]?.integer != nil }
    try within(Element(isOrdered ? "ol" : "ul")) { () throws(LinkPathError) in
      for item in items {
        try within(Element("li", ["value": item["value"]?.integer.map(String.init) ?? ""])) {
          () throws(LinkPathError) in
          if item["has_checkbox"]?.bool == true { reader.markTask(isDone: item["is_checked"]?.bool == true) }
          // An item of one paragraph is set tight.
          let blocks = item["blocks"]?.array ?? []
          try readContent(of: blocks.count == 1 && blocks[0]["type"]?.string == "paragraph" ? blocks[0] : item)
        }
      }
    }
  }

  private func read(rows: [JSONValue]) throws(LinkPathError) {
    try within(Element("table")) { () throws(LinkPathError) in
      for row in rows {
        try within(Element("tr")) { () throws(LinkPathError) in
          for cell in row.array ?? [] {
            var element = Element(cell["is_header"]?.bool == true ? "th" : "td", ["align": cell["align"]?.string ?? ""])
            for key in ["colspan", "rowspan"] { element.attributes[key] = cell[key]?.integer.map(String.init) }
            try within(element) { () throws(LinkPathError) in try readContent(of: cell) }
          }
        }
      }
    }
  }

  private func read(text: JSONValue) throws(LinkPathError) {
    if let string = text.string { return try reader.add(string.utf8, keepingSpaces: true) }
    for piece in text.array ?? [] { try read(text: piece) }
    guard let type = text["type"]?.string else { return }
    var element = Element(Self.inlineNames[type] ?? "span")
    element.span.link = Self.target(of: text, type: type)
    if type == "custom_emoji" { element.span.attachment = .emoji(url: nil) }
    element.span.id = (text["custom_emoji_id"] ?? text["user"]?["id"]).map(SpanID.init(json:))
    try within(element) { () throws(LinkPathError) in
      try read(text: text["text"] ?? text["alternative_text"] ?? text["expression"] ?? .null)
    }
  }

  private static func target(of text: JSONValue, type: String) -> LinkTarget? {
    switch type {
    case "url": LinkTarget(url: text["url"]?.string)
    case "email_address": text[type]?.string.map { TelegramReader.target(ofKind: .email, showing: $0) }
    case "phone_number": text[type]?.string.map { TelegramReader.target(ofKind: LinkKind(rawValue: type), showing: $0) }
    case "text_mention":
      LinkTarget(url: text["user"]?["id"].map { "tg://user?id=\(SpanID(json: $0).value)" }, kind: .mention)
    case "mention", "hashtag", "cashtag", "bot_command": LinkTarget(url: nil, kind: LinkKind(rawValue: type))
    default: nil
    }
  }
}
