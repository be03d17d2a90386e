import LinkPathPlatform

/// Version 1 of the COLR table, with the OpenType specification's names. Variable paints are read at their defaults.
///
/// Neither HarfBuzz 6 nor Debian's build of FreeType 2.12 reads it.
struct ColorTable {
  let view: TableView

  private var version: Int { view.uint16(at: 0) }
  private var baseGlyphList: TableView? { list(atOffsetIn: 14) }
  private var layerList: TableView? { list(atOffsetIn: 18) }
  private var clipList: TableView? { list(atOffsetIn: 22) }

  private func list(atOffsetIn field: Int) -> TableView? {
    version >= 1 && view.uint32(at: field) != 0 ? view.advanced(by: view.uint32(at: field)) : nil
  }

  func paint(ofGlyph glyph: Int) -> PaintTable? {
    guard let list = baseGlyphList else { return nil }
    func record(_ index: Int) -> TableView { list.advanced(by: 4 + 6 * index) }
    let count = list.uint32(at: 0)
    let index = partitionPoint(in: 0..<count) { record($0).uint16(at: 0) >= glyph }
    guard index < count, record(index).uint16(at: 0) == glyph else { return nil }
    return PaintTable(view: list.advanced(by: record(index).uint32(at: 2)))
  }

  func layer(at index: Int) -> PaintTable? {
    guard let list = layerList, index < list.uint32(at: 0) else { return nil }
    return PaintTable(view: list.advanced(by: list.uint32(at: 4 + 4 * index)))
  }

  /// In font units, with y growing upward.
  func clipBox(ofGlyph glyph: Int) -> Rect? {
    guard let list = clipList else { return nil }
    func record(_ index: Int) -> TableView { list.advanced(by: 5 + 7 * index) }
    let count = list.uint32(at: 1)
    let index = partitionPoint(in: 0..<count) { record($0).uint16(at: 2) >= glyph }
    guard index < count, record(index).uint16(at: 0) <= glyph else { return nil }
    let box = list.advanced(by: record(index).uint24(at: 4))
    return Rect(left: box.fword(at: 1), top: box.fword(at: 3), right: box.fword(at: 5), bottom: box.fword(at: 7))
  }
}

/// One node of a colour glyph's graph.
struct PaintTable {
  struct Color {
    let paletteIndex: Int
    let alpha: Double

    init(_ view: TableView) {
      paletteIndex = view.uint16(at: 0)
      alpha = view.f2dot14(at: 2)
    }
  }

  enum Content {
    case layers(Range<Int>)
    case solid(Color)
    case gradient(ColorGradient.Shape, ColorGradient.Extend, stops: [(offset: Double, color: Color)])
    case glyph(Int, PaintTable)
    case colorGlyph(Int)
    case transform(Transform2D, PaintTable)
    case composite(source: PaintTable, CompositeMode, backdrop: PaintTable)
    case unknown
  }

  private static let mostStops: Int = 256

  let view: TableView

  private var format: Int { view.uint8(at: 0) }
  /// The paint or colour line that most formats lead to.
  private var child: TableView { view.advanced(by: view.uint24(at: 1)) }

  private func point(at field: Int) -> Point { Point(x: view.fword(at: field), y: view.fword(at: field + 2)) }
  private func radians(at field: Int) -> Double { view.f2dot14(at: field) * .pi }

  var content: Content {
    switch format {
    case 1: return .layers((0..<view.uint8(at: 1)).shifted(by: view.uint32(at: 2)))
    case 2, 3: return .solid(Color(view.advanced(by: 1)))
    case 4, 5: return gradient(.linear(p0: point(at: 4), p1: point(at: 8), p2: point(at: 12)))
    case 6, 7:
      return gradient(
        .radial(c0: point(at: 4), r0: Double(view.uint16(at: 8)), c1: point(at: 10), r1: Double(view.uint16(at: 14))))
    case 8, 9:
      // These angles are stored half a turn less, so that a whole turn fits.
      return gradient(.sweep(center: point(at: 4), startAngle: radians(at: 8) + .pi, endAngle: radians(at: 10) + .pi))
    case 10: return .glyph(view.uint16(at: 4), PaintTable(view: child))
    case 11: return .colorGlyph(view.uint16(at: 1))
    case 12...31: return .transform(transform, PaintTable(view: child))
    case 32:
      let mode = CompositeMode(rawValue: view.uint8(at: 4)) ?? .clear
      return .composite(
        source: PaintTable(view: child), mode, backdrop: PaintTable(view: view.advanced(by: view.uint24(at: 5))))
    default: return .unknown
    }
  }

  /// Each odd format is the variable twin of the one before, and has longer stops.
  private func gradient(_ shape: ColorGradient.Shape) -> Content {
    let stopSize = format.isMultiple(of: 2) ? 6 : 10
    let stops = (0..<min(child.uint16(at: 1), Self.mostStops)).map { index in
      let stop = child.advanced(by: 3 + index * stopSize)
      return (offset: stop.f2dot14(at: 0), color: Color(stop.advanced(by: 2)))
    }
    return .gradient(shape, ColorGradient.Extend(rawValue: child.uint8(at: 0)) ?? .pad, stops: stops)
  }

  private var transform: Transform2D {
    let scale = Transform2D(a: view.f2dot14(at: 4), d: view.f2dot14(at: 6))
    let uniformScale = Transform2D.scale(view.f2dot14(at: 4))
    let angle = radians(at: 4)
    let rotation = Transform2D(a: cos(angle), b: sin(angle), c: -sin(angle), d: cos(angle))
    let skew = Transform2D(b: tan(radians(at: 6)), c: -tan(angle))
    switch format {
    case 12, 13:
      let affine = view.advanced(by: view.uint24(at: 4))
      return Transform2D(
        a: affine.fixed(at: 0), b: affine.fixed(at: 4), c: affine.fixed(at: 8), d: affine.fixed(at: 12),
        tx: affine.fixed(at: 16), ty: affine.fixed(at: 20))
    case 14, 15: return .translation(dx: view.fword(at: 4), dy: view.fword(at: 6))
    case 16, 17: return scale
    case 18, 19: return scale.around(point(at: 8))
    case 20, 21: return uniformScale
    case 22, 23: return uniformScale.around(point(at: 6))
    case 24, 25: return rotation
    case 26, 27: return rotation.around(point(at: 6))
    case 28, 29: return skew
    default: return skew.around(point(at: 8))
    }
  }
}

extension Transform2D {
  fileprivate func around(_ center: Point) -> Transform2D {
    Transform2D(tx: -center.x, ty: -center.y).concatenating(self).concatenating(Transform2D(tx: center.x, ty: center.y))
  }
}
