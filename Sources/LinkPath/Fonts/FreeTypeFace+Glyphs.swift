internal import CFreeType

extension FreeTypeFace {
  /// In font units, with y growing upward.
  func outline(of glyph: UInt32, thickenedBy thickening: Double = 0) -> Outline {
    guard FT_Load_Glyph(handle, glyph, Int32(FT_LOAD_NO_SCALE)) == 0, let slot = handle.pointee.glyph,
      slot.pointee.format == FT_GLYPH_FORMAT_OUTLINE
    else { return Outline() }
    if thickening > 0 {
      // FreeType adds it all above and to the right, so half is taken back.
      let half = FT_Pos((thickening / 2).rounded())
      FT_Outline_Embolden(&slot.pointee.outline, 2 * half)
      FT_Outline_Translate(&slot.pointee.outline, -half, -half)
    }
    var callbacks = FT_Outline_Funcs(
      move_to: { end, pen in OutlinePen.draw(pen) { $0.move(to: Point(end)) } },
      line_to: { end, pen in OutlinePen.draw(pen) { $0.add(.line(to: Point(end)), end: Point(end)) } },
      conic_to: { control, end, pen in OutlinePen.draw(pen) { $0.addQuadratic(to: Point(end), Point(control)) } },
      cubic_to: { first, second, end, pen in
        OutlinePen.draw(pen) {
          $0.add(.curve(to: Point(end), control1: Point(first), control2: Point(second)), end: Point(end))
        }
      }, shift: 0, delta: 0)
    let pen = OutlinePen()
    FT_Outline_Decompose(&slot.pointee.outline, &callbacks, Unmanaged.passUnretained(pen).toOpaque())
    return Outline(elements: pen.elements.isEmpty ? [] : pen.elements + [.close])
  }

  /// From the largest strike of a bitmap face.
  func colorBitmap(of glyph: UInt32) -> (image: DisplayImage, frame: Rect)? {
    guard has(Int(FT_FACE_FLAG_COLOR)) else { return nil }
    let strikes = UnsafeBufferPointer(start: handle.pointee.available_sizes, count: Int(handle.pointee.num_fixed_sizes))
    guard let largest = strikes.indices.max(by: { strikes[$0].y_ppem < strikes[$1].y_ppem }) else { return nil }
    let em = Double(strikes[largest].y_ppem) / 64
    guard FT_Select_Size(handle, Int32(largest)) == 0, em > 0,
      FT_Load_Glyph(handle, glyph, Int32(FT_LOAD_COLOR | FT_LOAD_RENDER)) == 0,
      let slot = handle.pointee.glyph?.pointee, slot.bitmap.pixel_mode == FT_PIXEL_MODE_BGRA.rawValue,
      let source = slot.bitmap.buffer, slot.bitmap.pitch > 0, slot.bitmap.rows > 0
    else { return nil }
    let width = Int(slot.bitmap.width)
    let height = Int(slot.bitmap.rows)
    let bytes = (0..<height).flatMap {
      UnsafeBufferPointer(start: source + $0 * Int(slot.bitmap.pitch), count: width * 4)
    }
    let frame = Rect(
      x: Double(slot.bitmap_left) / em, y: -Double(slot.bitmap_top) / em, width: Double(width) / em,
      height: Double(height) / em)
    return (DisplayImage(unchecked: bytes, width: width, height: height), frame)
  }
}

private final class OutlinePen {
  var elements: [Outline.Element] = []
  private var position: Point = .zero

  static func draw(_ pen: UnsafeMutableRawPointer?, _ step: (OutlinePen) -> Void) -> Int32 {
    if let pen { step(Unmanaged.fromOpaque(pen).takeUnretainedValue()) }
    return 0
  }

  func move(to point: Point) {
    if !elements.isEmpty { elements.append(.close) }
    add(.move(to: point), end: point)
  }

  func addQuadratic(to end: Point, _ control: Point) {
    let first = position.interpolated(to: control, 2 / 3)
    let second = end.interpolated(to: control, 2 / 3)
    add(.curve(to: end, control1: first, control2: second), end: end)
  }

  func add(_ element: Outline.Element, end: Point) {
    elements.append(element)
    position = end
  }
}

extension Point {
  fileprivate init(_ vector: UnsafePointer<FT_Vector>?) {
    self.init(x: Double(vector?.pointee.x ?? 0), y: Double(vector?.pointee.y ?? 0))
  }
}
