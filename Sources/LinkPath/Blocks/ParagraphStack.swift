/// The stretch of the inline axis that a block leaves to what is in it.
struct Column {
  var span: InlineSpan
  var rules: LineRules
  /// The room that the blocks around it take on both its sides.
  var margins: Double = 0

  /// It never turns inside out, however little room there is.
  func inset(leading: Double, trailing: Double = 0, isRightToLeft: Bool) -> Column {
    var inner = self
    inner.span.start = min(span.start + (isRightToLeft ? trailing : leading), max(span.end, span.start))
    inner.span.end = max(span.end - (isRightToLeft ? leading : trailing), inner.span.start)
    inner.margins += leading + trailing
    return inner
  }
}

/// Sets a text's paragraphs in order, each under the last, until the text or the room runs out.
struct ParagraphStack {
  /// A list's marker that starts the next paragraph, and hangs outside its column.
  struct Marker {
    let width: Double
    let isRightToLeft: Bool
    let isAlone: Bool
  }

  /// How far down the stack is. A table goes back to it for each cell of a row.
  struct Cursor {
    var position: Double
    /// The lines above, of which those that lie side by side count once.
    var lines: Int = 0
    /// The room to leave before the next paragraph.
    var owedSpacing: Double = 0
  }

  let store: ParagraphStore
  var cursor: Cursor
  var marker: Marker?
  var paragraphs: [PlacedParagraph] = []
  private(set) var slots: SlotProvider
  private(set) var isStopped: Bool = false
  private(set) var hidesText: Bool = false
  /// The limit that stopped it, if any did.
  private(set) var excess: LinkPathError?
  private var runCount: Int = 0
  private var next: Int
  private let maxLines: Int?
  private let limit: Double
  private let paragraphSpacing: Double
  private let blockSpacing: Double?
  private let reuse: Reuse?

  init(
    _ store: ParagraphStore, in container: borrowing Container, page: Page, from position: Double, paragraph: Int = 0,
    reuse: Reuse? = nil
  ) {
    self.store = store
    self.reuse = reuse
    cursor = Cursor(position: position)
    slots = page.slots
    next = paragraph
    maxLines = container.maxLines
    limit = page.blockEnd + LineRules.tolerance
    paragraphSpacing = container.paragraphSpacing
    blockSpacing = container.blockSpacing
    if paragraph == 0, maxLines == nil, limit.isInfinite, store.checked.text.blockTree.isEmpty || reuse != nil {
      paragraphs.reserveCapacity(store.count)
    }
  }

  /// The room between two blocks.
  var gapSize: Double { blockSpacing ?? store.checked.metrics.strut.size }
  var followsBlankLine: Bool { next > 0 && isBlank(next - 1) }
  var precedesText: Bool { next < store.count && !isBlank(next) }

  private func isBlank(_ index: Int) -> Bool {
    let range = store.checked.paragraphs.range(of: index)
    return range.count <= 1
      && range.allSatisfy { store.checked.text.graphemes.entries[$0].traits.contains(.endsParagraph) }
  }

  mutating func takeOwedSpacing() {
    cursor.position += cursor.owedSpacing
    cursor.owedSpacing = 0
  }

  /// Sets the paragraphs that start before a grapheme.
  ///
  /// - Parameter areBetweenBlocks: Whether a blank one is the room between two blocks.
  mutating func set(before grapheme: Int, in column: Column, areBetweenBlocks: Bool = false) {
    while !isStopped, next < store.count, store.checked.paragraphs.range(of: next).lowerBound < grapheme {
      setNext(in: column, blankLineSize: areBetweenBlocks && blockSpacing != nil && isBlank(next) ? blockSpacing : nil)
      next += 1
    }
  }

  private mutating func setNext(in column: Column, blankLineSize: Double?) {
    let position = cursor.position + cursor.owedSpacing
    var budget = ParagraphSetter.Budget(
      lines: maxLines.map { $0 - cursor.lines } ?? .max, blockEnd: limit - position, keepsFirstLine: next == 0)
    guard budget.lines > 0 else {
      isStopped = true
      hidesText = !store.checked.paragraphs.range(of: next).isEmpty
      return
    }
    let paragraph = store[next]
    let firstLine = paragraphs.last?.endLine ?? 0
    let mostLines = column.rules.isMeasuring ? Int.max - 1 : store.engine.limits.mostLines
    // One line too many is enough to tell.
    budget.lines = min(budget.lines, mostLines - firstLine + 1)
    runCount += paragraph.prepared.runs.count
    guard runCount <= Limits.runs || column.rules.isMeasuring else {
      return stop(at: Limits.tooMany("changes of font, style or direction", limit: Limits.runs))
    }
    let room = takeRoom(for: paragraph, in: column, blankLineSize: blankLineSize)
    var found = reuse?.lines(for: next, in: room)
    if let set = found?.set, set.lines.count > budget.lines || set.blockSize > budget.blockEnd { found = nil }
    let isReused = found != nil
    if !isReused {
      var setter = ParagraphSetter(paragraph, rules: room.rules)
      slots.paragraphStart = position
      if room.rules.balances, !room.rules.isMeasuring {
        setter.furthestReach =
          LineBalancer(paragraph: paragraph, room: room, budget: budget, slots: slots).leastReach() ?? .infinity
      }
      let outcome = setter.setLines(in: room, within: budget, slots: &slots)
      isStopped = !outcome.isComplete
      hidesText = outcome.hidesText
      if !setter.lines.isEmpty { found = (setter.finish(), nil) }
    }
    guard let (set, targets) = found else { return }
    guard firstLine + set.lines.count <= mostLines else { return stop(at: Limits.tooMany("lines", limit: mostLines)) }
    paragraphs.append(
      PlacedParagraph(
        set: set, index: next, start: paragraph.start, room: room, margins: column.margins,
        origin: LogicalPoint(inline: 0, block: position), firstLine: firstLine, targets: targets,
        isReused: isReused))
    cursor = Cursor(
      position: position + set.blockSize, lines: cursor.lines + set.lines.count, owedSpacing: paragraphSpacing)
  }

  private mutating func stop(at limit: LinkPathError) {
    isStopped = true
    excess = limit
  }

  private mutating func takeRoom(for paragraph: TextParagraph, in column: Column, blankLineSize: Double?)
    -> ParagraphRoom
  {
    let indents = paragraph.indents
    var room = ParagraphRoom(
      span: column.span, rules: column.rules, firstIndent: indents.first, indent: indents.others,
      level: paragraph.level,
      blankLineSize: blankLineSize)
    guard let marker = marker.take() else { return room }
    room.firstIndent -= marker.width
    room.level = marker.isRightToLeft ? 1 : 0
    room.isLoneMarker = marker.isAlone
    if marker.isAlone { room.rules.alignment = .start }
    return room
  }
}
