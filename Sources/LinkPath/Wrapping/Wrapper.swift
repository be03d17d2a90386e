/// Breaks prepared text into lines, one slot after another.
struct Wrapper {
  /// A line fits if it is within this of its room, as in browsers.
  static let tolerance: Double = 1.0 / 64

  let prepared: PreparedText.Storage
  let container: Container
  let cells: [Cell]
  let runs: [TextRun]
  let breaksWords: Bool

  var lines: [LineBox] = []
  var fragments: [Fragment] = []
  var adjusted: ShapedText = ShapedText()
  var token: PreparedText.Storage?
  /// The graphemes that truncation hides.
  var hidden: Range<Int>?
  var exclusions: Exclusions

  init(_ prepared: PreparedText.Storage, in container: Container, breaksWords: Bool = true) {
    (self.prepared, self.container, self.breaksWords) = (prepared, container, breaksWords)
    (cells, runs, exclusions) = (prepared.shaped.cells, prepared.runs, Exclusions(container.exclusions))
    lines.reserveCapacity(8)
    fragments.reserveCapacity(runs.count + 16)
  }

  var count: Int { cells.count - 1 }
  var bottom: Double { container.height.map { $0 - container.insets.bottom + Self.tolerance } ?? .infinity }

  mutating func layout() throws(LinkPathError) -> TextLayout {
    try fillAndTruncate(from: container.insets.top)
    var (top, drop) = (container.insets.top, verticalSlack)
    // Exclusions stay where they are, so lower lines must be wrapped anew, and must not lose text by it.
    for _ in 0..<8 where drop > 0 && !container.exclusions.isEmpty {
      var lower = Wrapper(prepared, in: container)
      try lower.fillAndTruncate(from: top + drop)
      if lower.hidden == hidden, lower.lines[lower.lines.count - 1].rect.maxY <= bottom {
        (self, top) = (lower, top + drop)
        break
      }
      drop /= 2
    }
    return finish(top: top, drop: container.exclusions.isEmpty ? drop : 0)
  }

  mutating func widestLine() -> Double {
    _ = fill(from: 0)
    return widest
  }

  var widest: Double { lines.reduce(0) { max($0, $1.rect.width + $1.slot.setback) } }

  private var verticalSlack: Double {
    guard let height = container.height, container.verticalAlignment != .top, let last = lines.last else { return 0 }
    return max(height - container.insets.bottom - last.rect.maxY, 0) / (container.verticalAlignment == .center ? 2 : 1)
  }

  private mutating func fillAndTruncate(from top: Double) throws(LinkPathError) {
    let isComplete = fill(from: top)
    guard !exclusions.isExhausted else {
      throw LinkPathError(.limitExceeded, "too many exclusions lie beside too many lines; merge them into fewer")
    }
    if !isComplete { try truncate() }
  }

  /// Adds lines until the text or the room runs out, and says whether all of the text was placed.
  private mutating func fill(from top: Double) -> Bool {
    let (maxLines, bottom) = (container.maxLines ?? .max, bottom)
    var y = top
    for paragraph in prepared.paragraphs {
      var start = paragraph.range.lowerBound
      var isOpen = true
      while isOpen {
        // An empty line after a final line end hides nothing if it is left out.
        guard lines.count < maxLines, !exclusions.isExhausted else { return start == count }
        let line = nextLine(from: start, in: paragraph, top: y)
        if line.rect.maxY > bottom, !lines.isEmpty {
          fragments.removeSubrange(line.fragments)
          return start == count
        }
        lines.append(line)
        let endsWithSeparator =
          line.range.upperBound == count && !line.range.isEmpty && cells[count - 1].flags.contains(.endsLine)
        (start, y) = (line.range.upperBound, line.rect.maxY)
        isOpen =
          start < paragraph.range.upperBound
          || endsWithSeparator && !prepared.text.graphemes.entries[count - 1].traits.contains(.endsParagraph)
      }
      y += container.paragraphSpacing
    }
    return true
  }

  private mutating func nextLine(from start: Int, in paragraph: Paragraph, top: Double) -> LineBox {
    let indent = start == paragraph.range.lowerBound ? paragraph.firstIndent : paragraph.indent
    var (top, height) = (top, prepared.strut.height)
    let first = fragments.count
    while true {
      let slot = slot(top: top, height: height, indent: indent, level: paragraph.level)
      let end = findBreak(from: start, before: paragraph.range.upperBound, in: slot)
      let width = compose(start, to: end, in: slot)
      var line = lineBox(start..<end.next, fragmentsFrom: first, width: width, in: slot)
      if let clearance = slot.clearance, !exclusions.isExhausted, end.splitsWord || width > slot.room + Self.tolerance {
        (top, height) = (clearance, prepared.strut.height)
      } else if !container.exclusions.isEmpty, !exclusions.isExhausted, line.rect.height > height + 1e-9 {
        height = line.rect.height
      } else {
        if container.alignment == .justify, !end.isForced, slot.room.isFinite,
          let gap = justify(fragmentsFrom: first, start..<end.content, width: width, room: slot.room)
        {
          (line.rect.width, line.gap) = (slot.room, gap)
        }
        return line
      }
      exclusions.charge(forRetrying: line.range.count)
      fragments.removeSubrange(first...)
    }
  }

  private mutating func slot(top: Double, height: Double, indent: Double, level: UInt8) -> LineSlot {
    let (left, right) = (container.insets.left, container.width.map { $0 - container.insets.right } ?? .infinity)
    var span = level == 0 ? (left: left + indent, right: right) : (left: left, right: right - indent)
    var clearance: Double?
    if !container.exclusions.isEmpty {
      clearance = exclusions.narrow(&span, top: top, bottom: top + height, prefersRight: level == 1)
    }
    let lead = level == 0 ? span.left - left : right.isFinite ? right - span.right : indent
    return LineSlot(
      top: top, left: span.left, room: max(span.right - span.left, 0), indent: indent, lead: lead, level: level,
      clearance: clearance)
  }

  /// The line that the fragments from `first` on make, not yet placed across.
  func lineBox(_ range: Range<Int>, fragmentsFrom first: Int, width: Double, in slot: LineSlot) -> LineBox {
    var extent = prepared.strut
    for index in first..<fragments.count {
      let run = Int(fragments[index].run)
      extent = extent.union(fragments[index].isToken ? token?.runs[run].extent ?? extent : runs[run].extent)
    }
    if first == fragments.count, !range.isEmpty {
      extent = extent.union(runs[prepared.runIndex(at: range.lowerBound)].extent)
    }
    return LineBox(
      range: range, rect: Rect(x: 0, y: slot.top, width: width, height: extent.height),
      baseline: slot.top + extent.above,
      fragments: first..<fragments.count, slot: slot)
  }
}
