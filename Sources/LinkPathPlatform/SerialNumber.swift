/// Numbers for what is equal only to itself. Unlike an address, one is never used again.
package enum SerialNumber {
  private static let last: Locked<UInt64> = Locked(0)

  package static func next() -> UInt64 {
    last.withLock { last in
      last += 1
      return last
    }
  }
}
