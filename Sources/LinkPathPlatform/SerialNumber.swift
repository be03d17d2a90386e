import Synchronization

/// Numbers that tell objects apart. Unlike an address, one is never used again.
package enum SerialNumber {
  private static let last: Atomic<UInt64> = Atomic(0)

  package static func next() -> UInt64 { last.add(1, ordering: .relaxed).newValue }
}
