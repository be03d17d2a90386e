/// The host's drawing behind a message, in the coordinates of its layout.
public struct MessageBubble: Hashable, Sendable {
  /// Its shape: where it can be held, and what casts its shadow.
  public var outline: Outline
  /// What fills the outline. The text is light or dark to suit, and a link that would not show on it is underlined.
  public var color: RGBAColor
  /// Whatever else lies behind the text and lifts with it, such as its time. It may reach outside the outline.
  public var marks: DisplayList

  /// Creates a bubble of any shape.
  public init(_ outline: Outline, color: RGBAColor, marks: DisplayList = DisplayList()) {
    self.outline = outline
    self.color = color
    self.marks = marks
  }

  /// Creates a rounded one that hugs a layout's text, with 12 points of room at its sides and 7 above and below.
  public init(around layout: TextLayout, color: RGBAColor, marks: DisplayList = DisplayList()) {
    self.init(Outline(layout.contentBounds.outsetBy(dx: 12, dy: 7), radius: 17), color: color, marks: marks)
  }
}
