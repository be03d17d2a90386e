/// A piece of text and where it goes. The frame is as wide as the text, or as the room that there is.
public struct MenuLabel: Hashable, Sendable {
  /// The whole text.
  public let text: String
  /// The text as it fits the frame: the same, or its start and an ellipsis.
  public let shownText: String
  /// Its place. It is as tall as its row, less the part that a subtitle takes.
  public internal(set) var frame: Rect

  func offsetBy(dx: Double, dy: Double) -> MenuLabel {
    MenuLabel(text: text, shownText: shownText, frame: frame.offsetBy(dx: dx, dy: dy))
  }
}

extension MenuLabel {
  /// A label at the leading edge of `room`, which is its left.
  init(_ text: String, in room: Rect, measure: (String) -> Double) {
    self.text = text
    frame = room
    frame.width = measure(text).clamped(0, room.width)
    shownText = measure(text) > room.width + 1e-9 ? MenuText.shortened(text, to: room.width, measure: measure) : text
  }
}
