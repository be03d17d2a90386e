/// A piece of markup by its HTML name. Markdown's nodes are given the names that they would render as.
struct Element {
  /// Elements whose content is neither markup nor text to show.
  private static let rawTextNames: Set<String> = [
    "script", "style", "title", "textarea", "iframe", "noembed", "noframes", "noscript",
  ]
  /// Elements whose content a browser does not show as text.
  private static let unshownNames: Set<String> = rawTextNames.union([
    "template", "svg", "select", "datalist", "rp", "audio", "video", "canvas", "meter", "progress",
    "annotation", "annotation-xml",
  ])
  /// Elements that are empty, or that the next of their like ends.
  private static let selfEndingNames: Set<String> = [
    "br", "hr", "img", "input", "html", "head", "body", "p", "li", "dd", "dt", "rb", "rp", "rt", "rtc", "option",
    "caption", "thead", "tbody", "tfoot", "tr", "td", "th",
  ]
  private static let hidingRules: [String] = ["display:none", "visibility:hidden", "visibility:collapse"]

  let name: String
  var attributes: [String: String]
  var isSpoiler: Bool = false
  private(set) var isHidden: Bool = false
  /// Whether a blank line sets it off, though HTML's element of that name has none.
  var isSpaced: Bool = false
  var keepsSpaces: Bool
  /// What its text is, for sources that know more than HTML can say.
  var span: TextSpan<Int> = TextSpan(start: 0, end: 0)

  init(_ name: String, _ attributes: [String: String] = [:]) {
    self.name = name
    self.attributes = attributes
    keepsSpaces = name == "pre" || name == "listing" || name == "xmp" || name == "plaintext"
    // As Telegram and Matrix write them.
    isSpoiler = name == "tg-spoiler" || hasClass("tg-spoiler") || attributes["data-mx-spoiler"] != nil
    isHidden = isHiddenByMarkup
  }

  static func checkbox(isChecked: Bool) -> Element {
    Element("input", isChecked ? ["type": "checkbox", "checked": ""] : ["type": "checkbox"])
  }

  var isRawText: Bool { Self.rawTextNames.contains(name) }
  var needsEndTag: Bool { !Self.selfEndingNames.contains(name) }
  var isShut: Bool { name == "details" && attributes["open"] == nil }
  var isList: Bool { name == "ul" || name == "ol" || name == "menu" || name == "dir" }

  /// The number that an attribute starts with, as in `start=" 3."`.
  func integer(_ key: String) -> Int? {
    guard let value = attributes[key]?.utf8.drop(while: \.isHTMLSpace) else { return nil }
    return Int32(Substring(value[..<value.dropFirst().prefix(while: \.isASCIIDigit).endIndex])).map(Int.init)
  }

  func hasClass(_ wanted: Substring) -> Bool {
    attributes["class"]?.split(whereSeparator: \.isWhitespace).contains(wanted) ?? false
  }

  /// How many line ends set it off from its neighbours: none inline, and two for a blank line between.
  var lineEnds: Int {
    switch name {
    case _ where isSpaced: 2
    case "p", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre", "listing", "xmp", "plaintext", "hr", "figure": 2
    case "div", "ul", "ol", "li", "dl", "dt", "dd", "table", "caption", "tr", "address", "article", "aside", "center",
      "details", "summary", "fieldset", "figcaption", "footer", "form", "header", "main", "nav", "section", "menu",
      "dir", "hgroup", "legend", "search", "dialog":
      1
    default: 0
    }
  }

  /// Whether its `dir` is that of the paragraphs in it, and not of an isolate.
  var holdsParagraphs: Bool { lineEnds > 0 || ["html", "body", "thead", "tbody", "tfoot"].contains(name) }

  private var isHiddenByMarkup: Bool {
    if Self.unshownNames.contains(name) || attributes["hidden"] != nil { return true }
    if name == "dialog", attributes["open"] == nil { return true }
    guard let css = attributes["style"] else { return false }
    let rules = css.lowercased().utf8.filter { !$0.isHTMLSpace }.split(separator: UInt8(ascii: ";"))
    return rules.contains { rule in Self.hidingRules.contains { rule.starts(with: $0.utf8) } }
  }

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
    case "pre", "listing", "xmp", "plaintext": BlockRole(.code, language: codeLanguage)
    case "hr": BlockRole(.rule)
    case "blockquote": BlockRole(.quote)
    case _ where isList: BlockRole(.list)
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
    role.columnSpan = integer("colspan")?.clamped(1, Limits.columns) ?? 1
    // 0 means all the rows that follow. `BlockRecorder` cuts every span at the end of its group.
    role.rowSpan = integer("rowspan").map { $0 == 0 ? Limits.cells : $0.clamped(1, Limits.cells) } ?? 1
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
    case "code", "pre", "listing", "xmp", "plaintext", "kbd", "samp", "tt": style.isCode = true
    default: break
    }
    if isSpoiler { style.isSpoiler = true }
    if let tag = attributes["lang"], !tag.isEmpty, TextStyle.isLanguageTag(tag) { style.language = tag }
    return style
  }
}
