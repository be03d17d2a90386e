/// A picture's size, and where the layout lies in it: a point *p* is drawn at the pixel `origin` + *p* × `scale`.
public struct PictureCanvas: Hashable, Sendable {
  /// The pixel at which the container's top left corner lies. It may be outside the picture, as for a preview.
  public let origin: Point
  /// Pixels for each point.
  public let scale: Double
  /// The width in pixels.
  public let width: Int
  /// The height in pixels.
  public let height: Int

  /// Maps the layout's points to the picture's pixels.
  public var transform: Transform2D { Transform2D(a: scale, d: scale, tx: origin.x, ty: origin.y) }

  /// The picture's frame in the layout's points. Drawn there, a preview lies exactly over its link.
  public var frame: Rect {
    Rect(x: -origin.x / scale, y: -origin.y / scale, width: Double(width) / scale, height: Double(height) / scale)
  }

  init(origin: Point, scale: Double, size: Size) {
    self.origin = origin
    self.scale = scale
    width = Int(size.width.rounded())
    height = Int(size.height.rounded())
  }

  static func check(_ fixedSize: Size?, options: PictureOptions) throws(LinkPathError) {
    try Limits.checkLength(options.margin, "margin")
    guard options.scale ?? 1 > 0 else { throw LinkPathError(.invalidOption, "scale must be more than 0") }
    guard let fixedSize, !(fixedSize.width >= 1 && fixedSize.height >= 1) else { return }
    throw LinkPathError(.invalidOption, "canvas must be at least 1x1")
  }

  /// The origin is a whole pixel, so that every picture of one layout at one scale shares its pixel grid.
  init(around content: Rect, options: PictureOptions) throws(LinkPathError) {
    try Self.check(options.canvasSize, options: options)
    let area = content.outsetBy(dx: options.margin, dy: options.margin)
    let size: Size
    if let fixed = options.canvasSize {
      size = Size(width: fixed.width.rounded(), height: fixed.height.rounded())
      scale = min(options.scale ?? .infinity, size.width / max(area.width, 1), size.height / max(area.height, 1))
      origin = Point(
        x: (size.width / 2 - area.center.x * scale).rounded(), y: (size.height / 2 - area.center.y * scale).rounded())
    } else {
      scale = options.scale ?? 1
      origin = Point(x: (-area.x * scale).rounded(.up), y: (-area.y * scale).rounded(.up))
      size = Size(
        width: max((origin.x + area.maxX * scale).rounded(.up), 1),
        height: max((origin.y + area.maxY * scale).rounded(.up), 1))
    }
    guard size.width * size.height <= Limits.pixels, origin.x.isFinite, origin.y.isFinite else {
      let asked = "\(size.width.decimalText)x\(size.height.decimalText)"
      let remedy = options.canvasSize == nil ? "lower the scale or set maxLines" : "choose a smaller canvas"
      throw LinkPathError(.limitExceeded, "a picture of \(asked) is beyond 64 megapixels; \(remedy)")
    }
    width = Int(size.width)
    height = Int(size.height)
  }
}
