extension String {
  /// Gives `nil` for what is not UTF-8. Decoding and comparing is several times as fast as `String(validating:as:)`.
  package init?(exactUTF8 bytes: UnsafeBufferPointer<UInt8>) {
    self.init(decoding: bytes, as: UTF8.self)
    let isUnrepaired = withUTF8 { decoded in
      guard decoded.count == bytes.count else { return false }
      // With no early exit, this is compiled to vector instructions.
      var difference: UInt8 = 0
      for index in bytes.indices { difference |= decoded[index] ^ bytes[index] }
      return difference == 0
    }
    guard isUnrepaired else { return nil }
  }
}
