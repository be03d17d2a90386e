internal import CHyphen
import LinkPath
import LinkPathPlatform

/// One language's patterns. Threads may share it, since hyphenating only reads them.
final class HyphenDictionary: @unchecked Sendable {
  private let handle: UnsafeMutablePointer<HyphenDict>
  /// For patterns in an encoding of single bytes, the byte of each scalar past ASCII.
  private let legacyBytes: [Unicode.Scalar: UInt8]?

  init?(path: String) {
    guard let loaded = hnj_hyphen_load(path) else { return nil }
    handle = loaded
    let encoding = withUnsafeBytes(of: loaded.pointee.cset) { String(decoding: $0.prefix { $0 > 0x20 }, as: UTF8.self) }
    legacyBytes = loaded.pointee.utf8 != 0 ? nil : Self.bytes(ofEncoding: encoding)
  }

  deinit { hnj_hyphen_free(handle) }

  /// Each as the number of scalars before it.
  func breaks(in word: String) -> [Int] {
    guard let bytes = encoded(word), !bytes.isEmpty else { return [] }
    // libhyphen asks for five bytes to spare. It marks with an odd number each character after which a break may come.
    var marks = [CChar](repeating: 0, count: bytes.count + 5)
    var respellings: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?
    var positions: UnsafeMutablePointer<Int32>?
    var cuts: UnsafeMutablePointer<Int32>?
    let status = hnj_hyphen_hyphenate2(
      handle, bytes.map(CChar.init(bitPattern:)) + [0], Int32(bytes.count), &marks, nil, &respellings, &positions, &cuts
    )
    defer {
      for index in bytes.indices { free(respellings?[index]) }
      free(respellings)
      free(positions)
      free(cuts)
    }
    guard status == 0 else { return [] }
    return (1..<word.unicodeScalars.count).filter { marks[$0 - 1] & 1 == 1 && respellings?[$0 - 1] == nil }
  }

  /// The word in lower case, a character for each of its scalars, or `nil` if the patterns cannot spell it.
  private func encoded(_ word: String) -> [UInt8]? {
    let scalars = word.unicodeScalars.map { $0.properties.lowercaseMapping.unicodeScalars.first ?? $0 }
    guard let legacyBytes else { return scalars.flatMap(\.utf8) }
    let bytes = scalars.compactMap { $0.isASCII ? UInt8($0.value) : legacyBytes[$0] }
    return bytes.count == scalars.count ? bytes : nil
  }

  private static func bytes(ofEncoding name: String) -> [Unicode.Scalar: UInt8] {
    var bytes: [Unicode.Scalar: UInt8] = [:]
    let known = name.lowercased() == "microsoft-cp1251" ? "windows-1251" : name
    for byte in UInt8(0x80)...0xFF {
      let decoded = try? Transcoder(encoding: known).decode([byte], isLast: true)
      if let scalar = decoded?.unicodeScalars.first { bytes[scalar] = byte }
    }
    return bytes
  }
}
