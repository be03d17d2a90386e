/// Something in an open menu that can be highlighted and picked.
enum MenuChoice: Equatable {
  case row(Int)
  case secondary(Int)
  case swipeAction(row: Int, Int)
}

/// One opening of a menu, from its rise to its return: what is highlighted, what is picked, and when it closes.
struct MenuSession {
  /// By this much of the way the page is wholly blurred, so that no trace of its words lingers as the springs settle.
  private static let dimmedAt: Double = 0.9

  @Boxed var stack: MenuStack
  @Boxed var motion: MenuMotion
  private(set) var phase: MenuInteraction.Phase = .open
  private(set) var highlighted: MenuChoice?
  private var picked: (item: MenuItem, time: Double)?
  private var end: Double = .infinity
  @Boxed var growth: CardGrowth
  /// Whether the highlight is where a mouse rests, and not where the keyboard put it.
  var isHovered: Bool = false

  init(_ presentation: MenuPresentation, motion: MenuMotion) {
    growth = CardGrowth(from: presentation)
    self.motion = motion
    stack = MenuStack(presentation)
  }

  var presentation: MenuPresentation { motion.presentation }

  var panel: MenuPanel {
    get { stack.panel }
    set { stack.panel = newValue }
  }

  /// The highlighted row, unless a mouse rests on it.
  var keyboardsRow: Int? { if !isHovered, case .row(let row) = highlighted { row } else { nil } }

  /// Whether a row's index here would mean the same in a menu that `other` opens.
  func hasRows(of other: MenuPresentation) -> Bool { !stack.isInSubmenu && panel.rows.count == other.layout.rows.count }

  func item(_ choice: MenuChoice) -> MenuItem {
    switch choice {
    case .row(let row): panel.rows[row].item
    case .secondary(let index): presentation.secondaryItems[index]
    case .swipeAction(let row, let index): panel.rows[row].item.swipeActions[index]
    }
  }

  func choice(at point: Point, time: Double) -> MenuChoice? {
    presentation.secondaryItem(at: point).map(MenuChoice.secondary) ?? panel.choice(at: point, time: time)
  }

  /// Whether a point is on any part of the menu, as against the page behind it.
  func contains(_ point: Point) -> Bool {
    panel.frame.contains(point) || presentation.secondaryBar?.contains(point) == true
      || presentation.previewContains(point)
      || presentation.placement.accessories.contains { $0.contains(point) }
  }

  func isChanging(at time: Double) -> Bool {
    phase != .open || growth.isChanging(at: time) || motion.isChanging(at: time) || stack.isChanging(at: time)
  }

  func hasEnded(at time: Double) -> Bool { time >= end }

  /// Moves everything to suit the card's height. Rows must not slide from under a pointer, so the card waits for that.
  mutating func followCard(isDragged: Bool, at time: Double) {
    let isPicking = stack.isInSubmenu || (isDragged || isHovered) && highlighted != nil
    if phase == .open { growth.start(mayMoveMenu: !isPicking, isReduced: motion.isReduced, at: time) }
    place(at: time)
  }

  private mutating func place(at time: Double) {
    let grown = growth.presentation(at: time)
    stack.move(down: grown.placement.menu.y - presentation.placement.menu.y)
    motion.presentation = grown
  }

  /// A disabled item takes no highlight.
  mutating func highlight(_ candidate: MenuChoice?, at time: Double) -> [MenuEffect] {
    let choice = candidate.flatMap { item($0).isEnabled ? $0 : nil }
    guard choice != highlighted else { return [] }
    highlighted = choice
    if case .secondary(let index) = choice {
      motion.liftSecondaryItem(index, at: time)
    } else {
      motion.liftSecondaryItem(nil, at: time)
    }
    return choice == nil ? [] : [.haptic(.light)]
  }

  /// Enters or leaves a submenu, or starts the flash after which the item runs.
  mutating func pickHighlighted(at time: Double) {
    guard let choice = highlighted else { return }
    guard case .row(let row) = choice, panel.rows[row].leadsBack || item(choice).hasSubmenu else {
      return flash(item(choice), at: time)
    }
    highlighted = nil
    if panel.rows[row].leadsBack {
      _ = stack.leave(at: time)
    } else {
      stack.enter(panel.rows[row].item, of: presentation, at: time)
    }
  }

  mutating func leaveSubmenu(at time: Double) { highlighted = stack.leave(at: time).map(MenuChoice.row) }

  mutating func flash(_ item: MenuItem, at time: Double) {
    phase = .flashing
    picked = (item, time)
  }

  mutating func endFlash(ifDueAt time: Double, gesture: MenuGesture) -> [MenuEffect] {
    guard phase == .flashing, let start = picked?.time, time >= start + gesture.flashDuration else { return [] }
    return close(at: start + gesture.flashDuration)
  }

  /// Closes, and runs the item that was picked, if any.
  ///
  /// - Parameter expanding: Whether the card grows to fill the screen, instead of returning to its link.
  mutating func close(expanding: Bool = false, at time: Double) -> [MenuEffect] {
    let run = phase == .flashing ? picked.map { [MenuEffect.perform($0.item)] } ?? [] : []
    return dismiss(expanding: expanding, at: time) + run
  }

  /// Closes, and runs nothing.
  mutating func dismiss(expanding: Bool = false, at time: Double) -> [MenuEffect] {
    guard phase != .closing else { return [] }
    phase = .closing
    end = motion.close(expanding: expanding, at: time)
    return presentation.accessories.indices.map(MenuEffect.accessoryHidden)
  }

  /// - Parameter liftedRow: The row that is being reordered.
  func frame(at time: Double, liftedRow: Int?, gesture: MenuGesture) -> MenuFrame.OpenMenu {
    var placed = self
    placed.place(at: time)
    return placed.frameAsPlaced(at: time, liftedRow: liftedRow, gesture: gesture)
  }

  private func frameAsPlaced(at time: Double, liftedRow: Int?, gesture: MenuGesture) -> MenuFrame.OpenMenu {
    let preview = presentation.placement.preview
    let cardHeight = growth.cardHeight
    // A flash is the highlight going off for its first half, and on again.
    let isDark = phase == .flashing && time - (picked?.time ?? time) < gesture.flashDuration / 2
    let lit = isDark ? nil : highlighted
    let origin = panel.contentOrigin(at: time)
    return MenuFrame.OpenMenu(
      link: motion.link, progress: motion.progress(at: time),
      dimming: presentation.isPlain ? 0 : min(motion.progress(at: time) / Self.dimmedAt, 1),
      preview: motion.preview(at: time),
      cardFrame: Rect(x: preview.x, y: preview.maxY - cardHeight, width: preview.width, height: cardHeight),
      previewOutline: motion.previewOutline(at: time), highlightOpacity: motion.highlightOpacity(at: time),
      expansion: motion.expansion(at: time),
      panel: motion.layer(stack.panelFrame(at: time, isReduced: gesture.reducesMotion), at: time),
      content: stack.content(at: time, isReduced: gesture.reducesMotion), items: panel.rows.map { $0.item },
      gaps: panel.layout.gaps.map { $0.offsetBy(dx: origin.x, dy: origin.y) },
      headings: panel.layout.headings.map { $0.offsetBy(dx: origin.x, dy: origin.y) },
      rows: panel.shownRows(at: time, lit: lit, lifted: liftedRow), fades: panel.fades(at: time),
      secondaryBar: presentation.secondaryBar.map { motion.layer($0, at: time) },
      secondaryItems: secondaryButtons(at: time, lit: lit),
      accessories: zip(presentation.placement.accessories, presentation.accessories).map {
        motion.layer($0, following: $1.trackingAxes, isAttached: $1.location != .background, at: time)
      })
  }

  private func secondaryButtons(at time: Double, lit: MenuChoice?) -> [MenuFrame.Button] {
    guard let bar = presentation.secondaryBar else { return [] }
    return presentation.secondaryItems.enumerated().map { index, item in
      MenuFrame.Button(
        item: item, layer: motion.secondaryLayer(index, in: bar, at: time), isHighlighted: lit == .secondary(index))
    }
  }
}
