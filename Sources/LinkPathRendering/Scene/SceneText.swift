/// Text that a picture shows, with its marks. Besides the main text, there are those of a masthead and of embeds.
struct SceneText: Sendable {
  /// In reading order.
  enum Role: Comparable { case byline, contentWarning, main, embed }

  let role: Role
  let layout: TextLayout
  /// In the layout's own coordinates.
  let marks: [Mark]
  /// Where the layout lies in the scene.
  var origin: Point = .zero
  var covers: Covers
  /// The scene's link that all of it lies in. Only the main text has links of its own there.
  var wholeLink: Int?
  /// The graphemes that the marks are of.
  let shown: Range<Int>

  init(_ role: Role, _ layout: TextLayout, marks: [Mark], covers: Covers, shown: Range<Int>? = nil) {
    self.role = role
    self.layout = layout
    self.marks = marks
    self.covers = covers
    self.shown = shown ?? 0..<layout.text.graphemes.count
  }
}

extension PictureOptions {
  /// Enough for print, and for a screen that is zoomed in on.
  private static let leastPixelsInAPoint: Double = 4

  /// The image with no more pixels than a frame has use for, so that a photo does not swell a small picture's file.
  private func reduced(_ image: DisplayImage, for size: Size) -> DisplayImage {
    let drawnScale = scale ?? canvasSize.map { max($0.width, $0.height) / 100 } ?? 1
    let density = max(Self.leastPixelsInAPoint, drawnScale)
    return image.reduced(toCover: Size(width: size.width * density, height: size.height * density))
  }

  /// Those of a layout's attachments, each reduced for its largest frame.
  func images(suiting layout: TextLayout) -> [String: DisplayImage] {
    var sizes: [String: Size] = [:]
    for attachment in images.isEmpty ? [] : layout.text.attachments {
      guard let name = attachment.imageName, let frame = layout.frame(of: attachment) else { continue }
      sizes[name] = Size(
        width: max(sizes[name]?.width ?? 0, frame.width), height: max(sizes[name]?.height ?? 0, frame.height))
    }
    return Dictionary(
      uniqueKeysWithValues: sizes.compactMap { name, size in images[name].map { (name, reduced($0, for: size)) } })
  }
}
