/// A piece of one run on one line: the unit that is ordered, placed, hit and drawn.
struct Fragment {
  /// The paragraph whose run it is. A truncated line has fragments of the token, and perhaps of the text's last paragraph.
  enum Origin: UInt8 { case own, tail, token }

  struct Flags: OptionSet {
    let rawValue: UInt8

    /// Its cells are the line's own copies: reshaped edges, hyphens, tabs and justified cells.
    static var adjustedCells: Flags { Flags(rawValue: 1 << 0) }
    /// Spaces past the end of the line: they hold carets, but no rects and no hits.
    static var hanging: Flags { Flags(rawValue: 1 << 1) }
  }

  var inlineStart: Double = 0
  var width: Double
  /// Its first grapheme, from the start of its line's paragraph. The token shows none, and stands at the cut.
  var start: Int32
  var firstCell: Int32
  var cellCount: Int32
  var run: Int32
  var line: Int32 = 0
  var level: UInt8
  var levelBefore: UInt8 = .max
  var origin: Origin = .own
  var flags: Flags = []

  var end: Int32 { isToken ? start : start &+ cellCount }
  var hasAdjustedCells: Bool { flags.contains(.adjustedCells) }
  var hangs: Bool { flags.contains(.hanging) }
  var isToken: Bool { origin == .token }
  var isRightToLeft: Bool { level & 1 == 1 }
  var range: Range<Int> { Range(uncheckedBounds: (Int(start), Int(end))) }
  var cells: Range<Int> { Range(uncheckedBounds: (Int(firstCell), Int(firstCell &+ cellCount))) }
  var inlineEnd: Double { inlineStart + width }
}

/// One line of a paragraph, in that paragraph's own graphemes and coordinates.
struct LineBox {
  /// With hanging spaces and the line end.
  @Narrow var range: Range<Int>
  /// The positions both of its fragments in text order, and of its entries in the visual order.
  @Narrow var fragments: Range<Int>
  var slot: LineSlot
  var inlineStart: Double = 0
  /// Without hanging spaces.
  var width: Double
  var extent: LineExtent
  /// The room that justification adds at each place.
  var gap: Double = 0
  /// The room beyond its width without which it would have ended sooner.
  var extraRoom: Double = 0

  /// With the room beside it that it needs.
  var neededWidth: Double { width + extraRoom + slot.setback }
  var baseline: Double { slot.blockStart + extent.over }
  var blockEnd: Double { slot.blockStart + extent.size }
  var rect: LogicalRect {
    LogicalRect(inlineStart: inlineStart, blockStart: slot.blockStart, inlineSize: width, blockSize: extent.size)
  }
}

/// A range within one paragraph, kept in half the room.
@propertyWrapper
struct Narrow {
  private let start: Int32
  private let end: Int32

  init(wrappedValue: Range<Int>) {
    start = Int32(wrappedValue.lowerBound)
    end = Int32(wrappedValue.upperBound)
  }

  var wrappedValue: Range<Int> {
    get { Range(uncheckedBounds: (Int(start), Int(end))) }
    set { self = Narrow(wrappedValue: newValue) }
  }
}
