internal import CCairo

/// A cairo surface, and the ways in which pictures come out of one.
final class CairoSurface {
  let handle: OpaquePointer?

  init(_ handle: OpaquePointer?) { self.handle = handle }

  convenience init(width: Int, height: Int) {
    self.init(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, Int32(clamping: width), Int32(clamping: height)))
  }

  convenience init(width: Int, height: Int, bytes: [UInt8]) {
    assert(bytes.count == 4 * width * height, "cairo's rows of four-byte pixels have no padding")
    self.init(width: width, height: height)
    cairo_image_surface_get_data(handle)?.update(from: bytes, count: bytes.count)
    cairo_surface_mark_dirty(handle)
  }

  convenience init(drawing picture: Picture) throws(LinkPathError) {
    let canvas = picture.canvas
    guard max(canvas.width, canvas.height) <= Limits.pixelsOnASide else {
      throw LinkPathError(
        .limitExceeded,
        "a picture of \(canvas.width)x\(canvas.height) has a side past 32,767 pixels; lower the scale or use SVG")
    }
    self.init(width: canvas.width, height: canvas.height)
    try CairoPainter(on: self, setsText: false).draw(picture)
    cairo_surface_flush(handle)
  }

  deinit { cairo_surface_destroy(handle) }

  var width: Int { Int(cairo_image_surface_get_width(handle)) }
  var height: Int { Int(cairo_image_surface_get_height(handle)) }

  func pixels() -> PixelBuffer {
    cairo_surface_flush(handle)
    let bytes = UnsafeBufferPointer(start: cairo_image_surface_get_data(handle), count: 4 * width * height)
    return PixelBuffer(width: width, height: height, bytes: Array(bytes))
  }

  func png() throws(LinkPathError) -> [UInt8] {
    let sink = ByteSink()
    try check(cairo_surface_write_to_png_stream(handle, ByteSink.write, sink.pointer))
    return sink.bytes
  }
}

func check(_ status: cairo_status_t) throws(LinkPathError) {
  guard status != CAIRO_STATUS_SUCCESS else { return }
  throw LinkPathError(
    .limitExceeded, "cairo cannot draw the picture: \(String(cString: cairo_status_to_string(status)))")
}

/// Takes what cairo writes.
final class ByteSink {
  var bytes: [UInt8] = []

  var pointer: UnsafeMutableRawPointer { Unmanaged.passUnretained(self).toOpaque() }

  static let write: cairo_write_func_t = { sink, data, length in
    guard let sink else { return CAIRO_STATUS_WRITE_ERROR }
    Unmanaged<ByteSink>.fromOpaque(sink).takeUnretainedValue().bytes += UnsafeBufferPointer(
      start: data, count: Int(length))
    return CAIRO_STATUS_SUCCESS
  }
}
