/// What a truncated line leaves out, and where its other fragments come from.
struct Cut {
  /// In the graphemes of the line's paragraph, counted on through the rest of the text.
  let hidden: Range<Int>
  let token: TextParagraph
  /// The paragraph that the text's end is in, if any of that shows.
  let tail: TextParagraph?
}

/// Builds a text's last line again, with the token in it.
struct Truncator {
  /// How often the token is styled anew because making room for it cut off the text whose style it had.
  private static let mostRestylings: Int = 8

  private let store: ParagraphStore
  private let truncation: Container.Truncation
  private let keepsWords: Bool
  private let tokenText: AttributedText
  /// The end of the text without its final spaces and line ends.
  private let textEnd: Int

  init(_ store: ParagraphStore, container: borrowing Container) throws(LinkPathError) {
    self.store = store
    truncation = container.truncation
    keepsWords = container.truncateAt == .word
    tokenText = if let own = container.token { own } else { try AttributedText("…") }
    var end = store.text.graphemes.count
    while end > 0, Self.isBlank(end - 1, in: store.text) { end -= 1 }
    textEnd = end
  }

  private static func isBlank(_ grapheme: Int, in text: borrowing AttributedText) -> Bool {
    let traits = text.graphemes.entries[grapheme].traits
    let isSpace = traits.intersection([.space, .compound]) == .space
    return (isSpace || traits.contains(.endsLine)) && text.attachment(covering: grapheme) == nil
  }

  /// Whether the token would be all that shows on a line, since the line is blank.
  func wouldStandAlone(on line: LineBox, of paragraph: TextParagraph) -> Bool {
    truncation == .end && line.range.allSatisfy { Self.isBlank(paragraph.start + $0, in: store.text) }
  }

  /// Builds the line that starts at `start` in the setter's paragraph, and tells the setter of the cut.
  func build(from start: Int, in slot: LineSlot, with setter: inout ParagraphSetter) throws(LinkPathError) -> LineBox {
    let paragraph = setter.paragraph
    let (head, token, tokenEnd, tail) = try parts(of: paragraph, from: start, in: slot, rules: setter.builder.rules)

    var line = setter.builder.beginLine(in: slot, strut: setter.strut)
    setter.builder.append(head, of: LineBuilder.Source(paragraph: paragraph), to: &line)
    setter.builder.appendToken(token.prepared, upTo: tokenEnd, at: head.upperBound, to: &line)
    let end = store.text.graphemes.count - paragraph.start
    guard let tail else {
      setter.cut = Cut(hidden: head.upperBound..<end, token: token, tail: nil)
      return setter.builder.finish(line, over: head)
    }
    append(tail, to: &line, with: &setter.builder)
    let tailStart = tail.cells.lowerBound + tail.source.shift
    setter.cut = Cut(hidden: head.upperBound..<tailStart, token: token, tail: tail.source.paragraph)
    return setter.builder.finish(line, over: (head.isEmpty ? tailStart : start)..<end)
  }

  private typealias Tail = (cells: Range<Int>, source: LineBuilder.Source)
  private typealias Parts = (head: Range<Int>, token: TextParagraph, tokenEnd: Int, tail: Tail?)

  /// The token takes the style of the last grapheme that shows, and which one that is depends on the token's width.
  private func parts(of paragraph: TextParagraph, from start: Int, in slot: LineSlot, rules: LineRules)
    throws(LinkPathError) -> Parts
  {
    var limit = (textEnd - paragraph.start).clamped(start, paragraph.count)
    func lastShown(after head: Range<Int>) -> Int {
      truncation == .end ? paragraph.start + max(head.upperBound - 1, start) : max(textEnd - 1, 0)
    }
    var styledLike = lastShown(after: start..<start)
    if truncation == .end, store.text.styleRuns.count > 1 {
      let measurer = LineMeasurer(paragraph: paragraph, rules: rules)
      styledLike = lastShown(after: longestHead(in: start..<limit, room: slot.room, lead: slot.lead, by: measurer))
    }
    var restylings = 0
    while true {
      let run = store.text.styleRuns[store.text.styleRunIndex(at: styledLike)]
      let token = try prepareToken(style: run.style, isRightToLeft: slot.isRightToLeft)
      let tokenEnd = Self.end(of: token.prepared, within: slot.room)
      let room = slot.room - token.prepared.shaped.width(of: 0..<tokenEnd)
      let (head, tail) = shownText(of: paragraph, in: start..<limit, room: room, lead: slot.lead, rules: rules)
      guard lastShown(after: head) < run.range.lowerBound, !tokenText.isStyled, restylings < Self.mostRestylings else {
        return (head, token, tokenEnd, tail)
      }
      limit = run.range.lowerBound - paragraph.start
      styledLike = lastShown(after: start..<paragraph.prepared.end(of: start..<limit, trimming: .space))
      restylings += 1
    }
  }

  private func prepareToken(style: TextStyle, isRightToLeft: Bool) throws(LinkPathError) -> TextParagraph {
    // A covered token could not be read.
    let inherited = StyleRun(range: 0..<tokenText.graphemes.count, style: style.with(\.isSpoiler, nil))
    let text = tokenText.isStyled ? tokenText : tokenText.restyled([inherited])
    var options = store.checked.options
    options.direction = isRightToLeft ? .rightToLeft : .leftToRight
    options.isolatesLinks = false
    options.hyphens = .manual
    return try store.engine.store(text, options: options, isOneParagraph: true)[0]
  }

  /// A token that is wider than the line is cut short, but keeps one cell.
  private static func end(of token: PreparedParagraph, within room: Double) -> Int {
    let firstTooWide = (0...token.count).first { token.shaped.offset(of: $0) > room + LineRules.tolerance }
    return firstTooWide.map { max($0 - 1, 1) } ?? token.count
  }

  /// What shows before the token and after it. In the middle, the head first takes half, and then what the tail leaves.
  private func shownText(
    of paragraph: TextParagraph, in range: Range<Int>, room: Double, lead: Double, rules: LineRules
  ) -> (
    head: Range<Int>, tail: Tail?
  ) {
    let measurer = LineMeasurer(paragraph: paragraph, rules: rules)
    let start = range.lowerBound
    var head = start..<start
    if truncation != .start {
      head = longestHead(in: range, room: truncation == .end ? room : room / 2, lead: lead, by: measurer)
    }
    guard truncation != .end, textEnd > paragraph.start + start else { return (head, nil) }

    let last = store[store.checked.paragraphs.index(at: textEnd - 1)]
    let shift = last.start - paragraph.start
    let tailMeasurer = LineMeasurer(paragraph: last, rules: rules)
    let tail = longestTail(
      in: max(head.upperBound - shift, 0)..<textEnd - last.start, room: room - measurer.width(of: head, lead: lead),
      lead: lead, by: tailMeasurer)
    if truncation == .middle {
      let left = room - tailMeasurer.width(of: tail, lead: lead)
      head = longestHead(
        in: start..<min(tail.lowerBound + shift, paragraph.count), room: left, lead: lead, by: measurer)
    }
    return (head, tail.isEmpty ? nil : (tail, LineBuilder.Source(paragraph: last, origin: .tail, shift: shift)))
  }

  private func longestHead(in range: Range<Int>, room: Double, lead: Double, by measurer: LineMeasurer) -> Range<Int> {
    let prepared = measurer.paragraph.prepared
    let start = range.lowerBound
    func fits(_ end: Int) -> Bool { measurer.width(of: start..<end, lead: lead) <= room + LineRules.tolerance }
    var end = prepared.end(of: start..<measurer.firstOverflow(in: range, room: room, lead: lead), trimming: .space)
    while end > start, !fits(end) { end = prepared.end(of: start..<prepared.boundary(before: end), trimming: .space) }
    guard keepsWords else { return start..<end }
    let wordEnd = (start..<end).last {
      !prepared.shaped.has(.space, at: $0) && measurer.paragraph.partsWords(at: $0 + 1) && fits($0 + 1)
    }
    return start..<(wordEnd.map { $0 + 1 } ?? end)
  }

  private func longestTail(in range: Range<Int>, room: Double, lead: Double, by measurer: LineMeasurer) -> Range<Int> {
    let prepared = measurer.paragraph.prepared
    let end = range.upperBound
    var start = end
    // A tab is taken at its widest, since where it will stand is not known yet.
    var tabs = 0.0
    while start > range.lowerBound {
      let previous = prepared.boundary(before: start)
      if prepared.shaped.has(.endsLine, at: previous) { break }
      if prepared.shaped.has(.tab, at: previous) { tabs += measurer.rules.tabAdvance(at: 0) }
      guard prepared.shaped.width(of: previous..<end) + tabs <= room + LineRules.tolerance else { break }
      start = previous
    }
    while start < end, measurer.width(of: start..<end, lead: lead) > room + LineRules.tolerance {
      start = prepared.boundary(after: start)
    }
    guard keepsWords else { return start..<end }
    let wordStart = (start..<end).first {
      !prepared.shaped.has(.space, at: $0) && measurer.paragraph.partsWords(at: $0)
    }
    return (wordStart ?? start)..<end
  }

  private func append(_ tail: Tail, to line: inout LineBuilder.Line, with builder: inout LineBuilder) {
    let first = builder.fragments.count
    // Its tabs are set as they were measured, from the line's start.
    line.pen = line.slot.lead
    builder.append(tail.cells, of: tail.source, to: &line)
    builder.fragments[first].levelBefore = line.slot.level
    // A tail from a left-to-right paragraph is embedded in this line's direction.
    guard tail.source.paragraph.level < line.slot.level else { return }
    for index in first..<builder.fragments.count { builder.fragments[index].level += 2 }
  }
}
