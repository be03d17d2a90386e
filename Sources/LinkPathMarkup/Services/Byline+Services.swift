import LinkPathJSON
import LinkPathPlatform

extension Byline {
  init(ofStatus status: JSONValue) {
    let account = status["account"]
    self.init(
      name: account?["display_name"]?.filledString ?? account?["username"]?.filledString,
      handle: (account?["acct"] ?? account?["username"])?.asHandle,
      avatarURL: (account?["avatar"] ?? account?["avatar_static"])?.filledString, date: status["created_at"]?.asDay)
    for emoji in account?["emojis"]?.array ?? [] {
      if let code = emoji["shortcode"]?.string { emojiURLs[code] = (emoji["url"] ?? emoji["static_url"])?.string }
    }
  }

  init(ofBlueskyRecord record: JSONValue, by author: JSONValue?) {
    self.init(
      name: author?["displayName"]?.filledString, handle: author?["handle"]?.asHandle,
      avatarURL: author?["avatar"]?.filledString, date: (record["createdAt"] ?? record["sentAt"])?.asDay)
  }

  /// A channel's post has no sender but its chat. In an export, the sender is just a name.
  init(ofTelegramMessage message: JSONValue) {
    let sender = message["sender_chat"] ?? message["from"] ?? message["chat"]
    let names = ["first_name", "last_name"].compactMap { sender?[$0]?.filledString }
    self.init(
      name: sender?.filledString ?? sender?["title"]?.filledString
        ?? (names.isEmpty ? nil : names.joined(separator: " ")),
      handle: sender?["username"]?.asHandle, avatarURL: sender?["photo_url"]?.filledString, date: message["date"]?.asDay
    )
  }
}

extension JSONValue {
  fileprivate var filledString: String? { string.flatMap { $0.allSatisfy(\.isWhitespace) ? nil : $0 } }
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
    return [parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday].map { ($0 < 10 ? "0" : "") + String($0) }
      .joined(separator: "-")
  }
}
