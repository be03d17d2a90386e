import LinkPathDocuments
import LinkPathJSON

extension RunOptions.InputFormat {
  /// The format that the command line settles, or `auto` if it takes a look at the input.
  init(for invocation: Invocation) {
    let options = invocation.options
    self = options.format
    guard self == .auto else { return }
    switch invocation.file?.fileExtension ?? "" {
    case _ where options.isStream || !invocation.command.readsText, "json", "jsonl", "ndjson": self = .json
    case "md", "markdown", "mdown", "mkd": self = .markdown
    case "html", "htm", "xhtml": self = .html
    case "txt", "text": self = .text
    default: self = options.text == nil ? .auto : .text
    }
  }

  /// The bytes as JSON. Text and markup become a document with that one key.
  ///
  /// - Parameter isExact: Keeps line ends as they are. In a file they are only how it was saved.
  func json(from raw: UnsafeBufferPointer<UInt8>, isExact: Bool) throws(LinkPathError) -> JSONValue {
    let bytes = raw.starts(with: Encodings.byteOrderMark) ? UnsafeBufferPointer(rebasing: raw[3...]) : raw
    guard self == .text || self == .markdown || self == .html || self == .auto && !Self.startsAsJSON(bytes) else {
      do { return try JSONValue(parsing: bytes) } catch {
        try Encodings.checkUTF8(bytes)
        throw error
      }
    }
    try Encodings.checkUTF8(bytes)
    var text: [UInt8] = []
    for (index, byte) in bytes.enumerated() where isExact || byte != 0x0A || index == 0 || bytes[index - 1] != 0x0D {
      text.append(byte == 0x0D && !isExact ? 0x0A : byte)
    }
    let blankEnd = text[(text.lastIndex { !" \t\n".utf8.contains($0) } ?? 0)...]
    if !isExact, let lineEnd = blankEnd.firstIndex(of: 0x0A) { text.removeSubrange(lineEnd...) }
    return .object([JSONValue.Member(self == .auto ? "text" : rawValue, .string(String(decoding: text, as: UTF8.self)))]
    )
  }

  private static func startsAsJSON(_ bytes: UnsafeBufferPointer<UInt8>) -> Bool {
    let start = Array(bytes.lazy.filter { !" \t\r\n".utf8.contains($0) }.prefix(3))
    // An empty list is the last page of an API's replies.
    return start.starts(with: "{\"".utf8) || start.starts(with: "[{".utf8) || start.elementsEqual("[]".utf8)
  }
}
