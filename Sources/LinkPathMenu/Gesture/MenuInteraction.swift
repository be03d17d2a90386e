/// The press gesture of a view with links, from hover to the picked item, as a deterministic state machine.
///
/// Feed it events with the time, in seconds on any clock that does not run backward; act on the effects that it
/// answers with; and draw `frame(at:)`.
public struct MenuInteraction {
  /// What the interaction is doing.
  @nonexhaustive
  public enum Phase: Hashable, Sendable {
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

  private struct Press {
    let link: MenuLink
    let origin: Point
    let start: Double
    var hasAskedForMenu: Bool = false
  }

  /// How much larger a bubble grows while it is held.
  private static let heldGrowth: Double = 0.05

  /// The times and distances in use.
  public var gesture: MenuGesture
  private var press: Press?
  private var hovered: MenuLink?
  private var session: MenuSession?
  private var now: Double = -.infinity

  /// Creates an idle interaction.
  public init(gesture: MenuGesture = MenuGesture()) { self.gesture = gesture }

  /// What the interaction is doing.
  public var phase: Phase { press != nil ? .pressing : session?.phase ?? .idle }

  /// Whether something changes with time alone, so that the host should keep sending `tick` and drawing.
  public var needsFrames: Bool { press?.hasAskedForMenu == false || session?.isChanging(at: now) == true }

  /// Takes one event, and gives what the host should do about it, in order.
  public mutating func handle(_ event: MenuEvent, at time: Double) -> [MenuEffect] {
    // These come before the clock, so that a late one lets nothing fall due first.
    switch event {
    case .cancel:
      (press, hovered) = (nil, nil)
      return endSession()
    case .close, .key(.escape): (press, hovered) = (nil, nil)
    default: break
    }
    var effects = advance(to: time)
    if session != nil, session?.phase != .closing {
      effects += session?.handle(event, at: now, gesture: gesture) ?? []
    } else {
      effects += handleWithoutMenu(event)
    }
    return effects
  }

  /// Opens a menu: in answer to `needsMenu`, for a link that has the keyboard's focus, or from an item's action.
  ///
  /// A menu that is still on screen goes at once, and an item that was flashing in it runs. A press that is still down
  /// carries on into the new one.
  public mutating func open(_ presentation: MenuPresentation, at time: Double) -> [MenuEffect] {
    press?.hasAskedForMenu = true
    var effects = advance(to: time)
    effects += session?.close(at: now) ?? []
    effects += endSession()
    session = MenuSession(
      presentation, heldAt: press?.origin, growth: 1 + Self.heldGrowth * holdProgress(at: now), at: now)
    (press, hovered) = (nil, nil)
    return effects + [.haptic(.medium)] + presentation.accessories.indices.map(MenuEffect.accessoryShown)
  }

  /// What to draw at `time`. It changes nothing, so it can be asked for any moment since the last event.
  public func frame(at time: Double) -> MenuFrame {
    var frame = MenuFrame(menu: session?.frame(at: time, gesture: gesture))
    if let link = press?.link ?? hovered {
      let progress = holdProgress(at: time)
      let transform = Transform2D.scale(1 + Self.heldGrowth * progress, around: link.frame.center)
      frame.highlight = MenuFrame.Highlight(link: link, holdProgress: progress, transform: transform)
    }
    return frame
  }

  private func holdProgress(at time: Double) -> Double {
    guard let press else { return 0 }
    return time - press.start < gesture.holdDuration ? max(time - press.start, 0) / gesture.holdDuration : 1
  }

  private mutating func advance(to time: Double) -> [MenuEffect] {
    let elapsed = now.isFinite && time > now ? time - now : 0
    if time > now, time.isFinite { now = time }
    var effects = session?.advance(to: now, elapsed: elapsed, gesture: gesture) ?? []
    if session?.hasEnded(at: now) == true { effects += endSession() }
    if let held = press, !held.hasAskedForMenu, now - held.start >= gesture.holdDuration {
      press?.hasAskedForMenu = true
      effects.append(.needsMenu(held.link))
    }
    return effects
  }

  private mutating func endSession() -> [MenuEffect] {
    defer { session = nil }
    guard let effects = session?.beginClosing(at: now) else { return [] }
    return effects + [.closed]
  }

  private mutating func handleWithoutMenu(_ event: MenuEvent) -> [MenuEffect] {
    switch event {
    case .press(let point, let link):
      press = link.map { Press(link: $0, origin: point, start: now) }
      return link == nil ? [.passThrough] : []
    case .secondaryPress(let point, let link):
      press = link.map { Press(link: $0, origin: point, start: now, hasAskedForMenu: true) }
      return [link.map(MenuEffect.needsMenu) ?? .passThrough]
    case .move(let point, let link):
      hovered = press == nil ? link : nil
      guard let held = press, !held.hasAskedForMenu, point.distance(to: held.origin) > gesture.allowedMovement else {
        return []
      }
      press = nil
      return [.passThrough]
    case .release(let point):
      guard let held = press else { return [] }
      press = nil
      guard !held.hasAskedForMenu else { return [] }
      if point.distance(to: held.origin) > gesture.allowedMovement { return [.passThrough] }
      return [gesture.opensOnTap ? .needsMenu(held.link) : .activate(held.link)]
    case .scroll:
      (press, hovered) = (nil, nil)
      return []
    default: return []
    }
  }
}
