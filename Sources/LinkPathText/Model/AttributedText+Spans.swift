extension AttributedText {
  /// Spans from which `init(_:spans:)` makes an equal text, but for what only a post has.
  ///
  /// Each holds one thing: a block, a style, a link, an attachment, a ruby, a paragraph style or an isolate. Styles that
  /// overlapped come back as pieces that do not.
  public var spans: [TextSpan<String.Index>] {
    graphemeSpans.map { $0.moved(start: graphemes.index(of: $0.start), end: graphemes.index(of: $0.end)) }
  }

  private var graphemeSpans: [TextSpan<Int>] {
    var spans = blockTree.map { TextSpan($0.range, block: $0.role) }
    var styled: [StyleRun] = []
    for run in styleRuns where !run.style.isEmpty {
      let continues = styled.last?.range.upperBound == run.range.lowerBound && styled.last?.style == run.style
      let start = continues ? styled.removeLast().range.lowerBound : run.range.lowerBound
      styled.append(StyleRun(range: start..<run.range.upperBound, style: run.style))
    }
    spans += styled.map { TextSpan($0.range, style: $0.style) }
    spans += links.map { TextSpan($0.graphemes, link: $0.target, id: $0.id) }
    spans += attachments.map { TextSpan($0.graphemes, attachment: $0.box, id: $0.id) }
    spans += rubies.map { TextSpan($0.graphemes, ruby: $0.annotation) }
    spans += paragraphSpans.map { TextSpan($0.range, paragraph: $0.style) }
    for (range, isolation) in isolates {
      spans.append(TextSpan(range, isolate: isolation.direction))
      spans[spans.count - 1].overridesDirection = isolation.overrides
    }
    return spans
  }

  /// Adds a span. Its style wins over those that are there, and its link, attachment or ruby replaces any that it overlaps.
  ///
  /// - Throws: What `init(_:spans:)` does, leaving the text as it was. A wrong range is repaired as it is there.
  public mutating func addSpan(_ span: TextSpan<String.Index>) throws(LinkPathError) {
    let offsets = span.moved(start: string.utf8Offset(of: span.start), end: string.utf8Offset(of: span.end))
    try addSpans([offsets], unit: .utf8)
  }

  /// Adds spans whose offsets count `unit`, as `addSpan(_:)` does. Among themselves, an earlier link wins.
  package mutating func addSpans(_ spans: [TextSpan<Int>], unit: OffsetUnit) throws(LinkPathError) {
    var text = self
    func untouched<Old>(_ olds: [Old], by isNew: (TextSpan<Int>) -> Bool, at positions: (Range<Int>) -> Range<Int>)
      -> [Old]
    {
      let ranges = spans.filter(isNew).compactMap { graphemes.repair(start: $0.start, end: $0.end, unit: unit).0 }
      return zip(olds, lastCovering(ranges.map(positions), count: olds.count)).filter { $1 < 0 }.map(\.0)
    }
    text.links = untouched(links, by: { $0.link != nil }, at: linkIndices)
    text.attachments = untouched(attachments, by: { $0.attachment != nil }, at: { attachments(in: $0).indices })
    text.rubies = untouched(rubies, by: { $0.ruby != nil }, at: rubyIndices)
    try text.add(spans, unit: unit, reportsRepairs: true)
    self = text
  }

  /// Takes away, within a span's range, the sorts of thing that it sets, whatever their values.
  ///
  /// Style properties are cleared over just that range. A link, an attachment, a ruby, a paragraph style or an isolate that
  /// reaches into it goes whole, and so does a block of the same kind that lies within it.
  public mutating func removeSpan(_ span: TextSpan<String.Index>) {
    guard span.start <= span.end else { return }
    let range = graphemes.boundaries(span.start..<span.end)
    if span.link != nil { links.removeAll { $0.graphemes.overlaps(range) } }
    if span.attachment != nil { attachments.removeAll { $0.graphemes.overlaps(range) } }
    if span.ruby != nil { rubies.removeAll { $0.graphemes.overlaps(range) } }
    if span.paragraph != nil { paragraphSpans.removeAll { $0.range.overlaps(range) } }
    if span.isolate != nil { isolates.removeAll { $0.range.overlaps(range) } }
    if span.link != nil || span.isolate != nil || span.paragraph != nil { judgeTouchingLinks() }
    if let kind = span.block?.kind { removeBlocks(ofKind: kind, in: range) }
    guard !span.style.isEmpty else { return }
    let pieces = styleRuns.flatMap { run in
      let inside = range.clamped(to: run.range)
      return [
        StyleRun(range: run.range.lowerBound..<inside.lowerBound, style: run.style),
        StyleRun(range: inside, style: run.style.removing(span.style)),
        StyleRun(range: inside.upperBound..<run.range.upperBound, style: run.style),
      ]
    }
    setStyles(pieces.filter { !$0.range.isEmpty && !$0.style.isEmpty })
  }

  private mutating func removeBlocks(ofKind kind: BlockRole.Kind, in range: Range<Int>) {
    var kept = blockTree
    var removed: Set<Int> = []
    for (index, block) in blockTree.enumerated()
    where block.kind == kind && block.range.clamped(to: range) == block.range {
      removed.insert(index)
      for inner in index + 1..<block.end { kept[inner].role.depth = kept[inner].depth - 1 }
    }
    // With fewer blocks than before, no limit can be passed.
    blockTree =
      (try? BlockTree.build(kept.indices.filter { !removed.contains($0) }.map { kept[$0] }, over: graphemes)) ?? []
  }
}

extension AttributedText: Hashable {
  /// Whether both have the same scalars, spans, language, content warning and embeds. Warnings do not count.
  public static func == (first: AttributedText, second: AttributedText) -> Bool {
    first.graphemes.units == second.graphemes.units && first.contentWarning == second.contentWarning
      && first.language == second.language && first.isolatesLinks == second.isolatesLinks
      && first.graphemeSpans == second.graphemeSpans && first.sharedEmbeds?.value == second.sharedEmbeds?.value
  }

  /// Hashes part of what `==` compares.
  public func hash(into hasher: inout Hasher) {
    graphemes.units.withUnsafeBytes { hasher.combine(bytes: $0) }
    hasher.combine(links.count)
    hasher.combine(blockTree.count)
  }
}
