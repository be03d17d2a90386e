/// A paragraph's lines at their place in a layout.
struct PlacedParagraph: Sendable {
  var set: SetParagraph
  /// Its position among the text's paragraphs, and its first grapheme.
  let index: Int
  let start: Int
  let room: ParagraphRoom
  /// The room that the blocks around it take on both its sides.
  let margins: Double
  /// From its own coordinates to the container's.
  var origin: LogicalPoint
  /// The position of its first line among the layout's.
  let firstLine: Int
  /// The rects of its links, for hits. They are found once it is known to stay as it is.
  var targets: HitTargets?
  /// Whether its lines and targets come from an earlier layout.
  let isReused: Bool
  /// The position among the text's links of the first that reaches into it.
  var firstLink: Int = 0
  /// Where it and the paragraphs beside it, as in a table's row, lie on the block axis. Unlike paragraphs, bands are in
  /// order along that axis.
  var bandStart: Double = 0
  var bandEnd: Double = 0
  var isBesideOthers: Bool = false

  var blockStart: Double { origin.block + set.lines[0].slot.blockStart }
  var blockEnd: Double { origin.block + set.blockSize }
  var endLine: Int { firstLine + set.lines.count }

  func rect(ofLine line: Int) -> LogicalRect { set.lines[line].rect.offset(by: origin) }
}

/// All of a text that shows, placed.
struct Placement {
  /// In text order. There is at least one.
  var paragraphs: [PlacedParagraph] = []
  /// The text's blocks, as far as they show. A text with no structure has none here.
  var blocks: [PlacedBlock] = []
  /// The widest line or table with the room beside it, and the size of it all across the lines, without the insets.
  var inlineSize: Double = 0
  var blockSize: Double = 0
  /// How far any target reaches outside its line, or `nil` if there are none.
  var overhang: Double?
  /// Whether it is truncated, or its one line is more than there is room for.
  var overflows: Bool = false
}

extension [PlacedParagraph] {
  /// With the room beside it.
  var widestLine: Double { indices.reduce(0) { Swift.max($0, self[$1].set.widestLine + self[$1].margins) } }

  /// Gives paragraphs that overlap on the block axis one band.
  mutating func findBands() {
    guard count > 1 else {
      self[0].bandStart = self[0].blockStart
      self[0].bandEnd = self[0].blockEnd
      return
    }
    var bands: [(first: Int, start: Double, end: Double)] = []
    bands.reserveCapacity(count)
    for index in indices {
      var band = (first: index, start: self[index].blockStart, end: self[index].blockEnd)
      while let last = bands.last, last.end > band.start + LineRules.tolerance {
        band = (last.first, Swift.min(last.start, band.start), Swift.max(last.end, band.end))
        bands.removeLast()
      }
      bands.append(band)
    }
    var end = count
    for band in bands.reversed() {
      for index in band.first..<end {
        self[index].bandStart = band.start
        self[index].bandEnd = band.end
        self[index].isBesideOthers = end - band.first > 1
      }
      end = band.first
    }
  }
}
