/// Graphemes that are shaped together: one face, style, script and bidi level.
struct TextRun {
  enum Kind: UInt8 { case glyphs, tab, box, blank }

  var start: Int32
  var end: Int32
  var face: Int32
  var style: Int32
  var script: UInt16
  var level: UInt8
  /// The level of the isolate controls that stand, unseen, before it; `.max` if there are none.
  var levelBefore: UInt8
  var kind: Kind
  var isCursive: Bool = false
  /// How far it needs the line to reach from the baseline.
  var extent: VerticalExtent = VerticalExtent(above: 0, below: 0)

  var range: Range<Int> { Range(uncheckedBounds: (Int(start), Int(end))) }
  var isRightToLeft: Bool { level & 1 == 1 }
}

/// Distances up and down from a baseline.
struct VerticalExtent {
  var above: Double
  var below: Double

  var height: Double { above + below }

  func union(_ other: VerticalExtent) -> VerticalExtent {
    VerticalExtent(above: max(above, other.above), below: max(below, other.below))
  }
}
