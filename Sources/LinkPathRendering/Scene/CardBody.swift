/// Shares the room under a card's masthead between the text and the embeds. Its top left corner is the origin.
struct CardBody {
  /// A room that is this much wider than it is high has two columns.
  private static let wideAspect: Double = 1.6
  private static let gutter: Double = 20
  private static let gap: Double = 12
  /// The text's share of the height where it must give way.
  private static let leastTextShare: Double = 0.3

  private(set) var textArea: Rect
  private(set) var embeds: DrawnEmbeds = DrawnEmbeds()
  private let isMirrored: Bool

  /// - Parameter textHeight: What the text takes at a width, in a size that reads well.
  init(
    in size: Size, embeds painter: EmbedPainter, isMirrored: Bool,
    textHeight: (_ width: Double) throws(LinkPathError) -> Double
  ) throws(LinkPathError) {
    self.isMirrored = isMirrored
    textArea = Rect(x: 0, y: 0, width: size.width, height: size.height)
    guard !painter.isEmpty else { return }
    let (first, others) = painter.parted
    let wholeHeight = try textHeight(size.width)
    guard size.width > Self.wideAspect * size.height, !others.isEmpty || wholeHeight > 0 else {
      addUnderText(painter, needing: wholeHeight)
      return
    }
    let side = first.draw(in: Size(width: size.width / 2, height: size.height), fills: true)
    let taken = side.frame?.size ?? Size(width: -Self.gutter, height: 0)
    textArea.width -= taken.width + Self.gutter
    if isMirrored { textArea.x = size.width - textArea.width }
    embeds = side.moved(to: Point(x: isMirrored ? 0 : size.width - taken.width, y: (size.height - taken.height) / 2))
    if !others.isEmpty { addUnderText(others, needing: try textHeight(textArea.width)) }
  }

  /// The two stay together, in the middle of the height.
  private mutating func addUnderText(_ painter: EmbedPainter, needing height: Double) {
    let area = textArea
    let share = max(area.height / 2 - Self.gap, 0)
    let kept = min(height, share, max(area.height - Self.gap - painter.leastHeight, Self.leastTextShare * area.height))
    let room = Size(width: area.width, height: area.height - (height > 0 ? kept + Self.gap : 0))
    let drawn = painter.draw(in: room, fills: true)
    let taken = drawn.frame?.size ?? Size(width: 0, height: -Self.gap)
    guard height > 0 else {
      return embeds.add(drawn.moved(to: Point(x: area.center.x - taken.width / 2, y: area.center.y - taken.height / 2)))
    }
    let under = Self.gap + taken.height
    textArea.height = min(height + Self.gap, area.height - under)
    textArea.y += (area.height - under - textArea.height) / 2
    embeds.add(drawn.moved(to: Point(x: isMirrored ? area.maxX - taken.width : area.x, y: textArea.maxY + Self.gap)))
  }
}
