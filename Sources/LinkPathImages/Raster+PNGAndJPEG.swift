internal import CImageDecoders
internal import CImageFormats

extension Raster {
  private typealias Decoder = (
    UnsafePointer<UInt8>?, Int, UnsafeMutablePointer<UInt8>?, UnsafeMutablePointer<image_facts>?
  ) -> Bool

  init(png file: [UInt8], maxPixels: Int) throws(LinkPathError) {
    try self.init(file, format: "PNG", maxPixels: maxPixels, decode: decode_png)
    premultiply()
  }

  init(jpeg file: [UInt8], maxPixels: Int) throws(LinkPathError) {
    try self.init(file, format: "JPEG", maxPixels: maxPixels, decode: decode_jpeg)
  }

  private init(_ file: [UInt8], format: String, maxPixels: Int, decode: Decoder) throws(LinkPathError) {
    var facts = image_facts()
    defer { free(facts.exif) }
    var failure: LinkPathError {
      let message = withUnsafeBytes(of: facts.message) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
      return Self.damaged(format, message)
    }
    guard decode(file, file.count, nil, &facts) else { throw failure }
    try self.init(width: Int(facts.width), height: Int(facts.height), maxPixels: maxPixels)
    guard decode(file, file.count, &bytes, &facts) else { throw failure }
    try turnUpright(byEXIF: Array(UnsafeBufferPointer(start: facts.exif, count: facts.exif_length)))
  }

  private mutating func premultiply() {
    for pixel in stride(from: 0, to: bytes.count, by: 4) where bytes[pixel + 3] != .max {
      let alpha = Int(bytes[pixel + 3])
      for channel in pixel..<pixel + 3 { bytes[channel] = UInt8((Int(bytes[channel]) * alpha + 127) / 255) }
    }
  }
}
