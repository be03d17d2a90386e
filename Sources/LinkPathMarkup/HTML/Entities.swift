/// HTML5's character references.
enum Entities {
  private static let named: [Substring: [UInt32]] = Dictionary(
    uniqueKeysWithValues: table.split(whereSeparator: \.isWhitespace).map { entry in
      let parts = entry.split(separator: "=")
      return (parts[0], parts[1].split(separator: ",").compactMap { UInt32($0, radix: 16) })
    })

  /// What browsers read the references 128 to 159 as: those bytes in Windows-1252.
  private static let replacedControls: [Unicode.Scalar] = Array(
    "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)

  /// The scalars of the reference that `text` starts with, just after its `&`, and where the reference ends.
  static func reference(in text: ArraySlice<UInt8>, isInAttribute: Bool) -> (scalars: [UInt32], end: Int)? {
    if text.first == UInt8(ascii: "#") { return numbered(text.dropFirst()) }
    let letters = text.prefix(32).prefix { $0.isASCIILetter || $0.isASCIIDigit }
    let next = text[letters.endIndex...].first
    let name = String(decoding: letters, as: UTF8.self)
    if next == UInt8(ascii: ";") {
      // The commonest are spared building the table.
      let common: UInt32? = name == "amp" ? 38 : name == "lt" ? 60 : name == "gt" ? 62 : name == "quot" ? 34 : nil
      if let scalars = common.map({ [$0] }) ?? named[name[...] + ";"] { return (scalars, letters.endIndex + 1) }
    }
    // A few old names need no semicolon, but in a URL such as `?a=1&copy=2` they are left alone.
    if isInAttribute { return next == UInt8(ascii: "=") ? nil : named[name[...]].map { ($0, letters.endIndex) } }
    for length in stride(from: min(letters.count, 6), through: 2, by: -1) {
      if let scalars = named[name.prefix(length)] { return (scalars, letters.startIndex + length) }
    }
    return nil
  }

  private static func numbered(_ text: ArraySlice<UInt8>) -> (scalars: [UInt32], end: Int)? {
    let isHex = text.first.map { $0 | 0x20 } == UInt8(ascii: "x")
    let digits = text.dropFirst(isHex ? 1 : 0).prefix { $0.isASCIIDigit || isHex && (0x61...0x66).contains($0 | 0x20) }
    guard !digits.isEmpty else { return nil }
    var value = UInt32(String(decoding: digits, as: UTF8.self), radix: isHex ? 16 : 10) ?? 0
    if value == 0 || Unicode.Scalar(value) == nil { value = 0xFFFD }
    if (0x80..<0xA0).contains(value) { value = replacedControls[Int(value) - 0x80].value }
    return ([value], digits.endIndex + (text[digits.endIndex...].first == UInt8(ascii: ";") ? 1 : 0))
  }
}
