/// Working memory for trivial values, kept from one use to the next, without `Array`'s checks on every access.
///
/// The first `count` elements of its memory are in use, and `count` never passes the capacity.
struct Scratch<Element: BitwiseCopyable>: ~Copyable {
  private var memory: UnsafeMutableBufferPointer<Element> = .allocate(capacity: 256)
  private(set) var count: Int = 0

  deinit { memory.deallocate() }

  /// Valid until the next change.
  var elements: UnsafeBufferPointer<Element> { UnsafeBufferPointer(start: memory.baseAddress, count: count) }

  /// Keeps the first `count` elements.
  @inline(__always)
  mutating func truncate(to count: Int = 0) {
    assert((0...self.count).contains(count))
    self.count = count
  }

  /// Starts again with `count` elements of unspecified contents, valid until the next change.
  mutating func take(_ count: Int) -> UnsafeMutableBufferPointer<Element> {
    self.count = 0
    reserve(count)
    self.count = count
    return UnsafeMutableBufferPointer(start: memory.baseAddress, count: count)
  }

  @inline(__always)
  mutating func append(_ element: Element) {
    reserve(1)
    memory[count] = element
    count &+= 1
  }

  @inline(__always)
  mutating func append(contentsOf more: UnsafeBufferPointer<Element>) {
    guard let source = more.baseAddress else { return }
    reserve(more.count)
    (memory.baseAddress.unsafelyUnwrapped + count).initialize(from: source, count: more.count)
    count &+= more.count
  }

  @inline(__always)
  private mutating func reserve(_ more: Int) { if count &+ more > memory.count { grow(toHold: count + more) } }

  @inline(never)
  private mutating func grow(toHold needed: Int) {
    let larger = UnsafeMutableBufferPointer<Element>.allocate(capacity: needed + needed / 2)
    _ = larger.initialize(fromContentsOf: elements)
    memory.deallocate()
    memory = larger
  }
}

extension UnsafeBufferPointer {
  /// A part that is indexed from 0.
  @inline(__always)
  subscript(rebasing range: Range<Int>) -> UnsafeBufferPointer<Element> { UnsafeBufferPointer(rebasing: self[range]) }
}
