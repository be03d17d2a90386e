extension Wrapper {
  /// Widens the line's spaces, and the gaps beside its ideographs, until it fills `room`, and gives its new width.
  mutating func justify(fragmentsFrom first: Int, _ content: Range<Int>, width: Double, room: Double) -> Double {
    // Stretching what comes before a tab would pull the text after it off its stop.
    let start = content.last { cells[$0].flags.contains(.tab) }.map { $0 + 1 } ?? content.lowerBound
    let stretchable = start..<max(content.upperBound - 1, start)
    let gaps = stretchable.count(where: stretches)
    guard gaps > 0, width < room else { return width }
    let gap = (room - width) / Double(gaps)
    for index in first..<fragments.count where fragments[index].range.overlaps(stretchable) {
      let fragment = fragments[index]
      let copy = adjusted.cells.count
      var added = 0.0
      for step in 0...Int(fragment.cellCount) {
        var cell = (fragment.cellStore == .text ? cells : adjusted.cells)[Int(fragment.firstCell) + step]
        cell.offset += added
        adjusted.cells.append(cell)
        let source = Int(fragment.start) + step
        if source < fragment.end, stretchable.contains(source), stretches(after: source) { added += gap }
      }
      (fragments[index].firstCell, fragments[index].cellStore) = (Int32(copy), .adjusted)
      fragments[index].width += added
    }
    return room
  }

  private func stretches(after cell: Int) -> Bool {
    guard cells[cell].flags.isDisjoint(with: .continuesBox),
      cells[cell + 1].flags.isDisjoint(with: [.continuesBox, .continuesCluster]),
      runs[prepared.runIndex(at: cell)].kind == .glyphs
    else { return false }
    if cells[cell].flags.contains(.space) || prepared.text.graphemes.firstScalar(of: cell) == 0xA0 { return true }
    return prepared.text.graphemes.entries[cell...cell + 1].contains { $0.traits.contains(.ideographic) }
  }
}
