/// Where a line ends.
struct LineEnd {
  /// The end of what is shown, before hanging spaces.
  var content: Int
  /// The end of the hanging spaces, before any line end character.
  var spaces: Int
  /// The start of the next line.
  var next: Int
  /// Whether a line end character or the end of the text is the cause.
  var isForced: Bool
  var splitsWord: Bool = false
  var showsHyphen: Bool = false
}

extension Wrapper {
  /// The last place before `limit` at which a line from `start` fits `slot`.
  ///
  /// The prepared advances give a first answer. Where breaking changes the glyphs or shows a hyphen, the line is
  /// measured as it would be set, and the answer moves either way.
  mutating func findBreak(from start: Int, before limit: Int, in slot: LineSlot) -> LineEnd {
    let overflow = firstOverflow(from: start, before: limit, room: slot.room, lead: slot.lead)
    var end: LineEnd
    if overflow == limit || cells[overflow].flags.contains(.endsLine) {
      end = lineEnd(from: start, at: overflow, limit: limit)
    } else {
      let opportunity = lastOpportunity(after: start, through: overflow)
      if opportunity == nil, !breaksWords {
        return lineEnd(from: start, at: nextOpportunity(after: start, limit: limit), limit: limit)
      }
      end = lineEnd(from: start, at: opportunity ?? max(overflow, boundary(after: start)), limit: limit)
      if breaksWords, let further = longerLine(from: start, than: end, overflow: overflow, limit: limit, in: slot) {
        return further
      }
    }
    while changesShape(start, end), width(from: start, to: end, in: slot) > slot.room + Self.tolerance {
      guard end.content > start, case let last = boundary(before: end.content), last > start else { break }
      let opportunity = lastOpportunity(after: start, through: last)
      if opportunity == nil, !breaksWords { break }
      end = lineEnd(from: start, at: opportunity ?? last, limit: limit)
    }
    return end
  }

  /// A later end that fits only once the line's edges are shaped again, as when kerning with the next line is undone.
  private mutating func longerLine(
    from start: Int, than end: LineEnd, overflow: Int, limit: Int, in slot: LineSlot
  ) -> LineEnd? {
    let horizon = min(overflow + 4, limit)
    guard isUnsafe(start) || (overflow...horizon).contains(where: isUnsafe) else { return nil }
    var best: LineEnd?
    for position in overflow + 1...horizon where !cells[position].flags.contains(.continuesBox) {
      let candidate = lineEnd(from: start, at: position, limit: limit)
      let isBetter = !candidate.splitsWord || (best ?? end).splitsWord
      if isBetter, candidate.content == position, changesShape(start, candidate) {
        guard width(from: start, to: candidate, in: slot) <= slot.room + Self.tolerance else { break }
        best = candidate
      }
      if candidate.isForced { break }
    }
    return best
  }

  /// The first cell that is a line end or that does not fit, or else `limit`. Spaces always fit, since they can hang.
  func firstOverflow(from start: Int, before limit: Int, room: Double, lead: Double) -> Int {
    cells.withUnsafeBufferPointer { cells in
      var origin = cells[start].offset
      let most = room + Self.tolerance
      for index in start..<limit {
        let (flags, overflows) = (cells[index].flags, cells[index &+ 1].offset - origin > most)
        guard overflows || !flags.isDisjoint(with: [.tab, .endsLine]) else { continue }
        if !flags.contains(.space) { return index }
        if flags.contains(.tab) { origin -= tabAdvance(at: lead + cells[index].offset - origin) }
      }
      return limit
    }
  }

  /// The end of a line that breaks at `position`, taking with it the spaces and the line end that follow.
  private func lineEnd(from start: Int, at position: Int, limit: Int) -> LineEnd {
    var spaces = position
    while spaces < limit, cells[spaces].flags.contains(.space) { spaces += 1 }
    let hasSeparator = spaces < limit && cells[spaces].flags.contains(.endsLine)
    var end = LineEnd(
      content: trimmingSpaces(start..<position), spaces: spaces, next: hasSeparator ? spaces + 1 : spaces,
      isForced: hasSeparator || spaces == limit)
    if !end.isForced {
      end.splitsWord = !cells[spaces].flags.contains(.breakBefore)
      end.showsHyphen = !end.splitsWord && cells[spaces - 1].flags.contains(.softHyphen)
    }
    return end
  }

  func trimmingSpaces(_ range: Range<Int>) -> Int {
    var end = range.upperBound
    while end > range.lowerBound, cells[end - 1].flags.contains(.space) { end -= 1 }
    return end
  }

  private func lastOpportunity(after start: Int, through last: Int) -> Int? {
    var index = last
    while index > start, cells[index].flags.intersection([.breakBefore, .space]) != .breakBefore { index -= 1 }
    return index > start ? index : nil
  }

  private func nextOpportunity(after start: Int, limit: Int) -> Int {
    (start + 1..<limit).first { !cells[$0].flags.isDisjoint(with: [.breakBefore, .endsLine]) } ?? limit
  }

  /// The next place that is not inside an attachment.
  func boundary(after position: Int) -> Int {
    var next = position + 1
    while cells[next].flags.contains(.continuesBox) { next += 1 }
    return next
  }

  func boundary(before position: Int) -> Int {
    var previous = position - 1
    while cells[previous].flags.contains(.continuesBox) { previous -= 1 }
    return previous
  }

  func isUnsafe(_ position: Int) -> Bool { cells[position].flags.contains(.unsafeToBreak) }

  private func changesShape(_ start: Int, _ end: LineEnd) -> Bool {
    end.showsHyphen || isUnsafe(start) || isUnsafe(end.content)
  }

  /// The width of a line as it would be set, leaving nothing behind.
  mutating func width(from start: Int, to end: LineEnd, in slot: LineSlot) -> Double {
    let (fragmentCount, cellCount, glyphCount) = (fragments.count, adjusted.cells.count, adjusted.glyphs.count)
    defer {
      fragments.removeSubrange(fragmentCount...)
      adjusted.cells.removeSubrange(cellCount...)
      adjusted.glyphs.removeSubrange(glyphCount...)
    }
    return compose(start, to: end, in: slot)
  }
}
