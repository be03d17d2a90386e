/// A paragraph's lines at their place in a layout.
struct PlacedParagraph: Sendable {
  var set: SetParagraph
  /// Its position among the text's paragraphs, and its first grapheme.
  let index: Int
  let start: Int
  /// From its own coordinates to the container's.
  var origin: LogicalPoint
  /// The position of its first line among the layout's.
  let firstLine: Int
  /// The rects of its links, for hits. They are found once it is known to stay as it is.
  var targets: HitTargets?
  /// The position among the text's links of the first that reaches into it.
  var firstLink: Int = 0

  var blockStart: Double { origin.block + set.lines[0].slot.blockStart }
  var blockEnd: Double { origin.block + set.blockSize }
  var endLine: Int { firstLine + set.lines.count }

  func rect(ofLine line: Int) -> LogicalRect { set.lines[line].rect.offset(by: origin) }
}

/// All of a text that shows, placed.
struct Placement {
  /// In text order. There is at least one.
  var paragraphs: [PlacedParagraph] = []
  /// The widest line with the room beside it, and the size of all lines across them, without the insets.
  var inlineSize: Double = 0
  var blockSize: Double = 0
}
