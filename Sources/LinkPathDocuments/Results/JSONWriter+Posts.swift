import LinkPathJSON

extension JSONWriter {
  /// Only those that apply.
  mutating func members(author: Byline, embeds: Embeds) {
    if author.hasAuthor {
      object("author") {
        $0.member("name", author.name)
        $0.member("handle", author.handle)
        $0.member("avatar", author.avatarURL)
      }
    }
    if !embeds.media.isEmpty { objects("media", embeds.media) { $0.members(of: $1) } }
    if let card = embeds.linkCard { object("linkCard") { $0.members(of: card) } }
    if let quote = embeds.quote { object("quote") { $0.members(of: quote) } }
    if embeds.withholdsQuote { member("quoteWithheld", true) }
    if let poll = embeds.poll { object("poll") { $0.members(of: poll) } }
  }

  private mutating func members(of media: PostMedia) {
    member("kind", media.kind.rawValue)
    member("url", media.url)
    if let id = media.id { member("id", id) }
    member("image", media.imageName)
    member("description", media.description)
    member("width", media.width)
    member("height", media.height)
    member("sensitive", media.isSensitive)
  }

  private mutating func members(of card: LinkCard) {
    member("url", card.url)
    member("title", card.title)
    member("description", card.description)
    member("image", card.imageName)
    member("sensitive", card.isSensitive)
  }

  private mutating func members(of quote: QuotedPost) {
    member(id: quote.id)
    member("url", quote.url)
    member("text", quote.text.string)
    if let warning = quote.text.contentWarning { member("contentWarning", warning) }
    members(author: quote.byline, embeds: quote.text.embeds)
  }

  private mutating func members(of poll: Poll) {
    objects("options", poll.options) { writer, option in
      writer.member("text", option.text)
      writer.member("votes", option.votes)
    }
    member("voters", poll.voters)
  }

  private mutating func object(_ name: StaticString, members: (inout JSONWriter) -> Void) {
    key(name)
    open("{")
    members(&self)
    close("}")
  }
}
