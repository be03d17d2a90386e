internal import CFreeType

/// Turns a colour glyph's paints into pixels. FreeType supplies the coverage of each outline.
struct PaintRasterizer {
  /// A rect of whole pixels, with y growing upward.
  struct Area {
    var columns: Range<Int>
    var rows: Range<Int>

    var count: Int { columns.count * rows.count }
  }

  /// Pixels by row, from the bottom up. All outside its area is clear.
  private struct Layer {
    let area: Area
    var pixels: [PaintColor]

    init(_ area: Area, filledWith color: PaintColor = .zero) {
      self.area = area
      pixels = Array(repeating: color, count: area.count)
    }

    /// Replaces each pixel of a part that lies within it.
    mutating func update(_ part: Area, _ change: (_ old: PaintColor, _ column: Int, _ row: Int) -> PaintColor) {
      for row in part.rows {
        for column in part.columns {
          let index = position(column, row)
          pixels[index] = change(pixels[index], column, row)
        }
      }
    }

    subscript(column: Int, row: Int) -> PaintColor {
      area.columns.contains(column) && area.rows.contains(row) ? pixels[position(column, row)] : .zero
    }

    private func position(_ column: Int, _ row: Int) -> Int {
      (row - area.rows.lowerBound) * area.columns.count + column - area.columns.lowerBound
    }
  }

  private static let pixelsInAnEm: Double = 256
  /// In ems. Anything further from the glyph's origin is cut off.
  private static let reach: Double = 4

  private let face: FreeTypeFace
  /// A bound on the work for one glyph. Past it, further paints are left out.
  private var pixelsLeft: Int = 40_000_000

  /// - Parameter bounds: In font units.
  static func bitmap(of paint: ColorPaint, within bounds: Rect, in face: FreeTypeFace) -> (
    image: DisplayImage, frame: Rect
  )? {
    let toPixels = Transform2D.scale(pixelsInAnEm / Double(face.handle.pointee.units_per_EM))
    let furthest = Int(reach * pixelsInAnEm)
    let area = Area(columns: -furthest..<furthest, rows: -furthest..<furthest).part(around: bounds.applying(toPixels))
    guard area.count > 0 else { return nil }
    var rasterizer = PaintRasterizer(face: face)
    let layer = rasterizer.layer(of: paint, toPixels: toPixels, in: area)
    var bytes: [UInt8] = []
    bytes.reserveCapacity(4 * area.count)
    for row in area.rows.reversed() {
      for column in area.columns {
        let color = layer[column, row]
        for channel in [color.z, color.y, color.x, color.w] {
          bytes.append(channel > 0 ? UInt8(min(channel, color.w, 1) * 255 + 0.5) : 0)
        }
      }
    }
    let frame = Rect(
      x: Double(area.columns.lowerBound), y: -Double(area.rows.upperBound), width: Double(area.columns.count),
      height: Double(area.rows.count))
    let image = DisplayImage(unchecked: bytes, width: area.columns.count, height: area.rows.count)
    return (image, frame.applying(.scale(1 / pixelsInAnEm)))
  }

  private mutating func layer(of paint: ColorPaint, toPixels: Transform2D, in area: Area) -> Layer {
    guard pixelsLeft > 0, area.count > 0 else { return Layer(Area(columns: 0..<0, rows: 0..<0)) }
    switch paint {
    case .transformed(let inner, let transform):
      return layer(of: inner, toPixels: transform.concatenating(toPixels), in: area)
    case .clipped(let inner, let glyph):
      let (part, coverage) = coverage(of: glyph, toPixels: toPixels, in: area)
      var result = layer(of: inner, toPixels: toPixels, in: part)
      result.update(result.area) { color, column, row in
        let index = (part.rows.upperBound - 1 - row) * part.columns.count + column - part.columns.lowerBound
        return color * coverage[index]
      }
      return result
    case .boxed(let inner, let box):
      guard let toPaint = toPixels.inverse else { return Layer(Area(columns: 0..<0, rows: 0..<0)) }
      var result = layer(of: inner, toPixels: toPixels, in: area.part(around: box.applying(toPixels)))
      result.update(result.area) { box.contains(Self.center(ofColumn: $1, row: $2).applying(toPaint)) ? $0 : .zero }
      return result
    case .solid(let color): return newLayer(area, filledWith: color)
    case .gradient(let gradient):
      var result = newLayer(area)
      guard let toPaint = toPixels.inverse else { return result }
      result.update(area) { gradient.color(at: Self.center(ofColumn: $1, row: $2).applying(toPaint)) }
      return result
    case .layers(let paints):
      var result = newLayer(area)
      for paint in paints {
        let top = layer(of: paint, toPixels: toPixels, in: area)
        result.update(top.area) { CompositeMode.sourceOver.combine(top[$1, $2], with: $0) }
      }
      return result
    case .composite(let source, let mode, let backdrop):
      let top = layer(of: source, toPixels: toPixels, in: area)
      let under = layer(of: backdrop, toPixels: toPixels, in: area)
      var result = newLayer(area)
      result.update(area) { mode.combine(top[$1, $2], with: under[$1, $2]) }
      return result
    }
  }

  private static func center(ofColumn column: Int, row: Int) -> Point {
    Point(x: Double(column) + 0.5, y: Double(row) + 0.5)
  }

  private mutating func newLayer(_ area: Area, filledWith color: PaintColor = .zero) -> Layer {
    pixelsLeft -= area.count
    return Layer(area, filledWith: color)
  }

  /// The part of `area` that a glyph reaches, and how much of each pixel there it covers, by row from the top down.
  private mutating func coverage(of glyph: UInt32, toPixels: Transform2D, in area: Area) -> (Area, [Float]) {
    guard let bounds = face.outline(of: glyph).bounds else { return (Area(columns: 0..<0, rows: 0..<0), []) }
    let part = area.part(around: bounds.applying(toPixels))
    pixelsLeft -= part.count
    let toPart = toPixels.concatenating(
      Transform2D(tx: -Double(part.columns.lowerBound), ty: -Double(part.rows.lowerBound)))
    return (part, face.coverage(of: glyph, toPixels: toPart, columns: part.columns.count, rows: part.rows.count))
  }
}

extension PaintRasterizer.Area {
  /// Its pixels that a rect reaches into.
  fileprivate func part(around rect: Rect) -> Self {
    func span(from start: Double, to end: Double) -> Range<Int> {
      let noise = 1e-6
      let first = wholeNumber((start + noise).rounded(.down))
      return first..<max(wholeNumber((end - noise).rounded(.up)), first)
    }
    return Self(
      columns: span(from: rect.x, to: rect.maxX).clamped(to: columns),
      rows: span(from: rect.y, to: rect.maxY).clamped(to: rows))
  }
}

extension Transform2D {
  fileprivate var inverse: Transform2D? {
    let determinant = a * d - b * c
    guard determinant.isNormal else { return nil }
    let linear = Transform2D(a: d / determinant, b: -b / determinant, c: -c / determinant, d: a / determinant)
    return Transform2D(tx: -tx, ty: -ty).concatenating(linear)
  }
}
