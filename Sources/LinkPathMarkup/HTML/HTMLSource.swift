/// Respells the few things that gumbo 0.10 misreads or aborts on.
enum HTMLSource {
  private typealias Respelling = (length: Int, replacement: ArraySlice<UInt8>)

  /// With this, all that follows is a body, which a `<frameset>` cannot replace.
  private static let preamble: String = "<!doctype html><body>"

  static func prepared(_ source: String) -> [UInt8] {
    let html = withoutControls(source)
    var output = Array(preamble.utf8)
    var copied = 0
    for index in html.indices.dropLast() where mayNeedRespelling(html[index]) && index >= copied {
      guard let (length, replacement) = respelling(at: index, in: html) else { continue }
      output += html[copied..<index] + replacement
      copied = index + length
    }
    return output + html[copied...]
  }

  /// gumbo would show these as U+FFFD. They go first, so that none can hide what needs respelling.
  private static func withoutControls(_ html: String) -> [UInt8] {
    func isControl(_ scalar: Unicode.Scalar) -> Bool {
      scalar.value < 0x20 ? !UInt8(scalar.value).isHTMLSpace : (0x7F...0x9F).contains(scalar.value)
    }
    let scalars = html.unicodeScalars
    return Array((scalars.contains(where: isControl) ? String(scalars.filter { !isControl($0) }) : html).utf8)
  }

  private static func mayNeedRespelling(_ byte: UInt8) -> Bool {
    byte == UInt8(ascii: "<") || byte == UInt8(ascii: "&") || byte == UInt8(ascii: "\r")
  }

  private static func respelling(at start: Int, in html: [UInt8]) -> Respelling? {
    switch (Unicode.Scalar(html[start]), Unicode.Scalar(html[start + 1])) {
    // A tag that follows either of these two gets a wrong place in the source, and with that a wrong name.
    case ("\r", let next): (1, next == "\n" ? [] : [UInt8(ascii: "\n")])
    case ("<", "/") where html[start...].starts(with: "</><".utf8): (3, ArraySlice("<!>".utf8))
    // It aborts on such a section in a table. In small letters it is a comment, as it is anyway in HTML proper.
    case ("<", "!") where html[start...].starts(with: "<![CDATA[".utf8): (4, ArraySlice("<![c".utf8))
    case ("&", "#"): overflowingReference(html[start...])
    default: WrittenTag(at: start, in: html).flatMap { respelling(of: $0, in: html) }
    }
  }

  private static func respelling(of tag: WrittenTag, in html: [UInt8]) -> Respelling? {
    // To a browser that runs scripts its content is raw text, as that of `<noembed>` is.
    if tag.spelling.count == 8, tag.name == "noscript" {
      return (tag.spelling.endIndex - tag.start, html[tag.start..<tag.spelling.startIndex] + "noembed".utf8)
    }
    // It makes up a form for this element, which the standard has dropped.
    if !tag.isEnd { return tag.spelling.count == 7 && tag.name == "isindex" ? (1, ArraySlice("<x-".utf8)) : nil }
    // A space before the `>` keeps an element of SVG or MathML open.
    let spaces = html[tag.spelling.endIndex...].prefix(while: \.isHTMLSpace)
    guard !spaces.isEmpty, html[spaces.endIndex...].first == UInt8(ascii: ">") else { return nil }
    return (spaces.endIndex - tag.start, html[tag.start..<spaces.startIndex])
  }

  /// gumbo's number would wrap around, and could give any byte. One past Unicode reads as U+FFFD, as it should.
  private static func overflowingReference(_ text: ArraySlice<UInt8>) -> Respelling? {
    let isHex = text.dropFirst(2).first.map { $0 | 0x20 } == UInt8(ascii: "x")
    let digits = text.dropFirst(isHex ? 3 : 2).prefix { $0.isASCIIDigit || isHex && "abcdef".utf8.contains($0 | 0x20) }
    guard digits.drop(while: { $0 == UInt8(ascii: "0") }).count > 7 else { return nil }
    return (digits.endIndex - text.startIndex, text[..<digits.startIndex] + "9999999".utf8)
  }
}
