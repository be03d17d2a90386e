/// The press gesture of a view with links, from hover to the picked item, as a deterministic state machine.
///
/// Feed it events with the time, in seconds on any clock that does not run backward; act on the effects that it
/// answers with; and draw `frame(at:)`.
///
/// Each input has this result:
///
/// - hover: the frame's `highlight`
/// - tap: `activate`. With `opensOnTap`, a tap or a drag opens the menu
/// - hold for 0.45 s, or right-click: the bubble swells and becomes the preview, and the menu opens with a medium
///   haptic
/// - move 10 points first, or press off a link: `passThrough`: the press is the host's
/// - rest for 0.25 s on a link or its preview, then move: `dragLink`, if the gesture `allowsDraggingLinks`
/// - drag and release, or release and tap: picks an item, with a light haptic at each change. It flashes, then
///   `perform`
/// - in a menu that scrolls: a quick drag scrolls and coasts, and one held for 0.25 s selects. Resting at a cut edge
///   scrolls
/// - drag or tap the preview: it gives a little, with the accessories that track it, and a flick closes the menu. A tap
///   is `activate`, and expands a card
/// - hold and drag a row that `allowsReordering`: `reordered`
/// - hold a row that has `dragText`, and drag it out at the side: `dragItem`
/// - swipe a row that has `swipeActions`: reveals them
/// - press, right-click or `wheel` outside: closes the menu, and then acts on the page: on another link, or as
///   `passThrough`
/// - arrows, Return, Escape, shortcuts: as in any menu; left and right enter and leave submenus, or move among the
///   secondary items
///
/// Secondary items, such as reactions, spring out in a row from the corner nearest the preview. They start at a tenth
/// of their size, and the one under the finger lifts. If the menu has only secondary items, it closes when the finger
/// is lifted. A menu with no items does not open.
public struct MenuInteraction {
  /// What the interaction is doing.
  package enum Phase: Hashable, Sendable {
    /// Nothing, though a link may be hovered over.
    case idle
    /// A link is held, and no menu is open yet.
    case pressing
    /// A menu is open.
    case open
    /// An item was picked and is flashing.
    case flashing
    /// The preview is on its way back.
    case closing
  }

  /// The times and distances in use.
  public var gesture: MenuGesture
  private var press: LinkPress?
  /// A press that has ended, while its bubble sinks back.
  private var released: LinkPress?
  private var hovered: MenuLink?
  private var session: MenuSession?
  private var drag: MenuDrag?
  /// A menu that has given way to another, and is only drawn.
  private var departing: MenuSession?
  /// The pointer that is down. Others are ignored until it comes up.
  private var owner: Int?
  private var now: Double = -.infinity

  /// Creates an idle interaction.
  public init(gesture: MenuGesture = MenuGesture()) { self.gesture = gesture }

  /// What the interaction is doing.
  package var phase: Phase { press != nil ? .pressing : session?.phase ?? .idle }

  /// Whether something changes with time alone, so that the host should keep sending `tick` and drawing.
  public var needsFrames: Bool {
    if press?.hasAskedForMenu == false || released != nil || departing != nil { return true }
    guard let session else { return false }
    return session.isChanging(at: now) || drag?.isChanging(in: session, at: now) == true
  }

  /// Takes one event, and gives what the host should do about it, in order.
  ///
  /// Several pointers each have a number of their own. While one is down, the others are ignored.
  public mutating func handle(_ event: MenuEvent, from pointer: Int = 0, at time: Double) -> [MenuEffect] {
    // These come before the clock, so that a late one lets nothing fall due first.
    switch event {
    case .cancel:
      forgetLink()
      departing = nil
      return endSession()
    case .close, .key(.escape): forgetLink()
    default: break
    }
    var effects = advance(to: time)
    guard admit(event, from: pointer) else { return effects }
    if case .linkMoved(let link) = event {
      if session?.motion.link.id == link.id { session?.motion.link = link }
      if departing?.motion.link.id == link.id { departing?.motion.link = link }
    } else if var open = session, open.phase != .closing {
      effects += handle(event, in: &open)
      open.followCard(isDragged: drag != nil, at: now)
      session = open
    } else {
      effects += handleOnPage(event)
    }
    if session?.phase != .open { drag = nil }
    return effects
  }

  /// Opens a menu: in answer to `needsMenu`, for a link that has the keyboard's focus, or from an item's action.
  ///
  /// A menu that is still on screen gives way, and an item that was flashing in it runs. A press that is still down
  /// carries on into the new one. A menu with nothing to show does not open.
  public mutating func open(_ presentation: MenuPresentation, at time: Double) -> [MenuEffect] {
    press?.hasAskedForMenu = true
    var effects = advance(to: time)
    guard !presentation.isEmpty else { return effects }
    effects += endDrag() + (session?.close(at: now) ?? [])
    let earlier = session.flatMap { $0.motion.canContinue(into: presentation) ? $0.motion : nil }
    if earlier == nil { departing = session }
    effects += endSession()

    let highlight = highlight(at: now).flatMap { $0.link.id == presentation.link.id ? $0 : nil }
    let motion = MenuMotion(
      presentation, from: highlight, isReduced: gesture.reducesMotion, continuing: earlier, at: now)
    session = MenuSession(presentation, motion: motion)
    drag = press.map { MenuDrag(openingAt: $0.origin, wasHeld: $0.wasHeld, time: now) }
    forgetLink()
    return effects + [.haptic(.medium)] + presentation.accessories.indices.map(MenuEffect.accessoryShown)
  }

  /// Puts the open menu where another presentation of it has it, as after a resize. A submenu is left. Outside one, a
  /// drag goes on picking, and the keyboard keeps its row.
  package mutating func place(_ presentation: MenuPresentation, at time: Double) -> [MenuEffect] {
    var effects = advance(to: time)
    let keepsItsRows = session?.hasRows(of: presentation) == true
    let keyboardsRow = keepsItsRows && drag == nil ? session?.keyboardsRow : nil
    if !keepsItsRows || drag?.isPicking == false { effects += endDrag() }
    guard session?.phase == .open, var motion = session?.motion,
      motion.presentation.secondaryItems.count == presentation.secondaryItems.count
    else { return effects + endSession() }
    motion.presentation = presentation
    motion.link = presentation.link
    motion.liftSecondaryItem(nil, at: now)
    var placed = MenuSession(presentation, motion: motion)
    if let keyboardsRow { _ = MenuKeyboard.reveal(.row(keyboardsRow), in: &placed, at: now) }
    session = placed
    return effects
  }

  /// Ends the press without a release, as when a browser takes its pointer away. Nothing is picked, and a menu stays.
  package mutating func abandonPress(at time: Double) -> [MenuEffect] {
    let held = press
    press = nil
    let effects = advance(to: time) + endDrag() + (session?.highlight(nil, at: now) ?? [])
    released = held?.ended(at: now, gesture: gesture) ?? released
    return effects
  }

  /// What to draw at `time`. It changes nothing, so it can be asked for any moment since the last event.
  public func frame(at time: Double) -> MenuFrame {
    MenuFrame(
      highlight: highlight(at: time), menu: session?.frame(at: time, liftedRow: drag?.reorderedRow, gesture: gesture),
      departingMenu: departing?.frame(at: time, liftedRow: nil, gesture: gesture))
  }

  private func highlight(at time: Double) -> MenuFrame.Highlight? {
    if let held = press ?? released, let highlight = held.highlight(at: time, gesture: gesture) { return highlight }
    return hovered.map { MenuFrame.Highlight(link: $0, holdProgress: 0, transform: Transform2D()) }
  }

  private mutating func forgetLink() {
    press = nil
    released = nil
    hovered = nil
  }

  /// Whether an event comes from the pointer that has the gesture, and lies somewhere.
  private mutating func admit(_ event: MenuEvent, from pointer: Int) -> Bool {
    if press == nil, drag == nil { owner = nil }
    switch event {
    case .press, .secondaryPress:
      owner = owner ?? pointer
      return owner == pointer
    case .move(let point, _): return owner ?? pointer == pointer && point.x.isFinite && point.y.isFinite
    case .release: return owner ?? pointer == pointer
    case .wheel(let distance, _): return distance.isFinite
    case .cardResized(let height): return height.isFinite
    default: return true
    }
  }

  private mutating func advance(to time: Double) -> [MenuEffect] {
    let elapsed = now.isFinite && time > now ? time - now : 0
    if time > now, time.isFinite { now = time }
    var effects: [MenuEffect] = []
    if var open = session {
      open.followCard(isDragged: drag != nil, at: now)
      effects += open.endFlash(ifDueAt: now, gesture: gesture)
      effects += drag?.advance(to: now, elapsed: elapsed, in: &open, gesture: gesture) ?? []
      session = open
      if open.hasEnded(at: now) { effects += endSession() }
    }
    if departing?.hasEnded(at: now) == true { departing = nil }
    if released?.highlight(at: now, gesture: gesture) == nil { released = nil }
    if let held = press, !held.hasAskedForMenu, now - held.start >= gesture.holdDuration {
      press?.hasAskedForMenu = true
      press?.wasHeld = true
      effects.append(.needsMenu(held.link))
    }
    return effects
  }

  private mutating func endDrag() -> [MenuEffect] {
    guard var open = session else { return [] }
    defer { session = open }
    return endDrag(in: &open)
  }

  private mutating func endDrag(in open: inout MenuSession) -> [MenuEffect] {
    defer { drag = nil }
    return drag?.end(in: &open, time: now) ?? []
  }

  private mutating func endSession() -> [MenuEffect] {
    guard session != nil else { return [] }
    defer { session = nil }
    return endDrag() + (session?.dismiss(at: now) ?? []) + [.closed]
  }

  // MARK: With a menu open

  private mutating func handle(_ event: MenuEvent, in open: inout MenuSession) -> [MenuEffect] {
    switch event {
    case .close: return endDrag(in: &open) + open.close(at: now)
    case .cardResized(let height):
      open.growth.ask(forHeight: height)
      return []
    case .press(let point, _) where !open.contains(point), .secondaryPress(let point, _) where !open.contains(point),
      .wheel(_, let point) where !open.panel.frame.contains(point):
      return endDrag(in: &open) + open.close(at: now) + handleOnPage(event)
    case _ where open.phase == .flashing: return []
    case .secondaryPress(let point, _) where open.presentation.previewContains(point): return []
    case .press(let point, _), .secondaryPress(let point, _): return beginDrag(at: point, in: &open)
    case .move(let point, _):
      open.isHovered = drag == nil
      return drag?.move(to: point, in: &open, time: now, gesture: gesture)
        ?? open.highlight(open.choice(at: point, time: now), at: now)
    case .release(let point):
      guard var ended = drag else { return [] }
      drag = nil
      let moved =
        point.x.isFinite && point.y.isFinite ? ended.move(to: point, in: &open, time: now, gesture: gesture) : []
      return moved + ended.release(in: &open, time: now, gesture: gesture)
    case .wheel(let distance, _):
      open.panel.scroll.jump(to: open.panel.scroll.offset(at: now) + distance)
      return drag?.followWheel(in: &open, time: now, gesture: gesture) ?? open.highlight(nil, at: now)
    // The press that opened the menu may still be down, but any other drag has the menu to itself.
    case .key(let key) where key == .escape || drag?.isOpening != false:
      open.isHovered = false
      return (key == .escape ? endDrag(in: &open) : []) + MenuKeyboard.handle(key, in: &open, at: now)
    case .pick(let id): return endDrag(in: &open) + MenuKeyboard.pick(in: &open, at: now) { $0.id == id }
    default: return []
    }
  }

  private mutating func beginDrag(at point: Point, in open: inout MenuSession) -> [MenuEffect] {
    let effects = endDrag(in: &open)
    drag = MenuDrag(pressAt: point, in: &open, time: now)
    // A press on an accessory is the host's, and leaves the menu open.
    guard let drag else { return effects + [.passThrough] }
    return effects + open.highlight(drag.highlightsAtOnce ? open.choice(at: point, time: now) : nil, at: now)
  }

  // MARK: With none open

  private mutating func handleOnPage(_ event: MenuEvent) -> [MenuEffect] {
    switch event {
    case .press(let point, let link):
      press = link.map { LinkPress(link: $0, origin: point, start: now) }
      return link == nil ? [.passThrough] : []
    case .secondaryPress(let point, let link):
      press = link.map { LinkPress(link: $0, origin: point, start: now, hasAskedForMenu: true) }
      return [link.map(MenuEffect.needsMenu) ?? .passThrough]
    case .move(let point, let link):
      hovered = press == nil ? link : nil
      guard let held = press, !held.hasAskedForMenu, point.distance(to: held.origin) > gesture.allowedMovement else {
        return []
      }
      return [moveAway(from: held)]
    case .release(let point):
      guard let held = press else { return [] }
      press = nil
      released = held.ended(at: now, gesture: gesture)
      guard !held.hasAskedForMenu else { return [] }
      if point.distance(to: held.origin) > gesture.allowedMovement { return [.passThrough] }
      return [gesture.opensAtOnce(for: held.link) ? .needsMenu(held.link) : .activate(held.link)]
    case .wheel:
      forgetLink()
      return [.passThrough]
    default: return []
    }
  }

  /// What a press becomes when it moves before the hold is complete.
  private mutating func moveAway(from held: LinkPress) -> MenuEffect {
    if gesture.opensAtOnce(for: held.link) {
      press?.hasAskedForMenu = true
      return .needsMenu(held.link)
    }
    press = nil
    return gesture.dragsOut(held.link, after: now - held.start) ? .dragLink(held.link) : .passThrough
  }
}
