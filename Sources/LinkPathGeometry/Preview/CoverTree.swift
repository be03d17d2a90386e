/// A segment tree that counts how many rects cover each column of the sweep line.
struct CoverTree {
  private struct Node {
    var count: Int32 = 0
    var isFull: Bool = false
    var isEmpty: Bool = true
  }

  private var nodes: [Node]
  private let columns: Int

  init(columns: Int) {
    self.columns = columns
    nodes = [Node](repeating: Node(), count: 4 * max(columns, 1))
  }

  mutating func add(_ amount: Int32, over range: Range<Int>) { add(amount, over: range, node: 1, 0, columns) }

  /// Visits the uncovered parts of `range` from left to right. One gap may come as several that touch.
  func forEachGap(in range: Range<Int>, _ visit: (Range<Int>) -> Void) {
    forEachGap(in: range, node: 1, 0, columns, visit)
  }

  private mutating func add(_ amount: Int32, over range: Range<Int>, node: Int, _ low: Int, _ high: Int) {
    guard range.lowerBound < high, low < range.upperBound else { return }
    if range.lowerBound <= low, high <= range.upperBound {
      nodes[node].count += amount
    } else {
      add(amount, over: range, node: 2 * node, low, (low + high) / 2)
      add(amount, over: range, node: 2 * node + 1, (low + high) / 2, high)
    }
    let isCovered = nodes[node].count > 0
    let isLeaf = high - low == 1
    nodes[node].isFull = isCovered || !isLeaf && nodes[2 * node].isFull && nodes[2 * node + 1].isFull
    nodes[node].isEmpty = !isCovered && (isLeaf || nodes[2 * node].isEmpty && nodes[2 * node + 1].isEmpty)
  }

  private func forEachGap(in range: Range<Int>, node: Int, _ low: Int, _ high: Int, _ visit: (Range<Int>) -> Void) {
    guard range.lowerBound < high, low < range.upperBound, !nodes[node].isFull else { return }
    if nodes[node].isEmpty { return visit(range.clamped(to: low..<high)) }
    forEachGap(in: range, node: 2 * node, low, (low + high) / 2, visit)
    forEachGap(in: range, node: 2 * node + 1, (low + high) / 2, high, visit)
  }
}
