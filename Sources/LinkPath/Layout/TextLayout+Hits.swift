extension TextLayout {
  /// What lies at `point`.
  ///
  /// An exact hit on a link or the token wins; then the nearest one within `slop`, the earlier on a tie; then text.
  /// Rects hold their left and top edges, not their right and bottom ones.
  ///
  /// - Parameter point: A point in the container's coordinates.
  /// - Parameter slop: How far, in a straight line, the point may be from a link and still hit it.
  /// - Complexity: O(log *n*) for each line within the slop, with no allocation.
  public func hit(at point: Point, slop: Double = 0) -> Hit {
    let point = storage.axes.logical(point)
    let paragraph = paragraph(nearest: point)
    let probe = ParagraphProbe(paragraph, in: storage.paragraphs)
    let line = probe.line(nearest: point.block)
    var search = TargetSearch(at: point, slop: slop, overhang: storage.overhang, axes: storage.axes)
    if storage.hasTargets, !point.inline.isNaN, !point.block.isNaN {
      search.run(in: storage.paragraphs, from: paragraph, line: line)
    }
    let position = probe.position(at: point, onLine: line, textEnd: storage.graphemeCount)
    let target: Hit.Target =
      search.best.map { $0.link == nil ? .token : .link } ?? (position.grapheme == nil ? .none : .text)
    return Hit(
      store: storage.store, position: position, target: target, linkIndex: search.best?.link,
      line: storage.paragraphs[paragraph].firstLine + line,
      anchor: search.best.map { storage.axes.physical($0.rect.center) })
  }

  /// The position of the paragraph that holds a point, or else is nearest.
  @inline(__always)
  private func paragraph(nearest point: LogicalPoint) -> Int {
    guard storage.paragraphs.count > 1 else { return 0 }
    var found = partitionPoint(in: 0..<storage.paragraphs.count - 1) { storage.paragraphs[$0].bandEnd > point.block }
    if found > 0,
      point.block - storage.paragraphs[found - 1].bandEnd < storage.paragraphs[found].bandStart - point.block
    {
      found -= 1
    }
    return storage.paragraphs[found].isBesideOthers ? paragraph(nearest: point, inBandOf: found) : found
  }

  /// In a table's row, the point's column counts first.
  @inline(never)
  private func paragraph(nearest point: LogicalPoint, inBandOf member: Int) -> Int {
    let band = storage.paragraphs[member].bandStart
    var index = storage.paragraphs.firstIndex(in: 0..<member) { $0.bandStart >= band }
    var best = (index: member, along: Double.infinity, across: Double.infinity)
    while index < storage.paragraphs.count, storage.paragraphs[index].bandStart == band {
      let span = storage.paragraphs[index].room.reach
      let along = max(span.start - point.inline, point.inline - span.end, 0)
      let across = max(
        storage.paragraphs[index].blockStart - point.block, point.block - storage.paragraphs[index].blockEnd, 0)
      if (along, across) <= (best.along, best.across) { best = (index, along, across) }
      index += 1
    }
    return best.index
  }
}
