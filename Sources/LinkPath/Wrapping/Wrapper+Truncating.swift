extension Wrapper {
  /// Sets the last line again with the token in it. If that makes it too tall, the line before is taken instead.
  mutating func truncate() throws(LinkPathError) {
    var end = count
    while end > 0, !cells[end - 1].flags.isDisjoint(with: [.space, .endsLine]) { end -= 1 }
    var needed = 0.0
    for attempt in 0... {
      var last = lines.removeLast()
      while last.rect.y + needed > bottom, let earlier = lines.popLast() { last = earlier }
      fragments.removeSubrange(last.fragments.lowerBound...)
      var options = prepared.options
      (options.direction, options.isolatesLinks) = (last.isRightToLeft ? .rightToLeft : .leftToRight, false)
      let tokenText = if let own = container.token { own } else { try AttributedText("…") }
      let token = try prepared.engine.prepare(tokenText, options: options).storage
      self.token = token
      let line = truncatedLine(
        from: last.range.lowerBound, to: max(end, last.range.lowerBound), in: last.slot, token: token)
      if line.rect.maxY <= bottom || lines.isEmpty { return lines.append(line) }
      // A height that fails twice is the token's or the tail's, and would fail on every line that has no room for it.
      if attempt > 0 { needed = max(line.rect.height, attempt > 8 ? 2 * needed : needed) }
    }
  }

  private mutating func truncatedLine(from start: Int, to end: Int, in slot: LineSlot, token: PreparedText.Storage)
    -> LineBox
  {
    let tokenCells = token.shaped.cells
    let firstTooWide = tokenCells.firstIndex { $0.offset > slot.room + Self.tolerance }
    let tokenEnd = firstTooWide.map { max($0 - 1, 1) } ?? tokenCells.count - 1
    let room = slot.room - tokenCells[tokenEnd].offset

    var (head, tail) = (start..<start, count..<count)
    if container.truncation != .start {
      head = longestHead(from: start, before: end, room: container.truncation == .end ? room : room / 2, in: slot)
    }
    if container.truncation != .end {
      tail = longestTail(after: head.upperBound, to: end, room: room - width(of: head, in: slot), in: slot)
    }
    if container.truncation == .middle {
      head = longestHead(from: start, before: tail.lowerBound, room: room - width(of: tail, in: slot), in: slot)
    }

    let first = fragments.count
    var pen = slot.lead
    appendText(head, pen: &pen)
    appendToken(token, upTo: tokenEnd, at: head.upperBound, level: slot.level)
    // The tail's tabs are set as they were measured, from the line's start.
    var tailPen = slot.lead
    let firstOfTail = fragments.count
    appendText(tail, pen: &tailPen)
    for index in firstOfTail..<fragments.count {
      if index == firstOfTail { fragments[index].levelBefore = slot.level }
      // A tail from a left-to-right paragraph is embedded in this line's direction.
      if prepared.paragraphs[prepared.paragraphIndex(at: tail.lowerBound)].level < slot.level {
        fragments[index].level += 2
      }
    }
    hidden = head.upperBound..<(tail.isEmpty ? count : tail.lowerBound)
    let shown = tail.isEmpty ? head : head.isEmpty ? tail.lowerBound..<count : start..<count
    return lineBox(shown, fragmentsFrom: first, width: fragments[first...].reduce(0) { $0 + $1.width }, in: slot)
  }

  private mutating func longestHead(from start: Int, before limit: Int, room: Double, in slot: LineSlot) -> Range<Int> {
    var end = trimmingSpaces(start..<firstOverflow(from: start, before: limit, room: room, lead: slot.lead))
    while end > start, width(of: start..<end, in: slot) > room + Self.tolerance {
      end = trimmingSpaces(start..<boundary(before: end))
    }
    return start..<end
  }

  private mutating func longestTail(after floor: Int, to end: Int, room: Double, in slot: LineSlot) -> Range<Int> {
    var (start, tabs) = (end, 0.0)
    while start > floor, case let previous = boundary(before: start), !cells[previous].flags.contains(.endsLine) {
      if cells[previous].flags.contains(.tab) { tabs += tabAdvance(at: 0) }
      guard cells[end].offset - cells[previous].offset + tabs <= room + Self.tolerance else { break }
      start = previous
    }
    while start < end, width(of: start..<end, in: slot) > room + Self.tolerance { start = boundary(after: start) }
    return start..<end
  }

  private mutating func width(of range: Range<Int>, in slot: LineSlot) -> Double {
    let end = range.upperBound
    return width(from: range.lowerBound, to: LineEnd(content: end, spaces: end, next: end, isForced: true), in: slot)
  }

  /// The token is set off from its neighbours at the paragraph's level, so that it keeps its place in any text.
  private mutating func appendToken(_ token: PreparedText.Storage, upTo end: Int, at cut: Int, level: UInt8) {
    for (index, run) in token.runs.enumerated() where run.start < end {
      let last = min(Int(run.end), end)
      fragments.append(
        Fragment(
          width: token.shaped.cells[last].offset - token.shaped.cells[Int(run.start)].offset, start: Int32(cut),
          end: Int32(cut), firstCell: run.start, cellCount: Int32(last) - run.start, run: Int32(index),
          level: run.level,
          levelBefore: index == 0 ? level : run.levelBefore, cellStore: .token, glyphStore: .token))
    }
  }
}
