/// The stretch of the inline axis that a block leaves to what is in it.
struct Column {
  var span: InlineSpan
  var rules: LineRules
  /// The room that the blocks around it take on both its sides.
  var margins: Double = 0
  /// How much of that is the indent of quotes and lists.
  var indents: Double = 0

  /// The column for a block that will indent its content. Where that would leave too little room, the block starts
  /// further out instead, so that nesting never pushes text over the edge.
  ///
  /// - Parameter least: The room to keep, once the indents so far are twice as wide.
  func makingRoom(forIndent indent: Double, keeping least: Double, isRightToLeft: Bool) -> Column {
    let lack = rules.isMeasuring ? 0 : (indent + min(indents / 2, least) - span.size).clamped(0, min(indent, indents))
    var wider = self
    if isRightToLeft { wider.span.end += lack } else { wider.span.start -= lack }
    wider.margins -= lack
    wider.indents += indent - lack
    return wider
  }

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

  /// How far it has come, which a table's row goes back to if it must lie further down.
  struct Progress {
    var cursor: Cursor
    var marker: Marker?
    /// The position of the paragraph to set next.
    var next: Int
    var runCount: Int = 0
    /// Why it has stopped, if it has.
    var stop: Placement.Stop?
  }

  let text: PreparedParagraphs
  let page: Page
  var progress: Progress
  var paragraphs: [PlacedParagraph] = []
  var slots: SlotProvider
  private let reuse: Reuse?

  init(_ text: PreparedParagraphs, on page: Page, from position: Double, paragraph: Int = 0, reuse: Reuse? = nil) {
    self.text = text
    self.page = page
    self.reuse = reuse
    progress = Progress(cursor: Cursor(position: position), next: paragraph)
    slots = page.slots
  }

  var cursor: Cursor {
    get { progress.cursor }
    set { progress.cursor = newValue }
  }

  var isStopped: Bool { progress.stop != nil }
  /// The room between two blocks.
  var gapSize: Double { page.blockSpacing ?? text.source.metrics.strut.size }
  var followsBlankLine: Bool { next > 0 && text.source[next - 1].isBlank }
  var precedesText: Bool { next < text.source.paragraphs.count && !text.source[next].isBlank }
  private var next: Int { progress.next }

  /// Whether the text is prepared as far as a grapheme. If it is not, the stack stops.
  mutating func reaches(_ grapheme: Int) -> Bool {
    let index = text.source.paragraphs.index(at: grapheme)
    if index >= text.paragraphs.count { progress.stop = .unprepared(paragraph: index) }
    return index < text.paragraphs.count
  }

  /// Passes over the paragraphs that start before a grapheme.
  mutating func skip(before grapheme: Int) {
    if grapheme > 0 { progress.next = max(next, text.source.paragraphs.index(at: grapheme - 1) + 1) }
  }

  mutating func takeOwedSpacing() {
    cursor.position += cursor.owedSpacing
    cursor.owedSpacing = 0
  }

  /// Sets the paragraphs that start before a grapheme.
  ///
  /// - Parameter areBetweenBlocks: Whether a blank one is the room between two blocks.
  mutating func set(before grapheme: Int, in column: Column, areBetweenBlocks: Bool = false) {
    while !isStopped, next < text.source.paragraphs.count {
      let paragraph = text.source[next]
      guard paragraph.start < grapheme else { break }
      set(paragraph, in: column, blankLineSize: areBetweenBlocks && paragraph.isBlank ? page.blockSpacing : nil)
      progress.next += 1
    }
  }

  private mutating func set(_ paragraph: SourceParagraph, in column: Column, blankLineSize: Double?) {
    let position = cursor.position + cursor.owedSpacing
    let firstLine = paragraphs.last?.endLine ?? 0
    let linesLeft = page.maxLines.map { $0 - cursor.lines } ?? .max
    guard linesLeft > 0 else { return progress.stop = .full(hidesText: paragraph.count > 0) }
    guard next < text.paragraphs.count else { return progress.stop = .unprepared(paragraph: next) }
    progress.runCount += text.paragraphs[next].runs.count
    guard progress.runCount <= Limits.runs || column.rules.isMeasuring else { return progress.stop = .tooManyRuns }
    let room = takeRoom(for: paragraph, in: column, blankLineSize: blankLineSize)

    // One line too many is enough to tell.
    let budget = ParagraphSetter.Budget(
      lines: min(linesLeft, page.mostLines - firstLine + 1), blockEnd: page.blockEnd + LineRules.tolerance - position,
      keepsFirstLine: next == 0)
    slots.paragraphStart = position
    guard let set = reuse?.lines(for: next, in: room, within: budget) ?? lines(of: paragraph, in: room, within: budget)
    else { return }
    guard firstLine + set.lines.count <= page.mostLines else { return progress.stop = .tooManyLines }
    paragraphs.append(
      PlacedParagraph(
        set: set, index: next, start: paragraph.start, room: room, margins: column.margins,
        origin: LogicalPoint(inline: 0, block: position), firstLine: firstLine))
    cursor = Cursor(
      position: position + set.blockSize, lines: cursor.lines + set.lines.count, owedSpacing: page.paragraphSpacing)
  }

  /// Gives `nil` if not even one fits.
  private mutating func lines(
    of paragraph: SourceParagraph, in room: ParagraphRoom, within budget: ParagraphSetter.Budget
  )
    -> SetParagraph?
  {
    var prepared = text.paragraphs[paragraph.index]
    if !text.source.text.attachments.isEmpty, !room.rules.isMeasuring {
      prepared = prepared.shrinkingImages(of: paragraph, toFit: room)
    }
    var setter = ParagraphSetter(prepared, of: paragraph, rules: room.rules)
    if room.rules.balances, room.rules.wraps, !room.rules.isMeasuring {
      let balancer = LineBalancer(source: paragraph, prepared: prepared, room: room, budget: budget, slots: slots)
      setter.furthestReach = balancer.leastReach() ?? .infinity
    }
    progress.stop = setter.setLines(in: room, within: budget, slots: &slots)
    return setter.lines.isEmpty ? nil : setter.finish()
  }

  private mutating func takeRoom(for paragraph: borrowing SourceParagraph, in column: Column, blankLineSize: Double?)
    -> ParagraphRoom
  {
    var room = ParagraphRoom(
      span: column.span, rules: column.rules, level: text.level(of: paragraph), blankLineSize: blankLineSize)
    if let style = text.source.paragraphs.indents(of: paragraph.index, in: text.source.text) {
      let factor = style.unit == .em ? text.source.options.fontSize : 1
      room.firstIndent = (style.firstIndent ?? style.indent) * factor
      room.indent = style.indent * factor
    }
    guard let marker = progress.marker.take() else { return room }
    room.firstIndent -= marker.width
    room.level = marker.isRightToLeft ? 1 : 0
    room.isLoneMarker = marker.isAlone
    if marker.isAlone { room.rules.alignment = .start }
    return room
  }
}
