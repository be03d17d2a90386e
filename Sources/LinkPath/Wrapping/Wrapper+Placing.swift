extension Wrapper {
  /// Puts every line and fragment in its final place.
  ///
  /// - Parameters:
  ///   - top: Where the lines were started.
  ///   - drop: How far vertical alignment moves them down.
  mutating func finish(top: Double, drop: Double) -> TextLayout {
    let (widest, insets) = (widest, container.insets)
    let height = lines[lines.count - 1].rect.maxY - top
    var visualOrder = [Int32](0..<Int32(fragments.count))
    for index in lines.indices {
      let line = lines[index]
      reorder(&visualOrder, line.fragments)
      var x = line.slot.left + offset(of: line, widest: widest)
      (lines[index].rect.x, lines[index].rect.y, lines[index].baseline) = (x, line.rect.y + drop, line.baseline + drop)
      if line.isRightToLeft {
        for fragment in line.fragments.reversed().prefix(while: { fragments[$0].hangs }) {
          x -= fragments[fragment].width
        }
      }
      for position in line.fragments {
        let fragment = Int(visualOrder[position])
        (fragments[fragment].x, fragments[fragment].line) = (x, Int32(truncatingIfNeeded: index))
        x += fragments[fragment].width
      }
    }
    return TextLayout(
      prepared: prepared, token: token, hidden: hidden, lineBoxes: lines, fragments: fragments,
      visualOrder: visualOrder,
      adjusted: adjusted, container: container,
      size: Size(width: widest + insets.left + insets.right, height: height + insets.top + insets.bottom))
  }

  /// How far alignment moves a line from the left of its slot. One that is too wide overflows at its end.
  private func offset(of line: LineBox, widest: Double) -> Double {
    let isBounded = line.slot.room.isFinite
    let slack = (isBounded ? line.slot.room : widest - line.slot.setback) - line.rect.width
    if slack < 0 { return line.isRightToLeft && line.slot.room > 0 ? slack : 0 }
    switch container.alignment {
    case .left: return 0
    case .right: return slack
    case .center: return slack / 2
    case .start, .justify: return line.isRightToLeft ? slack : 0
    case .end: return line.isRightToLeft ? 0 : slack
    }
  }

  /// Rule L2 of the Bidirectional Algorithm: from the highest level down, reverse each stretch at or above it.
  private func reorder(_ order: inout [Int32], _ range: Range<Int>) {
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
