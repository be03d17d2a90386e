extension MenuSession {
  mutating func handle(_ key: MenuKey, time: Double) -> [MenuEffect] {
    if key == .escape { return close(at: time) }
    // The press that opened the menu may still be down, but any other drag has the menu to itself.
    switch drag {
    case nil, .opening: break
    default: return []
    }
    let (rowChoices, secondary) = (
      rows.indices.map(Choice.row), presentation.secondaryItems.indices.map(Choice.secondary)
    )
    switch key {
    case .down: return step(through: rowChoices, time: time)
    case .up: return step(through: rowChoices.reversed(), time: time)
    case .left, .right:
      return step(through: (key == .left) != presentation.isMirrored ? secondary.reversed() : secondary, time: time)
    case .shortcut(let shortcut):
      guard let choice = (rowChoices + secondary).first(where: { item($0).shortcut == shortcut && item($0).isEnabled })
      else { return [] }
      defer { pickHighlighted(at: time) }
      return reveal(choice, time: time)
    default:
      pickHighlighted(at: time)
      return []
    }
  }

  private mutating func step(through choices: [Choice], time: Double) -> [MenuEffect] {
    let enabled = choices.filter { item($0).isEnabled }
    guard !enabled.isEmpty else { return [] }
    return reveal(enabled[((highlighted.flatMap(enabled.firstIndex) ?? -1) + 1) % enabled.count], time: time)
  }

  /// Highlights a choice, and scrolls it clear of the fades.
  private mutating func reveal(_ choice: Choice, time: Double) -> [MenuEffect] {
    if case .row(let row) = choice, case let frame = rows[row].frame {
      let margin = ((menuFrame.height - frame.height) / 2).clamped(0, presentation.metrics.fadeHeight)
      scroll(to: scrollOffset.clamped(frame.maxY + margin - menuFrame.height, frame.y - margin))
    }
    return highlight(choice, at: time)
  }
}
