extension Outline {
  /// The outline as SVG path data: absolute `M`, `L`, `C` and `Z`, with at most four decimals.
  public var svgData: String {
    var buffer = ByteBuffer()
    writeSVGData(to: &buffer)
    return buffer.string
  }

  package func writeSVGData(to buffer: inout ByteBuffer) {
    for element in elements {
      switch element {
      case .move(let point): buffer.append("M", point)
      case .line(let point): buffer.append("L", point)
      case .curve(let point, let first, let second):
        buffer.append("C", first)
        buffer.append(" ", second)
        buffer.append(" ", point)
      case .close: buffer.append(ascii: "Z")
      }
    }
  }
}

extension ByteBuffer {
  fileprivate mutating func append(_ command: Unicode.Scalar, _ point: Point) {
    append(ascii: command)
    append(decimal: point.x)
    append(ascii: " ")
    append(decimal: point.y)
  }
}
