/// Tells how text was saved.
package enum Encodings {
  package static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]

  /// UTF-16 or UTF-32, known by a byte-order mark or by the zeros in ASCII letters.
  package static func wide(startingWith bytes: [UInt8]) -> String? {
    if bytes.starts(with: [0xFF, 0xFE, 0, 0]) { return "utf-32le" }
    if bytes.starts(with: [0, 0, 0xFE, 0xFF]) { return "utf-32be" }
    if bytes.starts(with: [0xFF, 0xFE]) { return "utf-16le" }
    if bytes.starts(with: [0xFE, 0xFF]) { return "utf-16be" }
    let sample = bytes.prefix(512)
    let even = sample.indices.count { $0 % 2 == 0 && sample[$0] == 0 }
    let odd = sample.indices.count { $0 % 2 == 1 && sample[$0] == 0 }
    guard max(even, odd) >= 2, max(even, odd) * 4 > sample.count, min(even, odd) * 4 < max(even, odd) else {
      return nil
    }
    return odd > even ? "utf-16le" : "utf-16be"
  }

  package static func decodeUTF8(_ bytes: UnsafeBufferPointer<UInt8>) throws(LinkPathError) -> String {
    if let text = String(exactUTF8: bytes) { return text }
    let repaired = String(decoding: bytes, as: UTF8.self).utf8
    let good = zip(bytes, repaired).prefix { $0 == $1 }.count
    let line = bytes.contains(0x0A) ? " on line \(bytes[..<good].count { $0 == 0x0A } + 1)" : ""
    let name = likely(for: Array(bytes[good...].prefix(4096)))
    throw LinkPathError(
      .invalidEncoding, "byte \(good + 1)\(line) is not UTF-8; the text looks like \(name)")
  }

  private static func likely(for sample: [UInt8]) -> String {
    if sample.count(where: { $0 == 0 }) * 10 > sample.count { return "utf-16le" }
    let high = sample.filter { $0 >= 0x80 }
    let paired = zip(sample, sample.dropFirst()).count { $0 >= 0x80 && $1 >= 0x80 }
    func share(of scalars: ClosedRange<UInt32>, in name: String) -> Double {
      let text = sample.withUnsafeBufferPointer { try? Transcoder(encoding: name).decode($0, isLast: false) } ?? ""
      return Double(text.unicodeScalars.count { scalars.contains($0.value) }) * 2 / Double(max(high.count, 1))
    }
    // Accented letters stand alone among ASCII ones. Other scripts come in runs.
    if share(of: 0x3041...0x30FF, in: "shift_jis") > 0.3 { return "shift_jis" }
    if paired * 3 < high.count { return "windows-1252" }
    if share(of: 0x3041...0x30FF, in: "euc-jp") > 0.3 { return "euc-jp" }
    if high.count(where: { $0 >= 0xE0 }) * 10 > high.count * 7 { return "windows-1251" }
    return share(of: 0xAC00...0xD7A3, in: "euc-kr") > 0.9 ? "euc-kr" : "gbk"
  }
}
