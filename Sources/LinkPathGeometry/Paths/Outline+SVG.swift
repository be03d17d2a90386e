extension Outline {
  /// The outline as SVG path data: absolute `M`, `L`, `C` and `Z`, with at most four decimals.
  public var svgData: String {
    var buffer = ByteBuffer()
    writeSVGData(to: &buffer)
    return buffer.string
  }

  package func writeSVGData(to buffer: inout ByteBuffer) {
    // A piece at a time, so that a huge outline does not reserve several times what it needs.
    let pieceSize = 64
    elements.withUnsafeBufferPointer { elements in
      for start in stride(from: 0, to: elements.count, by: pieceSize) {
        let piece = elements[start..<min(start + pieceSize, elements.count)]
        buffer.withCursor(forNumbers: 6 * piece.count) { cursor in
          var pen = PathPen()
          for element in piece { pen.write(element, with: &cursor) }
        }
      }
    }
  }
}

/// Half of the coordinates of an upright outline repeat the one before, so it keeps the spelling of the last of each.
private struct PathPen {
  private struct Coordinate {
    var value: Double = .nan
    var spelling: UnsafeBufferPointer<UInt8> = UnsafeBufferPointer(start: nil, count: 0)

    @inline(__always)
    mutating func write(_ next: Double, with cursor: inout NumberCursor) {
      guard next != value else { return cursor.rewrite(spelling) }
      let start = cursor.position
      cursor.write(next)
      value = next
      spelling = UnsafeBufferPointer(start: start, count: cursor.position - start)
    }
  }

  private var x: Coordinate = Coordinate()
  private var y: Coordinate = Coordinate()

  @inline(__always)
  mutating func write(_ element: Outline.Element, with cursor: inout NumberCursor) {
    switch element {
    case .move(let point): write("M", point, with: &cursor)
    case .line(let point): write("L", point, with: &cursor)
    case .curve(let point, let first, let second):
      write("C", first, with: &cursor)
      write(" ", second, with: &cursor)
      write(" ", point, with: &cursor)
    case .close: cursor.write(ascii: "Z")
    }
  }

  @inline(__always)
  private mutating func write(_ command: Unicode.Scalar, _ point: Point, with cursor: inout NumberCursor) {
    cursor.write(ascii: command)
    x.write(point.x, with: &cursor)
    cursor.write(ascii: " ")
    y.write(point.y, with: &cursor)
  }
}
