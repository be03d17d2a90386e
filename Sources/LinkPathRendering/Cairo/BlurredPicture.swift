/// Marks that have been drawn small and blurred. Enlarging them smoothly does the rest of the blur.
final class BlurredPicture {
  /// The standard deviation in the small picture's pixels: that of three passes of a box three pixels wide.
  private static let spread: Double = 2.0.squareRoot()
  /// However slight the blur, the small picture is no larger than this.
  private static let longestSide: Double = 512

  let small: CairoSurface
  /// What the small picture covers.
  let frame: Rect
  let isOpaque: Bool

  /// - Parameter frame: It has an area.
  init(_ marks: [Mark], frame: Rect, blur: Double, cache: PaintCache) {
    let scale = min(
      Self.spread / (blur > 0.1 ? min(blur, Limits.coordinate) : 0.1), Self.longestSide / max(frame.width, frame.height)
    )
    let (width, height) = (Int((frame.width * scale).rounded(.up)), Int((frame.height * scale).rounded(.up)))
    self.frame = Rect(x: frame.x, y: frame.y, width: Double(width) / scale, height: Double(height) / scale)
    small = CairoSurface(width: width, height: height)
    let painter = CairoPainter(on: small, cache: cache)
    painter.blur = blur
    try? painter.draw(
      DisplayList(marks), transform: Transform2D.translation(dx: -frame.x, dy: -frame.y).concatenating(.scale(scale)))
    small.repeatEdges(beyond: Size(width: frame.width * scale, height: frame.height * scale))
    isOpaque = small.withPixels { pixels in
      Self.blur(pixels, width: width, height: height)
      return pixels.allSatisfy { $0 >> 24 == 255 }
    }
  }

  private static func blur(_ pixels: UnsafeMutableBufferPointer<UInt32>, width: Int, height: Int) {
    guard let start = pixels.baseAddress else { return }
    for _ in 0..<3 {
      for row in 0..<height { average(start + row * width, count: width, stride: 1) }
      for column in 0..<width { average(start + column, count: height, stride: width) }
    }
  }

  /// Gives each pixel of a row or a column the mean of the three around it.
  private static func average(_ line: UnsafeMutablePointer<UInt32>, count: Int, stride: Int) {
    // The four channels are summed at once, each in 16 bits of one word.
    func widened(_ index: Int) -> UInt64 {
      let pixel = UInt64(line[min(index, count - 1) * stride])
      return (pixel | pixel << 24) & 0x00FF_00FF_00FF_00FF
    }
    var window = (widened(0), widened(0))
    var index = 0
    while index < count {
      let next = widened(index + 1)
      let sum = window.0 &+ window.1 &+ next &+ 0x0001_0001_0001_0001
      func mean(_ shift: UInt64) -> UInt32 { UInt32(truncatingIfNeeded: (sum >> shift & 0xFFFF) / 3) }
      line[index * stride] = mean(0) | mean(32) << 8 | mean(16) << 16 | mean(48) << 24
      window = (window.1, next)
      index += 1
    }
  }
}
