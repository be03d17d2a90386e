import LinkPathPlatform

/// Pixels to draw. Images are equal only to themselves, so a renderer can keep a texture for each.
public final class DisplayImage: Hashable, Sendable {
  /// The number of pixels in a row.
  public let width: Int
  /// The number of rows.
  public let height: Int
  /// Rows from the top down with no padding, each pixel four bytes: blue, green, red and alpha, premultiplied.
  public let bytes: [UInt8]
  package let serialNumber: UInt64 = SerialNumber.next()

  /// Creates an image.
  ///
  /// - Throws: `invalidOption` unless each side has 1 to 32,767 pixels and there are four bytes for each pixel.
  public init(width: Int, height: Int, bytes: [UInt8]) throws(LinkPathError) {
    let sides = 1...Limits.pixelsOnASide
    guard sides.contains(width), sides.contains(height), bytes.count == 4 * width * height else {
      throw LinkPathError(
        .invalidOption,
        "an image of \(width)x\(height) with \(bytes.count) bytes needs sides of 1 to 32,767 and four bytes a pixel")
    }
    self.width = width
    self.height = height
    self.bytes = bytes
  }

  /// Whether both are the same image.
  public static func == (first: DisplayImage, second: DisplayImage) -> Bool { first === second }

  /// Hashes the identity.
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
