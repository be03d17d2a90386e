/// Builds a text's last line again, with the token in it.
struct Truncator {
  /// How often the token is styled anew because making room for it cut off the text whose style it had.
  private static let mostRestylings: Int = 8
  private static let stops: Set<Character> = Set(".,;:…‥。、，．：；،؛۔।")

  private let text: PreparedParagraphs
  private let pipeline: Pipeline
  private let truncation: Container.Truncation
  private let keepsWords: Bool
  private let cutsStops: Bool
  private let tokenText: AttributedText
  /// The end of the text without its final spaces and line ends.
  private let textEnd: Int
  /// The paragraph that that is in, if the cut leaves the text's end to be seen.
  private var last: Cut.Paragraph?

  init(_ text: PreparedParagraphs, in container: borrowing Container, side: Container.Truncation, pipeline: Pipeline)
    throws(LinkPathError)
  {
    self.text = text
    self.pipeline = pipeline
    truncation = side
    keepsWords = container.truncateAt == .word
    cutsStops = container.cutsStops && side == .end
    tokenText = if let own = container.token { own } else { try AttributedText("…") }
    var end = text.source.text.graphemes.count
    while end > 0, Self.isBlank(end - 1, in: text.source.text) { end -= 1 }
    textEnd = end
    guard side != .end, end > 0 else { return }
    let source = text.source[text.source.paragraphs.index(at: end - 1)]
    last = (source, source.index < text.paragraphs.count ? text.paragraphs[source.index] : pipeline.prepare(source))
  }

  private var whole: AttributedText { text.source.text }

  private static func isBlank(_ grapheme: Int, in text: borrowing AttributedText) -> Bool {
    let traits = text.graphemes.entries[grapheme].traits
    let isSpace = traits.intersection([.space, .compound]) == .space
    return (isSpace || traits.contains(.endsLine)) && text.attachment(covering: grapheme) == nil
  }

  /// Whether the token would be all that shows on a line, since the line is blank.
  func wouldStandAlone(on line: LineBox, of paragraph: SourceParagraph) -> Bool {
    truncation == .end && line.range.allSatisfy { Self.isBlank(paragraph.start + $0, in: whole) }
  }

  /// Builds the line that starts at `start` in the setter's paragraph, and tells the setter of the cut.
  func build(from start: Int, in slot: LineSlot, with setter: inout ParagraphSetter) throws(LinkPathError) -> LineBox {
    let measurer = setter.measurer
    let (head, token, tokenEnd, tail) = try parts(from: start, in: slot, by: measurer)

    var line = setter.builder.beginLine(in: slot, strut: setter.strut)
    setter.builder.append(head, by: measurer, to: &line)
    setter.builder.appendToken(token.prepared, upTo: tokenEnd, at: head.upperBound, to: &line)
    let end = whole.graphemes.count - measurer.source.start
    guard let tail else {
      setter.cut = Cut(hidden: head.upperBound..<end, token: token, tail: nil)
      return setter.builder.finish(line, over: head)
    }
    line.origin = .tail
    line.shift = tail.measurer.source.start - measurer.source.start
    append(tail, to: &line, with: &setter.builder)
    let tailStart = tail.cells.lowerBound + line.shift
    setter.cut = Cut(
      hidden: head.upperBound..<tailStart, token: token, tail: (tail.measurer.source, tail.measurer.prepared))
    return setter.builder.finish(line, over: (head.isEmpty ? tailStart : start)..<end)
  }

  private typealias Tail = (cells: Range<Int>, measurer: LineMeasurer)
  private typealias Parts = (head: Range<Int>, token: Cut.Paragraph, tokenEnd: Int, tail: Tail?)

  /// The token takes the style of the last grapheme that shows, and which one that is depends on the token's width.
  private func parts(from start: Int, in slot: LineSlot, by measurer: LineMeasurer) throws(LinkPathError) -> Parts {
    let paragraph = measurer.source
    var limit = (textEnd - paragraph.start).clamped(start, paragraph.count)
    func lastShown(after head: Range<Int>) -> Int {
      truncation == .end ? paragraph.start + max(head.upperBound - 1, start) : max(textEnd - 1, 0)
    }
    var styledLike = lastShown(after: start..<start)
    if truncation == .end, whole.styleRuns.count > 1 {
      styledLike = lastShown(after: longestHead(in: start..<limit, room: slot.room, lead: slot.lead, by: measurer))
    }
    var restylings = 0
    while true {
      let run = whole.styleRuns[whole.styleRunIndex(at: styledLike)]
      let token = try prepareToken(style: run.style, isRightToLeft: slot.isRightToLeft)
      let tokenEnd = Self.end(of: token.prepared, within: slot.room)
      let room = slot.room - token.prepared.shaped.width(of: 0..<tokenEnd)
      let (head, tail) = shownText(in: start..<limit, room: room, lead: slot.lead, by: measurer)
      guard lastShown(after: head) < run.range.lowerBound, !tokenText.isStyled, restylings < Self.mostRestylings else {
        return (head, token, tokenEnd, tail)
      }
      limit = run.range.lowerBound - paragraph.start
      styledLike = lastShown(after: start..<measurer.prepared.end(of: start..<limit, trimming: .space))
      restylings += 1
    }
  }

  private func prepareToken(style: TextStyle, isRightToLeft: Bool) throws(LinkPathError) -> Cut.Paragraph {
    // A covered token could not be read.
    let inherited = StyleRun(range: 0..<tokenText.graphemes.count, style: style.with(\.isSpoiler, nil))
    let token = tokenText.isStyled ? tokenText : tokenText.restyled([inherited])
    var options = text.source.options
    options.direction = isRightToLeft ? .rightToLeft : .leftToRight
    options.isolatesLinks = false
    options.hyphens = .manual
    return try pipeline.prepare(token: token, options: options)
  }

  /// A token that is wider than the line is cut short, but keeps one cell.
  private static func end(of token: PreparedParagraph, within room: Double) -> Int {
    let firstTooWide = (0...token.count).first { token.shaped.offset(of: $0) > room + LineRules.tolerance }
    return firstTooWide.map { max($0 - 1, 1) } ?? token.count
  }

  /// What shows before the token and after it. In the middle, the head first takes half, and then what the tail leaves.
  private func shownText(in range: Range<Int>, room: Double, lead: Double, by measurer: LineMeasurer) -> (
    head: Range<Int>, tail: Tail?
  ) {
    let paragraph = measurer.source
    let start = range.lowerBound
    var head = start..<start
    if truncation != .start {
      head = longestHead(in: range, room: truncation == .end ? room : room / 2, lead: lead, by: measurer)
    }
    guard let last, textEnd > paragraph.start + start else { return (head, nil) }

    let shift = last.source.start - paragraph.start
    let tailMeasurer = LineMeasurer(source: last.source, prepared: last.prepared, rules: measurer.rules)
    let tail = longestTail(
      in: max(head.upperBound - shift, 0)..<textEnd - last.source.start,
      room: room - measurer.width(of: head, lead: lead),
      lead: lead, by: tailMeasurer)
    if truncation == .middle {
      let left = room - tailMeasurer.width(of: tail, lead: lead)
      head = longestHead(
        in: start..<min(tail.lowerBound + shift, paragraph.count), room: left, lead: lead, by: measurer)
    }
    return (head, tail.isEmpty ? nil : (tail, tailMeasurer))
  }

  private func longestHead(in range: Range<Int>, room: Double, lead: Double, by measurer: LineMeasurer) -> Range<Int> {
    let prepared = measurer.prepared
    let start = range.lowerBound
    func fits(_ end: Int) -> Bool { measurer.width(of: start..<end, lead: lead) <= room + LineRules.tolerance }
    var end = prepared.end(of: start..<measurer.firstOverflow(in: range, room: room, lead: lead), trimming: .space)
    while end > start, !fits(end) { end = prepared.end(of: start..<prepared.boundary(before: end), trimming: .space) }
    if keepsWords {
      let wordEnd = (start..<end).last {
        !prepared.shaped.has(.space, at: $0) && measurer.partsWords(at: $0 + 1) && fits($0 + 1)
      }
      end = wordEnd.map { $0 + 1 } ?? end
    }
    while cutsStops, end > start, isStop(measurer.source.start + end - 1) {
      end = prepared.end(of: start..<end - 1, trimming: .space)
    }
    return start..<end
  }

  private func isStop(_ grapheme: Int) -> Bool {
    whole.graphemes.substring(grapheme..<grapheme + 1).first.map(Self.stops.contains) == true
      && whole.attachment(covering: grapheme) == nil
  }

  private func longestTail(in range: Range<Int>, room: Double, lead: Double, by measurer: LineMeasurer) -> Range<Int> {
    let prepared = measurer.prepared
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
      !prepared.shaped.has(.space, at: $0) && measurer.partsWords(at: $0)
    }
    return (wordStart ?? start)..<end
  }

  private func append(_ tail: Tail, to line: inout LineBuilder.Line, with builder: inout LineBuilder) {
    let first = builder.fragments.count
    // Its tabs are set as they were measured, from the line's start.
    line.pen = line.slot.lead
    builder.append(tail.cells, by: tail.measurer, to: &line)
    builder.fragments[first].levelBefore = line.slot.level
    // A tail from a left-to-right paragraph is embedded in this line's direction.
    guard tail.measurer.prepared.level < line.slot.level else { return }
    for index in first..<builder.fragments.count { builder.fragments[index].level += 2 }
  }
}

extension LineMeasurer {
  /// Whether a place is both between two words and one at which a line could end, so that punctuation stays with its word.
  fileprivate func partsWords(at cell: Int) -> Bool {
    guard cell > 0, !prepared.shaped.has([.space, .endsLine], at: cell), cell < source.count else { return true }
    return prepared.shaped.has(.breakBefore, at: cell)
      && source.whole.text.word(around: source.start + cell).lowerBound == source.start + cell
  }
}
