/// Makes a sound tree of blocks that may overlap, be empty, or leave text outside any of them.
struct BlockTree {
  /// A block that may still get children, and how far its text has been given to them.
  private struct Open {
    let index: Int?
    let end: Int
    var reached: Int
  }

  private let graphemes: Graphemes
  private var blocks: [Block] = []
  private var open: [Open]

  private init(_ graphemes: Graphemes) {
    self.graphemes = graphemes
    open = [Open(index: nil, end: graphemes.count, reached: 0)]
  }

  /// The one paragraph of a text that has no structure, unless it is blank.
  static func plain(_ graphemes: Graphemes) -> Block? {
    looseText(in: 0..<graphemes.count, of: graphemes, depth: 0, at: 0)
  }

  /// - Parameter declared: In reading order if all have a depth, and otherwise in any order.
  static func build(_ declared: [Block], over graphemes: Graphemes) throws(LinkPathError) -> [Block] {
    guard !declared.isEmpty else { return [] }
    guard declared.count(where: { $0.kind == .cell }) <= Limits.cells else { throw Limits.tooManyCells }
    var tree = BlockTree(graphemes)
    tree.blocks.reserveCapacity(declared.count)
    let ordered = declared.allSatisfy { $0.role.depth != nil } ? declared : nestedByRange(declared)
    var keptDepths: [Int] = []
    for (index, block) in ordered.enumerated() {
      while let last = keptDepths.last, last >= block.depth { keptDepths.removeLast() }
      tree.close(toDepth: keptDepths.count)
      // The text of what lies too deep is kept, in the deepest block that is allowed.
      guard keptDepths.count < Limits.nesting else { continue }
      // A paragraph gives way to the blocks inside it, and what is inside any other leaf gives way to that.
      let holdsBlocks = index + 1 < ordered.count && ordered[index + 1].depth > block.depth
      if block.kind == .paragraph && holdsBlocks || tree.isInLeaf { continue }
      if tree.begin(block) { keptDepths.append(block.depth) }
    }
    tree.close(toDepth: -1)
    return tree.blocks
  }

  private static func nestedByRange(_ declared: [Block]) -> [Block] {
    // Of two with one range, the leaf is inside. Otherwise the sort keeps their order.
    func key(_ block: Block) -> (Int, Int, Int) {
      (block.range.lowerBound, block.kind == .rule ? .min : -block.range.upperBound, block.kind.isLeaf ? 1 : 0)
    }
    var ends: [Int] = []
    return declared.sorted { key($0) < key($1) }.map { block in
      let isEmptyCell = block.kind == .cell && block.range.isEmpty
      while let end = ends.last, end < block.range.lowerBound + (isEmptyCell ? 0 : 1) { ends.removeLast() }
      var nested = block
      nested.role.depth = ends.count
      if !block.range.isEmpty { ends.append(min(block.range.upperBound, ends.last ?? .max)) }
      return nested
    }
  }

  private var isInLeaf: Bool { open[open.count - 1].index.map { blocks[$0].kind.isLeaf } ?? false }

  /// Says whether the block was kept.
  private mutating func begin(_ declared: Block) -> Bool {
    let parent = open[open.count - 1]
    var block = declared
    block.range = declared.range.clamped(to: parent.reached..<parent.end)
    if block.kind == .rule { block.range = block.range.prefix(0) }
    // A cell or a row ends where its tab or line end is, so those keep their whole range.
    if block.kind.isLeaf || block.kind == .quote {
      block.range = block.range.lowerBound..<graphemes.endOfText(in: block.range)
    }
    if block.kind == .paragraph, block.range.isEmpty { return false }
    block.role.markerLength = block.kind == .item ? block.role.markerLength.clamped(0, block.range.count) : 0
    addLooseText(upTo: block.range.lowerBound)
    block.role.depth = open.count - 1
    open[open.count - 1].reached = block.range.upperBound
    open.append(Open(index: blocks.count, end: block.range.upperBound, reached: block.marker.upperBound))
    blocks.append(block)
    return true
  }

  private mutating func close(toDepth depth: Int) {
    while open.count > depth + 1 {
      if !isInLeaf { addLooseText(upTo: open[open.count - 1].end) }
      if let index = open.removeLast().index { blocks[index].end = blocks.count }
    }
  }

  /// Makes a paragraph of the text that lies before `limit` and in no child.
  private mutating func addLooseText(upTo limit: Int) {
    let range = open[open.count - 1].reached..<limit
    if let paragraph = Self.looseText(in: range, of: graphemes, depth: open.count - 1, at: blocks.count) {
      blocks.append(paragraph)
    }
  }

  private static func looseText(in range: Range<Int>, of graphemes: borrowing Graphemes, depth: Int, at index: Int)
    -> Block?
  {
    var start = range.lowerBound
    while start < range.upperBound, graphemes.isBlank(start) { start += 1 }
    guard start < range.upperBound else { return nil }
    start = range.lowerBound
    while graphemes.entries[start].traits.contains(.endsLine) { start += 1 }
    var paragraph = Block(BlockRole(.paragraph), range: start..<graphemes.endOfText(in: start..<range.upperBound))
    paragraph.role.depth = depth
    paragraph.end = index + 1
    return paragraph
  }
}

extension Graphemes {
  fileprivate func isBlank(_ grapheme: Int) -> Bool {
    let traits = entries[grapheme].traits
    return traits.contains(.endsLine) || traits.intersection([.space, .compound]) == .space
  }

  fileprivate func endOfText(in range: Range<Int>) -> Int {
    var end = range.upperBound
    while end > range.lowerBound, entries[end - 1].traits.contains(.endsParagraph) { end -= 1 }
    return end
  }
}
