/// The part of a range that lies on one line, with nothing else between.
public struct LineRect: Hashable, Sendable {
  /// Where it is.
  public internal(set) var rect: Rect
  /// The index of its line.
  public let line: Int
}

/// A link that can be seen, for a screen reader or keyboard focus.
public struct VisibleLink: Hashable, Sendable {
  /// The link's position in `TextLayout.links`.
  public let index: Int
  /// The link.
  public let link: TextLink
  /// Its outlines. `anchor` is a point at which it can be activated.
  public let preview: LinkPreview
}

extension TextLayout {
  /// Pieces narrower than this are empty, and gaps narrower than this are closed.
  static let hairline: Double = 0.001

  /// The rects of a range, by line and then from left to right.
  ///
  /// Pieces that touch are one rect. Hanging spaces, line ends and hidden text have none.
  ///
  /// - Complexity: O(log *n*), plus the size of the result.
  public func rects(of range: Range<String.Index>) -> [LineRect] {
    rects(ofGraphemes: text.graphemes.boundaries(range))
  }

  /// The rects of one of this layout's links; none if it is hidden.
  public func rects(of link: TextLink) -> [LineRect] { rects(ofGraphemes: link.graphemes) }

  /// The rects to fill behind a selection: as tall as their lines, and with the spaces that hang.
  public func selectionRects(of range: Range<String.Index>) -> [LineRect] {
    var rects: [LineRect] = []
    appendRects(of: text.graphemes.boundaries(range), isSelection: true, to: &rects)
    return rects
  }

  /// The rects of the truncation token; none if nothing was cut.
  public var tokenRects: [LineRect] {
    var rects: [LineRect] = []
    guard isTruncated, let last = lineBoxes.last else { return rects }
    for fragment in fragments[last.fragments] where fragment.isToken {
      rects.append(rect(of: 0..<Int(fragment.cellCount), in: fragment, height: rectHeight))
    }
    join(&rects, from: 0)
    return rects
  }

  /// The mask, bubble and target of one of this layout's links. They are empty if it is hidden.
  ///
  /// - Throws: `invalidOption` for a style out of range; `limitExceeded` past 100,000 rects.
  public func preview(of link: TextLink, style: BubbleStyle = BubbleStyle()) throws(LinkPathError) -> LinkPreview {
    try LinkPreview(computedRects: rects(of: link).map(\.rect), style: style)
  }

  /// The mask, bubble and target of any range, such as a search match.
  public func preview(of range: Range<String.Index>, style: BubbleStyle = BubbleStyle()) throws(LinkPathError)
    -> LinkPreview
  {
    try LinkPreview(computedRects: rects(of: range).map(\.rect), style: style)
  }

  /// The links that show at least in part, in reading order, with their outlines.
  public func visibleLinks(style: BubbleStyle = BubbleStyle()) throws(LinkPathError) -> [VisibleLink] {
    var visible: [VisibleLink] = []
    for (index, link) in links.enumerated() {
      let preview = try preview(of: link, style: style)
      if preview.bounds != nil { visible.append(VisibleLink(index: index, link: link, preview: preview)) }
    }
    return visible
  }

  /// Where to draw one of the text's attachments, or `nil` if it is hidden.
  public func frame(of attachment: TextAttachment) -> Rect? {
    fragment(showing: attachment.graphemes.lowerBound).flatMap(boxFrame)
  }

  /// Where to draw the attachments of the truncation token, in their order; none if nothing was cut.
  public var tokenAttachmentFrames: [Rect] { fragments.lazy.filter(\.isToken).compactMap(boxFrame) }

  private func boxFrame(_ fragment: Fragment) -> Rect? {
    let run = source(of: fragment).runs[Int(fragment.run)]
    guard run.kind == .box else { return nil }
    let top = lineBoxes[Int(fragment.line)].baseline - run.extent.above
    return Rect(x: fragment.x, y: top, width: fragment.width, height: run.extent.height)
  }

  private func rects(ofGraphemes range: Range<Int>) -> [LineRect] {
    var rects: [LineRect] = []
    appendRects(of: range, isSelection: false, to: &rects)
    return rects
  }

  func appendRects(of range: Range<Int>, isSelection: Bool, to rects: inout [LineRect]) {
    var lineStart = rects.count
    for index in firstFragment(endingAfter: range.lowerBound)..<fragments.count {
      let fragment = fragments[index]
      guard fragment.start < range.upperBound else { break }
      let shown = fragment.range.clamped(to: range)
      guard !shown.isEmpty, isSelection || !fragment.hangs else { continue }
      if lineStart < rects.count, rects[lineStart].line != fragment.line {
        join(&rects, from: lineStart)
        lineStart = rects.count
      }
      let steps = shown.lowerBound - Int(fragment.start)..<shown.upperBound - Int(fragment.start)
      rects.append(rect(of: steps, in: fragment, height: isSelection ? .line : rectHeight))
    }
    join(&rects, from: lineStart)
  }

  func rect(of steps: Range<Int>, in fragment: Fragment, height: Container.RectHeight) -> LineRect {
    let (first, second) = (x(atStep: steps.lowerBound, of: fragment), x(atStep: steps.upperBound, of: fragment))
    let line = Int(fragment.line)
    var rect = Rect(
      x: min(first, second), y: lineBoxes[line].rect.y, width: abs(second - first), height: lineBoxes[line].rect.height)
    if height == .text {
      let source = source(of: fragment)
      let run = source.runs[Int(fragment.run)]
      let style = source.styles[Int(run.style)]
      let metrics = source.faces[Int(style.primaryFace)].metrics
      var extent = VerticalExtent(above: metrics.ascent * style.size, below: metrics.descent * style.size)
      if run.kind == .box { extent = extent.union(run.extent) }
      (rect.y, rect.height) = (lineBoxes[line].baseline - extent.above, extent.height)
    }
    return LineRect(rect: rect, line: line)
  }

  /// Sorts the pieces of one line, joins those that touch, and drops the empty ones.
  private func join(_ rects: inout [LineRect], from start: Int) {
    if rects.count - start > 1 { rects[start...].sort { $0.rect.x < $1.rect.x } }
    var kept = start
    for index in start..<rects.count where rects[index].rect.width >= Self.hairline {
      if kept > start, rects[index].rect.x < rects[kept - 1].rect.maxX + Self.hairline {
        rects[kept - 1].rect = rects[kept - 1].rect.union(rects[index].rect)
      } else {
        rects[kept] = rects[index]
        kept += 1
      }
    }
    rects.removeLast(rects.count - kept)
  }
}
