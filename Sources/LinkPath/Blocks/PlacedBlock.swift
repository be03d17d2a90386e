/// A block at its place in a layout.
struct PlacedBlock: Sendable {
  var rect: LogicalRect
  let isRightToLeft: Bool
  /// The least start on the block axis of this block and all later ones.
  var bandStart: Double = 0
  /// The last earlier block that can lie at the same place on that axis: its parent, or in a row the one before it.
  var neighbour: Int?
}

extension [PlacedBlock] {
  mutating func prepareForSearch(in tree: [Block]) {
    var least = Double.infinity
    for index in indices.reversed() {
      least = Swift.min(least, self[index].rect.blockStart)
      self[index].bandStart = least
    }
    var parents: [Int] = []
    var rowEnd = 0
    for index in indices {
      parents.removeLast(parents.count - tree[index].depth)
      self[index].neighbour = index < rowEnd ? index - 1 : parents.last
      if tree[index].kind == .row { rowEnd = Swift.max(rowEnd, tree[index].end) }
      parents.append(index)
    }
  }
}
