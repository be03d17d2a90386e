internal import LinkPathPlatform

/// Numbers for what is equal only to itself. Unlike an address, one is never used again.
enum SerialNumber {
  private static let last: Locked<UInt64> = Locked(0)

  static func next() -> UInt64 {
    last.withLock { last in
      last += 1
      return last
    }
  }
}
