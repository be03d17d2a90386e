import LinkPathDisplay
import LinkPathFonts

/// One message, laid out with its time in a bubble that hugs both.
struct Bubble {
  static let widest: Double = 330
  private static let padding: Size = Size(width: 12, height: 8)
  private static let muted: RGBAColor = RGBAColor(hex: 0x6E7781)

  let layout: TextLayout
  let stamp: TrailingBox
  private let time: TextLayout

  /// - Parameter earlier: The same message as it was a moment ago, whose unchanged paragraphs are reused.
  init(_ text: AttributedText, time: String, engine: LayoutEngine, earlier: Bubble? = nil) throws {
    var container = Container(width: Self.widest)
    container.blockSpacing = 8
    container.pixelScale = 2
    var options = TextOptions(fontSize: 15)
    options.styleSheet[.code].text.fontScale = 0.87
    options.styleSheet.inlineCode.fontScale = 0.9
    options.styleSheet[headingLevel: 2].fontScale = 1.15
    options.styleSheet.link.isUnderlined = true
    layout =
      if let earlier { try engine.layout(text, in: container, options: options, reusing: earlier.layout) } else {
        try engine.layout(text, in: container, options: options)
      }
    self.time = try engine.layout(AttributedText(time), in: Container(width: nil), options: TextOptions(fontSize: 11))
    stamp = try layout.trailingBox(ofSize: self.time.size)
  }

  /// In the text's coordinates.
  var frame: Rect { stamp.bounds.outsetBy(dx: Self.padding.width, dy: Self.padding.height) }

  func mark(at corner: Point, color: RGBAColor) -> DisplayList.Mark {
    let link = RGBAColor(hex: 0x0A66D0)
    let text = DisplayList(layout, text: RGBAColor(hex: 0x1B1F24), link: link, muted: Self.muted)
    let time = DisplayList(time, text: Self.muted, link: link, muted: Self.muted)
    let marks: [DisplayList.Mark] =
      [.fill(Outline(frame, radius: 16), color)] + text.marks
      + [.group(DisplayList.Group(time.marks, transform: .translation(dx: stamp.frame.x, dy: stamp.frame.y)))]
    return .group(DisplayList.Group(marks, transform: .translation(dx: corner.x - frame.x, dy: corner.y - frame.y)))
  }
}
