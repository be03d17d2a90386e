internal import CUnicode

/// Turns a stream of bytes in a named encoding into UTF-8, piece by piece.
package final class Transcoder {
  private let name: String
  private let handle: OpaquePointer

  package init(encoding name: String) throws(LinkPathError) {
    let isPlainName = name.utf8.allSatisfy { $0 > 0x2C && $0 < 0x7F && $0 != UInt8(ascii: "/") }
    guard !name.isEmpty, isPlainName, let handle = icu_converter_open(name) else {
      throw LinkPathError(
        .invalidOption, "\(name.quoted) is not a known encoding; try utf-8, utf-16, windows-1252, shift_jis or gbk")
    }
    self.name = name
    self.handle = handle
  }

  deinit { icu_converter_close(handle) }

  package func decode(_ bytes: UnsafeBufferPointer<UInt8>, isLast: Bool) throws(LinkPathError) -> String {
    var units = [UInt16](repeating: 0, count: bytes.count * 2 + 16)
    let source = bytes.map(CChar.init(bitPattern:))
    let count = icu_converter_decode(handle, source, Int32(bytes.count), &units, Int32(units.count), isLast)
    guard count >= 0 else {
      throw LinkPathError(.invalidEncoding, "the bytes are not valid \(name)")
    }
    return String(decoding: units[..<Int(count)], as: UTF16.self)
  }
}
