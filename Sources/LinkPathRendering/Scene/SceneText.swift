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
