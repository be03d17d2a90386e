extension Wrapper {
  /// Widens the line's spaces, and the gaps beside its ideographs, until it fills `room`.
  ///
  /// - Returns: The room added at each place, or `nil` if the line has none that can stretch.
  mutating func justify(fragmentsFrom first: Int, _ content: Range<Int>, width: Double, room: Double) -> Double? {
    // Stretching what comes before a tab would pull the text after it off its stop.
    let start = content.last { cells[$0].flags.contains(.tab) }.map { $0 + 1 } ?? content.lowerBound
    let stretchable = start..<content.upperBound
    func gaps(at cell: Int) -> (leading: Int, trailing: Int) {
      guard stretchable.contains(cell) else { return (0, 0) }
      // The gap between a letter and an ideograph is the ideograph's, so a link in Latin letters does not take it in.
      let leads = cell > start && isIdeograph(cell) && !stretches(after: cell - 1) && startsCluster(cell)
      return (leads ? 1 : 0, cell + 1 < content.upperBound && stretches(after: cell) ? 1 : 0)
    }
    let count = stretchable.map(gaps).reduce(0) { $0 + $1.leading + $1.trailing }
    guard count > 0, width < room else { return nil }
    let gap = (room - width) / Double(count)
    for index in first..<fragments.count where fragments[index].range.overlaps(stretchable) {
      let fragment = fragments[index]
      let copy = adjusted.cells.count
      var added = 0.0
      for step in 0...Int(fragment.cellCount) {
        var cell = (fragment.cellStore == .text ? cells : adjusted.cells)[Int(fragment.firstCell) + step]
        let (leading, trailing) = step < fragment.cellCount ? gaps(at: Int(fragment.start) + step) : (0, 0)
        cell.offset += added
        if leading > 0 { cell.flags.insert(.startsWithGap) }
        adjusted.cells.append(cell)
        added += gap * Double(leading + trailing)
      }
      (fragments[index].firstCell, fragments[index].cellStore) = (Int32(copy), .adjusted)
      fragments[index].width += added
    }
    return gap
  }

  private func startsCluster(_ cell: Int) -> Bool {
    cells[cell].flags.isDisjoint(with: [.continuesBox, .continuesCluster])
  }
  private func showsGlyphs(_ cell: Int) -> Bool { runs[prepared.runIndex(at: cell)].kind == .glyphs }

  /// Emoji count too, as they do in Chromium.
  private func isIdeograph(_ cell: Int) -> Bool {
    let run = runs[prepared.runIndex(at: cell)]
    return run.kind == .glyphs
      && (prepared.text.graphemes.entries[cell].traits.contains(.ideographic)
        || prepared.faces[Int(run.face)].typeface.hasColor)
  }

  private func stretches(after cell: Int) -> Bool {
    let isSpace =
      cells[cell].flags.contains(.space) || prepared.text.graphemes.withView { $0.firstScalar(of: cell) } == 0xA0
    return (isSpace && showsGlyphs(cell) || isIdeograph(cell)) && startsCluster(cell + 1)
  }
}
