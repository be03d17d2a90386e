internal import CCairo
internal import CPNGEncoder
internal import LinkPathPlatform

/// A cairo surface, and the ways in which pictures come out of one.
final class CairoSurface {
  let handle: OpaquePointer?
  /// Set if the pixels are not cairo's own.
  private var memory: ZeroedMemory<UInt32>?

  init(_ handle: OpaquePointer?) { self.handle = handle }

  /// An opaque one as large as a window. It lies in huge pages, since faulting in small ones would take a whole frame.
  init(windowWidth width: Int, height: Int) {
    let pixels = ZeroedMemory<UInt32>(count: max(width * height, 1), use: .growing)
    let start = UnsafeMutableRawPointer(pixels.start).assumingMemoryBound(to: UInt8.self)
    handle = cairo_image_surface_create_for_data(
      start, CAIRO_FORMAT_RGB24, Int32(width), Int32(height), Int32(4 * width))
    memory = consume pixels
  }

  convenience init(width: Int, height: Int) {
    self.init(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, Int32(clamping: width), Int32(clamping: height)))
  }

  convenience init(_ image: DisplayImage) {
    self.init(width: image.width, height: image.height)
    // cairo's rows of four-byte pixels have no padding either.
    cairo_image_surface_get_data(handle)?.update(from: image.bytes, count: image.bytes.count)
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

  /// Each of its pixels is the mean of four of these.
  private(set) lazy var halved: CairoSurface = {
    let half = CairoSurface(width: (width + 1) / 2, height: (height + 1) / 2)
    let factors = Size(width: Double(half.width) / Double(width), height: Double(half.height) / Double(height))
    half.replace(rows: 0..<half.height, with: self, scaledBy: factors)
    return half
  }()

  func replace(rows: Range<Int>, with other: CairoSurface, scaledBy factors: Size) {
    let context = cairo_create(handle)
    defer { cairo_destroy(context) }
    cairo_rectangle(context, 0, Double(rows.lowerBound), Double(width), Double(rows.count))
    cairo_clip(context)
    cairo_scale(context, factors.width, factors.height)
    other.useAsSource(on: context, filter: CAIRO_FILTER_BILINEAR)
    cairo_set_operator(context, CAIRO_OPERATOR_SOURCE)
    cairo_paint(context)
  }

  func useAsSource(on context: OpaquePointer?, filter: cairo_filter_t) {
    cairo_set_source_surface(context, handle, 0, 0)
    cairo_pattern_set_filter(cairo_get_source(context), filter)
    // Without this, pixels that are enlarged would fade out at their edges.
    cairo_pattern_set_extend(cairo_get_source(context), CAIRO_EXTEND_PAD)
  }

  /// Fills the pixels that are not wholly within a size with the nearest that are.
  func repeatEdges(beyond size: Size) {
    let (width, height) = (width, height)
    let (lastColumn, lastRow) = (Int(size.width).clamped(1, width) - 1, Int(size.height).clamped(1, height) - 1)
    withPixels { pixels in
      for row in 0..<height where !pixels.isEmpty {
        let source = min(row, lastRow) * width
        for column in (row > lastRow ? 0 : lastColumn + 1)..<width {
          pixels[row * width + column] = pixels[source + min(column, lastColumn)]
        }
      }
    }
  }

  func withPixels<Result>(_ change: (UnsafeMutableBufferPointer<UInt32>) -> Result) -> Result {
    cairo_surface_flush(handle)
    defer { cairo_surface_mark_dirty(handle) }
    let start = UnsafeMutableRawPointer(cairo_image_surface_get_data(handle))?.assumingMemoryBound(to: UInt32.self)
    return change(UnsafeMutableBufferPointer(start: start, count: start == nil ? 0 : width * height))
  }

  func pixels() -> DisplayImage {
    cairo_surface_flush(handle)
    let bytes = UnsafeBufferPointer(start: cairo_image_surface_get_data(handle), count: 4 * width * height)
    return DisplayImage(unchecked: Array(bytes), width: width, height: height)
  }

  /// - Parameter hasPhotos: Whether much of it is not flat colour.
  func png(hasPhotos: Bool) throws(LinkPathError) -> [UInt8] {
    try check(cairo_surface_status(handle))
    let sink = ByteSink()
    let isWritten = withPixels { pixels in
      encode_png(
        pixels.baseAddress, UInt32(width), UInt32(height), hasPhotos,
        { sink, bytes, length in _ = ByteSink.write(sink, bytes, UInt32(length)) }, sink.pointer)
    }
    guard isWritten else { throw LinkPathError(.limitExceeded, "there is not enough memory to write the PNG") }
    return sink.bytes
  }
}

extension DisplayList {
  /// Whether it has an image larger than an avatar, or a blur.
  var hasPhotos: Bool {
    marks.contains { mark in
      switch mark {
      case .image(_, let frame): frame.width * frame.height > 100 * 100
      case .group(let group): DisplayList(group.marks).hasPhotos
      case .backdrop: true
      default: false
      }
    }
  }
}

func check(_ status: cairo_status_t) throws(LinkPathError) {
  guard status != CAIRO_STATUS_SUCCESS else { return }
  throw LinkPathError(
    .limitExceeded, "cairo cannot draw the picture: \(String(cString: cairo_status_to_string(status)))")
}

/// Takes what cairo and libpng write.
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
