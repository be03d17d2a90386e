/// One page of a picture.
struct PicturePage: Sendable {
  let canvas: PictureCanvas
  /// The part of the scene that it shows, or `nil` for all of it.
  let area: Rect?
}

/// Breaks a scene into pages between its lines.
struct Paginator {
  /// A stretch of the block axis that no page break may cut.
  private struct Band {
    var start: Double
    var end: Double
    /// A heading stays with what follows it.
    var keepsNext: Bool = false
  }

  private static let sides: ClosedRange<Double> = 16...14_400
  private static let mostPages: Int = 10_000
  private static let tolerance: Double = 0.01

  private let axes: WritingAxes
  private let bounds: LogicalRect
  private let size: Size
  private let margin: Double
  private let scale: Double
  private let bands: [Band]

  /// Refuses a layout of too many pages before it has a scene.
  ///
  /// Larger bounds only make the text smaller and the pages fewer, so one near the limit is left for `pages()` to refuse.
  static func checkLength(of layout: TextLayout, pageSize: Size, options: PictureOptions) throws(LinkPathError) {
    guard layout.lines.count > mostPages else { return }
    let bounds = Scene.generousBounds(of: layout, options: options)
    _ = try Paginator(layout, within: bounds, pageSize: pageSize, options: options).pages()
  }

  /// - Parameters:
  ///   - layout: `nil` for bare rects.
  ///   - embeds: The frames of what lies under it.
  init(_ layout: TextLayout?, embeds: [Rect] = [], within area: Rect, pageSize: Size, options: PictureOptions)
    throws(LinkPathError)
  {
    try PictureCanvas.check(nil, options: options)
    guard options.canvasSize == nil else { throw LinkPathError(.invalidOption, "give a canvas or a page, not both") }
    guard Self.sides.contains(pageSize.width), Self.sides.contains(pageSize.height) else {
      throw LinkPathError(.invalidOption, "a page's sides must be from 16 to 14,400 points")
    }
    size = pageSize
    margin = min(options.margin, min(size.width, size.height) / 4)
    axes = layout?.axes ?? WritingAxes()
    bounds = axes.logical(area)
    bands = Self.bands(
      of: options.view == .preview ? nil : layout, embeds: embeds, within: bounds,
      tallestRow: axes.turned(size).height / 3)
    // What is too large for a page makes all of it smaller. Bubbles and ink may reach halfway into the margins.
    let room = axes.turned(size)
    let thickest = bands.reduce(1) { max($0, $1.end - $1.start) }
    scale = min(
      options.scale ?? 1, (room.width - margin) / max(bounds.inlineSize, 1), (room.height - 2 * margin) / thickest)
  }

  func pages() throws(LinkPathError) -> [PicturePage] {
    let room = (axes.turned(size).height - 2 * margin) / scale
    var pages: [PicturePage] = []
    var first = 0
    while first < bands.count {
      guard pages.count < Self.mostPages else { throw Limits.tooMany("pages", limit: Self.mostPages) }
      var end = partitionPoint(in: first + 1..<bands.count) {
        bands[$0].end - bands[first].start > room + Self.tolerance
      }
      if end < bands.count { end = (first..<end).last { !bands[$0].keepsNext }.map { $0 + 1 } ?? end }
      pages.append(page(of: first..<end))
      first = end
    }
    return pages
  }

  private func page(of shown: Range<Int>) -> PicturePage {
    let start = bands[shown.lowerBound].start
    let end = bands[shown.upperBound - 1].end
    // A panel's padding lies between the bands. Each page takes its half of that.
    let before = shown.lowerBound == 0 ? Double.infinity : (start - bands[shown.lowerBound - 1].end) / 2
    let after = shown.upperBound == bands.count ? Double.infinity : (bands[shown.upperBound].start - end) / 2
    let spare = margin / scale
    let whole = axes.turned(size)
    let sheet = LogicalRect(
      inlineStart: bounds.inlineStart + (bounds.inlineSize - whole.width / scale) / 2, blockStart: start - spare,
      inlineSize: whole.width / scale, blockSize: whole.height / scale)
    var area = sheet
    area.blockStart = start - min(before, spare)
    area.blockSize = end + min(after, spare) - area.blockStart
    let corner = axes.unsnapped(sheet).origin
    return PicturePage(
      canvas: PictureCanvas(origin: Point(x: -corner.x * scale, y: -corner.y * scale), scale: scale, size: size),
      area: axes.unsnapped(area))
  }

  /// - Parameter tallestRow: A table's row that is taller may be broken between its lines.
  private static func bands(of layout: TextLayout?, embeds: [Rect], within bounds: LogicalRect, tallestRow: Double)
    -> [Band]
  {
    guard let layout else { return [Band(start: bounds.blockStart, end: bounds.blockEnd)] }
    func band(of rect: Rect) -> Band {
      Band(start: layout.axes.logical(rect).blockStart, end: layout.axes.logical(rect).blockEnd)
    }
    var pieces = (layout.lines.map(\.rect) + embeds).filter { !$0.isEmpty }.map(band)
    for block in layout.blocks where [.rule, .heading, .row].contains(block.kind) {
      guard var piece = layout.frame(of: block).map(band), block.kind != .row || piece.end - piece.start <= tallestRow
      else { continue }
      piece.keepsNext = block.kind == .heading
      pieces.append(piece)
    }
    var bands: [Band] = []
    for piece in pieces.sorted(by: { $0.start < $1.start }) {
      guard let last = bands.last, piece.start < last.end - tolerance else {
        bands.append(piece)
        continue
      }
      bands[bands.count - 1] = Band(
        start: last.start, end: max(last.end, piece.end), keepsNext: last.keepsNext || piece.keepsNext)
    }
    guard !bands.isEmpty else { return [Band(start: bounds.blockStart, end: bounds.blockStart)] }
    // A masthead goes with the first line.
    bands[0].start = bounds.blockStart
    return bands
  }
}
