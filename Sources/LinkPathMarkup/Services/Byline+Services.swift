import LinkPathJSON
import LinkPathPlatform

extension Byline {
  init(ofStatus status: JSONValue) {
    let account = status["account"]
    self.init(
      name: account?["display_name"]?.filledString ?? account?["username"]?.filledString,
      handle: (account?["acct"] ?? account?["username"])?.asHandle,
      avatarURL: (account?["avatar"] ?? account?["avatar_static"])?.asSafeURL, date: status["created_at"]?.asDay)
    emojiURLs = account?.emojiURLs ?? [:]
  }

  init(ofBlueskyRecord record: JSONValue, by author: JSONValue?) {
    self.init(
      name: author?["displayName"]?.filledString, handle: author?["handle"]?.asHandle,
      avatarURL: BlueskyLabels.coverAvatar(of: author) ? nil : author?["avatar"]?.asSafeURL,
      date: (record["createdAt"] ?? record["sentAt"])?.asDay)
  }

  /// A channel's post has no sender but its chat. A forward names its origin in one of three ways: today's, that of the
  /// Bot API before version 7, and the export's, which is `null` for a deleted account and has no date.
  init(ofTelegramMessage message: JSONValue) {
    if let origin = message["forward_origin"] {
      self.init(ofTelegramOrigin: origin)
    } else if let sender = message["forward_from"] ?? message["forward_from_chat"] ?? message["forward_sender_name"] {
      self.init(ofTelegramSender: sender, date: message["forward_date"])
    } else if let forward = message.members?.first(where: { $0.key == "forwarded_from" }) {
      self.init(ofTelegramSender: forward.value, date: nil)
    } else {
      self.init(ofTelegramSender: message["sender_chat"] ?? message["from"] ?? message["chat"], date: message["date"])
    }
  }

  init(ofTelegramOrigin origin: JSONValue) {
    let sender = origin["sender_user"] ?? origin["sender_user_name"] ?? origin["sender_chat"] ?? origin["chat"]
    self.init(ofTelegramSender: sender, date: origin["date"])
  }

  /// - Parameter sender: A user, a chat or just a name.
  private init(ofTelegramSender sender: JSONValue?, date: JSONValue?) {
    let names = ["first_name", "last_name"].compactMap { sender?[$0]?.filledString }
    self.init(
      name: sender?.filledString ?? sender?["title"]?.filledString
        ?? (names.isEmpty ? nil : names.joined(separator: " ")),
      handle: sender?["username"]?.asHandle, avatarURL: sender?["photo_url"]?.asSafeURL, date: date?.asDay)
  }
}

extension JSONValue {
  fileprivate var asHandle: String? { filledString.map { "@" + $0 } }

  /// The day of an ISO 8601 time as it is written, or that of a Unix time in UTC.
  package var asDay: String? {
    if let seconds = integer {
      return (1..<253_402_300_800).contains(seconds) ? Self.day(atUnixTime: seconds) : nil
    }
    guard let day = string?.utf8.prefix(10),
      day.map({ $0.isASCIIDigit ? UInt8(ascii: "0") : $0 }).elementsEqual("0000-00-00".utf8)
    else { return nil }
    return String(day)
  }

  private static func day(atUnixTime seconds: Int) -> String {
    var (time, parts) = (time_t(seconds), tm())
    gmtime_r(&time, &parts)
    var day = [UInt8](repeating: 0, count: 16)
    let length = strftime(&day, day.count, "%F", &parts)
    return String(decoding: day.prefix(length), as: UTF8.self)
  }
}
