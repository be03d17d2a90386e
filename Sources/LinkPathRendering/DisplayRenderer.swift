internal import CCairo

/// Draws display lists, such as a `LinkView`'s frames, with cairo. Keep one for each window: it caches glyphs, images and backdrops.
public final class DisplayRenderer {
  private let cache: PaintCache = PaintCache(isForWindow: true)

  /// Creates a renderer.
  public init() {}

  /// Draws on a `cairo_t`, under its transform and clip. The context's state is left as it was.
  public func draw(_ list: DisplayList, onCairoContext context: OpaquePointer) throws(LinkPathError) {
    defer { cache.trim() }
    try CairoPainter(context: context, cache: cache).draw(list, transform: Transform2D())
  }

  /// Draws into a window's own pixels, each four bytes: blue, green, red and alpha, premultiplied.
  ///
  /// - Parameters:
  ///   - list: What to draw.
  ///   - pixels: The rows, from the top down.
  ///   - width: The number of pixels in a row.
  ///   - bytesPerRow: The distance between rows, a multiple of four.
  ///   - scale: Pixels for each point.
  ///   - changed: The only area to draw again, in points. With `nil` it is everything.
  /// - Throws: `invalidOption` if the numbers do not describe the memory.
  public func draw(
    _ list: DisplayList, into pixels: UnsafeMutableRawBufferPointer, width: Int, bytesPerRow: Int, scale: Double = 1,
    only changed: Rect? = nil
  ) throws(LinkPathError) {
    let height = try Self.rowCount(of: pixels, width: width, bytesPerRow: bytesPerRow, scale: scale)
    let start = pixels.baseAddress?.assumingMemoryBound(to: UInt8.self)
    let surface = CairoSurface(
      cairo_image_surface_create_for_data(start, CAIRO_FORMAT_ARGB32, Int32(width), Int32(height), Int32(bytesPerRow)))
    defer {
      cairo_surface_finish(surface.handle)
      cache.trim()
    }
    let painter = CairoPainter(on: surface, cache: cache)
    let all = Rect(x: 0, y: 0, width: Double(width), height: Double(height))
    painter.confine(to: changed?.applying(.scale(scale)).wholePixels ?? all)
    try painter.draw(list, transform: .scale(scale), clears: true)
  }

  /// Turns pixels that show a view's last frame into its next one, and draws no more than that takes.
  ///
  /// After a scroll by whole pixels, the rows that still show are moved. The arguments are those of `draw`.
  public func update(
    _ pixels: UnsafeMutableRawBufferPointer, to frame: ViewFrame, width: Int, bytesPerRow: Int, scale: Double = 1
  ) throws(LinkPathError) {
    let height = try Self.rowCount(of: pixels, width: width, bytesPerRow: bytesPerRow, scale: scale)
    var areas = [frame.changed].compactMap(\.self)
    if let scroll = frame.scroll, let view = frame.changed, let start = pixels.baseAddress {
      let (rows, shown) = ((scroll.distance * scale).rounded(), view.height * scale)
      // Memory of another height than the view's has other rows to fill than the frame knows of.
      if abs(rows - scroll.distance * scale) < 1e-3, abs(shown - Double(height)) < 1, abs(rows) < Double(height) {
        let (from, to) = (max(Int(rows), 0), max(-Int(rows), 0))
        let kept = 0..<height - from - to
        for row in from > 0 ? Array(kept) : kept.reversed() {
          (start + (to + row) * bytesPerRow).copyMemory(from: start + (from + row) * bytesPerRow, byteCount: 4 * width)
        }
        areas = scroll.changed
      }
    }
    for area in areas {
      try draw(frame.displayList, into: pixels, width: width, bytesPerRow: bytesPerRow, scale: scale, only: area)
    }
  }

  private static func rowCount(of pixels: UnsafeMutableRawBufferPointer, width: Int, bytesPerRow: Int, scale: Double)
    throws(LinkPathError) -> Int
  {
    let sides = 1...Limits.pixelsOnASide
    guard sides.contains(width), (4 * width...Int(Int32.max)).contains(bytesPerRow), bytesPerRow % 4 == 0,
      sides.contains(pixels.count / bytesPerRow), scale > 0
    else {
      throw LinkPathError(
        .invalidOption,
        "\(pixels.count) bytes are not rows of \(bytesPerRow) bytes with \(width) pixels each, at a scale above 0")
    }
    return pixels.count / bytesPerRow
  }

  /// Draws the area from the origin to `size` into new pixels.
  ///
  /// - Throws: `limitExceeded` past 64 megapixels, or 32,767 on a side.
  public func pixels(of list: DisplayList, size: Size, scale: Double = 1) throws(LinkPathError) -> DisplayImage {
    try surface(of: list, size: size, scale: scale).pixels()
  }

  /// The same as the bytes of a PNG file.
  public func png(of list: DisplayList, size: Size, scale: Double = 1) throws(LinkPathError) -> [UInt8] {
    try surface(of: list, size: size, scale: scale).png(hasPhotos: list.hasPhotos)
  }

  private func surface(of list: DisplayList, size: Size, scale: Double) throws(LinkPathError) -> CairoSurface {
    try size.validate("the size")
    var options = PictureOptions(scale: scale)
    options.margin = 0
    let canvas = try PictureCanvas(around: Rect(x: 0, y: 0, width: size.width, height: size.height), options: options)
    let surface = CairoSurface(width: canvas.width, height: canvas.height)
    defer { cache.trim() }
    try CairoPainter(on: surface, cache: cache).draw(list, transform: canvas.transform)
    return surface
  }
}
