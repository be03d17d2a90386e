/// What a post holds besides its words. Cards and a view's messages draw it under the text.
///
/// Each is drawn as:
///
/// - media: a grid of up to four, with a count of the rest. A crop keeps Mastodon's focal point in sight, and takes at
///   most a quarter of a lone image that is between 1:2 and 3:1
/// - a sticker: small and uncropped
/// - a video: its still, under a play mark. With no still, and for audio and other files, a symbol and the description
/// - a poll: bars with each answer's share of the voters, or while the totals are hidden only the answers. If not all
///   fit, those with the most votes do, and never more than 12
/// - a quote: a frame with its byline, up to eight lines, and its own embeds. One that is withheld is a line that says
///   so
/// - a link card: the card that a held link grows into, always with the real host. In SVG, HTML and PDF it is a link
///
/// On a wide canvas the first of these lies beside the text, and the others under it. What a canvas has no room for is
/// left out, with an `unread-content` warning; a square one holds more.
public struct Embeds: Hashable, Sendable {
  /// A grid has room for so many. The last tile counts the rest.
  package static let mostTiles: Int = 4

  /// Its photos, videos and other files.
  public var media: [PostMedia]
  /// The card of one link, which need not be in the text.
  public var linkCard: LinkCard?
  /// The post that it quotes.
  public var quote: QuotedPost?
  /// Whether it quotes a post that the service says may not be shown.
  public var withholdsQuote: Bool
  /// Its poll.
  public var poll: Poll?

  /// Creates embeds. With no arguments there are none.
  public init(
    media: [PostMedia] = [], linkCard: LinkCard? = nil, quote: QuotedPost? = nil, withholdsQuote: Bool = false,
    poll: Poll? = nil
  ) {
    self.media = media
    self.linkCard = linkCard
    self.quote = quote
    self.withholdsQuote = withholdsQuote
    self.poll = poll
  }

  /// Whether there is nothing to draw.
  public var isEmpty: Bool { media.isEmpty && linkCard == nil && quote == nil && !withholdsQuote && poll == nil }

  /// Those of its media and its link card, and of its quote's.
  package func pictureNames(revealed: Bool) -> [String] {
    let tiles = media.prefix(Self.mostTiles).filter { revealed || !$0.isSensitive }.compactMap(\.imageName)
    let card = linkCard.flatMap { $0.image == nil && (revealed || !$0.isSensitive) ? $0.imageName : nil }
    let quoted = quote.flatMap {
      revealed || $0.text.contentWarning == nil ? $0.text.embeds.pictureNames(revealed: revealed) : nil
    }
    return tiles + [card].compactMap(\.self) + (quoted ?? [])
  }

  fileprivate func imageNames(revealed: Bool) -> [String] {
    let quoted = quote.map { $0.byline.imageNames + $0.text.imageNames(revealed: revealed) } ?? []
    let emoji = poll.map { poll in poll.options.flatMap { poll.emojiURLs.used(in: $0.text).map(\.url) } } ?? []
    return pictureNames(revealed: revealed) + emoji + quoted
  }
}

/// A post inside another.
public struct QuotedPost: Hashable, Sendable {
  /// Its words, with its own content warning and embeds.
  public var text: AttributedText
  /// Its author and date.
  public var byline: Byline
  /// The service's name for it, as `SocialPost.id` is.
  public var id: SpanID?
  /// Its web page, if the service gives one.
  public var url: String?

  /// Creates a quote.
  public init(
    _ text: AttributedText, byline: Byline = Byline(), id: SpanID? = nil, url: String? = nil
  ) {
    self.text = text
    self.byline = byline
    self.id = id
    self.url = url
  }
}

/// Few texts have embeds, so the others pay only for a reference.
final class SharedEmbeds: Sendable {
  let value: Embeds

  init(_ value: Embeds) { self.value = value }
}

extension AttributedText {
  /// A post's media, link card, quote and poll.
  public var embeds: Embeds {
    get { sharedEmbeds?.value ?? Embeds() }
    set { sharedEmbeds = newValue.isEmpty ? nil : SharedEmbeds(newValue) }
  }

  package var hasEmbeds: Bool { sharedEmbeds != nil }

  /// The names of the images that its attachments and embeds are drawn with, each once. They are URLs, or for a file
  /// that has none, the service's id.
  ///
  /// - Parameter revealed: Whether to list those under a spoiler or a warning, and sensitive ones. A view needs them
  ///   when the reader lifts the cover.
  public func imageNames(revealed: Bool) -> [String] {
    guard revealed || contentWarning == nil else { return [] }
    let own = attachments.filter { revealed || !hasSpoiler(in: $0.graphemes) }.compactMap(\.imageName)
    return (own + embeds.imageNames(revealed: revealed)).withoutRepeats
  }
}

extension Array where Element: Hashable {
  package var withoutRepeats: [Element] {
    var seen: Set<Element> = []
    return filter { seen.insert($0).inserted }
  }
}
