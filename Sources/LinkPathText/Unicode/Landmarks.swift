/// Turns offsets in UTF-16 into bytes or scalars, and back. It keeps those of every so many code units, and counts the rest.
struct Landmarks: Sendable {
  private struct Mark {
    var bytes: Int32 = 0
    var scalars: Int32 = 0
  }

  private static let spacing: Int = 64

  private let isASCII: Bool
  /// For each multiple of the spacing but 0. ASCII needs none.
  private let marks: [Mark]

  init(_ units: [UInt16], byteCount: Int) {
    isASCII = byteCount == units.count
    var mark = Mark()
    marks = (0..<(isASCII ? 0 : units.count / Self.spacing)).map { index in
      let stretch = index * Self.spacing..<(index + 1) * Self.spacing
      mark.bytes += Self.length(of: stretch, in: units, countingBytes: true)
      mark.scalars += Self.length(of: stretch, in: units, countingBytes: false)
      return mark
    }
  }

  func offset(ofUnit unit: Int, of units: borrowing [UInt16], countingBytes: Bool) -> Int {
    guard !isASCII else { return unit }
    let passed = unit / Self.spacing
    return offset(afterMarks: passed, countingBytes: countingBytes)
      + Int(Self.length(of: passed * Self.spacing..<unit, in: units, countingBytes: countingBytes))
  }

  /// The first code unit that lies at an offset or after it. It may be the second of a surrogate pair.
  func unit(atOrAfter wanted: Int, of units: borrowing [UInt16], countingBytes: Bool) -> Int {
    guard !isASCII else { return wanted }
    let passed = marks.firstIndex(in: marks.indices) { (countingBytes ? $0.bytes : $0.scalars) >= wanted }
    var unit = passed * Self.spacing
    var reached = offset(afterMarks: passed, countingBytes: countingBytes)
    while reached < wanted, unit < units.count {
      reached &+= Int(Self.length(of: units[unit], countingBytes: countingBytes))
      unit &+= 1
    }
    return unit
  }

  private func offset(afterMarks count: Int, countingBytes: Bool) -> Int {
    count == 0 ? 0 : Int(countingBytes ? marks[count - 1].bytes : marks[count - 1].scalars)
  }

  /// With no branch in the loop, so that it is compiled to vector instructions.
  @inline(__always)
  private static func length(of stretch: Range<Int>, in units: borrowing [UInt16], countingBytes: Bool) -> Int32 {
    assert(stretch.count <= spacing, "the sum is kept in 16 bits")
    return units.withUnsafeBufferPointer { all in
      let units = UnsafeBufferPointer(rebasing: all[stretch])
      var total: UInt16 = 0
      if countingBytes {
        for index in units.indices { total &+= length(of: units[index], countingBytes: true) }
      } else {
        for index in units.indices { total &+= length(of: units[index], countingBytes: false) }
      }
      return Int32(total)
    }
  }

  /// Each half of a surrogate pair counts two bytes, and the second half counts the scalar.
  @inline(__always)
  private static func length(of unit: UInt16, countingBytes: Bool) -> UInt16 {
    guard countingBytes else { return unit & 0xFC00 == 0xD800 ? 0 : 1 }
    return 1 &+ (unit >= 0x80 ? 1 : 0) &+ (unit >= 0x800 ? 1 : 0) &- (unit & 0xF800 == 0xD800 ? 1 : 0)
  }
}
