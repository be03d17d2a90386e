/// A scheme that is followed by no `//`, and is a link only where it is written out.
enum WrittenScheme: String, CaseIterable {
  case tel, xmpp, matrix, geo

  init?(at word: Range<Int>, in text: ScannedText) {
    let match = Self.allCases.first {
      $0.rawValue.utf8.count == word.count && text.has($0.rawValue, at: word.lowerBound)
    }
    guard let match else { return nil }
    self = match
  }

  /// The end and the target of the link whose colon is at `colon`, if what follows has the scheme's form.
  func link(afterColonAt colon: Int, in text: ScannedText) -> (end: Int, target: LinkTarget)? {
    let start = colon + 1
    let end: Int?
    switch self {
    case .tel: return Self.telephoneLink(from: start, in: text)
    case .xmpp: end = Self.chatAddressEnd(from: start, in: text)
    case .matrix: end = Self.matrixPathEnd(from: start, in: text)
    case .geo: end = Self.coordinatesEnd(from: start, in: text)
    }
    return end.map { ($0, LinkTarget(url: text.target(colon - rawValue.utf8.count..<$0), kind: .url)) }
  }

  /// RFC 3966: a number, and perhaps parameters such as `;ext=12`.
  private static func telephoneLink(from start: Int, in text: ScannedText) -> (end: Int, target: LinkTarget)? {
    guard let number = PhoneNumber(afterSchemeAt: start, in: text) else { return nil }
    let end = parametersEnd(from: number.end, in: text)
    return (end, LinkTarget(url: number.url + text.target(number.end..<end), kind: .phone))
  }

  /// RFC 5122: a server, perhaps with an account before it, and perhaps a resource or an action such as `?join`.
  private static func chatAddressEnd(from start: Int, in text: ScannedText) -> Int? {
    let accountEnd = text.end(from: start, while: \.isInLocalPart)
    let server = text[accountEnd] == "@" ? accountEnd + 1 : start
    return text.registeredHostEnd(in: server..<text.nameEnd(from: server)).map(text.urlEnd)
  }

  /// A user, a room's alias or a room's id.
  private static func matrixPathEnd(from start: Int, in text: ScannedText) -> Int? {
    guard let kind = ["u/", "r/", "roomid/"].first(where: { text.has($0, at: start) }) else { return nil }
    return text.pathEnd(from: start + kind.utf8.count)
  }

  /// RFC 5870: a latitude, a longitude and perhaps an altitude. Android adds a query.
  private static func coordinatesEnd(from start: Int, in text: ScannedText) -> Int? {
    func numberEnd(from start: Int) -> Int? {
      let first = text[start] == "-" ? start + 1 : start
      guard text[first].isASCIIDigit else { return nil }
      let whole = text.end(from: first, while: \.isASCIIDigit)
      return text[whole] == "." && text[whole + 1].isASCIIDigit
        ? text.end(from: whole + 1, while: \.isASCIIDigit) : whole
    }
    func nextNumberEnd(after end: Int) -> Int? { text[end] == "," ? numberEnd(from: end + 1) : nil }

    guard let longitudeEnd = numberEnd(from: start).flatMap(nextNumberEnd) else { return nil }
    let end = parametersEnd(from: nextNumberEnd(after: longitudeEnd) ?? longitudeEnd, in: text)
    return text[end] == "?" ? text.pathEnd(from: end) ?? end : end
  }

  private static func parametersEnd(from start: Int, in text: ScannedText) -> Int {
    let nameEnd = text.end(from: start + 1) { $0.isASCII && $0.isInName }
    return text[start] == ";" && text[nameEnd] == "=" ? text.pathEnd(from: start) ?? start : start
  }
}
