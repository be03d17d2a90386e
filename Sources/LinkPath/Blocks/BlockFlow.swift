/// Walks a text's tree of blocks, giving each its rect and each paragraph its column.
struct BlockFlow {
  /// In ems: how far at least a list is from the one around it, the room that deep quotes and lists leave to their
  /// text, and how thick a rule is.
  private static let listIndent: Double = 1.25
  static let deepestRoom: Double = 6
  private static let ruleThickness: Double = 1.0 / 16

  var stack: ParagraphStack
  /// In the order of the text's blocks, as far as they were reached.
  var placed: [PlacedBlock] = []
  /// With the room beside it.
  var widestTable: Double = 0
  /// The least that its tables can be squeezed to, with the room beside them.
  var tableFloor: Double = 0
  let blocks: [Block]
  let measurer: TableMeasurer
  let em: Double
  /// Whether a block has had to start outside the one around it.
  private var hasOutdented: Bool = false

  init(_ stack: consuming ParagraphStack, measurer: TableMeasurer) {
    blocks = stack.text.source.text.blockTree
    em = stack.text.source.options.fontSize
    self.stack = stack
    self.measurer = measurer
  }

  mutating func placeAll(in column: Column) {
    placed.reserveCapacity(blocks.count)
    place(blocks.siblings(in: blocks.indices), before: .max, in: column)
  }

  private mutating func place(_ siblings: [Int], before end: Int, in column: Column, markerColumn: Double = 0) {
    for index in siblings { place(index, in: column, markerColumn: markerColumn) }
    stack.set(before: end, in: column, areBetweenBlocks: true)
  }

  /// - Parameter markerColumn: The width of the widest marker of the list that it is in.
  mutating func place(_ index: Int, in around: Column, markerColumn: Double = 0) {
    let range = blocks[index].range
    let kind = blocks[index].kind
    if !blocks.sharesLineWithMarker(index) { stack.set(before: range.lowerBound, in: around, areBetweenBlocks: true) }
    // The markers of a list and the columns of a table depend on all of it.
    let lastNeeded = kind == .list || kind == .table ? range.upperBound : blocks[firstLeaf(in: index)].range.lowerBound
    guard !stack.isStopped, stack.reaches(max(lastNeeded, blocks[index].marker.upperBound)) else { return }
    stack.takeOwedSpacing()
    if kind == .rule, followsSibling(index), !stack.followsBlankLine { stack.cursor.position += stack.gapSize }

    let padding = padding(of: kind)
    let isRightToLeft = isRightToLeft(index)
    let widestMarker = kind == .list ? widestMarker(ofList: index) : 0
    let listIndent = kind == .list && markerColumn > 0 ? max(Self.listIndent * em - markerColumn, 0) : 0
    let indent = kind == .quote || kind == .list ? padding.left + padding.right + listIndent + widestMarker : 0
    let outer = around.makingRoom(forIndent: indent, keeping: Self.deepestRoom * em, isRightToLeft: isRightToLeft)
    hasOutdented = hasOutdented || outer.margins < around.margins
    var column = inset(outer, by: padding, isRightToLeft: isRightToLeft)
    let position = begin(in: outer.span, isRightToLeft: isRightToLeft)
    if outer.rules.scrollsWideBlocks, kind == .code || kind == .table {
      placed[position].window = outer.span
      column.rules.wraps = kind == .table
    }
    stack.cursor.position += padding.top
    switch kind {
    case .rule: stack.cursor.position += Self.ruleThickness * em
    case .list:
      let inner = column.inset(leading: listIndent, isRightToLeft: isRightToLeft)
      placeList(index, in: inner, markerColumn: widestMarker, isRightToLeft: isRightToLeft)
    case .item: placeItem(index, in: column, markerColumn: markerColumn, isRightToLeft: isRightToLeft)
    case .table: placeTable(index, at: position, in: column, isRightToLeft: isRightToLeft)
    case _ where kind.isLeaf: stack.set(before: range.upperBound, in: column)
    default: place(blocks.children(of: index), before: range.upperBound, in: column)
    }
    stack.cursor.position += padding.bottom
    end(position)
    if kind == .rule, precedesSibling(index), blocks[index + 1].kind != .rule, stack.precedesText {
      stack.cursor.position += stack.gapSize
    }
  }

  // MARK: Lists

  private func widestMarker(ofList index: Int) -> Double {
    let children = blocks.children(of: index)
    // One that holds nothing but lists only indents them.
    guard !children.allSatisfy({ blocks[$0].kind == .list }) else { return Self.listIndent * em }
    return children.reduce(0) { max($0, stack.text.width(ofGraphemes: blocks[$1].marker)) }
  }

  /// What lies in a list but in no item, as a list in a list may, starts where the items' content does.
  private mutating func placeList(_ index: Int, in column: Column, markerColumn: Double, isRightToLeft: Bool) {
    let content = column.inset(leading: markerColumn, isRightToLeft: isRightToLeft)
    for child in blocks.children(of: index) {
      place(child, in: blocks[child].kind == .item ? column : content, markerColumn: markerColumn)
    }
    stack.set(before: blocks[index].range.upperBound, in: column, areBetweenBlocks: true)
  }

  /// The marker ends where the content starts, so that the markers of a list align on that side.
  private mutating func placeItem(_ index: Int, in outer: Column, markerColumn: Double, isRightToLeft: Bool) {
    let item = blocks[index]
    let children = blocks.children(of: index)
    let width = stack.text.width(ofGraphemes: item.marker)
    let column = outer.inset(leading: max(markerColumn, width), isRightToLeft: isRightToLeft)
    let isAlone = children.first.map(blocks.sharesLineWithMarker) != true
    if width > 0 {
      stack.progress.marker = ParagraphStack.Marker(width: width, isRightToLeft: isRightToLeft, isAlone: isAlone)
    }
    let top = stack.cursor
    if isAlone { stack.set(before: item.marker.upperBound, in: column) }
    let underMarker = stack.cursor
    if let first = children.first, blocks[first].range.lowerBound == item.marker.upperBound { stack.cursor = top }
    place(children, before: item.range.upperBound, in: column, markerColumn: max(markerColumn, width))
    stack.progress.marker = nil
    stack.cursor.position = max(stack.cursor.position, underMarker.position)
    stack.cursor.lines = max(stack.cursor.lines, underMarker.lines)
  }

  // MARK: One block

  /// Starts a block's rect at the cursor, and gives its position among those that are placed.
  mutating func begin(in span: InlineSpan, isRightToLeft: Bool) -> Int {
    let rect = LogicalRect(
      inlineStart: span.start, blockStart: stack.cursor.position, inlineSize: max(span.size, 0), blockSize: 0)
    placed.append(PlacedBlock(rect: rect, isRightToLeft: isRightToLeft))
    return placed.count - 1
  }

  /// Ends it at the cursor. It grows to hold what has not fitted into it.
  mutating func end(_ position: Int) {
    placed[position].rect.blockSize = stack.cursor.position - placed[position].rect.blockStart
    guard widestTable > 0 || hasOutdented, !stack.page.rules.isMeasuring, !stack.page.rules.scrollsWideBlocks else {
      return
    }
    // Each block inside has grown in the same way, but for cells.
    var inner = position + 1
    while inner < placed.count {
      placed[position].rect = placed[position].rect.union(placed[inner].rect)
      inner = blocks[inner].kind == .cell ? inner + 1 : blocks[inner].end
    }
  }

  private func followsSibling(_ index: Int) -> Bool { index > 0 && blocks[index - 1].depth >= blocks[index].depth }
  private func precedesSibling(_ index: Int) -> Bool {
    index + 1 < blocks.count && blocks[index + 1].depth == blocks[index].depth
  }

  /// A block takes the direction of its first text, and a table, which often starts with a number, of its first letter.
  private func isRightToLeft(_ index: Int) -> Bool {
    let source = stack.text.source
    let paragraph = source[source.paragraphs.index(at: blocks[firstLeaf(in: index)].range.lowerBound)]
    if blocks[index].kind == .list || blocks[index].kind == .item, let shared = paragraph.listDirection {
      return shared == .rightToLeft
    }
    guard blocks[index].kind == .table, paragraph.direction == .auto else {
      return stack.text.level(of: paragraph) == 1
    }
    let graphemes = source.text.graphemes
    return graphemes.summary.contains(.bidirectional)
      && source.paragraphs.firstStrongDirection(in: blocks[index].range, of: graphemes) == .rightToLeft
  }

  private func firstLeaf(in index: Int) -> Int {
    (index..<blocks[index].end).first { blocks[$0].kind.isLeaf } ?? blocks[index].end - 1
  }

  func padding(of kind: BlockRole.Kind) -> Insets {
    let ems = stack.text.source.options.styleSheet.padding(of: kind)
    return Insets(top: ems.top * em, left: ems.left * em, bottom: ems.bottom * em, right: ems.right * em)
  }

  func inset(_ column: Column, by padding: Insets, isRightToLeft: Bool) -> Column {
    column.inset(leading: padding.left, trailing: padding.right, isRightToLeft: isRightToLeft)
  }
}
