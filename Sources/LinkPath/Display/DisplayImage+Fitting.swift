extension DisplayImage {
  /// The smallest frame in the image's proportions that covers `area`, with `focus` as near its middle as can be.
  ///
  /// - Parameter focus: In shares of the image's sides.
  package func frame(filling area: Rect, focus: Point = Point(x: 0.5, y: 0.5)) -> Rect {
    let scale = max(area.width / Double(width), area.height / Double(height))
    let size = Size(width: Double(width) * scale, height: Double(height) * scale)
    return Rect(
      x: min(max(area.center.x - focus.x * size.width, area.maxX - size.width), area.x),
      y: min(max(area.center.y - focus.y * size.height, area.maxY - size.height), area.y), width: size.width,
      height: size.height)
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
