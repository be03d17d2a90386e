internal import CImageFormats

extension Raster {
  /// The decoder for animations reads still images too.
  init(webP file: [UInt8], maxPixels: Int) throws(LinkPathError) {
    var width: Int32 = 0
    var height: Int32 = 0
    guard WebPGetInfo(file, file.count, &width, &height) != 0 else { throw Self.damaged("WebP") }
    try self.init(width: Int(width), height: Int(height), maxPixels: maxPixels)

    var options = WebPAnimDecoderOptions()
    WebPAnimDecoderOptionsInit(&options)
    options.color_mode = MODE_bgrA
    let isDecoded = file.withUnsafeBufferPointer { file in
      var data = WebPData(bytes: file.baseAddress, size: file.count)
      guard let decoder = WebPAnimDecoderNew(&data, &options) else { return false }
      defer { WebPAnimDecoderDelete(decoder) }
      var info = WebPAnimInfo()
      var pixels: UnsafeMutablePointer<UInt8>?
      var time: Int32 = 0
      guard WebPAnimDecoderGetInfo(decoder, &info) != 0, info.canvas_width == width, info.canvas_height == height,
        WebPAnimDecoderGetNext(decoder, &pixels, &time) != 0
      else { return false }
      bytes = Array(UnsafeBufferPointer(start: pixels, count: bytes.count))
      return true
    }
    guard isDecoded else { throw Self.damaged("WebP") }
  }
}
