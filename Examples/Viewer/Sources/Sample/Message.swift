import LinkPathView

/// What makes a post a chat message: a bubble with a tail, and its time in the corner.
struct Message {
  private static let padding: Size = Size(width: 12, height: 6)

  private let isOwn: Bool
  private let time: TextLayout

  init(isOwn: Bool, time: String, engine: LayoutEngine) throws {
    self.isOwn = isOwn
    self.time = try engine.layout(AttributedText(time), in: Container(width: nil), options: TextOptions(fontSize: 11))
  }

  var insets: Insets { Insets(top: 10, left: 32, bottom: 10, right: 80) }

  func dress(_ text: inout PlacedText) {
    guard let stamp = try? text.layout.trailingBox(ofSize: Size(width: time.size.width + 8, height: time.size.height))
    else { return }
    let frame = stamp.bounds.outsetBy(dx: Self.padding.width, dy: Self.padding.height)
    let faint = isOwn ? RGBAColor(hex: 0xFFFFFF, alpha: 200) : RGBAColor(hex: 0x5F6670)
    let clock = DisplayList.Group(
      DisplayList(time, text: faint, link: faint, muted: faint).marks,
      transform: .translation(dx: stamp.frame.x + 8, dy: stamp.frame.y))
    text.bubble = MessageBubble(
      outline(around: frame), color: RGBAColor(hex: isOwn ? 0x0B62D6 : 0xE9E9EE), marks: DisplayList([.group(clock)]))
    if isOwn { text.origin.x += text.frame.width - 20 - frame.maxX }
  }

  /// Round, but for the lower corner on the writer's side.
  private func outline(around frame: Rect) -> Outline {
    let tips = [
      frame.origin, Point(x: frame.x, y: frame.maxY), Point(x: frame.maxX, y: frame.maxY),
      Point(x: frame.maxX, y: frame.y),
    ]
    var elements: [Outline.Element] = []
    for (index, tip) in tips.enumerated() {
      let radius = index == (isOwn ? 2 : 1) ? 4 : min(18, frame.height / 2)
      func point(toward other: Point, _ share: Double) -> Point {
        let step = share * radius / tip.distance(to: other)
        return Point(x: tip.x + (other.x - tip.x) * step, y: tip.y + (other.y - tip.y) * step)
      }
      let (before, after) = (tips[(index + 3) % 4], tips[(index + 1) % 4])
      elements.append(index == 0 ? .move(to: point(toward: before, 1)) : .line(to: point(toward: before, 1)))
      elements.append(
        .curve(to: point(toward: after, 1), control1: point(toward: before, 0.45), control2: point(toward: after, 0.45))
      )
    }
    return Outline(elements: elements + [.close])
  }
}
