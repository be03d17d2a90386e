/// A drawing that keeps its texts apart from its other marks, so that a PDF or a page can have them as real text.
package struct Figure: Sendable {
  package struct Text: Sendable {
    package let layout: TextLayout
    /// In the layout's own coordinates.
    package let marks: [Mark]
    package let covers: Covers
    package var origin: Point = .zero
  }

  /// A part that can be pressed or spoken.
  package struct Spot: Sendable {
    package let part: EmbedPart
    package var frame: Rect
    package var label: String
  }

  package var frame: Rect
  /// They lie behind the texts.
  package var shapes: [Mark] = []
  /// In reading order.
  package var texts: [Text] = []
  package var spots: [Spot] = []
  /// What its images show, for a screen reader.
  package var descriptions: [(words: String, frame: Rect)] = []
  /// About what it lacks or leaves out.
  package var warnings: [LinkPathWarning] = []

  package init(frame: Rect, shapes: [Mark] = []) {
    self.frame = frame
    self.shapes = shapes
  }

  package init(width: Double, height: Double) { frame = Rect(x: 0, y: 0, width: width, height: height) }

  package var marks: [Mark] { shapes + texts.map { .group($0.marks, movedTo: $0.origin) } }

  /// It with its frame's top left corner at a point.
  package func moved(to corner: Point) -> Figure {
    let (dx, dy) = (corner.x - frame.x, corner.y - frame.y)
    var moved = self
    moved.frame = frame.offsetBy(dx: dx, dy: dy)
    moved.shapes = shapes.isEmpty ? [] : [.group(shapes, movedTo: Point(x: dx, y: dy))]
    for index in texts.indices {
      moved.texts[index].origin = Point(x: texts[index].origin.x + dx, y: texts[index].origin.y + dy)
    }
    for index in spots.indices { moved.spots[index].frame = spots[index].frame.offsetBy(dx: dx, dy: dy) }
    moved.descriptions = descriptions.map { ($0.words, $0.frame.offsetBy(dx: dx, dy: dy)) }
    return moved
  }

  /// Draws another over it. Its frame stays as it is.
  package mutating func add(_ other: Figure) {
    shapes += other.shapes
    texts += other.texts
    spots += other.spots
    descriptions += other.descriptions
    warnings += other.warnings
  }
}

/// One of the things that a post's embeds are drawn as.
package enum EmbedPart: Hashable, Sendable {
  /// By its position, since a post can have one file twice.
  case media(Int, PostMedia)
  case linkCard(url: String)
  case quote(SpanID?)
  /// Words that lead nowhere, such as one of a poll's answers.
  case line(Int)
  case cover(EmbedCovers, tile: Int = 0)

  package var isCover: Bool { if case .cover = self { true } else { false } }
}

/// What of a post's embeds is covered at first.
package struct EmbedCovers: OptionSet, Hashable, Sendable {
  package let rawValue: UInt8

  /// Sensitive media, and a sensitive card's picture.
  package static let media: EmbedCovers = EmbedCovers(rawValue: 1)
  /// A quote's warning, spoilers and sensitive media.
  package static let quote: EmbedCovers = EmbedCovers(rawValue: 2)
  package static let all: EmbedCovers = [.media, .quote]

  package init(rawValue: UInt8) { self.rawValue = rawValue }
}
