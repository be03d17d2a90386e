/// The part of a range that lies on one line, with nothing else between.
public struct LineRect: Hashable, Sendable {
  /// Where it is.
  public internal(set) var rect: Rect
  /// The index of its line.
  public let line: Int

  package init(rect: Rect, line: Int) {
    self.rect = rect
    self.line = line
  }
}

extension TextLayout {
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

  /// The rects to fill behind a selection: as tall as their lines, with the spaces that hang, and as wide as a space
  /// on a blank line.
  public func selectionRects(of range: Range<String.Index>) -> [LineRect] {
    rects(ofGraphemes: graphemes.boundaries(range), isSelection: true)
  }

  /// The rects of the truncation token; none if nothing was cut.
  public var tokenRects: [LineRect] {
    let last = lastParagraph
    return ParagraphRects(set: last.set, height: storage.container.rectHeight).tokenParts.map { lineRect($0, in: last) }
  }

  /// The mask, bubble and target of one of this layout's links. They are empty if it is hidden.
  ///
  /// - Throws: `invalidOption` for a style out of range; `limitExceeded` past 100,000 rects.
  public func preview(of link: TextLink, style: BubbleStyle = BubbleStyle()) throws(LinkPathError) -> LinkPreview {
    try LinkPreview(computedRects: rects(of: link).map(\.rect), style: snapped(style))
  }

  /// The mask, bubble and target of any range, such as a search match.
  public func preview(of range: Range<String.Index>, style: BubbleStyle = BubbleStyle()) throws(LinkPathError)
    -> LinkPreview
  {
    try LinkPreview(computedRects: rects(of: range).map(\.rect), style: snapped(style))
  }

  /// The links that show at least in part, in reading order, for a screen reader or the keyboard's focus.
  ///
  /// Each comes with its position in `links`, and its outlines, whose `anchor` is a point at which to activate it. One
  /// that `isSpoiler` is at least partly covered, and should be neither spoken nor opened until that is revealed.
  public func visibleLinks(style: BubbleStyle = BubbleStyle()) throws(LinkPathError)
    -> [(index: Int, link: TextLink, preview: LinkPreview, isSpoiler: Bool)]
  {
    var visible: [(Int, TextLink, LinkPreview, Bool)] = []
    for (index, link) in links.enumerated() {
      let preview = try preview(of: link, style: style)
      guard preview.bounds != nil else { continue }
      visible.append((index, link, preview, text.hasSpoiler(in: link.graphemes)))
    }
    return visible
  }

  /// Where to draw one of the text's attachments, or `nil` if it is hidden.
  public func frame(of attachment: TextAttachment) -> Rect? {
    fragment(showing: attachment.graphemes.lowerBound).flatMap { boxFrame(of: $0.fragment, in: $0.paragraph) }
  }

  /// Where to draw the attachments of the truncation token, in their order; none if nothing was cut.
  public var tokenAttachmentFrames: [Rect] {
    lastParagraph.set.fragments.filter(\.isToken).compactMap { boxFrame(of: $0, in: lastParagraph) }
  }

  package func snapped(_ style: BubbleStyle) -> BubbleStyle {
    var snapped = style
    snapped.padding = Size(width: axes.snapped(style.padding.width), height: axes.snapped(style.padding.height))
    return snapped
  }

  private func boxFrame(of fragment: Fragment, in paragraph: PlacedParagraph) -> Rect? {
    ParagraphRects(set: paragraph.set, height: .line).boxFrame(of: fragment).map {
      axes.physical($0.offset(by: paragraph.origin))
    }
  }

  package func rects(ofGraphemes range: Range<Int>, isSelection: Bool = false) -> [LineRect] {
    var rects: [LineRect] = []
    var parts: [LinePart] = []
    parts.reserveCapacity(4)
    for paragraph in paragraphs(in: range) {
      let finder = ParagraphRects(
        set: paragraph.set, height: isSelection ? .line : storage.container.rectHeight, includesHanging: isSelection)
      finder.append(partsOf: range.shifted(by: -paragraph.start), to: &parts)
      if isSelection { addBlankLines(in: range, of: paragraph, to: &parts) }
      rects.reserveCapacity(parts.count)
      for part in parts { rects.append(lineRect(part, in: paragraph)) }
      parts.removeAll(keepingCapacity: true)
    }
    return rects
  }

  private func addBlankLines(in range: Range<Int>, of paragraph: PlacedParagraph, to parts: inout [LinePart]) {
    let (lines, cells, room) = (paragraph.set.lines, range.shifted(by: -paragraph.start), paragraph.room)
    let face = storage.source.primaryFace
    let width = face.spaceAdvance * options.fontSize / face.shapingEm
    let first = lines.firstIndex(in: lines.indices) { $0.range.lowerBound >= cells.lowerBound }
    let partCount = parts.count
    // A blank paragraph has no letter to give it a direction, so it is marked on the side of the text above.
    let source = storage.source[paragraph.index]
    let isMirrored =
      source.isBlank && source.direction == .auto && room.rules.alignment == .start && room.span.end.isFinite
      && storage.paragraphs.prefix(paragraph.index).suffix(8).last { !storage.source[$0.index].isBlank }?.room.level
        == 1
    for index in (first..<lines.count).prefix(while: { lines[$0].range.upperBound <= cells.upperBound }) {
      let line = lines[index].range.shifted(by: paragraph.start)
      guard line.count == 1, graphemes.entries[line.lowerBound].traits.contains(.endsLine) else { continue }
      var rect = lines[index].rect
      var start = rect.inlineStart - (room.level == 1 ? width : 0)
      if isMirrored { start = room.span.end - width }
      (rect.inlineStart, rect.inlineSize) = (max(min(start, room.span.end - width), room.span.start), width)
      if rect.blockSize > 0 { parts.append(LinePart(rect: rect, line: index)) }
    }
    if parts.count > partCount { parts.sort { $0.line < $1.line } }
  }

  private func lineRect(_ part: LinePart, in paragraph: borrowing PlacedParagraph) -> LineRect {
    LineRect(rect: axes.physical(part.rect.offset(by: paragraph.origin)), line: paragraph.firstLine + part.line)
  }
}
