/// What keys, and a screen reader's picks, do to an open menu.
enum MenuKeyboard {
  static func handle(_ key: MenuKey, in session: inout MenuSession, at time: Double) -> [MenuEffect] {
    let rows = session.panel.rows.indices.map(MenuChoice.row)
    switch key {
    case .down: return step(through: rows, in: &session, at: time)
    case .up: return step(through: rows.reversed(), in: &session, at: time)
    case .left, .right: return move(forward: (key == .right) != session.presentation.isMirrored, in: &session, at: time)
    case .escape:
      guard session.stack.isInSubmenu else { return session.close(at: time) }
      session.leaveSubmenu(at: time)
      return []
    case .shortcut(let shortcut): return pick(in: &session, at: time) { $0.shortcut == shortcut }
    case .return: return enterHighlighted(in: &session, at: time)
    }
  }

  /// Picks the first enabled item that matches. One in a submenu runs without that opening.
  static func pick(in session: inout MenuSession, at time: Double, where matches: (MenuItem) -> Bool) -> [MenuEffect] {
    let choices = session.panel.rows.indices.map(MenuChoice.row) + secondaryChoices(of: session)
    if let choice = choices.first(where: { session.item($0).isEnabled && matches(session.item($0)) }) {
      let effects = reveal(choice, in: &session, at: time)
      session.pickHighlighted(at: time)
      return effects
    }
    if let item = firstItem(among: session.presentation.layout.rows.map { $0.item }, where: matches) {
      session.flash(item, at: time)
    }
    return []
  }

  private static func firstItem(among items: [MenuItem], where matches: (MenuItem) -> Bool) -> MenuItem? {
    for item in items where item.isEnabled {
      if !item.hasSubmenu, matches(item) { return item }
      if let inner = firstItem(among: item.submenu.flatMap { $0.items } + item.swipeActions, where: matches) {
        return inner
      }
    }
    return nil
  }

  private static func secondaryChoices(of session: MenuSession) -> [MenuChoice] {
    session.presentation.secondaryItems.indices.map(MenuChoice.secondary)
  }

  private static func move(forward: Bool, in session: inout MenuSession, at time: Double) -> [MenuEffect] {
    if forward, session.highlighted.map(session.item)?.hasSubmenu == true {
      return enterHighlighted(in: &session, at: time)
    }
    if !forward, session.stack.isInSubmenu { return handle(.escape, in: &session, at: time) }
    let choices = secondaryChoices(of: session)
    return step(through: forward ? choices : choices.reversed(), in: &session, at: time)
  }

  /// In a submenu, the keyboard starts on the first row after the one that leads back.
  private static func enterHighlighted(in session: inout MenuSession, at time: Double) -> [MenuEffect] {
    guard let choice = session.highlighted else { return [] }
    if case .row(let row) = choice, session.panel.rows[row].leadsBack { return handle(.escape, in: &session, at: time) }
    let entersSubmenu = session.item(choice).hasSubmenu
    session.pickHighlighted(at: time)
    guard entersSubmenu, session.phase == .open else { return [] }
    return step(through: session.panel.rows.indices.dropFirst().map(MenuChoice.row), in: &session, at: time)
  }

  private static func step(through choices: [MenuChoice], in session: inout MenuSession, at time: Double)
    -> [MenuEffect]
  {
    let enabled = choices.filter { session.item($0).isEnabled }
    guard !enabled.isEmpty else { return [] }
    let next = (session.highlighted.flatMap(enabled.firstIndex) ?? -1) + 1
    return reveal(enabled[next % enabled.count], in: &session, at: time)
  }

  static func reveal(_ choice: MenuChoice, in session: inout MenuSession, at time: Double) -> [MenuEffect] {
    if case .row(let row) = choice { session.panel.reveal(row: row, at: time) }
    return session.highlight(choice, at: time)
  }
}
