/// Orders each line's fragments as they are seen, and places them along the line.
struct LineAligner {
  let alignment: Container.Alignment
  /// The width within which lines that have no bound are aligned.
  let widest: Double

  /// - Returns: For each line, the positions of its fragments from left to right, or none if no fragment moves.
  func place(_ lines: inout [LineBox], fragments: inout [Fragment]) -> [Int32] {
    var order = fragments.contains { $0.level > 0 } ? [Int32](0..<Int32(fragments.count)) : []
    for index in lines.indices {
      let line = lines[index]
      if !order.isEmpty { Self.reorder(&order, within: line.fragments, of: fragments) }
      var pen = line.slot.inlineStart + offset(of: line)
      lines[index].inlineStart = pen
      // From right to left, spaces hang before the line's left end.
      for fragment in line.fragments where line.slot.isRightToLeft && fragments[fragment].hangs {
        pen -= fragments[fragment].width
      }
      for position in line.fragments {
        let fragment = order.isEmpty ? position : Int(order[position])
        fragments[fragment].inlineStart = pen
        fragments[fragment].line = Int32(truncatingIfNeeded: index)
        pen += fragments[fragment].width
      }
    }
    return order
  }

  /// How far alignment moves a line from the left of its slot. One that is too wide overflows at its end.
  private func offset(of line: LineBox) -> Double {
    let slot = line.slot
    let slack = (slot.room.isFinite ? slot.room : widest - slot.setback) - line.width
    if slack < 0 { return slot.isRightToLeft && slot.room > 0 ? slack : 0 }
    switch alignment {
    case .left: return 0
    case .right: return slack
    case .center: return slack / 2
    case .start, .justify: return slot.isRightToLeft ? slack : 0
    case .end: return slot.isRightToLeft ? 0 : slack
    }
  }

  /// Rule L2 of the Bidirectional Algorithm: from the highest level down, reverse each stretch at or above it.
  private static func reorder(_ order: inout [Int32], within range: Range<Int>, of fragments: borrowing [Fragment]) {
    var highest: UInt8 = 0
    for index in range { highest = max(highest, fragments[index].level) }
    // Each pass permutes only within stretches of the next, so the stretches can be read off in text order.
    for level in stride(from: highest, to: 0, by: -1) {
      var start = range.lowerBound
      while start < range.upperBound {
        var end = start + 1
        if fragments[start].level >= level {
          while end < range.upperBound, fragments[end].level >= level, fragments[end].levelBefore >= level { end += 1 }
          for step in 0..<(end - start) / 2 { order.swapAt(start + step, end - 1 - step) }
        }
        start = end
      }
    }
  }
}
