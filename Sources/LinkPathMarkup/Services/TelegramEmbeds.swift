import LinkPathJSON

extension EmbedDraft {
  /// What a message can hold that nothing here draws: in the Bot API, and then in Telegram Desktop's export.
  private static let unreadKeys: [String] = [
    "reply_markup", "checklist", "contact", "dice", "game", "giveaway", "giveaway_winners", "invoice", "location",
    "paid_media", "story", "venue",
    "inline_bot_buttons", "todo_list", "contact_information", "game_title", "giveaway_information", "giveaway_results",
    "invoice_information", "location_information", "paid_stars_amount",
  ]

  init(ofTelegramMessage message: JSONValue) {
    embeds.media = [PostMedia(inTelegram: message)].compactMap(\.self)
    if let preview = message["link_preview_options"], preview["is_disabled"]?.bool != true,
      let url = preview["url"]?.filledString
    {
      // It may be written as it was typed, with no scheme.
      setCard(url: TelegramReader.target(ofKind: .url, showing: url).url.map(JSONValue.string))
    }
    if let poll = message["poll"] { read(telegramPoll: poll) }
    if let quote = message["quote"] {
      read(telegramQuote: quote, in: message)
    } else if message["external_reply"] != nil {
      skip("the message's \"external_reply\"")
    }
    if let rich = message["rich_message"], rich["blocks"]?.isArray != true { skip("a rich message with no blocks") }
    for key in Self.unreadKeys where message[key] != nil { skip("the message's \(key.quoted)") }
  }

  /// An option's count is 0 while it is unknown, so the total tells whether the counts are hidden.
  private mutating func read(telegramPoll poll: JSONValue) {
    let answers = (poll["options"] ?? poll["answers"])?.array ?? []
    guard !answers.isEmpty else { return skip("a poll with no options") }
    let voters = (poll["total_voter_count"] ?? poll["total_voters"])?.asPositive
    let votes = answers.map { ($0["voter_count"] ?? $0["voters"])?.asCount }
    let isHidden = voters != nil && votes.allSatisfy { $0 ?? 0 == 0 }
    embeds.poll = Poll(
      options: zip(answers, votes).map { Poll.Option($0.string("text"), votes: isHidden ? nil : $1) }, voters: voters)
    for key in ["description", "explanation", "media"] where ([poll] + answers).contains(where: { $0[key] != nil }) {
      skip("the poll's \(key.quoted)")
    }
  }

  /// A reply can quote a part of the message that it answers.
  private mutating func read(telegramQuote quote: JSONValue, in message: JSONValue) {
    let (inside, outside) = (message["reply_to_message"], message["external_reply"])
    let byline = outside?["origin"].map(Byline.init(ofTelegramOrigin:)) ?? inside.map(Byline.init(ofTelegramMessage:))
    setQuote { () throws(LinkPathError) in
      SocialPost(
        .telegram, id: (outside ?? inside)?["message_id"],
        text: try TelegramReader.text(quote.string("text"), entities: quote["entities"]), byline: byline ?? Byline())
    }
  }
}

extension PostMedia {
  /// An animation is sent as a document too, so that comes last.
  private static let telegramKinds: [(key: String, kind: Kind)] = [
    ("sticker", .image), ("animation", .video), ("video", .video), ("video_note", .video), ("audio", .audio),
    ("voice", .audio), ("voice_note", .audio), ("document", .file),
  ]
  private static let exportedKinds: [String: Kind] = [
    "sticker": .image, "animation": .video, "video_file": .video, "video_message": .video, "audio_file": .audio,
    "voice_message": .audio,
  ]

  /// The one file of a message, or of a rich message's block.
  init?(inTelegram holder: JSONValue) {
    if let photo = holder["photo"]?.largestSize {
      self.init(.image, file: photo)
    } else if let (key, kind) = Self.telegramKinds.first(where: { holder[$0.key]?.isObject == true }),
      let file = holder[key]
    {
      self.init(kind, file: file)
    } else if let path = holder["photo"]?.string != nil ? holder["photo"] : holder["file"], path.isString {
      self.init(exportedIn: holder, path: path)
    } else {
      return nil
    }
    isSticker = holder["sticker"] != nil || holder.string("media_type") == "sticker"
    isSensitive = ["has_media_spoiler", "has_spoiler", "media_spoiler", "spoiler"].contains {
      holder[$0]?.isSet == true
    }
  }

  private init(_ kind: Kind, file: JSONValue) {
    let moves = kind == .video || file["is_animated"]?.bool == true || file["is_video"]?.bool == true
    let still = moves ? file["cover"]?.largestSize ?? file["thumbnail"] ?? file["thumb"] : nil
    self.init(
      kind, id: file["file_id"]?.filledString, still: still?["file_id"]?.filledString,
      description: Self.description(of: file, kind: kind), width: (file["width"] ?? file["length"])?.asPositive,
      height: (file["height"] ?? file["length"])?.asPositive)
  }

  /// The export has paths, relative to itself.
  private init(exportedIn message: JSONValue, path: JSONValue) {
    let kind = message["photo"] != nil ? .image : Self.exportedKinds[message.string("media_type")] ?? .file
    let moves = kind == .video || [".tgs", ".webm"].contains { path.string?.hasSuffix($0) == true }
    self.init(
      kind, url: path.exportedPath,
      still: moves ? message["thumbnail"]?.exportedPath : nil,
      description: Self.description(of: message, kind: kind), width: message["width"]?.asPositive,
      height: message["height"]?.asPositive)
  }

  private static func description(of file: JSONValue, kind: Kind) -> String? {
    guard kind != .image else { return (file["emoji"] ?? file["sticker_emoji"])?.filledString }
    let track = kind == .audio ? ["performer", "title"].compactMap { file[$0]?.filledString } : []
    return track.isEmpty ? file["file_name"]?.filledString : track.joined(separator: " – ")
  }
}

extension JSONValue {
  /// The first key of a message that is not about who sent it, where or when. It names a service message.
  var unknownTelegramContent: String? {
    let envelope: Set<String> = ["chat", "from", "sender_chat", "reply_to_message", "forward_origin", "via_bot"]
    return self["action"]?.string
      ?? members?.first {
        ($0.value.isObject || $0.value.isArray) && !envelope.contains($0.key) && !$0.key.hasPrefix("text")
      }?.key
  }

  /// Of a list of a photo's sizes.
  fileprivate var largestSize: JSONValue? {
    array?.filter(\.isObject).max { ($0["width"]?.number ?? 0) < ($1["width"]?.number ?? 0) }
  }

  /// For a file that it has left out, the export has a sentence in brackets.
  fileprivate var exportedPath: String? { asFileURL.flatMap { $0.hasSuffix(")") && $0.contains("(File") ? nil : $0 } }
}
