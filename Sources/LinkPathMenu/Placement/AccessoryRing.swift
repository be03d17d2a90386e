/// The preview or the menu with the accessories around it. Coordinates are left to right.
///
/// Those above and below have rows of their own, so each can slide sideways into view without meeting another.
struct AccessoryRing {
  private let members: [(index: Int, accessory: MenuAccessory)]
  /// The room that the accessories take on each side.
  let reach: Insets
  private let tallestBeside: Double

  init(_ location: MenuAccessory.Location, among accessories: [MenuAccessory]) {
    let members = accessories.enumerated().filter { $1.location == location }.map { (index: $0, accessory: $1) }
    func depth(_ edge: MenuAccessory.Edge) -> Double {
      members.reduce(0) { $0 + ($1.accessory.edge == edge ? $1.accessory.depth : 0) }
    }
    self.members = members
    reach = Insets(top: depth(.top), left: depth(.leading), bottom: depth(.bottom), right: depth(.trailing))
    tallestBeside = members.reduce(0) { max($0, $1.accessory.isBeside ? $1.accessory.size.height : 0) }
  }

  func height(around host: Double) -> Double { reach.top + max(host, tallestBeside) + reach.bottom }

  /// From the top of the ring to that of its host.
  func rise(above host: Double) -> Double { reach.top + max(tallestBeside - host, 0) / 2 }

  /// The tallest host with which the ring is no higher than `height`.
  func hostHeight(within height: Double) -> Double { height - reach.top - reach.bottom }

  /// The part of `area` across which the host may move.
  func lane(in area: Rect) -> Rect {
    Rect(left: area.x + reach.left, top: area.y, right: area.maxX - reach.right, bottom: area.maxY)
  }

  /// Puts the accessories around `host`, each inside `area`.
  func place(around host: Rect, in area: Rect, frames: inout [Rect]) {
    let row = host.outsetBy(dx: 0, dy: max(tallestBeside - host.height, 0) / 2)
    var used = Insets()
    // On the background the first lies outermost, so the stack is built in reverse.
    for (index, accessory) in members.first?.accessory.location == .background ? members.reversed() : members {
      let size = accessory.size
      let isInner = accessory.location == .background
      var frame = Rect(
        x: accessory.alignment.start(of: size.width, from: host.x, to: host.maxX) + accessory.offset.x,
        y: accessory.alignment.start(of: size.height, from: host.y, to: host.maxY) + accessory.offset.y,
        width: min(size.width, area.width), height: min(size.height, area.height))
      func advance(_ side: inout Double) -> Double {
        defer { side += accessory.depth }
        return side + (isInner ? 0 : accessory.gap)
      }
      switch accessory.edge {
      case .top: frame.y = row.y - advance(&used.top) - size.height
      case .bottom: frame.y = row.maxY + advance(&used.bottom)
      case .leading: frame.x = host.x - advance(&used.left) - size.width
      case .trailing: frame.x = host.maxX + advance(&used.right)
      case .center: frame.y = host.center.y - size.height / 2 + accessory.offset.y
      }
      if accessory.isBeside { frame.y = frame.confined(to: row).y }
      frames[index] = frame.confined(to: area)
    }
  }

  /// Moves each side accessory out of its host's row, toward its offset, as far as nothing is in the way.
  func slideSideAccessories(around host: Rect, in area: Rect, clearOf other: Rect, frames: inout [Rect]) {
    for (index, accessory) in members where accessory.isBeside && accessory.offset.y != 0 {
      let frame = frames[index]
      var room = (top: area.y, bottom: area.maxY)
      for obstacle in frames + [other] where obstacle.x < frame.maxX - 1e-9 && obstacle.maxX > frame.x + 1e-9 {
        if obstacle.maxY <= frame.y + 1e-9 { room.top = max(room.top, obstacle.maxY) }
        if obstacle.y >= frame.maxY - 1e-9 { room.bottom = min(room.bottom, obstacle.y) }
      }
      let wanted = accessory.alignment.start(of: frame.height, from: host.y, to: host.maxY) + accessory.offset.y
      frames[index].y = wanted.clamped(room.top, room.bottom - frame.height)
    }
  }
}
