import LinkPathJSON

/// Reads Bluesky's posts and chat messages, whose facets count UTF-8 bytes.
enum BlueskyReader {
  /// - Parameter quoting: The labels of the post that quotes it, if one does. Its own quote is then not read.
  static func post(from json: JSONValue, quoting: BlueskyLabels? = nil) throws(LinkPathError) -> SocialPost {
    let envelope = BlueskyEnvelope(json)
    let (record, id, labels) = (envelope.record, envelope.id, envelope.labels)
    guard let string = record["text"]?.string else {
      return try SocialPost(.bluesky, id: id, lacking: reasonForNoText(in: record, of: json))
    }
    let text =
      if record["facets"] == nil, let entities = record["entities"]?.array {
        try text(string, entities: entities)
      } else {
        try text(string, facets: record["facets"]?.array ?? [])
      }
    var marked = text.updatingLinks { link, target, _ in target.isShortened = link.abbreviatesItsURL }
    marked.contentWarning = labels.contentWarning
    var embeds = BlueskyEmbeds(labels: labels, quoting: quoting)
    for view in envelope.views { embeds.read(view, isView: true) }
    if envelope.views.isEmpty, let own = record["embed"] { embeds.read(own, isView: false) }
    embeds.draft.add(to: &marked)
    return SocialPost(
      .bluesky, id: id, text: marked, language: record["langs"]?.array?.first,
      byline: Byline(ofBlueskyRecord: record, by: envelope.author))
  }

  /// A like, a deletion or a blocked post is a sound entry with nothing to read. A post with no text is broken.
  private static func reasonForNoText(in record: JSONValue, of json: JSONValue) throws(LinkPathError) -> LinkPathWarning
  {
    let type = record["$type"]?.string
    if let operation = record["operation"]?.string { return .noPost("a \(operation.quoted) event") }
    if let type, type != "app.bsky.feed.post" { return .noPost(type.quoted) }
    if json["time_us"] != nil { return .noPost("a \(json.string("kind").quoted) event") }
    if type == nil, json["reason"] ?? json["rev"] ?? json["convo"] ?? record["notFound"] ?? record["blocked"] != nil {
      return .noPost("the entry")
    }
    throw LinkPathError(
      .invalidDocument, "a Bluesky post needs \"text\", or a \"record\" that has it; \(SocialPost.knownShapes)")
  }

  private static func text(_ string: String, facets: [JSONValue]) throws(LinkPathError) -> AttributedText {
    try AttributedText(string, unit: .utf8, entries: facets, each: "facet", needing: "byteStart and byteEnd") { facet in
      guard let start = facet["index"]?["byteStart"]?.integer, let end = facet["index"]?["byteEnd"]?.integer else {
        return nil
      }
      let found = facet["features"]?.array?.lazy.compactMap(link).first
      return TextSpan(start: start, end: end, link: found?.target, id: found?.id)
    }
  }

  /// Posts from before facets have entities, which count UTF-16 units.
  private static func text(_ string: String, entities: [JSONValue]) throws(LinkPathError) -> AttributedText {
    try AttributedText(string, unit: .utf16, entries: entities, each: "entity", needing: "start and end") { entity in
      guard let start = entity["index"]?["start"]?.integer, let end = entity["index"]?["end"]?.integer else {
        return nil
      }
      let found: (target: LinkTarget, id: SpanID?)? =
        switch entity["type"]?.string {
        case "link": (LinkTarget(url: entity["value"]?.string), nil)
        case "mention": mention(of: entity["value"])
        default: nil
        }
      return TextSpan(start: start, end: end, link: found?.target, id: found?.id)
    }
  }

  private static func link(of feature: JSONValue) -> (target: LinkTarget, id: SpanID?)? {
    switch feature["$type"]?.string {
    case "app.bsky.richtext.facet#link": feature["uri"]?.string.map { (LinkTarget(url: $0), nil) }
    case "app.bsky.richtext.facet#mention": mention(of: feature["did"])
    case "app.bsky.richtext.facet#tag": (LinkTarget(url: nil, kind: .hashtag, name: feature["tag"]?.string), nil)
    default: nil
    }
  }

  /// A mention is named by its DID, since the handle in the text is the author's to choose.
  private static func mention(of did: JSONValue?) -> (target: LinkTarget, id: SpanID?) {
    (LinkTarget(url: nil, kind: .mention, name: did?.string), did.map(SpanID.init(json:)))
  }
}
