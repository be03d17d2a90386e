/// A layout at its place on a view's page.
public struct PlacedText {
  /// The host's name for it, such as its post's id. What the reader has revealed or expanded is remembered by this.
  public var id: AnyHashable
  /// The text.
  public var layout: TextLayout
  /// Where its container's top left corner lies on the page.
  public var origin: Point
  /// A colour behind its container. Text on a dark one takes the dark theme's colours, and on a light one the light's.
  public var background: RGBAColor?
  /// What it lies on, as in a chat. It counts as the text's background, and lifts with it.
  public var bubble: MessageBubble?
  /// The images of its attachments and of its link card, by `imageName`. Any other is drawn as a placeholder.
  public var images: [String: DisplayImage]

  /// Places a layout.
  public init(
    _ layout: TextLayout, id: some Hashable, at origin: Point = .zero, background: RGBAColor? = nil,
    bubble: MessageBubble? = nil, images: [String: DisplayImage] = [:]
  ) {
    self.id = AnyHashable(id)
    self.layout = layout
    self.origin = origin
    self.background = background
    self.bubble = bubble
    self.images = images
  }

  /// Layouts one under another, named by their positions from 0.
  public static func column(_ layouts: [TextLayout]) -> [PlacedText] {
    var top = 0.0
    return layouts.enumerated().map { index, layout in
      defer { top += layout.containerSize.height }
      return PlacedText(layout, id: index, at: Point(x: 0, y: top))
    }
  }

  /// Its container on the page.
  public var frame: Rect {
    Rect(x: origin.x, y: origin.y, width: layout.containerSize.width, height: layout.containerSize.height)
  }
}
