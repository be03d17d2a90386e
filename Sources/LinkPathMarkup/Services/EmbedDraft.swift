import LinkPathJSON

/// A post's embeds as they are read, with the warnings about what is not.
struct EmbedDraft {
  private static let mostWarnings: Int = 8

  var embeds: Embeds = Embeds()
  private var warnings: [LinkPathWarning] = []

  var isEmpty: Bool { embeds.isEmpty && warnings.isEmpty }

  mutating func skip(_ thing: String) { warn(.unread(thing)) }

  mutating func setCard(
    url: JSONValue?, title: JSONValue? = nil, description: JSONValue? = nil, imageName: String? = nil,
    isSensitive: Bool = false
  ) {
    guard let url = url?.filledString else { return skip("a link card with no URL") }
    guard TargetSafety(of: url) != .unsafe else {
      return warn(
        LinkPathWarning(.unsafeLink, "a card for a \(String(URLParts(url).scheme).quoted) target was dropped"))
    }
    embeds.linkCard = LinkCard(
      title: title?.filledString, description: description?.filledString, url: url, imageName: imageName,
      isSensitive: isSensitive)
  }

  /// - Parameter read: Reads the quoted post. That is someone else's, so a fault in it does not fail this one.
  mutating func setQuote(url: String? = nil, read: () throws(LinkPathError) -> SocialPost) {
    do {
      let post = try read()
      embeds.quote = QuotedPost(post.text, byline: post.byline, id: post.id, url: url)
      for warning in post.text.warnings { warn(LinkPathWarning(warning.code, "in the quote, \(warning.message)")) }
    } catch { warn(LinkPathWarning(.unreadContent, "the quote is not read: \(error.message)")) }
  }

  func add(to text: inout AttributedText) {
    text.embeds = embeds
    text.warnings += warnings
    // A card's URL need not be spelled as its link's is, so any covered link may be the one.
    guard embeds.linkCard != nil, text.links.contains(where: { text.hasSpoiler(in: $0.graphemes) }) else { return }
    text.embeds.linkCard = nil
    text.warnings.append(.unread("a link card that could give a spoiler away"))
  }

  private mutating func warn(_ warning: LinkPathWarning) {
    if warnings.count < Self.mostWarnings, !warnings.contains(warning) { warnings.append(warning) }
  }
}
