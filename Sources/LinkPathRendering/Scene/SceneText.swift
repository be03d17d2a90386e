/// Text that a picture shows, with its marks. Besides the main text, there are the parts of a byline and a content warning.
struct SceneText: Sendable {
  enum Role { case main, byline, contentWarning }

  let role: Role
  let layout: TextLayout
  /// In the layout's own coordinates.
  let marks: [Mark]
  /// Where the layout lies in the scene.
  var origin: Point = .zero
  var covers: Covers
  /// The graphemes that the marks are of.
  let shown: Range<Int>

  init(_ role: Role, _ layout: TextLayout, marks: [Mark], covers: Covers, shown: Range<Int>? = nil) {
    self.role = role
    self.layout = layout
    self.marks = marks
    self.covers = covers
    self.shown = shown ?? 0..<layout.text.graphemes.count
  }

  /// A few words in one colour, over other marks.
  init(
    _ role: Role, _ layout: TextLayout, color: RGBAColor, over ground: [Mark] = [], at origin: Point,
    options: PictureOptions
  ) {
    let covers = Covers(of: layout.text)
    let colors = TextColors(text: color, link: color, muted: options.theme.muted)
    let painter = TextPainter(layout, colors: colors, covers: covers, images: options.images(suiting: layout))
    self.init(role, layout, marks: ground + painter.pageMarks(), covers: covers)
    self.origin = origin
  }
}

extension PictureOptions {
  /// Enough for print, and for a screen that is zoomed in on.
  private static let leastPixelsInAPoint: Double = 4

  /// The image with no more pixels than a frame has use for, so that a photo does not swell a small picture's file.
  func reduced(_ image: DisplayImage, for size: Size) -> DisplayImage {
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
