import LinkPathMarkup

/// The parsers are not built for the fuzzer, which so could never find their tags. Bytes past ASCII stand for those.
enum MarkupFuzzer {
  private static let names: [String] = [
    "table", "tr", "td", "caption", "colgroup", "tfoot", "select", "template", "svg", "desc", "math", "mi", "a", "b",
    "nobr", "form", "p", "li", "ol", "html", "frameset", "script", "noscript", "ruby", "rt", "q", "details", "summary",
    "tg-spoiler", "object", "button", "x-y",
  ]
  private static let pieces: [String] =
    names.flatMap { ["<\($0)>", "</\($0)>"] } + [
      "<![CDATA[", "]]>", "<!--", "-->", "</>", "&#x", "FFFFFFFF", "<a href=", " hidden", "<span hidden>", "</span>",
      "<img alt=", "<bdo dir=rtl>", "<td rowspan=0>", "<ol reversed>", "<input type=checkbox>", "\r\n", "\n\n", "**",
      "~~",
      "```", "[^1]", "[^1]: ", "](", "\n|-|-|\n", "\n- ", "\n> ", "\n\n\t", "日本", "「", "한", "שלום", "a.com", "\u{FFFE}",
      "\u{FFFF}",
    ]

  static func html(_ bytes: [UInt8]) throws -> AttributedText { try AttributedText(html: source(bytes)) }

  static func markdown(_ bytes: [UInt8]) throws -> AttributedText {
    let options = MarkdownOptions(isPartial: bytes.count.isMultiple(of: 2))
    let text = try AttributedText(markdown: source(bytes), options: options)
    if !source(bytes).utf8.contains(UInt8(ascii: "&")) {
      precondition(!text.string.unicodeScalars.contains { $0 == "\u{FFFE}" || $0 == "\u{FFFF}" }, "a mark shows")
    }
    return text
  }

  private static func source(_ bytes: [UInt8]) -> String {
    String(
      decoding: bytes.flatMap { $0 < 0x80 ? [$0] : Array(pieces[Int($0 - 0x80) % pieces.count].utf8) }, as: UTF8.self)
  }
}
