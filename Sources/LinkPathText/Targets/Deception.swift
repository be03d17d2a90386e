/// Decides whether a link's text misleads about its target.
enum Deception {
  /// Top-level domains that are better known as file extensions.
  private static let fileExtensions: Set<Substring> = ["md", "py", "rs", "sh", "pl", "cc", "so", "zip", "mov", "java"]

  /// Services cut a URL no shorter than this.
  private static let shortestCutHost: Int = 24

  /// - Complexity: O(*n*) in the text and the target.
  static func isDeceptive(_ text: Substring, target: LinkTarget) -> Bool {
    // These are the first bytes of every dot and every direction control.
    guard text.utf8.contains(where: { $0 == UInt8(ascii: ".") || $0 == 0xE2 || $0 == 0xE3 || $0 == 0xEF }) else {
      return false
    }
    // Such a text is all ASCII, so it hides no direction control.
    if let url = target.url, repeats(text, url) { return false }
    var followsDot = false
    var mayNameHost = false
    for scalar in text.unicodeScalars {
      if (0x202A...0x202E).contains(scalar.value) || (0x2066...0x2069).contains(scalar.value) { return true }
      if followsDot, scalar != " " { mayNameHost = true }
      followsDot = scalar.isLabelSeparator
    }
    guard mayNameHost, !isHandle(text, of: target.kind), let url = target.url, url != text else {
      return false
    }
    return namesAnotherHost(asRead(text), than: URLParts(url))
  }

  private static func namesAnotherHost(_ text: String, than actual: URLParts) -> Bool {
    guard !actual.scheme.isEmpty || !actual.authority.isEmpty else { return false }
    let actualHost = actual.comparableHost
    let fileName = actual.path.utf8.lastIndex(of: UInt8(ascii: "/")).map { actual.path[$0...].lowercased() }
    return LinkScanner.hosts(namedIn: text).contains { shown in
      guard let host = shown.comparableHost, host != actualHost else { return false }
      let isFileName = shown.path.isEmpty && host.split(separator: ".").last.map(fileExtensions.contains) == true
      if isFileName, fileName == "/" + host { return false }
      return !isShortened(host, from: actualHost ?? "", in: text)
    }
  }

  /// The text as a reader takes it: nothing invisible hides a host, and between ASCII letters `。` passes for a dot.
  private static func asRead(_ text: Substring) -> String {
    var scalars = Array(text.unicodeScalars.lazy.filter { !Traits.of($0.value).contains(.ignorable) })
    for index in scalars.indices.dropFirst().dropLast() where scalars[index].isLabelSeparator {
      if scalars[index - 1].isASCII, scalars[index + 1].isASCII { scalars[index] = "." }
    }
    return String(String.UnicodeScalarView(scalars))
  }

  /// A mention or a hashtag may hold dots. The source names the kind, so the text must look the part too.
  private static func isHandle(_ text: Substring, of kind: LinkKind) -> Bool {
    (kind == .mention || kind == .hashtag) && text.unicodeScalars.first.map("@＠#＃".unicodeScalars.contains) == true
      && !text.unicodeScalars.contains { $0 == "/" || $0.properties.isWhitespace }
  }

  /// Whether the text is just the URL without its scheme, as it is for most links that name a host.
  private static func repeats(_ text: Substring, _ url: String) -> Bool {
    let rest = url.utf8.dropFirst("https://".utf8.count)
    guard url.hasASCIIPrefix("https://"), rest.starts(with: text.utf8) else {
      return false
    }
    let isWhole = rest.dropFirst(text.utf8.count).first ?? UInt8(ascii: "/") == UInt8(ascii: "/")
    return isWhole && text.utf8.allSatisfy { (0x2D...0x39).contains($0) || (0x61...0x7A).contains($0) }
  }

  /// Services cut long URLs short, which can leave a host such as `example.co…` for `example.com`.
  private static func isShortened(_ host: String, from actualHost: String, in text: String) -> Bool {
    host.utf8.count >= shortestCutHost && actualHost.utf8.starts(with: host.utf8)
      && ["…", "..."].contains { text.utf8.reversed().starts(with: (host + $0).utf8.reversed()) }
  }
}
