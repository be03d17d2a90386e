/// Decides whether a link's text misleads about its target.
enum Deception {
  /// Top-level domains that are better known as file extensions.
  private static let fileExtensions: Set<Substring> = ["md", "py", "rs", "sh", "pl", "cc", "so", "zip", "mov", "java"]

  /// Services cut a URL no shorter than this.
  private static let shortestCutHost: Int = 24

  /// - Complexity: O(*n*) in the text and the target.
  static func isDeceptive(_ text: Substring, target: LinkTarget) -> Bool {
    var bytes = text
    let clues = bytes.withUTF8(Clues.init)
    guard !clues.hidesDirection else { return true }
    guard clues.mayNameHost, let url = target.url, !repeats(text, url), !isHandle(text, of: target.kind) else {
      return false
    }
    return namesAnotherHost(asRead(text), than: url)
  }

  /// What one pass over a text's bytes tells, which for most links is all that is needed.
  private struct Clues {
    var hidesDirection: Bool = false
    var mayNameHost: Bool = false

    init(_ bytes: UnsafeBufferPointer<UInt8>) {
      var hasInnerDot = false
      var hasColon = false
      func noteDot(before index: Int) {
        guard index < bytes.count, bytes[index] != UInt8(ascii: " ") else { return }
        hasInnerDot = true
        // No top-level domain starts with a digit, so only a URL with a scheme can have that host.
        if !Unicode.Scalar(bytes[index]).isASCIIDigit { mayNameHost = true }
      }
      for (index, byte) in bytes.enumerated() {
        if byte == UInt8(ascii: ".") { noteDot(before: index + 1) }
        if byte == UInt8(ascii: ":") { hasColon = true }
        // These start every other dot and every direction control, and scalars of three bytes.
        guard byte == 0xE2 || byte == 0xE3 || byte == 0xEF else { continue }
        let value = UInt32(byte & 0x0F) << 12 | UInt32(bytes[index + 1] & 0x3F) << 6 | UInt32(bytes[index + 2] & 0x3F)
        if (0x202A...0x202E).contains(value) || (0x2066...0x2069).contains(value) { hidesDirection = true }
        if Unicode.Scalar(value)?.isLabelSeparator == true { noteDot(before: index + 3) }
      }
      if hasInnerDot, hasColon { mayNameHost = true }
    }
  }

  private static func namesAnotherHost(_ text: ScannedText, than url: String) -> Bool {
    let shownURLs = LinkScanner.addresses(namedIn: text)
    guard !shownURLs.isEmpty else { return false }
    let actual = URLParts(url)
    guard !actual.scheme.isEmpty || !actual.authority.isEmpty else { return false }
    let actualHost = actual.comparableHost
    return shownURLs.contains { shownURL in
      let shown = URLParts(shownURL)
      guard let host = shown.comparableHost, host != actualHost else { return false }
      return !(shown.path.isEmpty && isFileName(host, of: actual))
        && !isShortened(host, from: actualHost ?? "", in: text)
    }
  }

  private static func isFileName(_ host: String, of actual: URLParts) -> Bool {
    host.split(separator: ".").last.map(fileExtensions.contains) == true
      && actual.path.utf8.lastIndex(of: UInt8(ascii: "/")).map { actual.path[$0...].lowercased() } == "/" + host
  }

  /// The text as a reader takes it: nothing invisible hides a host, and between ASCII letters `。` passes for a dot.
  private static func asRead(_ text: Substring) -> ScannedText {
    var scalars = ScannedText(text).scalars
    scalars.removeAll { !$0.isASCII && Traits.of($0.value).contains(.ignorable) }
    for index in scalars.indices.dropFirst().dropLast() where scalars[index].isLabelSeparator {
      if scalars[index - 1].isASCII, scalars[index + 1].isASCII { scalars[index] = "." }
    }
    return ScannedText(scalars: scalars)
  }

  /// A mention or a hashtag may hold dots. The source names the kind, so the text must look the part too.
  private static func isHandle(_ text: Substring, of kind: LinkKind) -> Bool {
    (kind == .mention || kind == .hashtag) && text.unicodeScalars.first.map("@＠#＃".unicodeScalars.contains) == true
      && !text.unicodeScalars.contains { $0 == "/" || $0.properties.isWhitespace }
  }

  /// Whether the text is just the URL, or that without its scheme, as it is for most links that name a host.
  private static func repeats(_ text: Substring, _ url: String) -> Bool {
    if url.utf8.count == text.utf8.count, url == text { return true }
    let rest = url.utf8.dropFirst("https://".utf8.count)
    guard url.hasASCIIPrefix("https://"), rest.starts(with: text.utf8) else {
      return false
    }
    let isWhole = rest.dropFirst(text.utf8.count).first ?? UInt8(ascii: "/") == UInt8(ascii: "/")
    return isWhole && text.utf8.allSatisfy { (0x2D...0x39).contains($0) || (0x61...0x7A).contains($0) }
  }

  /// Services cut long URLs short, which can leave a host such as `example.co…` for `example.com`.
  private static func isShortened(_ host: String, from actualHost: String, in text: ScannedText) -> Bool {
    host.utf8.count >= shortestCutHost && actualHost.utf8.starts(with: host.utf8)
      && ["…", "..."].contains { text.scalars.reversed().starts(with: (host + $0).unicodeScalars.reversed()) }
  }
}
