/// Khmer, Myanmar and Tai Tham write one consonant under another by putting an invisible sign between them. Unicode 17 makes
/// such a stack one grapheme (rule GB9c), which older versions of ICU do not know.
enum ConsonantStacks {
  private static let khmerCoeng: UInt16 = 0x17D2
  private static let myanmarVirama: UInt16 = 0x1039
  private static let taiThamSakot: UInt16 = 0x1A60

  /// Whether the code unit at `next` is stacked under the grapheme that starts at `start`.
  @inline(__always)
  static func joins(_ next: Int, to start: Int, in units: borrowing [UInt16]) -> Bool {
    let sign = units[next - 1]
    guard next < units.count, sign == khmerCoeng || sign == myanmarVirama || sign == taiThamSakot else { return false }
    return isConsonant(units[start]) && isConsonant(units[next])
  }

  private static func isConsonant(_ unit: UInt16) -> Bool {
    switch unit {
    case 0x1780...0x17B3, 0x1A20...0x1A54: true
    case 0x1000...0x102A, 0x103F, 0x1050...0x1055, 0x105A...0x105D, 0x1061, 0x1065, 0x1066: true
    case 0x106E...0x1070, 0x1075...0x1081, 0x108E, 0xA9E0...0xA9E4, 0xA9E7...0xA9EF, 0xA9FA...0xA9FE: true
    case 0xAA60...0xAA6F, 0xAA71...0xAA73, 0xAA7A, 0xAA7E, 0xAA7F: true
    default: false
    }
  }
}
