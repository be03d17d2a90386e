extension TextEdit {
  /// The blocks of both texts at their new places, for `BlockTree` to mend.
  var blocks: [Block] { EditedBlocks(edit: self).all }
}

/// Decides which blocks an edit removes, and which take in its text.
private struct EditedBlocks {
  let edit: TextEdit

  private var old: [Block] { edit.old.blockTree }
  private var replaced: Range<Int> { edit.replaced }

  var all: [Block] {
    let hosts = hosts
    var head: [Block] = []
    var tail: [Block] = []
    head.reserveCapacity(old.count)
    for (index, block) in old.enumerated() {
      if block.range.upperBound < replaced.lowerBound {
        head.append(block)
      } else if let moved = moved(block, isHost: hosts.contains(index)) {
        let comesFirst = hosts.last.map { index <= $0 } == true || block.range.lowerBound < replaced.lowerBound
        if comesFirst { head.append(moved) } else { tail.append(moved) }
      }
    }
    // Inside a leaf, a row or a list, new blocks would have no place, and are plain text.
    let host = hosts.last.map { old[$0].kind }
    guard host == nil || host == .quote || host == .item || host == .cell else { return head + tail }
    let new = edit.inserted.blockTree.filter { !joinsPlainText($0) }.map { block in
      var moved = Block(block.role, range: edit.movedIn(block.range))
      moved.role.depth = block.depth + hosts.count
      return moved
    }
    return head + new + tail
  }

  /// Whether an inserted paragraph goes on a line of a text that has no blocks, and so is one paragraph with that.
  private func joinsPlainText(_ block: Block) -> Bool {
    guard old.isEmpty, block.kind == .paragraph, block.depth == 0 else { return false }
    let graphemes = edit.old.graphemes
    func isText(_ grapheme: Int) -> Bool {
      (0..<graphemes.count).contains(grapheme) && !graphemes.entries[grapheme].traits.contains(.endsLine)
    }
    return block.range.lowerBound == 0 && isText(replaced.lowerBound - 1)
      || block.range.upperBound == edit.inserted.graphemes.count && isText(replaced.upperBound)
  }

  private func moved(_ block: Block, isHost: Bool) -> Block? {
    let range = block.range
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
    guard let innermost = old.lastIndex(where: takesText) else { return [] }
    return (0...innermost).filter { old[$0].end > innermost }
  }

  private func takesText(_ block: Block) -> Bool {
    let range = block.range
    guard range.lowerBound <= replaced.lowerBound, replaced.upperBound <= range.upperBound else { return false }
    if edit.surrounds(range) { return true }
    let new = edit.inserted.graphemes
    guard new.count > 0, edit.inserted.blockTree.isEmpty, block.kind != .rule, block.kind.isLeaf || block.kind == .cell
    else { return false }
    if edit.isTyped { return true }
    // A name before a text, or a note after it, joins a paragraph unless a line end parts them.
    if replaced.upperBound == 0 {
      return block.kind == .paragraph && block.depth == 0 && !new.entries[new.count - 1].traits.contains(.endsLine)
    }
    guard replaced.lowerBound == edit.old.graphemes.count else { return true }
    let isInCell = old.contains { $0.kind == .cell && $0.range.upperBound == range.upperBound }
    return block.kind == .paragraph && !isInCell && !new.entries[0].traits.contains(.endsLine)
  }
}
