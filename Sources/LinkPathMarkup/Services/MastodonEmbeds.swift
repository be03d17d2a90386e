import LinkPathJSON

extension EmbedDraft {
  /// - Parameters:
  ///   - blursMedia: Whether one of the reader's filters does.
  ///   - isQuoted: Whether the status is itself a quote, whose own quote is not read.
  init(ofStatus status: JSONValue, blursMedia: Bool, isQuoted: Bool) {
    let isSensitive = blursMedia || status["sensitive"]?.isSet == true
    embeds.media = (status["media_attachments"]?.array ?? []).filter(\.isObject).map {
      PostMedia(attachment: $0, isSensitive: isSensitive)
    }
    if status["media_attachments"]?.isArray == false { skip("\"media_attachments\" that is not a list") }
    if let card = status["card"] {
      setCard(
        url: card["url"], title: card["title"], description: card["description"], imageName: card["image"]?.asFileURL,
        isSensitive: isSensitive)
    }
    if let poll = status["poll"] {
      embeds.poll = Poll(ofStatus: poll)
      if embeds.poll == nil { skip("a poll with no options") }
    }
    if let quote = status["quote"] { read(quote: quote, isQuoted: isQuoted) }
  }

  /// A status whose author the reader has blocked or muted is sent along, but is not to be shown. Some other servers
  /// put the quoted status itself here, with no state.
  private mutating func read(quote: JSONValue, isQuoted: Bool) {
    guard quote["state"].map({ $0.string == "accepted" }) ?? true else { return embeds.withholdsQuote = true }
    let status = quote["state"] == nil ? quote : quote["quoted_status"]
    guard !isQuoted, let status, status["content"] != nil else { return skip("the quoted status") }
    setQuote(url: (status["url"] ?? status["uri"])?.asFileURL) { () throws(LinkPathError) in
      try MastodonReader.post(status, id: status["id"], isQuoted: true)
    }
  }
}

extension PostMedia {
  fileprivate init(attachment json: JSONValue, isSensitive: Bool) {
    let kinds: [String: Kind] = ["image": .image, "video": .video, "gifv": .video, "audio": .audio]
    let kind = kinds[json.string("type")] ?? .file
    let (own, remote) = (json["url"]?.asFileURL, json["remote_url"]?.asFileURL)
    let (size, focus) = (json["meta"]?["original"], json["meta"]?["focus"])
    // A file that the server has not copied is of an unknown type.
    let url = kind == .file ? remote ?? own : own ?? remote
    let preview = json["preview_url"]?.asFileURL
    let hasStill = kind == .video || kind == .image && url == nil
    self.init(
      kind, url: url, still: hasStill ? preview : nil, description: json["description"]?.filledString,
      width: size?["width"]?.asPositive, height: size?["height"]?.asPositive,
      focusX: (0.5 + (focus?["x"]?.number ?? 0) / 2).clamped(0, 1),
      focusY: (0.5 - (focus?["y"]?.number ?? 0) / 2).clamped(0, 1), isSensitive: isSensitive)
  }
}

extension Poll {
  fileprivate init?(ofStatus poll: JSONValue) {
    let options = (poll["options"]?.array ?? []).map {
      Option($0["title"].map { $0.string ?? $0.text } ?? $0.string ?? "", votes: $0["votes_count"]?.asCount)
    }
    guard !options.isEmpty else { return nil }
    self.init(options: options, voters: poll["voters_count"]?.asPositive, emojiURLs: poll.emojiURLs)
  }
}

extension JSONValue {
  /// The custom emoji of an account or a poll.
  var emojiURLs: [String: String] {
    var urls: [String: String] = [:]
    for emoji in self["emojis"]?.array ?? [] {
      if let code = emoji["shortcode"]?.string { urls[code] = (emoji["url"] ?? emoji["static_url"])?.asSafeURL }
    }
    return urls
  }
}
