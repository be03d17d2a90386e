extension TextEdit {
  /// The blocks of both texts at their new places.
  var blocks: [Block] {
    get throws(LinkPathError) {
      var tree = try BlockTree.build(EditedBlocks(edit: self).all, over: graphemes)
      for seam in [insertedEnd, insertedStart] {
        if let joined = BlockSeam(at: seam, in: tree)?.joined(wasLineEndRemoved: !replaced.isEmpty) {
          tree = try BlockTree.build(joined, over: graphemes)
        }
      }
      return tree
    }
  }
}

/// Decides which blocks an edit removes, and which take in its text.
private struct EditedBlocks {
  let edit: TextEdit

  private var old: [Block] { edit.old.blockTree }
  private var replaced: Range<Int> { edit.replaced }
  /// A lone paragraph is no structure worth keeping apart.
  private var inserted: [Block] {
    edit.inserted.blockTree.count == 1 && edit.inserted.blockTree[0].kind == .paragraph ? [] : edit.inserted.blockTree
  }

  var all: [Block] {
    let hosts = hosts
    var head: [Block] = []
    var tail: [Block] = []
    head.reserveCapacity(old.count)
    for (index, block) in old.enumerated() {
      if block.range.upperBound < replaced.lowerBound {
        head.append(block)
      } else if let moved = moved(block, isHost: hosts.contains(index)) {
        let comesFirst =
          hosts.last.map { index <= $0 } == true || block.range.lowerBound < replaced.lowerBound || isAtTextEnd
        if comesFirst { head.append(moved) } else { tail.append(moved) }
      }
    }
    // Inside a leaf, a row or a list, new blocks would have no place, and are plain text.
    let host = hosts.last.map { old[$0].kind }
    guard host == nil || host == .quote || host == .item || host == .cell else { return head + tail }
    let new = inserted.map { block in
      var moved = Block(block.role, range: edit.movedIn(block.range))
      moved.role.depth = block.depth + hosts.count
      return moved
    }
    return head + new + tail
  }

  private var isAtTextEnd: Bool { replaced.lowerBound == edit.old.graphemes.count }

  private func moved(_ block: Block, isHost: Bool) -> Block? {
    let range = block.range
    // A rule at the very end stays before what is appended.
    if isAtTextEnd, range.isEmpty, !isHost { return Block(block.role, range: edit.insertedStart..<edit.insertedStart) }
    let isWithin = range.lowerBound >= replaced.lowerBound && range.upperBound <= replaced.upperBound
    // An empty block at the edit's edge stays, unless that edge is the text's own.
    let isAtEdge =
      range.isEmpty
      && (range.lowerBound == replaced.lowerBound && replaced.lowerBound > 0
        || range.upperBound == replaced.upperBound && replaced.upperBound < edit.old.graphemes.count)
    guard isHost || replaced.isEmpty || !isWithin || isAtEdge else { return nil }
    var moved = Block(block.role, range: edit.moved(range, grows: isHost))
    moved.role.markerLength = edit.markerLength(block.role.markerLength, startingAt: range.lowerBound)
    return moved
  }

  /// The positions of the blocks that take in the inserted text, outermost first.
  private var hosts: [Int] {
    guard let innermost = old.indices.last(where: takesText) else { return [] }
    return (0...innermost).filter { old[$0].end > innermost }
  }

  private func takesText(_ index: Int) -> Bool {
    let block = old[index]
    guard block.marker.upperBound <= replaced.lowerBound, replaced.upperBound <= block.range.upperBound else {
      return edit.surrounds(block.range)
    }
    if edit.surrounds(block.range) { return true }
    let isAtEdgeOfText = replaced.upperBound == 0 || isAtTextEnd
    // A cell or an item outlives its content.
    if block.kind == .cell || block.kind == .item { return edit.isTyped || !isAtEdgeOfText }
    let new = edit.inserted.graphemes
    guard new.count > 0, inserted.isEmpty, block.kind.isLeaf, block.kind != .rule else { return false }
    if edit.isTyped || !isAtEdgeOfText { return true }

    // A name before a text, or a note after it, joins a paragraph unless a line end parts them.
    guard block.kind == .paragraph else { return false }
    guard isAtTextEnd else { return block.depth == 0 && !new.entries[new.count - 1].traits.contains(.endsLine) }
    let isInCell = old.contains { $0.kind == .cell && $0.end > index }
    return index == old.count - 1 && !isInCell && !new.entries[0].traits.contains(.endsLine)
  }
}

/// Two leaves that an edit has left with nothing between them.
private struct BlockSeam {
  private let tree: [Block]
  private let first: Int
  private let second: Int

  init?(at place: Int, in tree: [Block]) {
    let next = tree.firstIndex(in: tree.indices) { $0.range.lowerBound >= place }
    guard next > 0, tree[next - 1].kind.isLeaf, tree[next - 1].range.upperBound == place,
      let second = tree[next...].firstIndex(where: \.kind.isLeaf), tree[second].range.lowerBound == place,
      !tree[next - 1].range.isEmpty, !tree[second].range.isEmpty
    else { return nil }
    self.tree = tree
    self.second = second
    first = next - 1
  }

  /// The blocks with the second's text in the first, as after a backspace; or `nil` if they should stay apart.
  func joined(wasLineEndRemoved: Bool) -> [Block]? {
    let around = (0...first).filter { tree[$0].end > first }
    let leavesCell = around.contains { tree[$0].kind == .cell && tree[$0].end <= second }
    let areParagraphs = tree[first].kind == .paragraph && tree[second].kind == .paragraph && tree[second].depth == 0
    guard wasLineEndRemoved || areParagraphs && !leavesCell else { return nil }
    var joined = tree
    let end = tree[second].range.upperBound
    for index in around { joined[index].range = tree[index].range.lowerBound..<max(tree[index].range.upperBound, end) }
    // The blocks that started with the second go too, unless they hold more.
    return joined.indices.filter { $0 <= first || $0 > second || tree[$0].end > second + 1 }.map { index in
      var block = joined[index]
      if index > first, index < second { block.range = min(end + 1, block.range.upperBound)..<block.range.upperBound }
      return block
    }
  }
}
