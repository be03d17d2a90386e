/// What a link refers to. Sources may name kinds of their own.
public struct LinkKind: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  /// The kind as JSON spells it.
  public let rawValue: String

  /// Creates a kind from its spelling.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// Its spelling.
  public var description: String { rawValue }

  /// A web address or another URL.
  public static let url: LinkKind = LinkKind(rawValue: "url")
  /// An e-mail address.
  public static let email: LinkKind = LinkKind(rawValue: "email")
  /// An account, such as `@name`.
  public static let mention: LinkKind = LinkKind(rawValue: "mention")
  /// A tag, such as `#topic`.
  public static let hashtag: LinkKind = LinkKind(rawValue: "hashtag")
  /// A telephone number.
  public static let phone: LinkKind = LinkKind(rawValue: "phone")
}

/// Where a span's link leads. A string literal makes one from a URL.
public struct LinkTarget: Hashable, Sendable, ExpressibleByStringLiteral {
  /// The URL, or `nil` for a link that has none yet, such as a mention.
  public var url: String?
  /// What the link refers to.
  public var kind: LinkKind
  /// What a `LinkResolver` puts into its template, if not the link's text without its `@` or `#`.
  public var name: String?
  /// Whether the link's text is its URL made shorter, so that copying the link gives the whole URL.
  public var isShortened: Bool

  /// Creates a target. With no `kind`, a `mailto:` URL is an e-mail address and any other is a URL.
  public init(url: String?, kind: LinkKind? = nil, name: String? = nil, isShortened: Bool = false) {
    self.url = url
    self.kind = kind ?? (url?.hasASCIIPrefix("mailto:") == true ? .email : .url)
    self.name = name
    self.isShortened = isShortened
  }

  /// Creates a target from a URL.
  public init(stringLiteral url: String) { self.init(url: url) }
}

/// A link at its place in a text. It is its source span: styles inside never split it, and neighbours never join it.
public struct TextLink: Hashable, Sendable {
  /// The text that is shown.
  public let text: Substring
  /// The identifier of its span.
  public let id: SpanID?
  /// Where the link leads.
  public let target: LinkTarget
  /// Whether it and what it touches spell another host than its own.
  package internal(set) var helpsNameAnotherHost: Bool = false
  package let graphemes: Range<Int>

  /// The target, or `nil` if it has none. Markup and posts never give a script or a local file.
  public var url: String? { target.url }
  /// What the link refers to.
  public var kind: LinkKind { target.kind }
  /// Whether the text names another host than the target, alone or with the text that it touches; or hides
  /// direction controls; or the target's host imitates another with look-alike letters.
  ///
  /// Look-alikes are judged label by label, with ICU's data for UTS #39. Latin may mix only with Chinese, Japanese or
  /// Korean. A script imitates nothing under a top-level domain in that script, or under that of a country which writes
  /// it. LinkPath has no list of well-known sites, so `examp1e.com` and `exämple.com` are hosts like any other.
  ///
  /// A link that touches another, or plain text, is deceptive if together they spell another host. So is a dotted name
  /// that an override turns around. A mention, a hashtag, a Matrix room that leads to its own permalink, and a file
  /// name that ends its target, name no host.
  ///
  /// - Complexity: O(*n*) in the text and the target.
  public var isDeceptive: Bool { helpsNameAnotherHost || Deception.isDeceptive(text, target: target) }
  /// The link's whole range, hidden parts included.
  public var range: Range<String.Index> { text.startIndex..<text.endIndex }

  init(_ target: LinkTarget, id: SpanID?, graphemes range: Range<Int>, in source: Graphemes) {
    text = source.substring(range)
    self.target = target
    self.id = id
    graphemes = range
  }

  /// A link that is in no text, and shows its own URL.
  package init(standingFor url: String?) {
    let source = (try? Graphemes(url ?? "")) ?? .empty
    self.init(LinkTarget(url: url), id: nil, graphemes: 0..<source.count, in: source)
  }

  /// Whether the text is the URL without its scheme or `www.`, or the start of that and an ellipsis.
  package var abbreviatesItsURL: Bool {
    guard let url, url != text, let slash = url.utf8.firstIndex(of: UInt8(ascii: "/")) else { return false }
    let ellipsis = ["…", "..."].first { text.utf8.reversed().starts(with: $0.utf8.reversed()) }
    let stem = text.utf8.dropLast(ellipsis?.utf8.count ?? 0)
    let bare = url.utf8[slash...].dropFirst("//".utf8.count)
    let forms = [url.utf8[...], bare, bare.dropFirst(bare.starts(with: "www.".utf8) ? "www.".utf8.count : 0)]
    return !stem.isEmpty && forms.contains { ellipsis == nil ? $0.elementsEqual(stem) : $0.starts(with: stem) }
  }
}

extension AttributedText {
  /// Some graphemes without their soft hyphens, and with the whole URL of each shortened link that lies among them.
  package func copiedText(of selected: Range<Int>) -> String {
    var copied = ""
    var start = selected.lowerBound
    for link in links[linkIndices(in: selected)] where link.graphemes.clamped(to: selected) == link.graphemes {
      guard link.target.isShortened, let url = link.url else { continue }
      copied += graphemes.substring(start..<link.graphemes.lowerBound) + url
      start = link.graphemes.upperBound
    }
    copied += graphemes.substring(start..<selected.upperBound)
    return String(copied.unicodeScalars.filter { $0 != "\u{AD}" })
  }

  /// The text with each link's target and identifier as `change` leaves them.
  package consuming func updatingLinks(_ change: (TextLink, inout LinkTarget, inout SpanID?) -> Void) -> AttributedText
  {
    var text = self
    for (index, link) in text.links.enumerated() {
      var target = link.target
      var id = link.id
      change(link, &target, &id)
      if target != link.target || id != link.id {
        text.links[index] = TextLink(target, id: id, graphemes: link.graphemes, in: text.graphemes)
      }
    }
    text.judgeTouchingLinks()
    return text
  }
}
