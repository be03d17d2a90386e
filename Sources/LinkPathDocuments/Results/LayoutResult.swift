/// All that is reported about one document, worked out before any of it is written.
package final class LayoutResult {
  package enum Detail { case links, hits, runs }

  /// A stretch of text with its rects and paths.
  package struct Outlined {
    package let rects: [LineRect]
    package let preview: LinkPreview

    init(_ rects: [LineRect], style: BubbleStyle) throws(LinkPathError) {
      self.rects = rects
      preview = try LinkPreview(computedRects: rects.map(\.rect), style: style)
    }
  }

  package let document: LayoutDocument
  package let layout: TextLayout
  package let detail: Detail
  let trailingBox: TrailingBox?
  /// One for each of the layout's links.
  package private(set) var links: [Outlined] = []
  package private(set) var ranges: [(range: Range<String.Index>, outlined: Outlined)] = []
  package private(set) var warnings: [LinkPathWarning]

  package init(_ source: consuming LayoutDocument, _ laidOut: consuming TextLayout, detail: Detail)
    throws(LinkPathError)
  {
    warnings = laidOut.warnings
    trailingBox = if let size = source.settings.trailingBox { try laidOut.trailingBox(ofSize: size) } else { nil }
    document = source
    layout = laidOut
    self.detail = detail
    let style = layout.snapped(document.bubbleStyle)
    links.reserveCapacity(layout.links.count)
    for link in layout.links { links.append(try Outlined(layout.rects(of: link), style: style)) }

    // Unlike links, ranges may overlap, and so ask for far more than the text holds.
    var graphemes = 0
    for (index, asked) in document.settings.ranges.enumerated() {
      let (repaired, repair) = layout.text.graphemes.repair(start: asked.start, end: asked.end, unit: document.unit)
      if let repair {
        warnings.append(LinkPathWarning(.badRange, "range \(index) (\(asked.start) to \(asked.end)) \(repair)"))
      }
      guard let repaired else { continue }
      graphemes += repaired.count
      guard graphemes <= Limits.documentBytes else {
        throw LinkPathError(.limitExceeded, "the ranges add up to more than 16 million graphemes; ask for fewer")
      }
      let range = layout.text.graphemes.indices(repaired)
      ranges.append((range, try Outlined(layout.rects(of: range), style: style)))
    }
  }

  package var hits: [(point: Point, hit: Hit)] {
    document.settings.points.map { ($0, layout.hit(at: $0, slop: document.settings.slop)) }
  }

  package func offsets(_ range: Range<String.Index>) -> Range<Int> {
    document.text.offsets(of: range, in: document.unit)
  }

  @inline(__always)
  func offsets(ofGraphemes range: Range<Int>) -> Range<Int> {
    document.text.graphemes.offsets(of: range, in: document.unit)
  }
}
