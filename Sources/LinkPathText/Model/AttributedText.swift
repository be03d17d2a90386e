/// A string with its links, styles and attachments, every range on grapheme boundaries.
public struct AttributedText: Sendable {
  package internal(set) var graphemes: Graphemes
  /// The links, in text order. They never overlap.
  public internal(set) var links: [TextLink] = []
  /// The attachments, in text order. They never overlap.
  public internal(set) var attachments: [TextAttachment] = []
  /// The ruby annotations, in text order. Their bases never overlap.
  public internal(set) var rubies: [TextRuby] = []
  /// What was repaired or dropped while the text was read.
  public package(set) var warnings: [LinkPathWarning] = []
  /// A post's warning about its content. Pictures show it, and cover the text as they do a spoiler.
  public var contentWarning: String?
  /// The BCP 47 tag that a post gives. It is used where neither the options nor a span name a language.
  public package(set) var language: String?
  /// Whether links are bidi isolates unless the options say otherwise, as they are in a service's post.
  package var isolatesLinks: Bool = false
  var sharedEmbeds: SharedEmbeds?
  package private(set) var styleRuns: [StyleRun] = []
  package private(set) var spoilers: [Range<Int>] = []
  package internal(set) var paragraphSpans: [(range: Range<Int>, style: ParagraphStyle)] = []
  /// Empty for a text with no structure.
  package internal(set) var blockTree: [Block] = []
  package internal(set) var isolates: [(range: Range<Int>, isolation: Isolation)] = []
  /// Graphemes that no detected link may hold, and, as empty ranges, places that none may cross.
  package var detectionBarriers: [Range<Int>] = []
  /// By name, the graphemes that a link's fragment can lead to.
  package var anchors: [String: Int] = [:]

  /// The text, which all ranges index.
  public var string: String { graphemes.string }

  /// Creates text from spans whose offsets count `unit`.
  ///
  /// Wrong ranges are repaired, each with a warning: one that is empty, reversed, negative or past the end is
  /// dropped; one that runs over the end is cut; an edge inside a grapheme moves forward; and a link that overlaps
  /// an earlier one is dropped.
  ///
  /// - Throws: `invalidOption` for a style that cannot be used; `limitExceeded` past 16 MiB of text, a font size of
  ///   4,096 or a grapheme of 1,000 scalars.
  public init(_ string: String, spans: [TextSpan<Int>], unit: OffsetUnit) throws(LinkPathError) {
    try self.init(string, spans: spans, unit: unit, reportsRepairs: true)
  }

  /// Creates text from spans over indices of `string`, with the same repairs and errors as for offsets.
  public init(_ string: String, spans: [TextSpan<String.Index>] = []) throws(LinkPathError) {
    let offsets = spans.map { $0.moved(start: string.utf8Offset(of: $0.start), end: string.utf8Offset(of: $0.end)) }
    try self.init(string, spans: offsets, unit: .utf8)
  }

  /// - Parameter reportsRepairs: False for markup, where a tag before a combining mark is nobody's mistake.
  package init(_ string: String, spans: consuming [TextSpan<Int>], unit: OffsetUnit, reportsRepairs: Bool)
    throws(LinkPathError)
  {
    graphemes = try Graphemes(string)
    try add(spans, unit: unit, reportsRepairs: reportsRepairs)
  }

  /// Later styles win, and earlier links, attachments and rubies do.
  package mutating func add(_ spans: consuming [TextSpan<Int>], unit: OffsetUnit, reportsRepairs: Bool)
    throws(LinkPathError)
  {
    var styles = styleRuns.isEmpty ? [] : styleRuns.filter { !$0.isPlain }
    var blocks: [Block] = []
    if spans.count > 1 { links.reserveCapacity(min(spans.count, 4)) }
    for index in spans.indices {
      try add(&spans[index], number: index, unit: unit, reportsRepairs: reportsRepairs, to: &styles, and: &blocks)
    }
    setStyles(styles)
    if !blocks.isEmpty {
      // Depths that were declared apart from the blocks that are here mean nothing among them.
      for index in blockTree.isEmpty ? 0..<0 : blocks.indices { blocks[index].role.depth = nil }
      blockTree = try BlockTree.build(blockTree + blocks, over: graphemes)
    }
    for range in links.removeOverlaps(of: \.graphemes) { reportOverlap(.overlappingLinks, "link", range, unit) }
    for range in attachments.removeOverlaps(of: \.graphemes) { reportOverlap(.badRange, "attachment", range, unit) }
    for range in rubies.removeOverlaps(of: \.graphemes) { reportOverlap(.badRange, "ruby", range, unit) }
    judgeTouchingLinks()
  }

  /// The span is `inout` only since it would otherwise be copied, and it is large.
  @inline(never)
  private mutating func add(
    _ span: inout TextSpan<Int>, number index: Int, unit: OffsetUnit, reportsRepairs: Bool,
    to styles: inout [StyleRun], and blocks: inout [Block]
  ) throws(LinkPathError) {
    try span.style.validate()
    try span.attachment?.validate()
    try span.paragraph?.validate()
    if let role = span.block, span.start == span.end, span.start >= 0 {
      let place = graphemes.boundary(atOrAfter: span.start, in: unit)
      blocks.append(Block(role, range: place..<place))
      return
    }
    let (repaired, repair) = graphemes.repair(start: span.start, end: span.end, unit: unit)
    if let repair, reportsRepairs {
      warnings.append(LinkPathWarning(.badRange, "span \(index) (\(span.start) to \(span.end) in \(unit)) \(repair)"))
    }
    guard let range = repaired else { return }
    if let target = span.link { links.append(TextLink(target, id: span.id, graphemes: range, in: graphemes)) }
    if let box = span.attachment {
      attachments.append(
        TextAttachment(box: box, id: span.id, range: graphemes.indices(range), graphemes: range))
    }
    if let annotation = span.ruby, !annotation.isEmpty {
      try TextRuby.validate(annotation)
      rubies.append(TextRuby(annotation, over: range, in: graphemes))
    }
    if let role = span.block { blocks.append(Block(role, range: range)) }
    if let style = span.paragraph { paragraphSpans.append((range, style)) }
    if let direction = span.isolate {
      isolates.append((range, Isolation(direction, overrides: span.overridesDirection)))
    }
    if !span.style.isEmpty { styles.append(StyleRun(range: range, style: span.style)) }
  }

  package var isStyled: Bool { styleRuns.contains { !$0.isPlain } }

  /// The text with these styles in place of its own. Where they overlap, the later one wins.
  package func restyled(_ styles: [StyleRun]) -> AttributedText {
    var text = self
    text.setStyles(styles)
    return text
  }

  /// Leaves not even a plain run, so call `setStyles` before it is used.
  mutating func dropStyles() { styleRuns = [] }

  mutating func setStyles(_ styles: [StyleRun]) {
    styleRuns = StyleRun.flattening(styles, count: graphemes.count)
    spoilers = []
    for index in styleRuns.indices where styleRuns[index].style.isSpoiler == true {
      let range = styleRuns[index].range
      let start = spoilers.last?.upperBound == range.lowerBound ? spoilers.removeLast().lowerBound : range.lowerBound
      spoilers.append(start..<range.upperBound)
    }
  }

  private mutating func reportOverlap(
    _ code: LinkPathWarning.Code, _ noun: String, _ range: Range<Int>, _ unit: OffsetUnit
  ) {
    let place =
      "\(graphemes.offset(of: range.lowerBound, in: unit)) to \(graphemes.offset(of: range.upperBound, in: unit))"
    warnings.append(LinkPathWarning(code, "the \(noun) from \(place) overlaps an earlier one and was dropped"))
  }
}

extension Graphemes {
  /// The graphemes that a span covers, if any, and what had to be done to get them.
  package func repair(start: Int, end: Int, unit: OffsetUnit) -> (Range<Int>?, String?) {
    let length = offset(of: count, in: unit)
    if start < 0 { return (nil, "is negative and was dropped") }
    if start >= end { return (nil, start == end ? "is empty and was dropped" : "is reversed and was dropped") }
    if start >= length { return (nil, "lies past the text's end at \(length) and was dropped; check the unit") }
    let range = boundary(atOrAfter: start, in: unit)..<boundary(atOrAfter: end, in: unit)
    if range.isEmpty { return (nil, "lies inside one grapheme and was dropped; check the unit") }
    if end > length { return (range, "was cut to the text's end at \(length); check the unit") }
    let first = offset(of: range.lowerBound, in: unit)
    let last = offset(of: range.upperBound, in: unit)
    if first == start, last == end { return (range, nil) }
    return (range, "has an edge inside a grapheme and now runs from \(first) to \(last); check the unit")
  }
}

extension Array {
  /// Sorts by start and removes what overlaps an earlier element, giving the ranges that were removed.
  @inline(__always)
  mutating func removeOverlaps(of range: (Element) -> Range<Int>) -> [Range<Int>] {
    guard indices.dropFirst().contains(where: { range(self[$0]).lowerBound < range(self[$0 - 1]).upperBound }) else {
      return []
    }
    var removed: [Range<Int>] = []
    var reached = 0
    self = sorted { range($0).lowerBound < range($1).lowerBound }.filter { element in
      let isClear = range(element).lowerBound >= reached
      if isClear { reached = range(element).upperBound } else { removed.append(range(element)) }
      return isClear
    }
    return removed
  }
}
