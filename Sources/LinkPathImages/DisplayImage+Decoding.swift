extension DisplayImage {
  /// Decodes a PNG, a JPEG, or the first frame of a WebP or a GIF. The bytes tell which it is.
  ///
  /// It is turned as its EXIF data says. Colour profiles are not applied.
  ///
  /// A JPEG with stray bytes is read, but a file that ends before its pixels do is not.
  ///
  /// - Parameters:
  ///   - bytes: The file's contents.
  ///   - maxPixels: The size past which it is refused, before any of it is decoded. Each pixel takes four bytes.
  /// - Throws: `invalidImage` if it is of another format, damaged or cut short; `limitExceeded` if it is too large.
  public convenience init(decoding bytes: [UInt8], maxPixels: Int = 25_000_000) throws(LinkPathError) {
    let raster: Raster
    if bytes.starts(with: [0x89] + "PNG".utf8) {
      raster = try Raster(png: bytes, maxPixels: maxPixels)
    } else if bytes.starts(with: [0xFF, 0xD8]) {
      raster = try Raster(jpeg: bytes, maxPixels: maxPixels)
    } else if bytes.starts(with: "RIFF".utf8), bytes.dropFirst(8).starts(with: "WEBP".utf8) {
      raster = try Raster(webP: bytes, maxPixels: maxPixels)
    } else if bytes.starts(with: "GIF8".utf8) {
      raster = try Raster(gif: bytes, maxPixels: maxPixels)
    } else {
      throw LinkPathError(.invalidImage, "it is not a PNG, JPEG, WebP or GIF")
    }
    try self.init(width: raster.width, height: raster.height, bytes: raster.bytes)
  }
}

/// Pixels as a `DisplayImage` has them, while they are being decoded. They start clear.
struct Raster {
  let width: Int
  let height: Int
  var bytes: [UInt8]

  init(width: Int, height: Int, maxPixels: Int) throws(LinkPathError) {
    guard width > 0, height > 0 else { throw LinkPathError(.invalidImage, "it has no pixels") }
    guard max(width, height) <= Limits.pixelsOnASide, width * height <= maxPixels else {
      throw LinkPathError(
        .limitExceeded, "it has \(width)x\(height) pixels, beyond \(maxPixels.grouped) in all or 32,767 on a side")
    }
    self.width = width
    self.height = height
    bytes = Array(repeating: 0, count: 4 * width * height)
  }

  static func damaged(_ format: String, _ reason: String? = nil) -> LinkPathError {
    LinkPathError(.invalidImage, "the \(format) is damaged or cut short\(reason.map { " (\($0))" } ?? "")")
  }
}
