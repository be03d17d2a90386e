extension MenuSession {
  /// Moves the held row with the pointer. Each neighbour that it passes slides into the place that it left.
  mutating func reorder(time: Double) -> [MenuEffect] {
    guard case .reordering(var row, let from, let grip) = drag else { return [] }
    let (range, height) = (presentation.layout.reorderRange(around: row), presentation.metrics.rowHeight)
    let top = (contentY(of: pointer) - grip).clamped(rows[range.lowerBound].frame.y, rows[range.upperBound].frame.y)
    var effects: [MenuEffect] = []
    while abs(top - rows[row].frame.y) > height / 2 + 1e-9 {
      let step = top > rows[row].frame.y ? 1 : -1
      presentation.layout.swapRows(row, row + step)
      rowShifts[row].jump(to: rowShifts[row + step].value(at: time) + Double(step) * height)
      rowShifts[row].move(to: 0, at: time)
      row += step
      effects = [.haptic(.light)]
    }
    rowShifts[row].jump(to: top - rows[row].frame.y)
    drag = .reordering(row: row, from: from, grip: grip)
    // Once it has been dragged, letting go drops the row and does not pick it.
    let isDragged =
      row != from || abs(contentY(of: pointer) - grip - rows[row].frame.y) > height / 4 || !menuFrame.contains(pointer)
    return effects + (isDragged ? highlight(nil, at: time) : [])
  }

  mutating func endReordering(at time: Double) -> [MenuEffect] {
    guard case .reordering(let row, let from, _) = drag else { return [] }
    drag = nil
    rowShifts[row].move(to: 0, at: time)
    guard row != from else { return [] }
    return [.reordered(rows[row].item, section: rows.filter { $0.section == rows[row].section }.map(\.item))]
  }
}
