/// An open card on its way to another height. It grows away from its menu, and pushes that along by what does not fit.
struct CardGrowth {
  private static let period: Double = 0.36

  /// As it was before its card changed size.
  private let opened: MenuPresentation
  private var wanted: Double = 0
  private var growth: Spring = Spring(at: 0, period: period)
  /// The part of the growth that moves the menu. It has its own spring, so that both edges ease.
  private var push: Spring = Spring(at: 0, period: period)

  init(from opened: MenuPresentation) { self.opened = opened }

  /// The height at which it will come to rest.
  var cardHeight: Double { opened.placement.preview.height + growth.target }

  func isChanging(at time: Double) -> Bool { time < growth.end }

  func presentation(at time: Double) -> MenuPresentation {
    opened.growingCard(by: growth.value(at: time), pushingMenu: push.value(at: time))
  }

  mutating func ask(forHeight height: Double) {
    guard opened.hasCard else { return }
    wanted = min(max(height, 1) - opened.placement.preview.height, opened.cardRoom.total)
  }

  /// Sets out for the height that was asked for, unless that would move a menu that must stay.
  mutating func start(mayMoveMenu: Bool, isReduced: Bool, at time: Double) {
    guard wanted != growth.target else { return }
    let wantedPush = max(wanted - opened.cardRoom.awayFromMenu, 0)
    guard mayMoveMenu || wantedPush == push.target else { return }
    if isReduced {
      growth.jump(to: wanted)
      push.jump(to: wantedPush)
    } else {
      growth.move(to: wanted, at: time)
      push.move(to: wantedPush, at: time)
    }
  }
}
