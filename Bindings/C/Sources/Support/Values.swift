import CLinkPath
import LinkPathDocuments

extension linkpath_point {
  init(_ point: Point?) { self.init(x: point?.x ?? 0, y: point?.y ?? 0) }
}

extension linkpath_rect {
  init(_ rect: Rect?) {
    self.init(x: rect?.x ?? 0, y: rect?.y ?? 0, width: rect?.width ?? 0, height: rect?.height ?? 0)
  }
}

extension linkpath_range {
  init(_ range: Range<Int>) { self.init(start: range.lowerBound, end: range.upperBound) }
}

extension linkpath_transform {
  init(_ place: Transform2D) { self.init(a: place.a, b: place.b, c: place.c, d: place.d, tx: place.tx, ty: place.ty) }
}

extension RGBAColor {
  /// As 0xRRGGBBAA.
  var packed: UInt32 { [red, green, blue, alpha].reduce(0) { $0 << 8 | UInt32($1) } }
}

extension Point {
  init(_ point: linkpath_point) { self.init(x: point.x, y: point.y) }
}

extension Rect {
  init(_ rect: linkpath_rect) { self.init(x: rect.x, y: rect.y, width: rect.width, height: rect.height) }
}
