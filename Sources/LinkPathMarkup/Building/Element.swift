/// A piece of markup by its HTML name. Markdown's nodes are given the names that they would render as.
struct Element {
  /// Elements whose content a browser does not show as text.
  private static let unshownNames: Set<String> = [
    "template", "noscript", "svg", "select", "datalist", "rp", "audio", "video", "canvas", "annotation",
    "annotation-xml",
  ]
  private static let hidingRules: [String] = ["display:none", "visibility:hidden", "visibility:collapse"]

  var name: String
  var attributes: [String: String] = [:]

  init(_ name: String, _ attributes: [String: String] = [:]) {
    self.name = name
    self.attributes = attributes
  }

  func hasClass(_ wanted: Substring) -> Bool {
    attributes["class"]?.split(whereSeparator: \.isWhitespace).contains(wanted) ?? false
  }

  /// How many line ends set it off from its neighbours: none inline, and two for a blank line between.
  var lineEnds: Int {
    switch name {
    case "p", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre", "hr", "figure": 2
    case "div", "ul", "ol", "li", "dl", "dt", "dd", "table", "caption", "tr", "address", "article", "aside", "center",
      "details", "summary", "fieldset", "figcaption", "footer", "form", "header", "main", "nav", "section":
      1
    default: 0
    }
  }

  var isHidden: Bool {
    if Self.unshownNames.contains(name) || attributes["hidden"] != nil { return true }
    if name == "dialog", attributes["open"] == nil { return true }
    guard let css = attributes["style"] else { return false }
    let rules = css.lowercased().utf8.filter { !$0.isHTMLSpace }.split(separator: UInt8(ascii: ";"))
    return rules.contains { rule in Self.hidingRules.contains { rule.starts(with: $0.utf8) } }
  }

  /// As Telegram and Matrix write them.
  private var isSpoiler: Bool { name == "tg-spoiler" || hasClass("tg-spoiler") || attributes["data-mx-spoiler"] != nil }

  var direction: WritingDirection? {
    attributes["dir"].flatMap { WritingDirection(rawValue: $0.lowercased()) } ?? (name == "bdi" ? .auto : nil)
  }

  var style: TextStyle {
    var style = TextStyle()
    switch name {
    case "b", "strong", "th", "dt", "h4", "h5", "h6": style.weight = 700
    case "h1": (style.weight, style.fontScale) = (700, 2)
    case "h2": (style.weight, style.fontScale) = (700, 1.5)
    case "h3": (style.weight, style.fontScale) = (700, 1.25)
    case "i", "em", "cite", "var", "dfn": style.isItalic = true
    case "s", "del", "strike": style.isStruckThrough = true
    case "u", "ins": style.isUnderlined = true
    case "code", "pre", "kbd", "samp", "tt": style.isCode = true
    default: break
    }
    if isSpoiler { style.isSpoiler = true }
    if let tag = attributes["lang"], !tag.isEmpty, TextStyle.isLanguageTag(tag) { style.language = tag }
    return style
  }
}
