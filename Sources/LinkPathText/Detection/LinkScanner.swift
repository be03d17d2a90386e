/// One pass over text that finds URLs and e-mail addresses by UTS #58, mentions, hashtags and phone numbers.
///
/// Every step either moves `position` past what it read or reads a bounded amount, so the pass is linear.
struct LinkScanner {
  private static let webSchemes: [String] = ["http", "https", "ftp", "ftps"]
  /// What follows these looks like an e-mail address, but is none.
  private static let otherAddressSchemes: [String] = ["sip", "sips", "acct"]
  private static let addressKinds: Set<LinkKind> = [.url, .email]

  private let text: ScannedText
  private let kinds: Set<LinkKind>
  /// Whether the text starts in the middle of a word, which then can be no host and no address.
  private let startsInsideWord: Bool
  private var takesDoubtfulHosts: Bool = false
  private var position: Int = 0
  /// Nothing before this may become part of a later link.
  private var floor: Int = 0
  /// The end of the last stretch that was searched for an `@`.
  private var localPartEnd: Int = 0
  /// The end of the last file path. Names such as `tool.pl` before it are no hosts.
  private var filePathEnd: Int = 0
  private var found: [FoundLink] = []

  /// The links in `text`, with offsets in scalars.
  ///
  /// - Parameter previous: The scalar before the text, if markup has cut it off there.
  static func links(in text: Substring, after previous: Unicode.Scalar? = nil, kinds: Set<LinkKind>) -> [FoundLink] {
    let scanned = ScannedText(text)
    let edge = ScannedText(scalars: [previous ?? " ", scanned[0]])
    var scanner = LinkScanner(
      text: scanned, kinds: kinds, startsInsideWord: edge[0].isLetterOrDigit && !edge.isWordEdge(at: 1))
    scanner.scan()
    return scanner.found
  }

  /// All that a reader might take for an address, also where it is too doubtful to be made a link.
  static func addresses(namedIn text: ScannedText) -> [FoundLink] {
    var scanner = LinkScanner(
      text: text, kinds: addressKinds, startsInsideWord: false)
    scanner.takesDoubtfulHosts = true
    scanner.scan()
    return scanner.found
  }

  private init(text: ScannedText, kinds: Set<LinkKind>, startsInsideWord: Bool) {
    self.text = text
    self.kinds = kinds
    self.startsInsideWord = startsInsideWord
  }

  private mutating func scan() {
    // One more than the limit is enough to have the text refused.
    while position < text.count, found.count <= Limits.links {
      switch text.scalars[position] {
      case "@", "＠": scanAtSign()
      case "#", "＃": scanHashtag()
      case "/", "\\": scanSlash()
      case "+": scanPlusSign()
      case let scalar where scalar.isLetterOrDigit && !scalar.isInvisible: scanWord()
      default: position += 1
      }
    }
  }

  private mutating func emit(_ range: Range<Int>, _ kind: LinkKind, url: String?) {
    if kinds.contains(kind) { found.append(FoundLink(range: range, target: LinkTarget(url: url, kind: kind))) }
    skip(to: range.upperBound)
  }

  private mutating func skip(to end: Int) {
    position = end
    floor = end
  }

  // MARK: URLs

  private mutating func scanWord() {
    let word = position..<text.nameEnd(from: position)
    position = word.upperBound
    if text[position] == ":", scanScheme(endingWord: word) { return }
    guard text.scalars[word].contains(".") else { return }
    if localPartEnd < position {
      localPartEnd = text.end(from: position) { $0.isInLocalPart && $0 != "/" && $0 != "?" && $0 != "#" }
    }
    guard text[localPartEnd] != "@", let hostEnd = text.registeredHostEnd(in: word) else { return }
    if !takesDoubtfulHosts, word.lowerBound < filePathEnd || text[hostEnd] == "\\" { return }
    let range = word.lowerBound..<text.urlEnd(afterHost: hostEnd)
    let isTail = text.continuesUnreadableHost(at: word.lowerBound) || startsInsideWord && word.lowerBound == 0
    let isCode = !text.scalars[range].contains("/") && text.namesFileOrCall(word.lowerBound..<hostEnd)
    if isTail || isCode, !takesDoubtfulHosts { return skip(to: range.upperBound) }
    emit(range, .url, url: "https://" + text.target(range))
  }

  /// Reads what follows a word and its colon, and says whether the word ended in a scheme.
  private mutating func scanScheme(endingWord word: Range<Int>) -> Bool {
    let colon = word.upperBound
    let scheme = self.scheme(endingWord: word)
    let name = text.string(scheme).lowercased()
    if text.has("://", at: colon) {
      scanAuthority(after: scheme, isWeb: Self.webSchemes.contains(name))
    } else if let link = WrittenScheme(at: scheme, in: text)?.link(afterColonAt: colon, in: text) {
      if kinds.contains(.url) || kinds.contains(link.target.kind) {
        found.append(FoundLink(range: scheme.lowerBound..<link.end, target: link.target))
      }
      skip(to: link.end)
    } else if !takesDoubtfulHosts, Self.webSchemes.contains(name) || Self.otherAddressSchemes.contains(name) {
      // Linking the rest alone would lead somewhere else than what is written.
      skipUnreadableURL(from: colon + 1)
    } else {
      return false
    }
    return true
  }

  /// The ASCII letters that a word ends in.
  private func scheme(endingWord word: Range<Int>) -> Range<Int> {
    let other = text.scalars[word].lastIndex { !$0.isASCII || !$0.isLetterOrMark }
    return (other.map { $0 + 1 } ?? word.lowerBound)..<word.upperBound
  }

  private mutating func scanAuthority(after scheme: Range<Int>, isWeb: Bool) {
    let hostStart = scheme.upperBound + "://".utf8.count
    // A user name before the host is a way to mislead, so such a URL is no link at all.
    let authorityEnd = text.end(from: hostStart) { $0.isInName || $0 == "." || $0 == ":" || $0 == "%" }
    guard isWeb, text[authorityEnd] != "@", let hostEnd = text.explicitHostEnd(from: hostStart) else {
      return takesDoubtfulHosts && isWeb ? skip(to: hostStart) : skipUnreadableURL(from: hostStart)
    }
    let range = scheme.lowerBound..<text.urlEnd(afterHost: hostEnd)
    emit(range, .url, url: text.target(range))
  }

  private mutating func skipUnreadableURL(from hostStart: Int) {
    skip(to: text.urlEnd(afterHost: text.attemptedHostEnd(from: hostStart)))
  }

  private mutating func scanSlash() {
    let slash = position
    position += 1
    let before = text[slash - 1]
    if before == " ", text.has("//", at: slash) { return position += 1 }
    // Between words of an unspaced script, a slash means "or".
    guard slash >= filePathEnd, !UnicodeData.isUnspaced(before.value) else { return }
    filePathEnd = text.end(from: slash, while: \.isInFilePath)
  }

  // MARK: Addresses, mentions, hashtags and phone numbers

  private mutating func scanAtSign() {
    let sign = position
    let name = sign + 1..<text.nameEnd(from: sign + 1)
    if text.has("://", at: name.upperBound) { return skip(to: name.lowerBound) }

    let localPart = localPart(before: sign)
    let hasLocalPart = text.scalars[localPart].contains(where: \.isLetterOrDigit)
    if hasLocalPart, text[sign] == "@", isValid(localPart: localPart), let end = text.registeredHostEnd(in: name) {
      return scanAddress(localPart.lowerBound..<end)
    }
    let followsWord = hasLocalPart || text[sign - 1].isLetterOrDigit || sign == 0 && startsInsideWord
    guard !name.isEmpty, !followsWord || UnicodeData.isUnspaced(text[sign - 1].value) else {
      return skip(to: name.upperBound)
    }
    var end = name.upperBound
    if text[end] == "@", text[end + 1].isLetterOrDigit {
      let server = end + 1..<text.nameEnd(from: end + 1)
      end = text.registeredHostEnd(in: server) ?? server.upperBound
    }
    emit(sign..<end, .mention, url: nil)
  }

  private func localPart(before sign: Int) -> Range<Int> {
    var start = sign
    while start > floor, text[start - 1].isInLocalPart, start == sign || !text.isWordEdge(at: start) { start -= 1 }
    while text[start] == "'" || text[start] == "`" { start += 1 }
    return start..<sign
  }

  private func isValid(localPart: Range<Int>) -> Bool {
    if text[localPart.lowerBound] == "." || startsInsideWord && localPart.lowerBound == 0 { return false }
    return !localPart.contains { text.has("..", at: $0) || text.has(".@", at: $0) }
  }

  /// Only an address that is written with its scheme can have a query, such as `?subject=Hi`.
  private mutating func scanAddress(_ address: Range<Int>) {
    let schemeStart = address.lowerBound - "mailto:".utf8.count
    guard schemeStart >= floor, text.has("mailto:", at: schemeStart) else {
      return emit(address, .email, url: "mailto:" + text.target(address))
    }
    let queryEnd = text[address.upperBound] == "?" ? text.pathEnd(from: address.upperBound) : nil
    let end = queryEnd ?? address.upperBound
    emit(schemeStart..<end, .email, url: "mailto:" + text.target(address.lowerBound..<end))
  }

  private mutating func scanHashtag() {
    let sign = position
    position += 1
    let before = text[sign - 1]
    let first = text[sign + 1]
    let isClear = before == "\u{FE0E}" || before == "\u{FE0F}" || !(before == "&" || before.isInHashtag)
    guard kinds.contains(.hashtag), isClear, first != "\u{FE0F}", first != "\u{20E3}" else { return }
    let end = text.end(from: sign + 1, while: \.isInHashtag)
    guard text.scalars[sign + 1..<end].contains(where: \.isLetterOrMark), text[end] != "#", text[end] != "＃",
      !text.has("://", at: end)
    else { return }
    emit(sign..<end, .hashtag, url: nil)
  }

  private mutating func scanPlusSign() {
    let sign = position
    position += 1
    let before = text[sign - 1]
    guard kinds.contains(.phone), !before.isLetterOrDigit || UnicodeData.isUnspaced(before.value),
      let number = PhoneNumber(internationalAt: sign, in: text)
    else { return }
    emit(sign..<number.end, .phone, url: number.url)
  }
}
