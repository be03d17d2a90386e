/// Working memory for trivial values, kept from one use to the next.
struct Scratch<Element: BitwiseCopyable>: ~Copyable {
  private var memory: UnsafeMutableBufferPointer<Element> = .allocate(capacity: 256)

  deinit { memory.deallocate() }

  /// Room for `count` elements with unspecified contents, valid until the next call.
  mutating func take(_ count: Int) -> UnsafeMutableBufferPointer<Element> {
    if count > memory.count {
      memory.deallocate()
      memory = .allocate(capacity: count + count / 2)
    }
    return UnsafeMutableBufferPointer(start: memory.baseAddress, count: count)
  }
}
