/// Who wrote a post, and when: what a card shows above the text.
public struct Byline: Hashable, Sendable {
  /// The name that the author goes by.
  public var name: String?
  /// The account, as it is shown: `@name@example.com`.
  public var handle: String?
  /// The address of the author's picture. LinkPath never fetches it.
  public var avatarURL: String?
  /// The date as it is shown. A service's post gives its day, as in `2031-04-09`.
  public var date: String?
  /// The addresses of the custom emoji in the name, by shortcode.
  public var emojiURLs: [String: String]

  /// Creates a byline. What is `nil` is not shown.
  public init(
    name: String? = nil, handle: String? = nil, avatarURL: String? = nil, date: String? = nil,
    emojiURLs: [String: String] = [:]
  ) {
    self.name = name
    self.handle = handle
    self.avatarURL = avatarURL
    self.date = date
    self.emojiURLs = emojiURLs
  }

  package var hasAuthor: Bool { name != nil || handle != nil || avatarURL != nil }

  package var imageNames: [String] { [avatarURL].compactMap(\.self) + emojiURLs.used(in: name ?? "").map(\.url) }
}

extension [String: String] {
  /// Where a text has the `:shortcode:` of one of these emoji, in UTF-8 offsets.
  package func used(in text: String) -> [(range: Range<Int>, url: String)] {
    let bytes = isEmpty ? [] : Array(text.utf8)
    let colons = bytes.indices.filter { bytes[$0] == UInt8(ascii: ":") }
    var found: [(range: Range<Int>, url: String)] = []
    for (opener, closer) in zip(colons, colons.dropFirst()) where opener >= found.last?.range.upperBound ?? 0 {
      guard let url = self[String(decoding: bytes[opener + 1..<closer], as: UTF8.self)] else { continue }
      found.append((opener..<closer + 1, url))
    }
    return found
  }
}
