import LinkPathGeometry

extension Rect {
  package init(_ x: Double, _ y: Double, _ width: Double, _ height: Double) {
    self.init(x: x, y: y, width: width, height: height)
  }

  /// Rounded to a thousandth.
  package var numbers: [Double] { [x, y, width, height].map { ($0 * 1000).rounded() / 1000 } }

  package func holds(_ other: Rect) -> Bool {
    let slack = 5e-4
    return other.x >= x - slack && other.y >= y - slack && other.maxX <= maxX + slack && other.maxY <= maxY + slack
  }
}

extension Point {
  package init(_ x: Double, _ y: Double) { self.init(x: x, y: y) }
}

package func errorCode(_ body: () throws -> Any) -> LinkPathError.Code? {
  do {
    _ = try body()
    return nil
  } catch {
    return (error as? LinkPathError)?.code
  }
}
