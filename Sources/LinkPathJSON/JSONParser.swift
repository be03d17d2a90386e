import LinkPathCore

extension JSONValue {
  /// Parses one value from valid UTF-8.
  package init(parsing bytes: UnsafeBufferPointer<UInt8>) throws(LinkPathError) {
    guard bytes.count <= Limits.documentBytes else { throw Limits.documentTooLarge }
    var parser = JSONParser(bytes: bytes)
    self = try parser.document()
  }

  package init(parsing text: String) throws(LinkPathError) {
    var text = text
    self = try text.withUTF8 { bytes in Result { () throws(LinkPathError) in try JSONValue(parsing: bytes) } }.get()
  }
}

/// RFC 8259, strictly. A lone surrogate becomes U+FFFD, which keeps UTF-16 offsets after it right.
private struct JSONParser {
  let bytes: UnsafeBufferPointer<UInt8>
  var position: Int = 0

  private var next: Unicode.Scalar { Unicode.Scalar(position < bytes.count ? bytes[position] : 0) }

  mutating func document() throws(LinkPathError) -> JSONValue {
    skipSpace()
    guard position < bytes.count else {
      throw LinkPathError(.invalidJSON, "the input is empty, where JSON was expected")
    }
    let result = try value(depth: 0)
    skipSpace()
    guard position == bytes.count else { throw failure("the end") }
    return result
  }

  private mutating func value(depth: Int) throws(LinkPathError) -> JSONValue {
    skipSpace()
    switch next {
    case "\"": return .string(try string())
    case "{": return try object(depth: depth + 1)
    case "[": return try array(depth: depth + 1)
    case "-", "0"..."9": return try number()
    case "t" where skip(word: "true"): return .bool(true)
    case "f" where skip(word: "false"): return .bool(false)
    case "n" where skip(word: "null"): return .null
    default: throw failure("a value")
    }
  }

  private mutating func object(depth: Int) throws(LinkPathError) -> JSONValue {
    guard depth <= Limits.nesting else { throw Limits.nestedTooDeeply("JSON") }
    position += 1
    var members: [JSONValue.Member] = []
    if skip("}") { return .object(members) }
    members.reserveCapacity(4)
    repeat {
      skipSpace()
      guard next == "\"" else { throw failure("a key in double quotes") }
      let key = try string()
      guard skip(":") else { throw failure("\":\"") }
      members.append(JSONValue.Member(key, try value(depth: depth)))
    } while skip(",")
    guard skip("}") else { throw failure("\",\" or \"}\"") }
    return .object(members)
  }

  private mutating func array(depth: Int) throws(LinkPathError) -> JSONValue {
    guard depth <= Limits.nesting else { throw Limits.nestedTooDeeply("JSON") }
    position += 1
    var values: [JSONValue] = []
    if skip("]") { return .array(values) }
    values.reserveCapacity(4)
    repeat { values.append(try value(depth: depth)) } while skip(",")
    guard skip("]") else { throw failure("\",\" or \"]\"") }
    return .array(values)
  }

  private mutating func number() throws(LinkPathError) -> JSONValue {
    let start = position
    if next == "-" { position += 1 }
    if next == "0" { position += 1 } else { try digits() }
    let integerEnd = position
    if next == "." {
      position += 1
      try digits()
    }
    if next == "e" || next == "E" {
      position += 1
      if next == "+" || next == "-" { position += 1 }
      try digits()
    }
    let spelling = shortASCII(UnsafeBufferPointer(rebasing: bytes[start..<position])) ?? text(start..<position)
    if position == integerEnd, position - start < 15, bytes[start] != UInt8(ascii: "-") {
      return .number(Double(bytes[start..<position].reduce(0) { $0 * 10 + Int($1 - 48) }), spelling: spelling)
    }
    return .number(Double(spelling) ?? .infinity, spelling: spelling)
  }

  private mutating func digits() throws(LinkPathError) {
    let start = position
    while next >= "0", next <= "9" { position += 1 }
    if position == start { throw failure("a digit") }
  }

  private mutating func string() throws(LinkPathError) -> String {
    position += 1
    var start = position
    skipPlainText()
    if next == "\"" {
      position += 1
      return try validated(UnsafeBufferPointer(rebasing: bytes[start..<position - 1]))
    }
    var decoded = ByteBuffer(capacity: position - start + 64)
    while true {
      decoded.append(bytes: UnsafeBufferPointer(rebasing: bytes[start..<position]))
      guard next == "\"" || next == "\\" else { throw failure("a closing quote (write a line end as \\n)") }
      position += 1
      if bytes[position - 1] == UInt8(ascii: "\"") { return try validated(decoded.bytes) }
      for byte in UTF8.encode(try escape()) ?? UTF8.encodedReplacementCharacter { decoded.append(byte: byte) }
      start = position
      skipPlainText()
    }
  }

  private mutating func skipPlainText() { position = bytes.firstControl(from: position, or: 0x22, 0x5C, 0x5C, 0x5C) }

  private func validated(_ utf8: UnsafeBufferPointer<UInt8>) throws(LinkPathError) -> String {
    guard let string = shortASCII(utf8) ?? String(exactUTF8: utf8) else {
      throw LinkPathError(.invalidEncoding, "a JSON string is not UTF-8")
    }
    return string
  }

  /// Keys and numbers fit in a string with no memory of its own, and this makes one sooner than decoding does.
  @inline(__always)
  private func shortASCII(_ utf8: UnsafeBufferPointer<UInt8>) -> String? {
    guard utf8.count <= 15, utf8.allSatisfy({ $0 < 0x80 }) else { return nil }
    return String(unsafeUninitializedCapacity: 15) { bytes in
      for index in utf8.indices { bytes[index] = utf8[index] }
      return utf8.count
    }
  }

  private mutating func escape() throws(LinkPathError) -> Unicode.Scalar {
    let letter = next
    position += 1
    switch letter {
    case "\"", "\\", "/": return letter
    case "n": return "\n"
    case "t": return "\t"
    case "r": return "\r"
    case "b": return "\u{8}"
    case "f": return "\u{C}"
    case "u":
      var code = try hexQuad()
      let afterFirst = position
      if (0xD800..<0xDC00).contains(code), skip(word: "\\u") {
        let low = try hexQuad()
        if (0xDC00..<0xE000).contains(low) {
          code = 0x10000 + (code - 0xD800) << 10 + (low - 0xDC00)
        } else {
          position = afterFirst
        }
      }
      return Unicode.Scalar(code) ?? "\u{FFFD}"
    default:
      position -= 1
      throw failure("an escape such as \\n, \\\\ or \\u00e9")
    }
  }

  private mutating func hexQuad() throws(LinkPathError) -> UInt32 {
    var code: UInt32 = 0
    for _ in 0..<4 {
      switch next {
      case "0"..."9": code = code << 4 | (next.value - 48)
      case "a"..."f", "A"..."F": code = code << 4 | (next.value & 7 + 9)
      default: throw failure("four hexadecimal digits")
      }
      position += 1
    }
    return code
  }

  private func text(_ range: Range<Int>) -> String {
    String(decoding: UnsafeBufferPointer(rebasing: bytes[range]), as: UTF8.self)
  }

  private mutating func skipSpace() {
    while next == " " || next == "\n" || next == "\r" || next == "\t" { position += 1 }
  }

  private mutating func skip(_ mark: Unicode.Scalar) -> Bool {
    skipSpace()
    guard next == mark else { return false }
    position += 1
    return true
  }

  private mutating func skip(word: String) -> Bool {
    guard bytes[position...].starts(with: word.utf8) else { return false }
    position += word.utf8.count
    return true
  }

  private func failure(_ expected: String) -> LinkPathError {
    let before = bytes[..<position]
    let lineStart = before.lastIndex(of: 0x0A).map { $0 + 1 } ?? 0
    let column = "column \(bytes[lineStart..<position].count { $0 & 0xC0 != 0x80 } + 1)"
    let place = bytes.contains(0x0A) ? "line \(before.count { $0 == 0x0A } + 1), \(column)" : column
    let found = text(position..<min(position + 4, bytes.count)).unicodeScalars.first.map { String($0).quoted }
    return LinkPathError(.invalidJSON, "invalid JSON at \(place): expected \(expected), found \(found ?? "the end")")
  }
}
