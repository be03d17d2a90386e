import LinkPathJSON

/// Reads what a Bluesky post embeds. A view of it has URLs. A bare record has only the ids of blobs, and of its quote.
struct BlueskyEmbeds {
  let labels: BlueskyLabels
  /// Those of the post that quotes this one, if one does. They are about all that it shows.
  let quoting: BlueskyLabels?
  private(set) var draft: EmbedDraft = EmbedDraft()

  private var isSensitive: Bool { labels.coversMedia || quoting?.coversMedia == true }

  /// - Parameter isView: Whether the service made it. In a record, what looks like a quoted post is a forgery.
  mutating func read(_ embed: JSONValue, isView: Bool) {
    let type = embed.string("$type")
    switch type.prefix(while: { $0 != "#" }) {
    case "app.bsky.embed.images", "app.bsky.embed.gallery":
      for item in (embed["images"] ?? embed["items"])?.array ?? [] {
        let url = isView ? (item["fullsize"] ?? item["thumb"] ?? item["thumbnail"])?.asFileURL : nil
        add(PostMedia(.image, url: url, id: item["image"]?.blobID), describedBy: item)
      }
    case "app.bsky.embed.video":
      let (url, still) = isView ? (embed["playlist"]?.asFileURL, embed["thumbnail"]?.asFileURL) : (nil, nil)
      add(PostMedia(.video, url: url, id: embed["video"]?.blobID, still: still), describedBy: embed)
    case "app.bsky.embed.external": read(page: embed["external"], isView: isView)
    case "app.bsky.embed.record": read(quote: embed["record"], isView: isView)
    case "app.bsky.embed.recordWithMedia":
      read(quote: embed["record"]?["record"], isView: isView)
      if let media = embed["media"], media["record"] == nil { read(media, isView: isView) }
    default: draft.skip("an embed of the type \(type.quoted)")
    }
  }

  private mutating func add(_ found: PostMedia, describedBy json: JSONValue) {
    var media = found
    media.description = json["alt"]?.filledString
    media.width = json["aspectRatio"]?["width"]?.asPositive
    media.height = json["aspectRatio"]?["height"]?.asPositive
    media.isSensitive = isSensitive
    draft.embeds.media.append(media)
  }

  private mutating func read(page: JSONValue?, isView: Bool) {
    var own = BlueskyLabels()
    own.add(from: page)
    draft.setCard(
      url: page?["uri"], title: page?["title"], description: page?["description"],
      imageName: page?["thumb"]?.blobID ?? (isView ? page?["thumb"]?.asFileURL : nil),
      isSensitive: isSensitive || own.coversMedia || own.contentWarning != nil)
  }

  private mutating func read(quote: JSONValue?, isView: Bool) {
    let viewer = quote?["author"]?["viewer"]
    let flags = [quote?["notFound"], quote?["blocked"], quote?["detached"], viewer?["blockedBy"], viewer?["muted"]]
    let type = quote?["$type"]?.string ?? ""
    let isWithheld =
      flags.contains { $0?.bool == true } || viewer?["blocking"] != nil
      || ["#viewNotFound", "#viewBlocked", "#viewDetached"].contains(where: type.hasSuffix)
    guard !isView || !isWithheld else { return draft.embeds.withholdsQuote = true }
    guard isView, quoting == nil, let quote, quote["value"]?["text"] != nil else {
      return draft.skip("the embedded record \((quote?.string("uri") ?? "").quoted)")
    }
    draft.setQuote { [labels] () throws(LinkPathError) in try BlueskyReader.post(from: quote, quoting: labels) }
  }
}

extension JSONValue {
  /// The CID of a blob. Old records have it under another key.
  fileprivate var blobID: String? {
    (self["ref"]?["$link"] ?? self["cid"])?.filledString.flatMap {
      $0.allSatisfy { $0.isLetter || $0.isNumber } ? $0 : nil
    }
  }
}
