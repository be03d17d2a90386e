extension Wrapper {
  /// Appends the fragments of a line in text order, and gives its width without the hanging spaces.
  mutating func compose(_ start: Int, to end: LineEnd, in slot: LineSlot) -> Double {
    var pen = slot.lead
    appendText(start..<end.content - (end.showsHyphen ? 1 : 0), reshapesEnd: reshapesEnd(of: end, in: slot), pen: &pen)
    if end.showsHyphen { appendHyphen(at: end.content - 1, pen: &pen) }
    let (width, firstHanging) = (pen - slot.lead, fragments.count)
    appendPrepared(end.content..<end.spaces, pen: &pen)
    for index in firstHanging..<fragments.count {
      (fragments[index].hangs, fragments[index].level) = (true, slot.level)
    }
    return width
  }

  /// Chromium leaves a line's last letter kerned against its hanging space, unless alignment needs the exact width.
  private func reshapesEnd(of end: LineEnd, in slot: LineSlot) -> Bool {
    guard prepared.options.lineBreaks == .browser, end.content < end.spaces, !end.isForced else { return true }
    return container.alignment != .start && container.alignment != (slot.level == 0 ? .left : .right)
  }

  /// Appends `range` as it looks on its own: from an unsafe edge to the nearest safe place it is shaped again.
  mutating func appendText(_ range: Range<Int>, reshapesEnd: Bool = true, pen: inout Double) {
    guard !range.isEmpty else { return }
    var (head, tail) = (range.lowerBound, range.upperBound)
    while head < range.upperBound, isUnsafe(head) { head += 1 }
    while reshapesEnd, tail > head, isUnsafe(tail) { tail -= 1 }
    appendReshaped(range.lowerBound..<head, pen: &pen)
    appendPrepared(head..<tail, pen: &pen)
    appendReshaped(tail..<range.upperBound, pen: &pen)
  }

  private mutating func appendPrepared(_ range: Range<Int>, pen: inout Double) {
    guard !range.isEmpty else { return }
    var (start, run) = (range.lowerBound, prepared.runIndex(at: range.lowerBound))
    while start < range.upperBound {
      let end = min(Int(runs[run].end), range.upperBound)
      if runs[run].kind == .tab {
        appendCell(start, run: run, advance: tabAdvance(at: pen), glyph: nil, pen: &pen)
      } else {
        append(start..<end, run: run, width: cells[end].offset - cells[start].offset, adjustedCell: nil, pen: &pen)
      }
      (start, run) = (end, run + 1)
    }
  }

  /// An unsafe stretch never crosses a run's edge. Its letters still join with those on the other lines, as in CSS.
  private mutating func appendReshaped(_ range: Range<Int>, pen: inout Double) {
    guard !range.isEmpty else { return }
    let index = prepared.runIndex(at: range.lowerBound)
    let run = runs[index]
    let first = adjusted.beginStretch(like: cells[range])
    let workspace = prepared.engine.workspaces.take()
    let piece = prepared.text.graphemes.withView { view in
      workspace.tools.shaper.shape(
        range, of: view, run: run, style: prepared.styles[Int(run.style)],
        font: prepared.faces[Int(run.face)].shaperFont, seesContext: true)
    }
    adjusted.fill(from: first, with: piece, scale: prepared.scale(of: run))
    prepared.engine.workspaces.giveBack(workspace)
    append(range, run: index, width: adjusted.cells[first + range.count].offset, adjustedCell: first, pen: &pen)
  }

  private mutating func appendHyphen(at cell: Int, pen: inout Double) {
    let run = prepared.runIndex(at: cell)
    let face = prepared.faces[Int(runs[run].face)]
    let glyph = (face.glyph(for: 0x2010) ?? face.glyph(for: 0x2D)).map {
      ShapedGlyph(id: $0, advance: face.advance(of: $0))
    }
    appendCell(
      cell, run: run, advance: prepared.scale(of: runs[run]).points(glyph?.advance ?? 0), glyph: glyph, pen: &pen)
  }

  private mutating func appendCell(_ cell: Int, run: Int, advance: Double, glyph: ShapedGlyph?, pen: inout Double) {
    let copy = adjusted.beginStretch(like: cells[cell...cell])
    adjusted.fill(copy, advance: advance, glyph: glyph)
    append(cell..<cell + 1, run: run, width: advance, adjustedCell: copy, pen: &pen)
  }

  @inline(__always)
  private mutating func append(_ range: Range<Int>, run: Int, width: Double, adjustedCell: Int?, pen: inout Double) {
    let store: Fragment.Store = adjustedCell == nil ? .text : .adjusted
    fragments.append(
      Fragment(
        width: width, start: Int32(range.lowerBound), end: Int32(range.upperBound),
        firstCell: Int32(adjustedCell ?? range.lowerBound), cellCount: Int32(range.count), run: Int32(run),
        level: runs[run].level, levelBefore: runs[run].start == range.lowerBound ? runs[run].levelBefore : .max,
        cellStore: store, glyphStore: store))
    pen += width
  }

  /// The distance from `position`, counted from the container's leading edge, to the next tab stop.
  func tabAdvance(at position: Double) -> Double {
    var interval = container.tabWidth ?? 0
    if container.tabWidth == nil {
      let face = prepared.faces[Int(prepared.styles[0].primaryFace)]
      interval = 8 * Double(face.advance(of: face.glyph(for: 0x20) ?? 0)) * prepared.options.fontSize / face.shapingEm
    }
    guard interval >= Self.tolerance else { return 0 }
    return (((position + 1e-6) / interval).rounded(.down) + 1) * interval - position
  }
}
