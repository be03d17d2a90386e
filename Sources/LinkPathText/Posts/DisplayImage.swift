import LinkPathPlatform

/// Pixels: an image to draw, a colour glyph, or a finished picture.
public final class DisplayImage: Hashable, Sendable {
  /// The number of pixels in a row.
  public let width: Int
  /// The number of rows.
  public let height: Int
  /// Rows from the top down with no padding, each pixel four bytes: blue, green, red and alpha, premultiplied.
  public let bytes: [UInt8]
  /// A number that no other image has, even with the same pixels. It is the quickest key for a cache of textures.
  public let serialNumber: UInt64 = SerialNumber.next()

  /// Creates an image.
  ///
  /// - Throws: `invalidOption` unless each side has 1 to 32,767 pixels and there are four bytes for each pixel.
  public convenience init(width: Int, height: Int, bytes: [UInt8]) throws(LinkPathError) {
    let sides = 1...Limits.pixelsOnASide
    guard sides.contains(width), sides.contains(height), bytes.count == 4 * width * height else {
      throw LinkPathError(
        .invalidOption,
        "an image of \(width)x\(height) with \(bytes.count) bytes needs sides of 1 to 32,767 and four bytes a pixel")
    }
    self.init(unchecked: bytes, width: width, height: height)
  }

  package init(unchecked bytes: [UInt8], width: Int, height: Int) {
    assert(bytes.count == 4 * width * height)
    self.width = width
    self.height = height
    self.bytes = bytes
  }

  /// Whether both have the same pixels.
  public static func == (first: DisplayImage, second: DisplayImage) -> Bool {
    first === second || (first.width == second.width && first.bytes == second.bytes)
  }

  /// Hashes the size and the middle row.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(height)
    bytes.dropFirst(height / 2 * 4 * width).prefix(4 * width).withUnsafeBytes { hasher.combine(bytes: $0) }
  }
}
