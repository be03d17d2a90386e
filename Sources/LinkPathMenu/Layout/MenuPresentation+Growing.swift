extension MenuPresentation {
  /// How much taller the card can be: with the menu where it is, and in all.
  var cardRoom: (awayFromMenu: Double, total: Double) {
    let parts = zip(accessories, placement.accessories)
    let attached = parts.filter { $0.0.location != .background }.map { $0.1 }
    let group = (attached + [placement.menu, secondaryBar ?? placement.menu]).reduce(placement.preview) { $0.union($1) }
    let fixed = parts.filter { $0.0.location == .background }.map { $0.1 }
    let ceiling = fixed.map { $0.maxY }.filter { $0 <= group.y }.max() ?? visibleArea.y
    let floor = fixed.map { $0.y }.filter { $0 >= group.maxY }.min() ?? visibleArea.maxY
    let (above, below) = (max(group.y - ceiling - spacing, 0), max(floor - group.maxY - spacing, 0))
    return (isMenuAbove ? below : above, above + below)
  }

  var isMenuAbove: Bool { placement.menu.center.y < placement.preview.center.y }

  /// With everything moved, where there is room, so that the card can later grow to `height` and not move the menu.
  package func leavingRoom(forCardOf height: Double) -> MenuPresentation {
    let (away, total) = cardRoom
    let lacking = height - placement.preview.height - away
    guard lacking > 0 else { return self }
    // A card with no room at all may also lie within the margin, which it must leave.
    return growingCard(by: 0, pushingMenu: min(lacking + spacing, total - away))
  }

  /// - Parameter push: How much of the growth is toward the menu, and moves that along.
  func growingCard(by growth: Double, pushingMenu push: Double) -> MenuPresentation {
    guard growth != 0 || push != 0 else { return self }
    let (up, down) = isMenuAbove ? (push, growth - push) : (growth - push, push)
    let card = placement.preview
    func moved(_ frame: Rect) -> Rect {
      frame.offsetBy(dx: 0, dy: frame.center.y <= card.y ? -up : frame.center.y >= card.maxY ? down : (down - up) / 2)
    }
    var grown = self
    grown.secondaryBar = secondaryBar.map(moved)
    grown.placement.preview = Rect(x: card.x, y: card.y - up, width: card.width, height: card.height + growth)
    grown.placement.menu = moved(placement.menu)
    grown.placement.accessories = zip(accessories, placement.accessories).map {
      $0.location == .background ? $1 : moved($1)
    }
    return grown
  }
}
