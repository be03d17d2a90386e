internal import CImageFormats

extension Raster {
  init(png file: [UInt8], maxPixels: Int) throws(LinkPathError) {
    // libpng keeps the addresses of both from one call to the next.
    let copy = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: file.count)
    _ = copy.initialize(from: file)
    let image = UnsafeMutablePointer<png_image>.allocate(capacity: 1)
    image.initialize(to: png_image())
    defer {
      png_image_free(image)
      image.deallocate()
      copy.deallocate()
    }
    var failure: LinkPathError {
      Self.damaged(
        "PNG", withUnsafeBytes(of: image.pointee.message) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) })
    }

    image.pointee.version = UInt32(PNG_IMAGE_VERSION)
    guard png_image_begin_read_from_memory(image, copy.baseAddress, copy.count) != 0 else { throw failure }
    try self.init(width: Int(image.pointee.width), height: Int(image.pointee.height), maxPixels: maxPixels)
    image.pointee.format = PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA | PNG_FORMAT_FLAG_BGR
    // Browsers too take 16 bits with no stated gamma for sRGB.
    image.pointee.flags |= UInt32(PNG_IMAGE_FLAG_16BIT_sRGB)
    guard png_image_finish_read(image, nil, &bytes, 0, nil) != 0 else { throw failure }
    premultiply()
  }

  private mutating func premultiply() {
    for pixel in stride(from: 0, to: bytes.count, by: 4) where bytes[pixel + 3] != .max {
      let alpha = Int(bytes[pixel + 3])
      for channel in pixel..<pixel + 3 { bytes[channel] = UInt8((Int(bytes[channel]) * alpha + 127) / 255) }
    }
  }
}
