import LinkPathJSON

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
      return (1..<253_402_300_800).contains(seconds) ? Self.day(afterEpoch: seconds / 86_400) : nil
    }
    guard let day = string?.utf8.prefix(10),
      day.map({ $0.isASCIIDigit ? UInt8(ascii: "0") : $0 }).elementsEqual("0000-00-00".utf8)
    else { return nil }
    return String(day)
  }

  private static func day(afterEpoch days: Int) -> String {
    func leapDays(in year: Int) -> Int { year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 1 : 0 }
    var left = days
    var year = 1970
    while left >= 365 + leapDays(in: year) {
      left -= 365 + leapDays(in: year)
      year += 1
    }
    var month = 1
    for length in [31, 28 + leapDays(in: year), 31, 30, 31, 30, 31, 31, 30, 31, 30] {
      guard left >= length else { break }
      left -= length
      month += 1
    }
    return "\(year)-\(month < 10 ? "0" : "")\(month)-\(left < 9 ? "0" : "")\(left + 1)"
  }
}
