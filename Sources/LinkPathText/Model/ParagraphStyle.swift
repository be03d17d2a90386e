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
  public var unit: LengthUnit

  /// Creates a paragraph style.
  public init(
    indent: Double = 0, firstIndent: Double? = nil, direction: WritingDirection? = nil, unit: LengthUnit = .points
  ) {
    self.indent = indent
    self.firstIndent = firstIndent
    self.direction = direction
    self.unit = unit
  }

  package var indents: Bool { indent != 0 || firstIndent != nil }

  func validate() throws(LinkPathError) {
    try Limits.checkCoordinate(indent, "indent")
    try Limits.checkCoordinate(firstIndent ?? 0, "firstIndent")
  }
}
