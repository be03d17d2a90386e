internal import CImageFormats

extension Raster {
  init(jpeg file: [UInt8], maxPixels: Int) throws(LinkPathError) {
    let decoder = tjInitDecompress()
    defer { tjDestroy(decoder) }
    var failure: LinkPathError { Self.damaged("JPEG", String(cString: tjGetErrorStr2(decoder))) }
    var width: Int32 = 0
    var height: Int32 = 0
    var subsampling: Int32 = 0
    var colorSpace: Int32 = 0
    guard tjDecompressHeader3(decoder, file, UInt(file.count), &width, &height, &subsampling, &colorSpace) == 0 else {
      throw failure
    }
    guard colorSpace != TJCS_CMYK.rawValue, colorSpace != TJCS_YCCK.rawValue else {
      throw LinkPathError(.invalidImage, "the JPEG is in CMYK; convert it to RGB")
    }
    try self.init(width: Int(width), height: Int(height), maxPixels: maxPixels)
    // A small file can have endless progressive scans.
    guard
      tjDecompress2(decoder, file, UInt(file.count), &bytes, width, 0, height, TJPF_BGRA.rawValue, TJFLAG_LIMITSCANS)
        == 0
    else { throw failure }
    if let orientation = EXIFOrientation(inJPEG: file) { self = try turned(by: orientation) }
  }

  private func turned(by orientation: EXIFOrientation) throws(LinkPathError) -> Raster {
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
    return turned
  }
}

/// How a camera's picture must be moved to stand upright: first across its diagonal, and then flipped.
struct EXIFOrientation {
  private static let tag: Int = 0x0112
  private static let entrySize: Int = 12

  private let value: Int

  var isTransposed: Bool { value >= 5 }
  var flipsColumns: Bool { [2, 3, 6, 7].contains(value) }
  var flipsRows: Bool { [3, 4, 7, 8].contains(value) }

  /// Gives `nil` if it stands upright, or does not say.
  init?(inJPEG file: [UInt8]) {
    guard let tiff = Self.exifData(in: file) else { return nil }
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

  private static func exifData(in file: [UInt8]) -> ArraySlice<UInt8>? {
    let exifMarker: UInt8 = 0xE1
    let signature = "Exif\0\0".utf8
    var start = 2
    while start + 4 <= file.count, file[start] == 0xFF {
      let length = Int(file[start + 2]) << 8 | Int(file[start + 3])
      let content = file[(start + 4)...].prefix(max(length - 2, 0))
      if file[start + 1] == exifMarker, content.starts(with: signature) { return content.dropFirst(signature.count) }
      start += 2 + length
    }
    return nil
  }
}
