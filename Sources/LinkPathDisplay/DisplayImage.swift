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

  /// The smallest frame in the image's proportions that covers `area`, about its middle.
  package func frame(filling area: Rect) -> Rect {
    let scale = max(area.width / Double(width), area.height / Double(height))
    return area.outsetBy(dx: (Double(width) * scale - area.width) / 2, dy: (Double(height) * scale - area.height) / 2)
  }

  /// The largest such frame that lies inside it.
  package func frame(fitting area: Rect) -> Rect {
    let scale = min(area.width / Double(width), area.height / Double(height))
    let size = Size(width: Double(width) * scale, height: Double(height) * scale)
    return Rect(
      x: area.center.x - size.width / 2, y: area.center.y - size.height / 2, width: size.width, height: size.height)
  }

  /// The image with squares of its pixels averaged, as far as leaves it no smaller than a size.
  package func reduced(toCover size: Size) -> DisplayImage {
    let factor = Int(min(Double(width) / max(size.width, 1), Double(height) / max(size.height, 1)))
    guard factor > 1 else { return self }
    let newWidth = width / factor
    let newHeight = height / factor
    var averages: [UInt8] = []
    averages.reserveCapacity(4 * newWidth * newHeight)
    for row in 0..<newHeight {
      let rows = row * height / newHeight..<(row + 1) * height / newHeight
      for column in 0..<newWidth {
        let columns = column * width / newWidth..<(column + 1) * width / newWidth
        let count = rows.count * columns.count
        for channel in 0..<4 {
          var sum = count / 2
          for y in rows { for x in columns { sum += Int(bytes[4 * (y * width + x) + channel]) } }
          averages.append(UInt8(sum / count))
        }
      }
    }
    return (try? DisplayImage(width: newWidth, height: newHeight, bytes: averages)) ?? self
  }
}
