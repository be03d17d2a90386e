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
  /// Whether a blank line sets it off, though HTML's element of that name has none.
  var isSpaced: Bool = false
  /// What its text is, for sources that know more than HTML can say.
  var span: TextSpan<Int> = TextSpan(start: 0, end: 0)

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
    case _ where isSpaced: 2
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
  var isSpoiler: Bool { name == "tg-spoiler" || hasClass("tg-spoiler") || attributes["data-mx-spoiler"] != nil }

  /// The name by which a link's fragment leads to it.
  var anchor: String? { attributes["id"] ?? (name == "a" ? attributes["name"] : nil) }

  var direction: WritingDirection? {
    attributes["dir"].flatMap { WritingDirection(rawValue: $0.lowercased()) } ?? (name == "bdi" ? .auto : nil)
  }

  /// The language that a `class` such as `language-swift` names.
  var codeLanguage: String? {
    let prefix = "language-"
    let classes = attributes["class"]?.split(whereSeparator: \.isWhitespace)
    return classes?.first { $0.utf8.starts(with: prefix.utf8) && $0.count > prefix.count }.map {
      String($0.dropFirst(prefix.count))
    }
  }

  /// The block that it is, if it is in the right place for that.
  var blockRole: BlockRole? {
    switch name {
    case "h1", "h2", "h3", "h4", "h5", "h6": BlockRole(.heading, level: Int(name.dropFirst()))
    case "pre": BlockRole(.code, language: codeLanguage)
    case "hr": BlockRole(.rule)
    case "blockquote": BlockRole(.quote)
    case "ul", "ol": BlockRole(.list)
    case "li": BlockRole(.item)
    case "table": BlockRole(.table)
    case "tr": BlockRole(.row)
    case "td", "th": cellRole
    default: lineEnds > 0 ? BlockRole(.paragraph) : nil
    }
  }

  private var cellRole: BlockRole {
    var role = BlockRole(.cell)
    role.isHeader = name == "th"
    let rules = attributes["style"]?.lowercased().filter { !$0.isWhitespace }.split(separator: ";")
    let styled = BlockRole.Alignment.allCases.first { rules?.contains("text-align:\($0.rawValue)") == true }
    role.alignment = styled ?? attributes["align"].flatMap { BlockRole.Alignment(rawValue: $0.lowercased()) }
    role.columnSpan = attributes["colspan"].flatMap { Int($0) }?.clamped(1, Limits.columns) ?? 1
    role.rowSpan = attributes["rowspan"].flatMap { Int($0) }?.clamped(1, Limits.cells) ?? 1
    return role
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
    case "sup": style.baseline = .superscript
    case "sub": style.baseline = .subscript
    case "mark": style.background = RGBAColor(hex: 0xFFD60A, alpha: 0x66)
    case "code", "pre", "kbd", "samp", "tt": style.isCode = true
    default: break
    }
    if isSpoiler { style.isSpoiler = true }
    if let tag = attributes["lang"], !tag.isEmpty, TextStyle.isLanguageTag(tag) { style.language = tag }
    return style
  }
}
