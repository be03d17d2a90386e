/// A piece of one run on one line: the unit that is ordered, placed, hit and drawn.
struct Fragment {
  /// Where a fragment's cells or glyphs are kept.
  enum Store: UInt8 {
    case text
    /// The layout's own copies: line edges shaped again, hyphens, tabs and justified cells.
    case adjusted
    case token
  }

  var x: Double = 0
  var width: Double
  /// The graphemes of the text that it shows. A piece of the token shows none, and stands where the cut is.
  var start: Int32
  var end: Int32
  var firstCell: Int32
  var cellCount: Int32
  var run: Int32
  var line: Int32 = 0
  var level: UInt8
  var levelBefore: UInt8 = .max
  var cellStore: Store = .text
  var glyphStore: Store = .text
  /// Spaces past the end of the line: they hold carets, but no rects and no hits.
  var hangs: Bool = false

  var isToken: Bool { glyphStore == .token }
  var isRightToLeft: Bool { level & 1 == 1 }
  var range: Range<Int> { Range(uncheckedBounds: (Int(start), Int(end))) }
  var maxX: Double { x + width }
}

/// One line as the layout keeps it.
package struct LineBox {
  /// Its graphemes, with hanging spaces and the line end.
  package var range: Range<Int>
  package var rect: Rect
  package var baseline: Double
  /// Indices both of its fragments in text order, and of its entries in the visual order.
  var fragments: Range<Int>
  var slot: LineSlot
  /// The room that justification adds at each place.
  var gap: Double = 0

  package var isRightToLeft: Bool { slot.level & 1 == 1 }
}

/// The room that a line is given.
struct LineSlot {
  var top: Double
  var left: Double
  /// Infinite in a container with no width.
  var room: Double
  var indent: Double
  /// The distance from the container's leading edge, which tab stops count from.
  var lead: Double
  var level: UInt8
  /// Where the line can move down to, if exclusions have narrowed it.
  var clearance: Double?

  /// The room before the line that counts toward the text's size. With no width, that includes exclusions.
  var setback: Double { room.isFinite ? indent : lead }
}
