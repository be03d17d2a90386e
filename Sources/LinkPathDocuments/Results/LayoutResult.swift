/// All that is reported about one document. Whatever can fail is tried before any of it is written, and what is large
/// is made only as it is written.
package final class LayoutResult {
  package enum Detail { case links, hits, runs }

  /// A stretch of text with its rects and paths.
  package final class Outlined {
    package let rects: [LineRect]
    package let preview: LinkPreview

    init(_ rects: [LineRect], style: BubbleStyle) throws(LinkPathError) {
      self.rects = rects
      preview = try LinkPreview(computedRects: rects.map(\.rect), style: style)
    }
  }

  /// So many graphemes have too few rects to pass any limit: *n* rects cross at no more than 4*n*² vertices.
  private static let surelyOutlined: Int = 256
  private static let mostOutlinedEarly: Int = 1024

  package let document: LayoutDocument
  package let layout: TextLayout
  package let detail: Detail
  let trailingBox: TrailingBox?
  package private(set) var ranges: [Range<String.Index>] = []
  /// Those of the morph, if one was asked for and there is a link to morph.
  package private(set) var frames: [Outline]?
  package var warnings: [LinkPathWarning]
  private let style: BubbleStyle
  private var outlinedLinks: [Outlined] = []

  package init(_ source: consuming LayoutDocument, _ laidOut: consuming TextLayout, detail: Detail)
    throws(LinkPathError)
  {
    warnings = laidOut.warnings
    trailingBox = if let size = source.settings.trailingBox { try laidOut.trailingBox(ofSize: size) } else { nil }
    style = laidOut.snapped(source.bubbleStyle)
    document = source
    layout = laidOut
    self.detail = detail
    if !layout.links.isEmpty || !document.settings.ranges.isEmpty { try style.validate() }
    for link in layout.links where link.graphemes.count > Self.surelyOutlined {
      _ = try Outlined(layout.rects(of: link), style: style)
    }
    if detail == .runs, layout.shownGraphemeCount > Limits.drawnGraphemes,
      layout.lines.contains(where: { $0.graphemes.count > Limits.drawnGraphemes })
    {
      throw Limits.tooMany("graphemes on one line to list", limit: Limits.drawnGraphemes)
    }
    try findRanges()
    if let morph = document.settings.morph, let index = try morphedLink() {
      frames = try morph.frames(from: outlined(linkAt: index).preview.bubble)
    }
  }

  /// The link that is named by its number, or else the one at the first point.
  func pickedLink() throws(LinkPathError) -> Int? {
    if let index = document.settings.picture.options.linkIndex { return index }
    guard let (point, hit) = hits.first else { return nil }
    guard let index = hit.linkIndex else {
      throw LinkPathError(
        .invalidOption,
        "there is no link at \(point.x.decimalText),\(point.y.decimalText); give a slop, or the link's number")
    }
    return index
  }

  /// With none picked it is the first that shows. A hit may miss, so there it is the first that is hit.
  private func morphedLink() throws(LinkPathError) -> Int? {
    if detail == .hits, document.settings.picture.options.linkIndex == nil {
      return hits.lazy.compactMap(\.hit.linkIndex).first
    }
    func shows(_ index: Int) -> Bool { layout.links.indices.contains(index) && !outlined(linkAt: index).rects.isEmpty }
    guard let picked = try pickedLink() else { return layout.links.indices.first(where: shows) }
    guard shows(picked) else { throw LinkPathError(.invalidOption, "there is no visible link \(picked) to morph") }
    return picked
  }

  private func findRanges() throws(LinkPathError) {
    // Unlike links, ranges may overlap, and so ask for far more than the text holds.
    var graphemes = 0
    for (index, asked) in document.settings.ranges.enumerated() {
      let (repaired, repair) = layout.text.graphemes.repair(
        start: asked.start, end: asked.end, unit: document.settings.unit(of: .ranges))
      if let repair {
        warnings.append(LinkPathWarning(.badRange, "range \(index) (\(asked.start) to \(asked.end)) \(repair)"))
      }
      guard let repaired else { continue }
      graphemes += repaired.count
      guard graphemes <= Limits.documentBytes else {
        throw LinkPathError(.limitExceeded, "the ranges add up to more than 16 million graphemes; ask for fewer")
      }
      let range = layout.text.graphemes.indices(repaired)
      if repaired.count > Self.surelyOutlined { _ = try Outlined(layout.rects(of: range), style: style) }
      ranges.append(range)
    }
  }

  /// Makes the outlines of a short text's links now, so that a batch can have this for a stage of its own.
  package func outlineLinks() {
    guard layout.shownGraphemeCount <= Self.mostOutlinedEarly else { return }
    outlinedLinks = layout.links.indices.map(outlined(linkAt:))
  }

  package func outlined(linkAt index: Int) -> Outlined {
    index < outlinedLinks.count
      ? outlinedLinks[index] : outlined(layout.rects(ofGraphemes: layout.links[index].graphemes))
  }

  /// - Parameter range: One of `ranges`.
  package func outlined(_ range: Range<String.Index>) -> Outlined { outlined(layout.rects(of: range)) }

  private func outlined(_ rects: [LineRect]) -> Outlined {
    do { return try Outlined(rects, style: style) } catch {
      preconditionFailure("the initializer has tried every outline that can fail: \(error)")
    }
  }

  package var hits: some Collection<(point: Point, hit: Hit)> {
    document.settings.points.lazy.map { [layout, slop = document.settings.slop] in ($0, layout.hit(at: $0, slop: slop))
    }
  }

  package func offsets(_ range: Range<String.Index>) -> Range<Int> {
    document.text.offsets(of: range, in: document.unit)
  }

  @inline(__always)
  func offsets(ofGraphemes range: Range<Int>) -> Range<Int> {
    document.text.graphemes.offsets(of: range, in: document.unit)
  }
}
