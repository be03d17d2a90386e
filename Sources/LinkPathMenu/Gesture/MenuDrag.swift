/// A pointer that is down in an open menu, and what it has turned out to be doing.
struct MenuDrag {
  private enum Kind {
    /// The press that opened the menu, which picks nothing until it has moved.
    case opening(wasHeld: Bool)
    /// A new press in the panel, which may yet scroll, swipe, reorder or select.
    case undecided
    /// `carrying` is a row that was held, and so can be dragged out.
    case selecting(carrying: Int?)
    case scrolling(from: Double)
    case swiping(row: Int, from: Double)
    case reordering(row: Int, from: Int, grip: Double)
    /// On the preview, before it has moved far.
    case touchingPreview
    case movingPreview
    /// The press has been handed to the host.
    case over
  }

  /// How far beside the panel a row must be taken to be dragged out.
  private static let dragOutDistance: Double = 24
  /// A preview that is pulled this far closes its menu, however slowly.
  private static let dismissDistance: Double = 160

  private var kind: Kind
  private let origin: Point
  private let start: Double
  private var trail: PointerTrail = PointerTrail()

  private init(_ kind: Kind, at point: Point, time: Double) {
    self.kind = kind
    origin = point
    start = time
    trail.add(point, at: time)
  }

  init(openingAt point: Point, wasHeld: Bool, time: Double) {
    self.init(.opening(wasHeld: wasHeld), at: point, time: time)
  }

  /// Gives `nil` for a press that is not on the panel, a secondary item or the preview.
  init?(pressAt point: Point, in session: inout MenuSession, time: Double) {
    let offset = session.panel.scroll.offset(at: time)
    let kind: Kind
    switch session.choice(at: point, time: time) {
    case .swipeAction, .secondary: kind = .selecting(carrying: nil)
    case _ where session.panel.frame.contains(point):
      // A press that stops the rows coasting picks none of them.
      kind = session.panel.scroll.isCoasting(at: time) ? .scrolling(from: offset) : .undecided
    case _ where session.presentation.previewContains(point): kind = .touchingPreview
    default: return nil
    }
    session.panel.scroll.jump(to: offset)
    self.init(kind, at: point, time: time)
  }

  var point: Point { trail.point }
  var reorderedRow: Int? { if case .reordering(let row, _, _) = kind { row } else { nil } }
  var isOpening: Bool { if case .opening = kind { true } else { false } }
  var isPicking: Bool { if case .selecting = kind { true } else { isOpening } }
  var highlightsAtOnce: Bool { if case .scrolling = kind { false } else { true } }

  /// Whether `advance` has anything to do while the pointer rests.
  func isChanging(in session: MenuSession, at time: Double) -> Bool {
    var panel = session.panel
    switch kind {
    case .undecided: return true
    case .selecting, .reordering: return panel.scrollAtEdge(under: point, by: 1, at: time)
    default: return false
    }
  }

  mutating func move(to point: Point, in session: inout MenuSession, time: Double, gesture: MenuGesture) -> [MenuEffect]
  {
    trail.add(point, at: time)
    if point.distance(to: origin) > gesture.allowedMovement {
      switch kind {
      case .opening: kind = .selecting(carrying: nil)
      case .undecided: kind = quickDrag(in: &session, time: time)
      case .touchingPreview where gesture.dragsOut(session.motion.link, after: time - start):
        kind = .over
        return session.close(at: time) + [.dragLink(session.motion.link)]
      case .touchingPreview: kind = .movingPreview
      default: break
      }
    }
    if let item = itemDraggedOut(of: session) {
      return end(in: &session, time: time) + session.close(at: time) + [.dragItem(item)]
    }

    switch kind {
    case .opening, .undecided, .over: return []
    case .selecting: return session.highlight(session.choice(at: point, time: time), at: time)
    case .reordering(let row, let from, let grip): return reorder(row, from: from, grip: grip, in: &session, time: time)
    case .scrolling(let offset): session.panel.scroll.jump(to: offset + origin.y - point.y)
    case .swiping(let row, let distance):
      session.panel.swipe(row, to: distance + (origin.x - point.x) * session.panel.trailingSign)
    case .movingPreview: session.motion.dragPreview(from: origin, to: point)
    case .touchingPreview: break
    }
    return session.highlight(nil, at: time)
  }

  mutating func release(in session: inout MenuSession, time: Double, gesture: MenuGesture) -> [MenuEffect] {
    switch kind {
    case .undecided where session.panel.showsSwipeActions:
      session.panel.hideSwipeActions(at: time)
      return session.highlight(nil, at: time)
    case .opening(wasHeld: true), .selecting:
      // A row of secondary items alone lasts only as long as the press.
      let isOnlyARow = session.panel.rows.isEmpty && !session.presentation.secondaryItems.isEmpty
      if isOnlyARow, session.highlighted == nil { return session.close(at: time) }
      if !isOpening { session.pickHighlighted(at: time) }
    case .undecided: session.pickHighlighted(at: time)
    case .scrolling where !gesture.reducesMotion: session.panel.scroll.coast(speed: -trail.velocity.y, at: time)
    case .swiping(let row, _): session.panel.endSwipe(of: row, at: time)
    case .reordering(let row, let from, _):
      let effects = end(in: &session, time: time)
      if row == from { session.pickHighlighted(at: time) }
      return effects
    case .touchingPreview:
      return session.close(expanding: session.presentation.hasCard, at: time) + [.activate(session.motion.link)]
    case .movingPreview:
      let isFlicked = trail.velocity.distance(to: .zero) >= gesture.flickSpeed
      if isFlicked || point.distance(to: origin) >= Self.dismissDistance { return session.close(at: time) }
      session.motion.releasePreview(at: time)
    case .opening, .scrolling, .over: break
    }
    return []
  }

  /// A press that rests becomes a selection or a reorder, and either scrolls the menu while it rests at a cut edge.
  mutating func advance(to time: Double, elapsed: Double, in session: inout MenuSession, gesture: MenuGesture)
    -> [MenuEffect]
  {
    var elapsed = elapsed
    if case .undecided = kind, time - start >= gesture.selectionDelay {
      elapsed = min(elapsed, time - start - gesture.selectionDelay)
      kind = heldDrag(in: &session, time: time)
    }
    switch kind {
    case .selecting, .reordering:
      guard session.panel.scrollAtEdge(under: point, by: gesture.scrollSpeed * elapsed, at: time) else { return [] }
      return move(to: point, in: &session, time: time, gesture: gesture)
    default: return []
    }
  }

  /// The wheel has moved the rows under the pointer.
  mutating func followWheel(in session: inout MenuSession, time: Double, gesture: MenuGesture) -> [MenuEffect] {
    if case .undecided = kind { kind = .selecting(carrying: nil) }
    return move(to: point, in: &session, time: time, gesture: gesture)
  }

  /// Ends it without a release. A row that is being reordered stays where it has got to.
  mutating func end(in session: inout MenuSession, time: Double) -> [MenuEffect] {
    defer { kind = .over }
    session.motion.releasePreview(at: time)
    guard case .reordering(let row, let from, _) = kind else { return [] }
    session.panel.drop(row: row, at: time)
    let rows = session.panel.rows
    return row == from
      ? [] : [.reordered(rows[row].item, section: rows.filter { $0.section == rows[row].section }.map { $0.item })]
  }

  private func quickDrag(in session: inout MenuSession, time: Double) -> Kind {
    let isSideways = abs(point.x - origin.x) > abs(point.y - origin.y)
    let row = session.panel.row(at: origin, time: time)
    let swiped = row.flatMap { isSideways && !session.panel.rows[$0].actions.isEmpty ? $0 : nil }
    session.panel.hideSwipeActions(except: swiped, at: time)
    if let swiped { return .swiping(row: swiped, from: session.panel.swipeDistance(of: swiped, at: time)) }
    let scroll = session.panel.scroll
    return scroll.range > 0 ? .scrolling(from: scroll.offset(at: time)) : .selecting(carrying: nil)
  }

  private func heldDrag(in session: inout MenuSession, time: Double) -> Kind {
    let row = session.panel.row(at: origin, time: time)
    guard let row, session.panel.rows[row].item.allowsReordering else { return .selecting(carrying: row) }
    session.panel.hideSwipeActions(at: time)
    return .reordering(
      row: row, from: row, grip: session.panel.contentY(of: origin, at: time) - session.panel.rows[row].frame.y)
  }

  private func itemDraggedOut(of session: MenuSession) -> MenuItem? {
    let row = if case .selecting(let carried) = kind { carried } else { reorderedRow }
    let frame = session.panel.frame
    guard let row, max(frame.x - point.x, point.x - frame.maxX) > Self.dragOutDistance else { return nil }
    let item = session.panel.rows[row].item
    return item.dragText != nil && item.isEnabled ? item : nil
  }

  private mutating func reorder(_ held: Int, from: Int, grip: Double, in session: inout MenuSession, time: Double)
    -> [MenuEffect]
  {
    let top = session.panel.contentY(of: point, at: time) - grip
    let row = session.panel.drag(row: held, toTop: top, at: time)
    kind = .reordering(row: row, from: from, grip: grip)
    // Once it has been dragged, letting go drops the row and does not pick it.
    let frame = session.panel.rows[row].frame
    let isDragged = row != from || abs(top - frame.y) > frame.height / 4 || !session.panel.frame.contains(point)
    return (row == held ? [] : [.haptic(.light)]) + (isDragged ? session.highlight(nil, at: time) : [])
  }
}
