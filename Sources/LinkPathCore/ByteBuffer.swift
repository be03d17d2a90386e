/// A growing run of bytes that output is written into, without `Array`'s uniqueness check on every byte.
@usableFromInline
package struct ByteBuffer: ~Copyable {
  @usableFromInline var base: UnsafeMutablePointer<UInt8>
  @usableFromInline var capacity: Int
  @usableFromInline package var count: Int = 0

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
    let scaled = UInt(abs(value) * 10_000 + 0.5)
    if value < 0, scaled != 0 { append(ascii: "-") }
    appendDigits(scaled / 10_000)
    let fraction = UInt32(truncatingIfNeeded: scaled % 10_000)
    guard fraction != 0 else { return }
    reserve(5)
    let out = base + count
    out[0] = UInt8(ascii: ".")
    out[1] = Self.digit(fraction / 1000)
    out[2] = Self.digit(fraction / 100 % 10)
    out[3] = Self.digit(fraction / 10 % 10)
    out[4] = Self.digit(fraction % 10)
    count &+= fraction % 10 != 0 ? 5 : fraction % 100 != 0 ? 4 : fraction % 1000 != 0 ? 3 : 2
  }

  @inline(__always)
  private mutating func appendDigits(_ value: UInt) {
    reserve(20)
    var length = 1
    var rest = value
    while rest >= 10 {
      rest /= 10
      length &+= 1
    }
    rest = value
    count &+= length
    for back in 1...length {
      base[count &- back] = Self.digit(UInt32(truncatingIfNeeded: rest % 10))
      rest /= 10
    }
  }

  private static func digit(_ value: UInt32) -> UInt8 { UInt8(truncatingIfNeeded: value) &+ 48 }
}

extension Double {
  /// The number as results print it.
  package var decimalText: String {
    var buffer = ByteBuffer(capacity: 32)
    buffer.append(decimal: self)
    return buffer.string
  }
}
