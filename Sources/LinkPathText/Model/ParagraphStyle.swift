/// What a length is measured in.
@nonexhaustive
public enum LengthUnit: Hashable, Sendable {
  /// Points.
  case points
  /// Multiples of the font size.
  case em
}

/// The indents and direction of every paragraph that a span touches.
public struct ParagraphStyle: Hashable, Sendable {
  /// How far lines are from the container's leading edge.
  public var indent: Double
  /// How far the first line is from that edge, if not `indent`. A smaller value makes a hanging indent.
  public var firstIndent: Double?
  /// The direction, if not that of the whole text.
  public var direction: WritingDirection?
  /// The unit of the indents.
  public var unit: LengthUnit = .points
  /// How many graphemes at the span's start are a list marker. All later lines of the span hang past them.
  public var markerLength: Int = 0

  /// Creates a paragraph style, with indents in points.
  public init(indent: Double = 0, firstIndent: Double? = nil, direction: WritingDirection? = nil) {
    self.indent = indent
    self.firstIndent = firstIndent
    self.direction = direction
  }

  package var indents: Bool { indent != 0 || firstIndent != nil || markerLength > 0 }

  func validate() throws(LinkPathError) {
    try Limits.checkCoordinate(indent, "indent")
    try Limits.checkCoordinate(firstIndent ?? 0, "firstIndent")
  }
}
