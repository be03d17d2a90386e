/// Rewrites HTML5 into the plain subset that libxml2 reads correctly and in linear time.
///
/// libxml2 knows only HTML 4's entities and elements, and is quadratic in a tag's attributes. So references become
/// numbers, each tag keeps one of each attribute that matters, and what is never text is left out.
struct HTMLRewriter {
  private static let usedAttributes: Set<String> = [
    "href", "class", "dir", "lang", "hidden", "style", "alt", "start", "value",
  ]
  private static let rawTextElements: Set<String> = [
    "script", "style", "title", "textarea", "iframe", "noembed", "noframes",
  ]
  private static let ignoredTags: Set<String> = ["head", "meta", "link", "source", "track", "embed"]

  private var rest: ArraySlice<UInt8>
  private var blocks: OpenBlocks = OpenBlocks()
  private var output: [UInt8] = Array("<html><body>".utf8)

  static func rewrite(_ html: some Sequence<UInt8>) -> [UInt8] {
    var rewriter = HTMLRewriter(rest: Array(html)[...])
    while !rewriter.rest.isEmpty {
      rewriter.copy(rewriter.take { $0 != UInt8(ascii: "<") }, isInAttribute: false)
      if rewriter.skip("<") { rewriter.readMarkup() }
    }
    return rewriter.output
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

  /// - Parameter mark: In lower case. It matches any case.
  private mutating func skip(past mark: String) {
    while !rest.isEmpty, !rest.starts(with: mark.utf8, by: { ($0.isASCIILetter ? $0 | 0x20 : $0) == $1 }) {
      rest.removeFirst()
    }
    rest = rest.dropFirst(mark.utf8.count)
  }

  private mutating func takeName() -> String {
    let name = take { !$0.isHTMLSpace && !"/>=".utf8.contains($0) }
    return String(decoding: name, as: UTF8.self).lowercased()
  }

  private mutating func readMarkup() {
    if rest.starts(with: "!--".utf8) { return skip(past: "-->") }
    let isEnd = skip("/")
    guard rest.first?.isASCIILetter == true else {
      if isEnd || skip("!") || skip("?") { return skip(past: ">") }
      return output += "&lt;".utf8
    }
    var name = takeName()
    let (attributes, closesItself) = takeAttributes()
    if Self.rawTextElements.contains(name), !isEnd, !closesItself {
      skip(past: "</\(name)")
      return skip(past: ">")
    }
    guard !Self.ignoredTags.contains(name), !Self.rawTextElements.contains(name) else { return }
    if name == "wbr" { return output += "\u{200B}".utf8 }
    if name == "html" || name == "body" {
      guard !isEnd else { return }
      name = "div"
    }
    if name.utf8.count > 64 || !name.utf8.allSatisfy({ $0.isASCIILetter || $0.isASCIIDigit || $0 == 0x2D }) {
      name = "x"
    }
    if isEnd, name != "br" {
      blocks.end(name)
      return output += "</\(name)>".utf8
    }
    for ended in closesItself ? [] : blocks.start(name) { output += "</\(ended)>".utf8 }

    output += "<\(name)".utf8
    for (key, value) in attributes {
      output += " \(key)=\"".utf8
      copy(value, isInAttribute: true)
      output += "\"".utf8
    }
    output += (closesItself && name != "a" ? "/>" : ">").utf8
    if name == "pre" { _ = skip("\r\n") || skip("\n") || skip("\r") }
  }

  private mutating func takeAttributes() -> ([(String, ArraySlice<UInt8>)], closesItself: Bool) {
    var kept: [(String, ArraySlice<UInt8>)] = []
    while true {
      let filler = take { $0.isHTMLSpace || "/=".utf8.contains($0) }
      if rest.isEmpty || skip(">") { return (kept, filler.last == UInt8(ascii: "/")) }
      let key = takeName()
      var value: ArraySlice<UInt8> = []
      _ = take(while: \.isHTMLSpace)
      if skip("=") {
        _ = take(while: \.isHTMLSpace)
        if let quote = rest.first, skip("\"") || skip("'") {
          value = take { $0 != quote }
          rest = rest.dropFirst()
        } else {
          value = take { !$0.isHTMLSpace && $0 != UInt8(ascii: ">") }
        }
      }
      if Self.usedAttributes.contains(key), !kept.contains(where: { $0.0 == key }) { kept.append((key, value)) }
    }
  }

  private mutating func copy(_ source: ArraySlice<UInt8>, isInAttribute: Bool) {
    var text = source
    while let byte = text.popFirst() {
      switch byte {
      case UInt8(ascii: "&"), UInt8(ascii: "\""):
        let reference = byte == UInt8(ascii: "&") ? Entities.reference(in: text, isInAttribute: isInAttribute) : nil
        for scalar in reference?.scalars ?? [UInt32(byte)] where Self.isAllowed(scalar) {
          output += "&#\(scalar);".utf8
        }
        text = text[(reference?.end ?? text.startIndex)...]
      case 0x0D: if text.first != 0x0A { output.append(0x0A) }
      case 0x0C: output.append(0x20)
      default: if Self.isAllowed(UInt32(byte)) { output.append(byte) }
      }
    }
  }

  private static func isAllowed(_ scalar: UInt32) -> Bool {
    scalar >= 0x20 ? scalar != 0xFFFE && scalar != 0xFFFF : scalar == 0x09 || scalar == 0x0A
  }
}
