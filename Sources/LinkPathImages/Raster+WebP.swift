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
    try turnUpright(byEXIF: Self.exif(inWebP: file))
  }

  private static func exif(inWebP file: [UInt8]) -> [UInt8] {
    file.withUnsafeBufferPointer { file in
      var data = WebPData(bytes: file.baseAddress, size: file.count)
      guard let chunks = WebPDemux(&data) else { return [] }
      defer { WebPDemuxDelete(chunks) }
      var found = WebPChunkIterator()
      guard WebPDemuxGetChunk(chunks, "EXIF", 1, &found) != 0 else { return [] }
      defer { WebPDemuxReleaseChunkIterator(&found) }
      // Some writers leave in the signature that it has in a JPEG.
      return Array(
        UnsafeBufferPointer(start: found.chunk.bytes, count: found.chunk.size).trimmingPrefix("Exif\0\0".utf8))
    }
  }
}
