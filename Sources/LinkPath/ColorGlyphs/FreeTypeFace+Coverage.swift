internal import CFreeType

extension FreeTypeFace {
  /// Samples along each side of a pixel. Those of one row take half a byte.
  private static let samples: Int = 4

  /// How much of each pixel a glyph covers, from 0 to 1, by row from the top down.
  ///
  /// It is counted from samples. FreeType's own smoothing adds signed areas, which cancel into a pale seam where
  /// contours of opposite directions meet.
  func coverage(of glyph: UInt32, toPixels: Transform2D, columns: Int, rows: Int) -> [Float] {
    let pitch = (columns + 1) / 2
    var bits = [UInt8](repeating: 0, count: pitch * rows * Self.samples)
    if FT_Load_Glyph(handle, glyph, Int32(FT_LOAD_NO_SCALE)) == 0, let slot = handle.pointee.glyph {
      Self.move(slot.pointee.outline, by: toPixels.concatenating(.scale(Double(64 * Self.samples))))
      slot.pointee.outline.flags |= FT_OUTLINE_IGNORE_DROPOUTS
      bits.withUnsafeMutableBufferPointer { buffer in
        var bitmap = FT_Bitmap()
        bitmap.width = UInt32(columns * Self.samples)
        bitmap.rows = UInt32(rows * Self.samples)
        bitmap.pitch = Int32(pitch)
        bitmap.pixel_mode = UInt8(FT_PIXEL_MODE_MONO.rawValue)
        bitmap.buffer = buffer.baseAddress
        FT_Outline_Get_Bitmap(slot.pointee.library, &slot.pointee.outline, &bitmap)
      }
    }
    var coverage = [Float](repeating: 0, count: columns * rows)
    for line in 0..<rows * Self.samples {
      for column in 0..<columns {
        let own = bits[line * pitch + column / 2] & (column.isMultiple(of: 2) ? 0xF0 : 0x0F)
        coverage[line / Self.samples * columns + column] +=
          Float(own.nonzeroBitCount) / Float(Self.samples * Self.samples)
      }
    }
    return coverage
  }

  private static func move(_ outline: FT_Outline, by transform: Transform2D) {
    let points = UnsafeMutableBufferPointer(start: outline.points, count: Int(outline.n_points))
    for index in points.indices {
      let moved = Point(x: Double(points[index].x), y: Double(points[index].y)).applying(transform)
      points[index] = FT_Vector(x: wholeNumber(moved.x.rounded()), y: wholeNumber(moved.y.rounded()))
    }
  }
}

/// Nested transforms can make a coordinate of any size, or none.
func wholeNumber(_ value: Double) -> Int { value.isNaN ? 0 : Int(value.clamped(-1e7, 1e7)) }
