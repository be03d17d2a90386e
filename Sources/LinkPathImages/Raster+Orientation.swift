extension Raster {
  /// - Parameter exif: From its TIFF header on.
  mutating func turnUpright(byEXIF exif: [UInt8]) throws(LinkPathError) {
    guard let orientation = EXIFOrientation(exif) else { return }
    var turned = try Raster(
      width: orientation.isTransposed ? height : width, height: orientation.isTransposed ? width : height,
      maxPixels: .max)
    for y in 0..<height {
      for x in 0..<width {
        var column = orientation.isTransposed ? y : x
        var row = orientation.isTransposed ? x : y
        if orientation.flipsColumns { column = turned.width - 1 - column }
        if orientation.flipsRows { row = turned.height - 1 - row }
        for channel in 0..<4 {
          turned.bytes[4 * (row * turned.width + column) + channel] = bytes[4 * (y * width + x) + channel]
        }
      }
    }
    self = turned
  }
}

/// How a camera's picture must be moved to stand upright: first across its diagonal, and then flipped.
private struct EXIFOrientation {
  private static let tag: Int = 0x0112
  private static let entrySize: Int = 12

  private let value: Int

  var isTransposed: Bool { value >= 5 }
  var flipsColumns: Bool { [2, 3, 6, 7].contains(value) }
  var flipsRows: Bool { [3, 4, 7, 8].contains(value) }

  /// Gives `nil` if it stands upright, or does not say.
  init?(_ tiff: [UInt8]) {
    func number(at offset: Int, size: Int) -> Int {
      let bytes = tiff.dropFirst(offset).prefix(size)
      return (tiff.first == UInt8(ascii: "I") ? bytes.reversed() : Array(bytes)).reduce(0) { $0 << 8 | Int($1) }
    }
    let directory = number(at: 4, size: 4)
    let entries = (0..<number(at: directory, size: 2)).lazy.map { directory + 2 + Self.entrySize * $0 }
    guard let entry = entries.first(where: { number(at: $0, size: 2) == Self.tag }) else { return nil }
    value = number(at: entry + 8, size: 2)
    guard (2...8).contains(value) else { return nil }
  }
}
