/// A growing run of bytes that output is written into, without `Array`'s uniqueness check on every byte.
///
/// It owns `capacity` bytes at `base`, of which the first `count` are written. Each write reserves its room first, so
/// no sum of counts can overflow.
@usableFromInline
package struct ByteBuffer: ~Copyable {
  @usableFromInline var base: UnsafeMutablePointer<UInt8>
  @usableFromInline var capacity: Int
  @usableFromInline package var count: Int = 0

  /// Four digits, a point and four more.
  private static let roomForNumber: Int = 9

  package init(capacity: Int = 256) {
    self.capacity = capacity
    base = .allocate(capacity: capacity)
  }

  deinit { base.deallocate() }

  /// Valid until the next write.
  package var bytes: UnsafeBufferPointer<UInt8> { UnsafeBufferPointer(start: base, count: count) }
  package var string: String { String(decoding: bytes, as: UTF8.self) }

  @inlinable @inline(__always)
  package mutating func reserve(_ more: Int) {
    if count &+ more > capacity { grow(toHold: count + more) }
  }

  @usableFromInline
  mutating func grow(toHold needed: Int) {
    capacity = max(needed, capacity * 2)
    let larger = UnsafeMutablePointer<UInt8>.allocate(capacity: capacity)
    larger.update(from: base, count: count)
    base.deallocate()
    base = larger
  }

  @inlinable @inline(__always)
  package mutating func append(byte: UInt8) {
    reserve(1)
    base[count] = byte
    count &+= 1
  }

  @inlinable @inline(__always)
  package mutating func append(ascii: Unicode.Scalar) { append(byte: UInt8(truncatingIfNeeded: ascii.value)) }

  @inlinable @inline(__always)
  package mutating func append(bytes: UnsafeBufferPointer<UInt8>) {
    guard let source = bytes.baseAddress else { return }
    reserve(bytes.count)
    (base + count).initialize(from: source, count: bytes.count)
    count &+= bytes.count
  }

  @inlinable @inline(__always)
  package mutating func append(literal: StaticString) {
    append(bytes: UnsafeBufferPointer(start: literal.utf8Start, count: literal.utf8CodeUnitCount))
  }

  package mutating func append(_ string: String) {
    var string = string
    string.withUTF8 { append(bytes: $0) }
  }

  package mutating func append(integer: Int) {
    if integer < 0 { append(ascii: "-") }
    appendDigits(integer.magnitude)
  }

  /// Writes `value` with at most four decimals, no trailing zeros and no negative zero.
  package mutating func append(decimal value: Double) {
    guard abs(value) < 1e14 else { return append(value.description) }
    let scaled = UInt(truncatingIfNeeded: Int(abs(value) * 10_000 + 0.5))
    if value < 0, scaled != 0 { append(ascii: "-") }
    appendDigits(scaled / 10_000)
    let fraction = Self.fourDigits(scaled % 10_000)
    (base + count).pointee = UInt8(ascii: ".")
    count &+= fraction == 0 ? 0 : 1
    put(fraction, length: 4 &- fraction.leadingZeroBitCount / 8)
  }

  /// Leaves room for a fraction after them.
  @inline(__always)
  private mutating func appendDigits(_ value: UInt) {
    guard value < 10_000 else { return appendManyDigits(value) }
    reserve(Self.roomForNumber)
    let digits = Self.fourDigits(value)
    let zeros = (digits | 1 << 24).trailingZeroBitCount / 8
    put(digits &>> (8 &* zeros), length: 4 &- zeros)
  }

  @inline(never)
  private mutating func appendManyDigits(_ value: UInt) {
    append(String(value))
    reserve(Self.roomForNumber)
  }

  /// The digits of a number below 10,000, one in each byte, the first in the lowest. Both pairs are split at once.
  @inline(__always)
  private static func fourDigits(_ value: UInt) -> UInt32 {
    assert(value < 10_000)
    let pairs = UInt32(truncatingIfNeeded: value / 100 | (value % 100) << 16)
    // Below 100, multiplying by 103 and dropping ten bits divides by ten.
    let tens = (pairs &* 103) >> 10 & 0x000F_000F
    return tens | (pairs &- tens &* 10) << 8
  }

  @inline(__always)
  private mutating func put(_ digits: UInt32, length: Int) {
    assert(count + MemoryLayout<UInt32>.size <= capacity, "all four digits are stored, whatever the length")
    UnsafeMutableRawPointer(base + count).storeBytes(of: (digits | 0x3030_3030).littleEndian, as: UInt32.self)
    count &+= length
  }
}

extension Double {
  /// The number as results print it.
  package var decimalText: String {
    var buffer = ByteBuffer(capacity: 32)
    buffer.append(decimal: self)
    return buffer.string
  }
}
