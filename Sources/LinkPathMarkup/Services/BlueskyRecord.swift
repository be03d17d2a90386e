import LinkPathJSON

/// Reads Bluesky's posts, whose facets count UTF-8 bytes.
enum BlueskyRecord {
  static func post(from json: JSONValue) throws(LinkPathError) -> SocialPost {
    let view = (json["thread"] ?? json)["post"] ?? json
    let record = view["text"] != nil ? view : view["record"] ?? view["value"] ?? view
    guard let string = record["text"]?.string else {
      throw LinkPathError(.invalidDocument, "a Bluesky post needs \"text\", or a \"record\" that has it")
    }
    var spans: [TextSpan<Int>] = []
    var warnings: [LinkPathWarning] = []
    for (index, facet) in (record["facets"]?.array ?? []).enumerated() {
      guard let start = facet["index"]?["byteStart"]?.integer, let end = facet["index"]?["byteEnd"]?.integer else {
        warnings.append(LinkPathWarning(.badRange, "facet \(index) has no byteStart and byteEnd and was dropped"))
        continue
      }
      let found = facet["features"]?.array?.lazy.compactMap(link).first
      spans.append(TextSpan(start: start, end: end, link: found?.target, id: found?.id))
    }
    var text = try AttributedText(string, spans: spans, unit: .utf8)
    text.warnings += warnings
    return SocialPost(.bluesky, id: view["uri"] ?? json["id"], text: text, language: record["langs"]?.array?.first)
  }

  /// A mention is named by its DID, since the handle in the text is the author's to choose.
  private static func link(of feature: JSONValue) -> (target: LinkTarget, id: SpanID?)? {
    switch feature["$type"]?.string {
    case "app.bsky.richtext.facet#link": feature["uri"]?.string.map { (LinkTarget(url: $0), nil) }
    case "app.bsky.richtext.facet#mention":
      (LinkTarget(url: nil, kind: .mention, name: feature["did"]?.string), feature["did"].map(SpanID.init(json:)))
    case "app.bsky.richtext.facet#tag": (LinkTarget(url: nil, kind: .hashtag, name: feature["tag"]?.string), nil)
    default: nil
    }
  }
}
