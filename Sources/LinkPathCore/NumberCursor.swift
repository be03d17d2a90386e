/// Writes numbers into memory that has been set aside for them, with no check of its own.
@usableFromInline
package struct NumberCursor {
  /// More than the longest spelling of a `Double`, a byte beside it, and what a wide store writes past them.
  @inlinable static var room: Int { 48 }
  /// Whole numbers below this are spelled without help.
  @inlinable static var limit: Int { 10_000 }

  @usableFromInline package var position: UnsafeMutablePointer<UInt8>

  @inlinable init(_ position: UnsafeMutablePointer<UInt8>) { self.position = position }

  @inlinable @inline(__always)
  package mutating func write(ascii: Unicode.Scalar) {
    position.pointee = UInt8(truncatingIfNeeded: ascii.value)
    position += 1
  }

  /// With at most four decimals, no trailing zeros and no negative zero.
  @inlinable @inline(__always)
  package mutating func write(_ value: Double) {
    guard value >= 0, value < 9_999.9 else { return writeUnusual(value) }
    let scaled = UInt(truncatingIfNeeded: Int32(value * 10_000 + 0.5))
    write(digitsOf: scaled / 10_000)
    write(fraction: scaled % 10_000)
  }

  /// Writes again some of what it has written.
  @inlinable @inline(__always)
  package mutating func rewrite(_ earlier: UnsafeBufferPointer<UInt8>) {
    assert(earlier.count <= 32)
    let source = UnsafeRawPointer(earlier.baseAddress.unsafelyUnwrapped)
    UnsafeMutableRawPointer(position).storeBytes(
      of: source.loadUnaligned(as: SIMD32<UInt8>.self), as: SIMD32<UInt8>.self)
    position += earlier.count
  }

  @usableFromInline @inline(never)
  mutating func writeUnusual(_ value: Double) {
    guard abs(value) < 1e14 else { return write(text: value.description) }
    // `UInt` has only 32 bits in WebAssembly.
    let scaled = UInt64(abs(value) * 10_000 + 0.5)
    let whole = scaled / 10_000
    if value < 0, scaled != 0 { write(ascii: "-") }
    if whole < Self.limit { write(digitsOf: UInt(whole)) } else { write(text: String(whole)) }
    write(fraction: UInt(scaled % 10_000))
  }

  private mutating func write(text: String) { for byte in text.utf8 { write(ascii: Unicode.Scalar(byte)) } }

  @inlinable @inline(__always)
  mutating func write(digitsOf value: UInt) {
    let digits = Self.fourDigits(value)
    let zeros = (digits | 1 << 24).trailingZeroBitCount / 8
    put(digits &>> (8 &* zeros), length: 4 &- zeros)
  }

  /// - Parameter fraction: In ten-thousandths.
  @inlinable @inline(__always)
  mutating func write(fraction: UInt) {
    guard fraction != 0 else { return }
    let digits = Self.fourDigits(fraction)
    write(ascii: ".")
    put(digits, length: 4 &- digits.leadingZeroBitCount / 8)
  }

  /// The digits of a number below 10,000, one in each byte, the first in the lowest. Both pairs are split at once.
  @inlinable @inline(__always)
  static func fourDigits(_ value: UInt) -> UInt32 {
    assert(value < 10_000)
    let number = UInt32(truncatingIfNeeded: value)
    // Within these ranges, multiplying and dropping bits divides by a hundred, and then by ten.
    let hundreds = (number &* 5243) >> 19
    let pairs = hundreds | (number &- hundreds &* 100) << 16
    let tens = (pairs &* 103) >> 10 & 0x000F_000F
    return tens | (pairs &- tens &* 10) << 8
  }

  /// All four digits are stored, whatever the length.
  @inlinable @inline(__always)
  mutating func put(_ digits: UInt32, length: Int) {
    UnsafeMutableRawPointer(position).storeBytes(of: (digits | 0x3030_3030).littleEndian, as: UInt32.self)
    position += length
  }
}
