/// The bidi level of a grapheme.
struct GraphemeLevel: Equatable {
  var level: UInt8
  /// That of the isolate controls that stand, unseen, before it; `.max` if there are none.
  var before: UInt8 = .max
}

/// Gives a paragraph its bidi level, and each of its graphemes theirs.
struct LevelResolver: ~Copyable {
  /// One for each grapheme of the last paragraph.
  private(set) var levels: Scratch<GraphemeLevel> = Scratch()
  private let bidi: BidiResolver = BidiResolver()

  /// - Parameter summary: The traits that any grapheme has. With `nil`, all text goes through ICU.
  /// - Returns: The paragraph's level.
  mutating func resolve(_ source: borrowing SourceParagraph, text: GraphemeView, summary: Traits?) -> UInt8 {
    let direction = source.direction
    let boxes = source.boxes
    let isolates = source.whole.paragraphs.isolates(in: source.range)
    // Links decide an `auto` direction if nothing else does.
    let links = source.whole.isolatesLinks ? source.links : []
    let hasIsolatingSpans = isolates.count > links.count
    let isAllLeftToRight = summary?.contains(.bidirectional) == false && direction != .rightToLeft && !hasIsolatingSpans
    let isAllRightToLeft =
      summary?.intersection([.bidirectional, .raisesLevel]) == .bidirectional && direction != .leftToRight
      && isolates.isEmpty && boxes.isEmpty
    levels.reset(to: GraphemeLevel(level: isAllRightToLeft ? 1 : 0), count: text.count)
    if text.count == 0 { return direction == .rightToLeft ? 1 : 0 }
    if isAllLeftToRight || isAllRightToLeft { return isAllRightToLeft ? 1 : 0 }

    return text.withPlaceholders(for: boxes) { text in
      guard isolates.isEmpty else {
        let (units, controls) = Self.insertingControls(of: isolates, into: text, boxes: boxes)
        let decided = direction == .auto ? Self.direction(of: units, orElseOf: links, in: text) : direction
        return resolve(units, controls: controls, direction: decided, hasIsolatingSpans: hasIsolatingSpans)
      }
      let (base, found) = text.units.withUnsafeBufferPointer { bidi.resolve($0, direction: direction) }
      for index in 0..<text.count { levels[index].level = found?[text.unitOffset(of: index)] ?? base }
      return base
    }
  }

  /// Isolate controls go only into the text that ICU sees, and take no cell. Their level still decides the order of
  /// what lies around them, so it is kept on the grapheme that follows.
  private mutating func resolve(
    _ units: [UInt16], controls: [Range<Int>], direction: WritingDirection, hasIsolatingSpans: Bool
  ) -> UInt8 {
    let (base, found) = units.withUnsafeBufferPointer { bidi.resolve($0, direction: direction) }
    // Links that reorder nothing are shaped with the text around them.
    if found == nil, base == 0, !hasIsolatingSpans { return base }
    for (index, before) in controls.enumerated() {
      levels[index] = GraphemeLevel(
        level: found?[before.upperBound] ?? base, before: before.lazy.map { found?[$0] ?? base }.min() ?? .max)
    }
    return base
  }

  private static func direction(of units: [UInt16], orElseOf links: [Range<Int>], in text: GraphemeView)
    -> WritingDirection
  {
    guard !links.isEmpty, BidiResolver.firstStrongDirection(in: units) == nil else { return .auto }
    for link in links {
      if let found = text.units(of: link).withUnsafeBufferPointer(BidiResolver.firstStrongDirection) { return found }
    }
    return .auto
  }

  /// - Returns: The code units, and for each grapheme the controls just before it.
  private static func insertingControls(
    of isolates: [ParagraphList.Isolate], into text: GraphemeView, boxes: [Range<Int>]
  )
    -> (units: [UInt16], controls: [Range<Int>])
  {
    var waiting = isolates[...]
    var boxes = boxes[...]
    var open: [ParagraphList.Isolate] = []
    var units: [UInt16] = []
    var controls: [Range<Int>] = []
    for grapheme in 0..<text.count {
      let controlsStart = units.count
      if boxes.first?.upperBound == grapheme { boxes.removeFirst() }
      // Nothing can come between the graphemes of an attachment.
      if grapheme <= boxes.first?.lowerBound ?? .max {
        while let last = open.last, last.range.upperBound <= grapheme {
          open.removeLast()
          if last.isolation.overrides { units.append(Control.popOverride) }
          units.append(Control.popIsolate)
        }
        while let next = waiting.first, next.range.lowerBound <= grapheme {
          waiting.removeFirst()
          guard grapheme < next.range.upperBound else { continue }
          open.append(next)
          units.append(Control.isolate(next.isolation.direction))
          if next.isolation.overrides { units.append(Control.override(next.isolation.direction)) }
        }
      }
      controls.append(controlsStart..<units.count)
      for unit in text.unitRange(grapheme..<grapheme + 1) { units.append(text.units[unit]) }
    }
    return (units, controls)
  }
}

private enum Control {
  static let popOverride: UInt16 = 0x202C
  static let popIsolate: UInt16 = 0x2069

  static func override(_ direction: WritingDirection) -> UInt16 { direction == .rightToLeft ? 0x202E : 0x202D }

  static func isolate(_ direction: WritingDirection) -> UInt16 {
    switch direction {
    case .leftToRight: 0x2066
    case .rightToLeft: 0x2067
    case .auto: 0x2068
    }
  }
}
