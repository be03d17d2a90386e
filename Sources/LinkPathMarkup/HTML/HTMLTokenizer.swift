/// A start tag, with those of its attributes that LinkPath reads. Their character references are not yet decoded.
struct HTMLTag {
  private static let voidNames: Set<String> = [
    "area", "base", "basefont", "br", "col", "embed", "frame", "hr", "img", "input", "keygen", "link", "meta", "param",
    "source", "track", "wbr",
  ]

  let name: String
  var attributes: [(name: String, value: ArraySlice<UInt8>)] = []
  /// Whether it is written as `<name/>` in SVG or MathML. Anywhere else, that slash means nothing.
  var closesItself: Bool = false

  /// Whether an end tag is to follow.
  var hasContent: Bool { !closesItself && !Self.voidNames.contains(name) }

  var element: Element {
    Element(name, Dictionary(uniqueKeysWithValues: attributes.map { ($0, String(decoding: $1, as: UTF8.self)) }))
  }

  var hidesItsContent: Bool { hasContent && element.isHidden }
}

/// Cuts HTML5 into text and tags, in linear time. Comments, and scripts and their like, are passed over.
struct HTMLTokenizer {
  enum Token {
    case text(ArraySlice<UInt8>)
    case start(HTMLTag)
    case end(name: String)
    /// A script or its like that has no end tag, and so took all that was left.
    case unclosedRawText(name: String)
  }

  /// Elements whose content is neither markup nor text to show.
  static let rawTextNames: Set<String> = ["script", "style", "title", "textarea", "iframe", "noembed", "noframes"]
  private static let usedAttributes: Set<String> = [
    "href", "class", "dir", "lang", "hidden", "style", "alt", "start", "value", "reversed", "open", "data-mx-spoiler",
    "align", "colspan", "rowspan", "src", "type", "checked", "id", "name",
  ]

  private(set) var rest: ArraySlice<UInt8>
  /// How many `svg` and `math` elements are open.
  private var foreignDepth: Int = 0

  init(_ html: ArraySlice<UInt8>) { rest = html }

  mutating func next() -> Token? {
    while !rest.isEmpty {
      guard skip("<") else { return .text(take { $0 != UInt8(ascii: "<") }) }
      if let token = readMarkup() { return token }
    }
    return nil
  }

  /// Moves past the end tag of a script or its like, and says whether there was one.
  mutating func skipRawText(of name: String) -> Bool {
    while skip(past: "</\(name)") {
      guard let next = rest.first, next.isHTMLSpace || "/>".utf8.contains(next) else { continue }
      skip(past: ">")
      return true
    }
    return false
  }

  /// Reads what follows a `<`. Gives `nil` for what is passed over.
  private mutating func readMarkup() -> Token? {
    if rest.starts(with: "!--".utf8) {
      skip(past: "-->")
      return nil
    }
    let isEnd = skip("/")
    guard rest.first?.isASCIILetter == true else {
      guard isEnd || skip("!") || skip("?") else { return .text(ArraySlice("&lt;".utf8)) }
      skip(past: ">")
      return nil
    }
    let tag = takeTag()
    if tag.name == "svg" || tag.name == "math", !tag.closesItself {
      foreignDepth = max(foreignDepth + (isEnd ? -1 : 1), 0)
    }
    if Self.rawTextNames.contains(tag.name) {
      return isEnd || tag.closesItself || skipRawText(of: tag.name) ? nil : .unclosedRawText(name: tag.name)
    }
    if isEnd { return .end(name: tag.name) }
    if tag.name == "pre" { _ = skip("\r\n") || skip("\n") || skip("\r") }
    return .start(tag)
  }

  private mutating func takeTag() -> HTMLTag {
    var tag = HTMLTag(name: takeName())
    while true {
      let filler = take { $0.isHTMLSpace || "/=".utf8.contains($0) }
      if rest.isEmpty || skip(">") {
        let isForeign = foreignDepth > 0 || tag.name == "svg" || tag.name == "math"
        tag.closesItself = isForeign && filler.last == UInt8(ascii: "/")
        return tag
      }
      let name = takeName()
      let value = takeValue()
      if Self.usedAttributes.contains(name), !tag.attributes.contains(where: { $0.name == name }) {
        tag.attributes.append((name, value))
      }
    }
  }

  private mutating func takeName() -> String {
    let name = take { !$0.isHTMLSpace && !"/>=".utf8.contains($0) }
    return String(decoding: name, as: UTF8.self).lowercased()
  }

  private mutating func takeValue() -> ArraySlice<UInt8> {
    _ = take(while: \.isHTMLSpace)
    guard skip("=") else { return [] }
    _ = take(while: \.isHTMLSpace)
    guard let quote = rest.first, skip("\"") || skip("'") else {
      return take { !$0.isHTMLSpace && $0 != UInt8(ascii: ">") }
    }
    let value = take { $0 != quote }
    rest = rest.dropFirst()
    return value
  }

  private mutating func take(while belongs: (UInt8) -> Bool) -> ArraySlice<UInt8> {
    let piece = rest.prefix(while: belongs)
    rest = rest[piece.endIndex...]
    return piece
  }

  private mutating func skip(_ mark: String) -> Bool {
    guard rest.starts(with: mark.utf8) else { return false }
    rest = rest.dropFirst(mark.utf8.count)
    return true
  }

  /// Moves past `mark`, or to the end if there is none, and says whether there was one.
  ///
  /// - Parameter mark: In lower case. It matches any case.
  @discardableResult
  private mutating func skip(past mark: String) -> Bool {
    while !rest.isEmpty {
      if rest.starts(with: mark.utf8, by: { ($0.isASCIILetter ? $0 | 0x20 : $0) == $1 }) {
        rest = rest.dropFirst(mark.utf8.count)
        return true
      }
      rest.removeFirst()
    }
    return false
  }
}

extension LinkPathWarning {
  static func unclosed(_ name: String, hiding extent: String) -> LinkPathWarning {
    LinkPathWarning(.unreadContent, "a <\(name)> is never closed, so it hides \(extent); end it with </\(name)>")
  }
}
