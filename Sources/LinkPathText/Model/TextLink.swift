/// What a link refers to. Sources may name kinds of their own.
public struct LinkKind: RawRepresentable, Hashable, Sendable {
  /// The kind as JSON spells it.
  public let rawValue: String

  /// Creates a kind from its spelling.
  public init(rawValue: String) { self.rawValue = rawValue }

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

  /// Creates a target. With no `kind`, a `mailto:` URL is an e-mail address and any other is a URL.
  public init(url: String?, kind: LinkKind? = nil, name: String? = nil) {
    self.url = url
    self.kind = kind ?? (url?.hasASCIIPrefix("mailto:") == true ? .email : .url)
    self.name = name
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
  /// Whether the text names another host than the target, or hides direction controls.
  public let isDeceptive: Bool
  /// Where the link leads.
  public let target: LinkTarget
  package let graphemes: Range<Int>

  /// The target, or `nil` if it has none. It comes from the source, so check its scheme before you open it.
  public var url: String? { target.url }
  /// What the link refers to.
  public var kind: LinkKind { target.kind }
  /// The link's whole range, hidden parts included.
  public var range: Range<String.Index> { text.startIndex..<text.endIndex }

  init(_ target: LinkTarget, id: SpanID?, graphemes range: Range<Int>, in source: Graphemes) {
    text = source.substring(range)
    (self.target, self.id, graphemes) = (target, id, range)
    isDeceptive = Deception.isDeceptive(text, target: target)
  }
}
