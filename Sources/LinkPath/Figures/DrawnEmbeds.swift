/// A post's embeds as they have been drawn: a figure for each, and a warning for each that had no room.
package struct DrawnEmbeds: Sendable {
  package var figures: [Figure] = []
  package var warnings: [LinkPathWarning] = []

  package init() {}

  package var frame: Rect? { Rect(around: figures.map(\.frame)) }
  package var spots: [Figure.Spot] { figures.flatMap(\.spots) }

  package func moved(by step: Point) -> DrawnEmbeds {
    var moved = self
    moved.figures = figures.map { $0.moved(to: Point(x: $0.frame.x + step.x, y: $0.frame.y + step.y)) }
    return moved
  }

  /// It with its frame's top left corner at a point.
  package func moved(to corner: Point) -> DrawnEmbeds {
    frame.map { moved(by: Point(x: corner.x - $0.x, y: corner.y - $0.y)) } ?? self
  }

  /// It as it is under a content warning, with nothing left of it but the room that it takes.
  package func covered(by painter: EmbedPainter, hasSymbol: Bool) -> DrawnEmbeds {
    var covered = DrawnEmbeds()
    covered.figures = figures.map { painter.cover(over: $0.frame, hasSymbol: hasSymbol) }
    return covered
  }

  package mutating func add(_ other: DrawnEmbeds) {
    figures += other.figures
    warnings += other.warnings
  }
}
