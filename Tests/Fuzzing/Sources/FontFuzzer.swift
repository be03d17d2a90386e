import Glibc
import LinkPath

/// Damages the tables that LinkPath reads itself, in one of the fonts that `FUZZ_FONTS` lists, and then uses the font.
enum FontFuzzer {
  private static let tags: [String] = ["GSUB", "GPOS", "GDEF", "kern", "COLR", "CPAL"]
  private static let sample: String = "AVfi (To) ab ba بيت لا שָׁל น้ำ ที่"
  private static let fonts: [[UInt8]] = String(cString: getenv("FUZZ_FONTS")).split(separator: ":").compactMap { path in
    try? FontFace.faces(atPath: String(path)).first?.withUnsafeBytes(Array.init)
  }

  /// After the first, each four bytes are a table, a place in it, and what to put there.
  static func run(_ bytes: [UInt8]) throws {
    var font = fonts[Int(bytes.first ?? 0) % fonts.count]
    let tables = tables(in: font)
    for start in stride(from: 1, to: bytes.count - 3, by: 4) where !tables.isEmpty {
      let table = tables[Int(bytes[start]) % tables.count]
      font[table.lowerBound + (Int(bytes[start + 1]) << 8 | Int(bytes[start + 2])) % table.count] = bytes[start + 3]
    }
    let faces = try FontFace.faces(in: font)
    let layout = try LayoutEngine(fonts: FontCollection(faces: faces)).layout(
      AttributedText(sample), in: Container(width: 60))
    _ = layout.lines.flatMap(\.runs)
    for glyph in UInt32(0)..<12 { _ = faces[0].colorBitmap(of: glyph) }
  }

  private static func tables(in font: [UInt8]) -> [Range<Int>] {
    func number(at offset: Int, bytes count: Int) -> Int {
      font[offset..<offset + count].reduce(0) { $0 << 8 | Int($1) }
    }
    let records = (0..<number(at: 4, bytes: 2)).map { 12 + 16 * $0 }
    return records.filter { tags.contains(String(decoding: font[$0..<$0 + 4], as: UTF8.self)) }.map { record in
      let offset = number(at: record + 8, bytes: 4)
      return offset..<offset + number(at: record + 12, bytes: 4)
    }
  }
}
