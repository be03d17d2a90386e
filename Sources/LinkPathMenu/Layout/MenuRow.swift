/// An item's row and the places of its parts.
struct MenuRow {
  @Boxed var item: MenuItem
  let section: Int
  /// Whether it heads a submenu, and leads back out of it.
  let leadsBack: Bool
  var frame: Rect
  var title: MenuLabel
  var subtitle: MenuLabel?
  var modifiers: MenuLabel?
  var key: MenuLabel?
  var checkMark: Rect?
  var icon: Rect?
  var arrow: Rect?
  /// Where the swipe actions lie when they are all revealed.
  var actions: [Rect] = []

  var swipeWidth: Double { actions.reduce(0) { $0 + $1.width } }

  func offsetBy(dx: Double, dy: Double) -> MenuRow { moved { $0.offsetBy(dx: dx, dy: dy) } }

  func moved(by move: (Rect) -> Rect) -> MenuRow {
    func moved(_ label: MenuLabel) -> MenuLabel {
      var label = label
      label.frame = move(label.frame)
      return label
    }
    return MenuRow(
      item: item, section: section, leadsBack: leadsBack, frame: move(frame), title: moved(title),
      subtitle: subtitle.map(moved), modifiers: modifiers.map(moved), key: key.map(moved),
      checkMark: checkMark.map(move),
      icon: icon.map(move), arrow: arrow.map(move), actions: actions.map(move))
  }
}
