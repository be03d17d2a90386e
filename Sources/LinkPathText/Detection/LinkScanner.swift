/// One pass over text that finds URLs and e-mail addresses by UTS #58, mentions and hashtags.
///
/// Every step either moves `position` past what it read or reads a bounded amount, so the pass is linear.
struct LinkScanner {
  let scalars: [Unicode.Scalar]
  private let kinds: Set<LinkKind>
  private var position: Int = 0
  /// Nothing before this may become part of a later link.
  private var floor: Int = 0
  /// The end of the last stretch that was searched for an `@`.
  private var localPartEnd: Int = 0
  private var found: [TextSpan<Int>] = []

  /// The links in `text`, with offsets in scalars.
  static func links(in text: Substring, kinds: Set<LinkKind>) -> [TextSpan<Int>] {
    var scanner = LinkScanner(scalars: Array(text.unicodeScalars), kinds: kinds)
    scanner.scan()
    return scanner.found
  }

  private init(scalars: [Unicode.Scalar], kinds: Set<LinkKind>) {
    self.scalars = scalars
    self.kinds = kinds
  }

  /// A space stands on either side of the text.
  subscript(index: Int) -> Unicode.Scalar { scalars.indices.contains(index) ? scalars[index] : " " }

  func text(_ range: Range<Int>) -> String { String(String.UnicodeScalarView(scalars[range])) }

  func end(from start: Int, while belongs: (Unicode.Scalar) -> Bool) -> Int {
    scalars[min(start, scalars.count)...].firstIndex { !belongs($0) } ?? scalars.count
  }

  private mutating func scan() {
    while position < scalars.count {
      switch scalars[position] {
      case "@", "＠": scanAtSign()
      case "#", "＃": scanHashtag()
      case let scalar where scalar.isLetterOrDigit: scanWord()
      default: position += 1
      }
    }
  }

  private mutating func emit(_ range: Range<Int>, _ kind: LinkKind, url: String?) {
    if kinds.contains(kind) { found.append(TextSpan(range, link: LinkTarget(url: url, kind: kind))) }
    skip(to: range.upperBound)
  }

  private mutating func skip(to end: Int) { (position, floor) = (end, end) }

  private mutating func scanWord() {
    let start = position
    position = nameEnd(from: start)
    if startsAuthority(at: position) { return scanAuthority(schemeWithin: start..<position) }
    guard scalars[start..<position].contains(where: \.isLabelSeparator) else { return }
    if localPartEnd < position {
      localPartEnd = end(from: position) { $0.isInLocalPart && $0 != "/" && $0 != "?" && $0 != "#" }
    }
    guard self[localPartEnd] != "@", let hostEnd = registeredHostEnd(in: start..<position) else { return }
    let range = start..<urlEnd(afterHost: hostEnd)
    emit(range, .url, url: "https://" + text(range))
  }

  func startsAuthority(at index: Int) -> Bool { self[index] == ":" && self[index + 1] == "/" && self[index + 2] == "/" }

  private mutating func scanAuthority(schemeWithin word: Range<Int>) {
    let schemeStart = scalars[word].lastIndex { !$0.isASCII || !$0.properties.isAlphabetic }.map { $0 + 1 }
    let scheme = (schemeStart ?? word.lowerBound)..<word.upperBound
    let hostStart = word.upperBound + 3
    // A user name before the host is a way to mislead, so such a URL is no link at all.
    let authorityEnd = end(from: hostStart) { $0.isInName || $0.isLabelSeparator || $0 == ":" || $0 == "%" }
    guard ["http", "https", "ftp", "ftps"].contains(text(scheme).lowercased()), self[authorityEnd] != "@",
      let hostEnd = explicitHostEnd(from: hostStart)
    else {
      let hostEnd = end(from: hostStart) { $0.isASCII && $0 != " " && $0 != "/" && $0.value > 0x20 }
      return skip(to: urlEnd(afterHost: hostEnd))
    }
    let range = scheme.lowerBound..<urlEnd(afterHost: hostEnd)
    emit(range, .url, url: text(range))
  }

  private mutating func scanAtSign() {
    let sign = position
    var start = sign
    while start > floor, self[start - 1].isInLocalPart, start == sign || !isWordEdge(at: start) { start -= 1 }
    while self[start] == "'" || self[start] == "`" { start += 1 }
    let domain = sign + 1..<nameEnd(from: sign + 1)
    let hasLocalPart = scalars[start..<sign].contains(where: \.isLetterOrDigit)
    if hasLocalPart, self[sign] == "@", isValidLocalPart(start..<sign), let end = registeredHostEnd(in: domain) {
      let hasScheme = start - 7 >= floor && text(start - 7..<start).lowercased() == "mailto:"
      return emit((hasScheme ? start - 7 : start)..<end, .email, url: "mailto:" + text(start..<end))
    }
    let followsWord = hasLocalPart || self[sign - 1].isLetterOrDigit
    guard !domain.isEmpty, !followsWord || UnicodeData.isUnspaced(self[sign - 1].value) else {
      return skip(to: domain.upperBound)
    }
    var end = scalars[domain].firstIndex { $0.isLabelSeparator && $0 != "." } ?? domain.upperBound
    if self[end] == "@", self[end + 1].isLetterOrDigit {
      let server = end + 1..<nameEnd(from: end + 1)
      end = registeredHostEnd(in: server) ?? server.upperBound
    }
    emit(sign..<end, .mention, url: nil)
  }

  private func isValidLocalPart(_ range: Range<Int>) -> Bool {
    self[range.lowerBound] != "." && !range.contains { self[$0] == "." && (self[$0 + 1] == "." || self[$0 + 1] == "@") }
  }

  private mutating func scanHashtag() {
    let sign = position
    position += 1
    let (before, first) = (self[sign - 1], self[sign + 1])
    let isClear = before == "\u{FE0E}" || before == "\u{FE0F}" || !(before == "&" || before.isInHashtag)
    guard kinds.contains(.hashtag), isClear, first != "\u{FE0F}", first != "\u{20E3}" else { return }
    let end = end(from: sign + 1, while: \.isInHashtag)
    guard scalars[sign + 1..<end].contains(where: \.isLetterOrMark), self[end] != "#", self[end] != "＃" else { return }
    if startsAuthority(at: end) { return }
    emit(sign..<end, .hashtag, url: nil)
  }
}
