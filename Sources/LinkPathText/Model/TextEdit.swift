/// One replacement in a text, and where it moves each range.
///
/// Graphemes can merge across the edit's edges, so ranges go from the old text to the new by their bytes.
struct TextEdit {
  let old: AttributedText
  let replaced: Range<Int>
  let inserted: AttributedText
  let isTyped: Bool
  let graphemes: Graphemes
  /// The bytes of the inserted text in the new one.
  private let insertedBytes: Range<Int>

  init(_ old: AttributedText, replacing replaced: Range<Int>, with inserted: AttributedText, isTyped: Bool)
    throws(LinkPathError)
  {
    self.old = old
    self.replaced = replaced
    self.inserted = inserted
    self.isTyped = isTyped
    graphemes = try old.graphemes.replacing(replaced, with: inserted.string)
    let start = old.graphemes.offset(of: replaced.lowerBound, in: .utf8)
    insertedBytes = start..<start + inserted.string.utf8.count
  }

  func result() throws(LinkPathError) -> AttributedText {
    var text = old
    text.graphemes = graphemes
    text.contentWarning = old.contentWarning ?? inserted.contentWarning
    text.isolatesLinks = old.isolatesLinks || inserted.isolatesLinks
    text.sharedEmbeds = old.sharedEmbeds ?? inserted.sharedEmbeds
    text.warnings += inserted.warnings.filter { !old.warnings.contains($0) }
    text.setStyles(styles)
    text.links = links
    text.attachments = attachments
    text.rubies = rubies
    text.paragraphSpans = carried(old.paragraphSpans, inserted.paragraphSpans)
    text.isolates = carried(old.isolates, inserted.isolates)
    text.judgeTouchingLinks()
    text.detectionBarriers =
      old.detectionBarriers.map { moved($0, grows: surrounds($0)) } + inserted.detectionBarriers.map(movedIn)
    text.anchors = old.anchors.mapValues { moved($0, isAfter: true) }
      .merging(inserted.anchors.mapValues { movedIn($0..<$0).lowerBound }) { first, _ in first }
    text.blockTree = try blocks
    return text
  }

  // MARK: Places

  var insertedStart: Int { boundary(insertedBytes.lowerBound) }
  var insertedEnd: Int { boundary(insertedBytes.upperBound) }

  private func boundary(_ byte: Int) -> Int { graphemes.boundary(atOrAfter: byte, in: .utf8) }

  /// Where an old boundary goes. One at the edit or inside it goes before or after the inserted text.
  func moved(_ place: Int, isAfter: Bool) -> Int {
    if place < replaced.lowerBound { return place }
    guard place > replaced.upperBound else { return isAfter ? insertedEnd : insertedStart }
    return boundary(insertedBytes.upperBound + old.graphemes.offsets(of: replaced.upperBound..<place, in: .utf8).count)
  }

  /// - Parameter grows: Whether it takes in the inserted text. If it does not, it must not lie on both sides of it.
  func moved(_ range: Range<Int>, grows: Bool) -> Range<Int> {
    let start = moved(range.lowerBound, isAfter: !grows)
    let end = moved(range.upperBound, isAfter: grows)
    return start..<max(start, end)
  }

  /// Where a range of the inserted text goes.
  func movedIn(_ range: Range<Int>) -> Range<Int> {
    let bytes = inserted.graphemes.offsets(of: range, in: .utf8).shifted(by: insertedBytes.lowerBound)
    return boundary(bytes.lowerBound)..<boundary(bytes.upperBound)
  }

  func surrounds(_ range: Range<Int>) -> Bool {
    range.lowerBound < replaced.lowerBound && replaced.upperBound < range.upperBound
  }

  /// What is left of an old range before the edit, and after it.
  private func before(_ range: Range<Int>) -> Range<Int> {
    range.lowerBound < replaced.lowerBound ? moved(range.clamped(to: 0..<replaced.lowerBound), grows: false) : 0..<0
  }

  private func after(_ range: Range<Int>) -> Range<Int> {
    range.upperBound > replaced.upperBound
      ? moved(range.clamped(to: replaced.upperBound..<Int.max), grows: false) : 0..<0
  }

  // MARK: Spans

  private var styles: [StyleRun] {
    // Those that end before the edit are as they were, which is most of them in a text that is growing.
    let untouched = old.styleRunIndex(at: replaced.lowerBound - 1)
    let rest = old.styleRuns[untouched...]
    let changed =
      rest.prefix(1).map { StyleRun(range: before($0.range), style: $0.style) }
      + inserted.styleRuns.map { StyleRun(range: movedIn($0.range), style: keepingLanguage($0.style)) }
      + rest.map { StyleRun(range: after($0.range), style: $0.style) }
    var runs = Array(old.styleRuns[..<untouched])
    for run in changed where !run.range.isEmpty {
      let start = runs.last?.style == run.style ? runs.removeLast().range.lowerBound : run.range.lowerBound
      runs.append(StyleRun(range: start..<run.range.upperBound, style: run.style))
    }
    return runs
  }

  /// The whole keeps its language, so inserted text in another takes that along as a style.
  private func keepingLanguage(_ style: TextStyle) -> TextStyle {
    style.language == nil && inserted.language != old.language ? style.with(\.language, inserted.language) : style
  }

  private var links: [TextLink] {
    var links: [TextLink] = []
    links.reserveCapacity(old.links.count + inserted.links.count)
    func add(_ link: TextLink, at range: Range<Int>) {
      if !range.isEmpty { links.append(TextLink(link.target, id: link.id, graphemes: range, in: graphemes)) }
    }
    for link in old.links {
      let range = link.graphemes
      let isRetyped = isTyped && !replaced.isEmpty && replaced.clamped(to: range) == replaced
      if range.upperBound < replaced.lowerBound {
        add(link, at: range)
      } else if isRetyped || surrounds(range) && inserted.links.isEmpty {
        add(link, at: moved(range, grows: true))
      } else {
        add(link, at: before(range))
        add(link, at: after(range))
      }
    }
    for link in inserted.links { add(link, at: movedIn(link.graphemes)) }
    _ = links.removeOverlaps(of: \.graphemes)
    return links
  }

  private var attachments: [TextAttachment] {
    keptWhole(old.attachments, inserted.attachments, at: \.graphemes).map {
      TextAttachment(box: $0.box, id: $0.id, range: graphemes.indices($1), graphemes: $1)
    }
  }

  private var rubies: [TextRuby] {
    keptWhole(old.rubies, inserted.rubies, at: \.graphemes).map { TextRuby($0.annotation, over: $1, in: graphemes) }
  }

  /// The old spans that the edit does not touch and the inserted ones, in order and at their new places.
  private func keptWhole<Span>(_ own: [Span], _ new: [Span], at range: (Span) -> Range<Int>) -> [(Span, Range<Int>)] {
    let whole = own.filter { !range($0).overlaps(replaced) && !surrounds(range($0)) }
    var placed = (whole.map { ($0, moved(range($0), grows: false)) } + new.map { ($0, movedIn(range($0))) }).filter {
      !$1.isEmpty
    }
    _ = placed.removeOverlaps(of: \.1)
    return placed
  }

  func markerLength(_ length: Int, startingAt start: Int) -> Int {
    moved(start..<start + length, grows: surrounds(start..<start + length)).count
  }

  private func carried<Value>(_ own: [(Range<Int>, Value)], _ new: [(Range<Int>, Value)]) -> [(Range<Int>, Value)] {
    let all = own.map { (moved($0, grows: surrounds($0)), $1) } + new.map { (movedIn($0), $1) }
    return all.filter { !$0.0.isEmpty }
  }
}
