extension Preparer {
  private typealias Isolate = (range: Range<Int>, direction: WritingDirection)

  /// The Bidirectional Algorithm ignores anything nested deeper.
  private static let deepestIsolate: Int = 125

  /// Gives each paragraph its direction and each grapheme its level.
  mutating func resolveLevels(of units: UnsafeBufferPointer<UInt16>, with bidi: BidiResolver) {
    let spans = text.paragraphSpans.isEmpty ? [] : paragraphSpans { $0.direction != nil }
    var isolates: [Isolate] = text.isolates
    let mayReorder = text.graphemes.summary.contains(.bidirectional) || !isolates.isEmpty || !usesShortcuts
    if options.isolatesLinks { isolates += text.links.map { ($0.graphemes, .auto) } }
    // The last to open comes first, so that the next is popped off the end.
    if isolates.count > 1 {
      isolates.sort { ($0.range.lowerBound, $1.range.upperBound) < ($1.range.lowerBound, $0.range.upperBound) }
      isolates.reverse()
    }
    var open: [Isolate] = []
    let isAllRightToLeft =
      usesShortcuts && isolates.isEmpty && text.attachments.isEmpty
      && text.graphemes.summary.intersection([.bidirectional, .raisesLevel]) == .bidirectional

    for index in paragraphs.indices {
      let own = spans.isEmpty || spans[index] < 0 ? nil : text.paragraphSpans[spans[index]].style.direction
      let direction = own ?? options.direction
      let range = paragraphs[index].range
      if range.isEmpty {
        paragraphs[index].level =
          direction == .auto && index > 0 ? paragraphs[index - 1].level : direction == .rightToLeft ? 1 : 0
      } else if !mayReorder, direction != .rightToLeft {
        continue
      } else if isAllRightToLeft, direction == .rightToLeft || direction == .auto && paragraphs.count == 1 {
        paragraphs[index].level = 1
        for cell in range { items[cell].level = 1 }
      } else if isolates.isEmpty, open.isEmpty {
        let span = view.unitRange(range)
        let (base, levels) = bidi.resolve(units[rebasing: span], direction: direction)
        for cell in range { items[cell].level = levels?[Int(view.entries[cell].utf16) - span.lowerBound] ?? base }
        paragraphs[index].level = base
      } else {
        paragraphs[index].level = resolve(
          range, of: units, direction: direction, isolates: &isolates, open: &open, with: bidi)
      }
    }
  }

  /// Resolves a paragraph with isolate controls inserted. The controls take no cell, but their level still decides
  /// the order of what lies around them, so it is kept on the grapheme that follows.
  private func resolve(
    _ range: Range<Int>, of units: UnsafeBufferPointer<UInt16>, direction: WritingDirection, isolates: inout [Isolate],
    open: inout [Isolate], with bidi: BidiResolver
  ) -> UInt8 {
    func opener(_ isolate: Isolate) -> UInt16 {
      isolate.direction == .auto ? 0x2068 : isolate.direction == .rightToLeft ? 0x2067 : 0x2066
    }
    open.removeAll { $0.range.upperBound <= range.lowerBound }
    var buffer = open.map(opener)
    var places: [Range<Int>] = []
    for cell in range {
      let controlsStart = buffer.count
      if !cells[cell].flags.contains(.continuesBox) {
        while let inner = open.last, inner.range.upperBound <= cell {
          open.removeLast()
          buffer.append(0x2069)
        }
        while let next = isolates.last, next.range.lowerBound <= cell {
          isolates.removeLast()
          let end = min(next.range.upperBound, open.last?.range.upperBound ?? .max)
          guard cell < end, open.count < Self.deepestIsolate else { continue }
          open.append((cell..<end, next.direction))
          buffer.append(opener(next))
        }
      }
      places.append(controlsStart..<buffer.count)
      buffer += units[view.unitRange(cell..<cell + 1)]
    }
    var direction = direction
    if direction == .auto, options.isolatesLinks, BidiResolver.firstStrongDirection(in: buffer) == nil {
      direction = directionOfLinks(in: range, of: units)
    }
    return buffer.withUnsafeBufferPointer { buffer in
      let (base, levels) = bidi.resolve(buffer, direction: direction)
      for (cell, controls) in zip(range, places) {
        items[cell].level = levels?[controls.upperBound] ?? base
        items[cell].levelBefore = controls.lazy.map { levels?[$0] ?? base }.min() ?? .max
      }
      return base
    }
  }

  /// The direction of the first link that has one, for a paragraph with nothing else to tell by.
  private func directionOfLinks(in range: Range<Int>, of units: UnsafeBufferPointer<UInt16>) -> WritingDirection {
    let links = text.links[text.firstLink(endingAfter: range.lowerBound)...]
    for link in links.prefix(while: { $0.graphemes.lowerBound < range.upperBound }) {
      let shown = units[view.unitRange(link.graphemes.clamped(to: range))]
      if let direction = BidiResolver.firstStrongDirection(in: shown) { return direction }
    }
    return .auto
  }
}
