/// Gives each of a text's paragraphs its place in a container, and truncates the text where the room ends.
struct BlockPlacer {
  /// Tries at moving text down beside exclusions, each half as far as the last.
  private static let mostDrops: Int = 8

  private let store: ParagraphStore
  private let container: Container
  private let page: Page
  private var rules: LineRules
  private var paragraphs: [PlacedParagraph] = []

  private init(_ store: ParagraphStore, in container: Container) {
    self.store = store
    self.container = container
    page = Page(container)
    rules = LineRules(for: store.checked, in: container)
  }

  static func place(_ store: ParagraphStore, in container: Container) throws(LinkPathError) -> Placement {
    var placer = BlockPlacer(store, in: container)
    try placer.fill(from: placer.page.blockStart)
    let start = try placer.alignAcrossLines()
    return placer.finish(from: start)
  }

  /// The widest line if words are never broken, and lines are no longer than `width` where they can help it.
  static func widestLine(of store: ParagraphStore, within width: Double?) -> Double {
    var placer = BlockPlacer(store, in: Container(width: width))
    placer.rules.breaksWords = false
    var slots = placer.page.slots
    _ = placer.stack(from: 0, slots: &slots)
    return placer.widestLine
  }

  private var widestLine: Double { paragraphs.reduce(0) { max($0, $1.set.widestLine) } }
  private var contentEnd: Double { paragraphs[paragraphs.count - 1].blockEnd }
  private var limit: Double { page.blockEnd + LineRules.tolerance }
  private var hidden: Range<Int>? { paragraphs.last.flatMap { $0.set.cut?.hidden.shifted(by: $0.start) } }

  private mutating func fill(from blockStart: Double) throws(LinkPathError) {
    var slots = page.slots
    let hidesText = stack(from: blockStart, slots: &slots)
    guard !slots.exclusions.isExhausted else {
      throw LinkPathError(.limitExceeded, "too many exclusions lie beside too many lines; merge them into fewer")
    }
    guard hidesText else { return }
    let last = LastLine(store: store, rules: rules, page: page, truncator: try Truncator(store, container: container))
    try last.truncate(&paragraphs)
  }

  /// Sets paragraphs one after another until the text or the room runs out, and says whether any text is left over.
  private mutating func stack(from blockStart: Double, slots: inout SlotProvider) -> Bool {
    var position = blockStart
    for index in 0..<store.count {
      let lineCount = paragraphs.last?.endLine ?? 0
      let budget = ParagraphSetter.Budget(
        lines: container.maxLines.map { $0 - lineCount } ?? .max, blockEnd: limit - position, keepsFirstLine: index == 0
      )
      guard budget.lines > 0 else { return !store.checked.paragraphs.range(of: index).isEmpty }
      var setter = ParagraphSetter(store[index], rules: rules)
      slots.paragraphStart = position
      let (isComplete, hidesText) = setter.setLines(within: budget, slots: &slots)
      if !setter.lines.isEmpty {
        let start = setter.paragraph.start
        paragraphs.append(
          PlacedParagraph(
            set: setter.finish(), index: index, start: start, origin: LogicalPoint(inline: 0, block: position),
            firstLine: lineCount))
      }
      guard isComplete else { return hidesText }
      position = contentEnd + container.paragraphSpacing
    }
    return false
  }

  /// Moves the lines along the block axis as `verticalAlignment` asks, and gives where they now start.
  private mutating func alignAcrossLines() throws(LinkPathError) -> Double {
    guard page.blockEnd.isFinite, container.verticalAlignment != .top else { return page.blockStart }
    var drop = max(page.blockEnd - contentEnd, 0) / (container.verticalAlignment == .center ? 2 : 1)
    guard !page.exclusions.isEmpty else {
      for index in paragraphs.indices { paragraphs[index].origin.block += drop }
      return page.blockStart + drop
    }
    // Exclusions stay where they are, so lower lines must be wrapped anew, and must not lose text by it.
    for _ in 0..<Self.mostDrops where drop > 0 {
      var lower = BlockPlacer(store, in: container)
      try lower.fill(from: page.blockStart + drop)
      if lower.hidden == hidden, lower.contentEnd <= limit {
        paragraphs = lower.paragraphs
        return page.blockStart + drop
      }
      drop /= 2
    }
    return page.blockStart
  }

  private consuming func finish(from blockStart: Double) -> Placement {
    let widest = widestLine
    for index in paragraphs.indices {
      // Lines with no bound are aligned within the widest, which is known only now.
      if page.column.end.isInfinite {
        var setter = ParagraphSetter(reopening: paragraphs[index].set, of: store[paragraphs[index].index], rules: rules)
        paragraphs[index].set = setter.finish(widest: widest)
      }
      paragraphs[index].findTargets(in: store.checked.text, height: container.rectHeight)
    }
    return Placement(paragraphs: paragraphs, inlineSize: widest, blockSize: contentEnd - blockStart)
  }
}
