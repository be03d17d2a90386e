/// What following a target can do, by its scheme. The readers, the view and the pictures all go by this.
package enum TargetSafety {
  /// It runs nothing and opens no local file. It is live in pictures, and a tap opens it.
  case harmless
  /// It starts some other app, so the reader must see it first.
  case unfamiliar
  /// It runs a script or opens local data. Only the caller may make it a link.
  case unsafe

  /// The empty one is a relative target's.
  private static let harmlessSchemes: Set<String> = ["", "http", "https", "mailto", "tel", "xmpp", "matrix", "geo"]
  private static let unsafeSchemes: Set<String> = ["javascript", "vbscript", "data", "blob", "file"]

  /// - Parameter ownSchemes: Those that the caller vouches for, in any case, with or without their `:` or `://`.
  package init(of url: String, ownSchemes: Set<String> = []) {
    guard !url.hasASCIIPrefix("https:") else {
      self = .harmless
      return
    }
    let scheme = Self.name(of: URLParts(url).scheme)
    // Whoever opens the target may trim more than a browser does.
    let visible = String(scheme.unicodeScalars.filter { $0.isASCII && $0.value > 0x20 })
    if Self.harmlessSchemes.contains(scheme) {
      // To Windows, this is a file on another machine.
      self = url.utf8.drop { $0 <= 0x20 }.starts(with: #"\\"#.utf8) ? .unfamiliar : .harmless
    } else if ownSchemes.contains(where: { Self.name(of: $0[...]) == scheme }) {
      self = .harmless
    } else {
      self = Self.unsafeSchemes.contains(visible) ? .unsafe : .unfamiliar
    }
  }

  private static func name(of scheme: Substring) -> String {
    String(scheme.unicodeScalars.prefix { $0 != ":" }).lowercased()
  }
}

extension AttributedText {
  /// The text without the links whose targets are unsafe, for what a stranger wrote. Their text stays plain.
  package consuming func droppingUnsafeLinks() -> AttributedText {
    func isUnsafe(_ link: TextLink) -> Bool { link.url.map { TargetSafety(of: $0) } == .unsafe }
    var text = self
    let dropped = text.links.filter(isUnsafe)
    guard let first = dropped.first else { return text }
    text.links.removeAll(where: isUnsafe)
    text.judgeTouchingLinks()
    text.detectionBarriers += dropped.map(\.graphemes)
    // The warning quotes only the target, since the text may be a spoiler.
    let scheme = String(URLParts(first.url ?? "").scheme).quoted
    let others = dropped.count > 1 ? " (\(dropped.count.grouped) such links in all)" : ""
    text.warnings.append(
      LinkPathWarning(.unsafeLink, "a link to a \(scheme) target was dropped, and its text kept\(others)"))
    return text
  }
}
