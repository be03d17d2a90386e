import LinkPathJSON

/// Reads the blocks of a Telegram `rich_message`, as the HTML elements that the Bot API says they stand for.
///
/// Telegram Desktop's export has the same blocks under other names. Where two are given here, the second is its.
final class TelegramRichReader {
  /// Their captions are text, and their files go under it.
  private static let media: Set<String> = [
    "photo", "video", "animation", "audio", "voice_note", "document", "file", "map", "input_map",
  ]

  private let reader: ElementReader = ElementReader(.html)
  private var draft: EmbedDraft
  /// How many closed details it is in.
  private var coverDepth: Int = 0
  private var inlines: TelegramRichText { TelegramRichText(reader: reader) }

  private init(draft: EmbedDraft) { self.draft = draft }

  static func text(of message: JSONValue, embeds: inout EmbedDraft) throws(LinkPathError) -> AttributedText {
    let rich = TelegramRichReader(draft: embeds)
    defer { embeds = rich.draft }
    try rich.reader.open(Element("div", (message["is_rtl"] ?? message["rtl"])?.bool == true ? ["dir": "rtl"] : [:]))
    try rich.read(blocks: message["blocks"])
    if message["part"]?.bool == true {
      rich.reader.warnings.append(LinkPathWarning(.unreadContent, "the export has only a part of the rich message"))
    }
    return try rich.reader.finish()
  }

  /// - Parameter isTight: Whether its paragraphs have no blank lines around them, as in a list's item.
  private func read(blocks: JSONValue?, isTight: Bool = false) throws(LinkPathError) {
    for block in blocks?.array ?? [] { try read(block: block, isTight: isTight) }
  }

  private func read(block: JSONValue, isTight: Bool) throws(LinkPathError) {
    let type = block["type"]?.string ?? ""
    switch type {
    case "paragraph", "footer", "thinking", "author_date":
      try read(block["text"] ?? block["author"], as: Element(isTight ? "div" : "p"))
    case "heading":
      try read(block["text"], as: Element("h\(((block["size"] ?? block["level"])?.integer ?? 1).clamped(1, 6))"))
    case "pre", "code": try read(block["text"], as: Element("pre", ["class": "language-" + block.string("language")]))
    case "mathematical_expression", "math": try read(block["expression"] ?? block["formula"], as: Element("pre"))
    case "divider": try read(nil, as: Element("hr"))
    case "anchor": try read(nil, as: Element("span", ["id": block.string("name")]))
    case "blockquote", "expandable_blockquote", "pullquote", "quote": try read(quote: block)
    case "list": try read(list: block)
    case "table": try read(table: block)
    case "details": try read(details: block)
    case "buttons", "button_row": try read(buttons: block["buttons"]?.array ?? [])
    case "cover": try read(block: block["block"] ?? .null, isTight: isTight)
    case "collage", "slideshow", "embed_post":
      try read(blocks: block["blocks"] ?? block["items"])
      try read(caption: block["caption"])
    case _ where Self.media.contains(type):
      read(media: block, type: type)
      try read(caption: block["caption"])
    default:
      reader.warnings.append(LinkPathWarning(.unreadContent, "a rich message's \(type.quoted) block is not read"))
      try read(line: block["text"] ?? block["title"], as: "p")
      try read(blocks: block["blocks"])
      try read(caption: block["caption"])
    }
  }

  private func read(media block: JSONValue, type: String) {
    guard var media = PostMedia(inTelegram: block) else { return draft.skip("a rich message's \(type.quoted) block") }
    media.isSensitive = media.isSensitive || coverDepth > 0
    draft.embeds.media.append(media)
  }

  private func read(_ text: JSONValue?, as element: Element) throws(LinkPathError) {
    try reader.within(element) { () throws(LinkPathError) in try inlines.read(text) }
  }

  /// The export writes an empty text where the Bot API has none, and that must make no block.
  private func read(line text: JSONValue?, as name: String = "div") throws(LinkPathError) {
    if let text, text["type"]?.string != "empty" { try read(text, as: Element(name)) }
  }

  private func read(caption: JSONValue?) throws(LinkPathError) {
    try read(line: caption?["text"], as: "p")
    try read(line: caption?["credit"])
  }

  private func read(quote: JSONValue) throws(LinkPathError) {
    try reader.within(Element("blockquote")) { () throws(LinkPathError) in
      try inlines.read(quote["text"])
      try read(blocks: quote["blocks"])
      try read(line: quote["credit"] ?? quote["caption"])
    }
  }

  private func read(details: JSONValue) throws(LinkPathError) {
    let isOpen = (details["is_open"] ?? details["open"])?.bool == true
    try read(line: details["summary"] ?? details["title"], as: "p")
    coverDepth += isOpen ? 0 : 1
    defer { coverDepth -= isOpen ? 0 : 1 }
    try reader.within(Element(isOpen ? "span" : "tg-spoiler")) { () throws(LinkPathError) in
      try read(blocks: details["blocks"])
    }
  }

  private func read(buttons: [JSONValue]) throws(LinkPathError) {
    try reader.within(Element("p")) { () throws(LinkPathError) in
      for button in buttons {
        try inlines.read(button: button)
        try reader.add(" ".utf8)
      }
    }
  }

  private func read(list: JSONValue) throws(LinkPathError) {
    let items = list["items"]?.array ?? []
    let isOrdered = list["kind"]?.string == "ordered" || items.contains { $0["value"] ?? $0["type"] != nil }
    let isReversed = list["reversed"]?.bool == true
    var element = Element(isOrdered ? "ol" : "ul", isReversed ? ["reversed": ""] : [:])
    element.attributes["start"] = String(list["start"]?.integer ?? (isReversed ? items.count : 1))
    element.attributes["type"] = list["list_type"]?.string
    try reader.within(element) { () throws(LinkPathError) in for item in items { try read(item: item) } }
  }

  private func read(item: JSONValue) throws(LinkPathError) {
    var element = Element("li")
    let written = (item["label"] ?? item["num"])?.string?.prefix(while: \.isNumber)
    element.attributes["value"] = item["value"]?.integer.map(String.init) ?? written.map(String.init)
    element.attributes["type"] = (item["type"] ?? item["item_type"])?.string
    let state = item["task_state"]?.string
    try reader.within(element) { () throws(LinkPathError) in
      if item["has_checkbox"]?.bool == true || state == "checked" || state == "unchecked" {
        try read(nil, as: .checkbox(isChecked: item["is_checked"]?.bool == true || state == "checked"))
      }
      try inlines.read(item["text"])
      try read(blocks: item["blocks"], isTight: true)
    }
  }

  private func read(table: JSONValue) throws(LinkPathError) {
    try read(line: table["caption"] ?? table["title"], as: "p")
    var grid = Element("table")
    grid.isSpaced = true
    try reader.within(grid) { () throws(LinkPathError) in
      for row in (table["cells"] ?? table["rows"])?.array ?? [] {
        try reader.within(Element("tr")) { () throws(LinkPathError) in
          for cell in (row["cells"] ?? row).array ?? [] { try read(cell["text"], as: Self.element(ofCell: cell)) }
        }
      }
    }
  }

  private static func element(ofCell cell: JSONValue) -> Element {
    let isHeader = (cell["is_header"] ?? cell["header"])?.bool == true
    var element = Element(isHeader ? "th" : "td", ["align": cell.string("align")])
    for key in ["colspan", "rowspan"] { element.attributes[key] = cell[key]?.integer.map { String(max($0, 1)) } }
    return element
  }
}
