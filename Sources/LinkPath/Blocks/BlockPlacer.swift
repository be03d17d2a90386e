/// Gives each of a text's paragraphs and blocks its place in a container, and truncates the text where the room ends.
struct BlockPlacer {
  /// Tries at moving text down beside exclusions, each half as far as the last.
  private static let mostDrops: Int = 8

  private let store: ParagraphStore
  private let container: Container
  private let page: Page
  private let reuse: Reuse?
  private var column: Column
  private var paragraphs: [PlacedParagraph] = []
  private var blocks: [PlacedBlock] = []
  private var widestTable: Double = 0
  private var contentEnd: Double = 0

  private init(_ store: ParagraphStore, in container: Container, mode: WritingMode, reuse: Reuse? = nil) {
    self.store = store
    self.container = container
    self.reuse = reuse
    page = Page(container, mode: mode)
    column = Column(span: page.column, rules: LineRules(for: store.checked, in: container))
  }

  static func place(_ store: ParagraphStore, in container: Container, reuse: Reuse? = nil) throws(LinkPathError)
    -> Placement
  {
    let mode = store.checked.styles.options.writingMode
    guard mode != .verticalRightToLeft || container.width != nil || container.exclusions.isEmpty else {
      throw LinkPathError(.invalidOption, "vertical-rl text starts at the right edge, so exclusions need a width")
    }
    var placer = BlockPlacer(store, in: container, mode: mode, reuse: reuse)
    try placer.fill(from: placer.page.blockStart)
    // Blocks need two edges, so with no bound they are set again within the widest of them.
    if placer.page.column.end.isInfinite, !store.checked.text.blockTree.isEmpty {
      placer.column.span.end = placer.column.span.start + placer.widestLine
      try placer.fill(from: placer.page.blockStart)
    }
    let start = try placer.alignAcrossLines()
    return placer.finish(from: start)
  }

  /// The widest line if words are never broken, and lines are no longer than `width` where they can help it.
  static func widestLine(of store: ParagraphStore, within width: Double?) -> Double {
    var placer = BlockPlacer(store, in: Container(width: width), mode: .horizontal)
    placer.column.rules.isMeasuring = true
    _ = placer.stack(from: 0)
    return placer.widestLine
  }

  private var widestLine: Double { max(paragraphs.widestLine, widestTable) }
  private var hidden: Range<Int>? { paragraphs.last.flatMap { $0.set.cut?.hidden.shifted(by: $0.start) } }

  private var endsInTable: Bool {
    let start = paragraphs[paragraphs.count - 1].start
    return store.checked.text.blockTree.prefix(blocks.count).contains { $0.kind == .table && $0.range.contains(start) }
  }

  private mutating func fill(from blockStart: Double) throws(LinkPathError) {
    let outcome = stack(from: blockStart)
    if let excess = outcome.excess { throw excess }
    if outcome.hidesText {
      var container = container
      // The end of the text would make no sense in another row's cell.
      if endsInTable { container.truncation = .end }
      let last = LastLine(store: store, page: page, truncator: try Truncator(store, container: container))
      try last.truncate(&paragraphs)
    }
    if outcome.hidesText || contentEnd > page.blockEnd { cutBlocks() }
  }

  private mutating func stack(from blockStart: Double) -> (hidesText: Bool, excess: LinkPathError?) {
    var stack = ParagraphStack(store, in: container, page: page, from: blockStart, reuse: reuse)
    if store.checked.text.blockTree.isEmpty {
      stack.set(before: .max, in: column)
    } else {
      var flow = BlockFlow(consume stack, measurer: TableMeasurer(store, rules: column.rules))
      flow.placeAll(in: column)
      blocks = flow.placed
      widestTable = flow.widestTable
      stack = flow.stack
    }
    swap(&paragraphs, &stack.paragraphs)
    contentEnd = stack.cursor.position
    guard stack.slots.exclusions.isExhausted else { return (stack.hidesText, stack.excess) }
    return (
      false, LinkPathError(.limitExceeded, "too many exclusions lie beside too many lines; merge them into fewer")
    )
  }

  /// Drops the blocks that truncation hides, and ends the others where the text or the room does.
  private mutating func cutBlocks() {
    let lastLineEnd = paragraphs.reduce(0) { max($0, $1.blockEnd) }
    let tree = store.checked.text.blockTree
    var end = contentEnd
    if let hidden {
      let shown = blocks.indices.prefix {
        tree[$0].range.lowerBound < max(hidden.lowerBound, paragraphs[paragraphs.count - 1].start + 1)
      }
      blocks.removeLast(blocks.count - shown.count)
      // A block that holds the cut keeps its padding under it.
      let sheet = store.checked.options.styleSheet
      let padding = shown.reduce(0) {
        $0 + (tree[$1].range.upperBound >= hidden.lowerBound ? sheet.padding(of: tree[$1].kind).bottom : 0)
      }
      end = lastLineEnd + padding * store.checked.options.fontSize
      for index in shown where tree[index].range.upperBound >= hidden.lowerBound {
        blocks[index].rect.blockSize = max(blocks[index].rect.blockSize, lastLineEnd - blocks[index].rect.blockStart)
      }
    }
    contentEnd = max(min(end, page.blockEnd), lastLineEnd)
    for index in blocks.indices {
      let rect = blocks[index].rect
      blocks[index].rect.blockStart = min(rect.blockStart, contentEnd)
      blocks[index].rect.blockSize = min(rect.blockEnd, contentEnd) - min(rect.blockStart, contentEnd)
    }
  }

  /// Moves the lines along the block axis as `verticalAlignment` asks, and gives where they now start.
  private mutating func alignAcrossLines() throws(LinkPathError) -> Double {
    guard page.blockEnd.isFinite, container.verticalAlignment != .top else { return page.blockStart }
    var drop = max(page.blockEnd - contentEnd, 0) / (container.verticalAlignment == .center ? 2 : 1)
    guard !page.exclusions.isEmpty else {
      for index in paragraphs.indices { paragraphs[index].origin.block += drop }
      for index in blocks.indices { blocks[index].rect.blockStart += drop }
      contentEnd += drop
      return page.blockStart + drop
    }
    // Exclusions stay where they are, so lower lines must be wrapped anew, and must not lose text by it.
    for _ in 0..<Self.mostDrops where drop > 0 {
      var lower = self
      try lower.fill(from: page.blockStart + drop)
      if lower.hidden == hidden, lower.contentEnd <= page.blockEnd + LineRules.tolerance {
        self = lower
        return page.blockStart + drop
      }
      drop /= 2
    }
    return page.blockStart
  }

  private mutating func finish(from blockStart: Double) -> Placement {
    let widest = widestLine
    let checked = store.checked
    var overhang: Double?
    for index in paragraphs.indices {
      // Lines with no bound are aligned within the widest, which is known only now.
      if column.span.end.isInfinite {
        var setter = ParagraphSetter(
          reopening: paragraphs[index].set, of: store[paragraphs[index].index], rules: column.rules)
        paragraphs[index].set = setter.finish(widest: widest)
      }
      paragraphs[index].findTargets(in: checked, height: container.rectHeight)
      if let reach = paragraphs[index].targets?.overhang { overhang = max(overhang ?? 0, reach) }
    }
    paragraphs.findBands()
    if !blocks.isEmpty { blocks.prepareForSearch(in: checked.text.blockTree) }
    return Placement(
      paragraphs: paragraphs, blocks: blocks, inlineSize: widest, blockSize: contentEnd - blockStart,
      overhang: overhang,
      overflows: paragraphs[paragraphs.count - 1].set.isCut || contentEnd > page.blockEnd + LineRules.tolerance
    )
  }
}
