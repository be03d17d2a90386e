import CLinkPath
import LinkPathDocuments

extension LayoutHandle {
  /// Its own post as a quote is, or the one that it quotes.
  fileprivate func post(ofQuote: Bool) throws(LinkPathError) -> QuotedPost {
    guard ofQuote else { return QuotedPost(document.text, byline: document.byline, id: document.id) }
    guard let quote = document.text.embeds.quote else { throw .invalidArgument("the post has no quote") }
    return quote
  }
}

@c @implementation
public func linkpath_layout_post(
  _ layout: OpaquePointer?, _ ofQuote: Bool, _ post: UnsafeMutablePointer<linkpath_post>?,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    let handle = try LayoutHandle.from(layout)
    let (found, strings) = (try handle.post(ofQuote: ofQuote), handle.strings)
    let (embeds, card) = (found.text.embeds, found.text.embeds.linkCard)
    try linkpath_post(
      struct_size: 0, id: strings[found.id?.value], url: strings[found.url], text: strings[found.text.string],
      content_warning: strings[found.text.contentWarning], date: strings[found.byline.date],
      author_name: strings[found.byline.name], author_handle: strings[found.byline.handle],
      author_avatar: strings[found.byline.avatarURL], card_url: strings[card?.url], card_title: strings[card?.title],
      card_description: strings[card?.description], card_image: strings[card?.imageName],
      is_card_sensitive: card?.isSensitive == true, has_quote: embeds.quote != nil,
      is_quote_withheld: embeds.withholdsQuote, media_count: embeds.media.count,
      poll_option_count: embeds.poll?.options.count ?? 0, poll_voters: embeds.poll?.voters ?? .noIndex
    ).write(to: post)
  }
}

@c @implementation
public func linkpath_layout_media(
  _ layout: OpaquePointer?, _ ofQuote: Bool, _ index: Int, _ media: UnsafeMutablePointer<linkpath_media>?,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    let handle = try LayoutHandle.from(layout)
    let (found, strings) = (
      try Argument.element(index, of: handle.post(ofQuote: ofQuote).text.embeds.media, "file"), handle.strings
    )
    try linkpath_media(
      struct_size: 0, kind: strings[found.kind.rawValue], url: strings[found.url], id: strings[found.id],
      image: strings[found.imageName], description: strings[found.description], width: found.width ?? 0,
      height: found.height ?? 0, is_sensitive: found.isSensitive
    ).write(to: media)
  }
}

@c @implementation
public func linkpath_layout_poll_option(
  _ layout: OpaquePointer?, _ ofQuote: Bool, _ index: Int, _ option: UnsafeMutablePointer<linkpath_poll_option>?,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    let handle = try LayoutHandle.from(layout)
    let found = try Argument.element(index, of: handle.post(ofQuote: ofQuote).text.embeds.poll?.options ?? [], "option")
    try linkpath_poll_option(struct_size: 0, text: handle.strings[found.text], votes: found.votes ?? .noIndex)
      .write(to: option)
  }
}
