/// What is decided about each grapheme on the way to runs.
struct GraphemeClass: Equatable {
  var script: UInt16 = 0
  var level: UInt8 = 0
  /// The level of the isolate controls that stand, unseen, before it; `.max` if there are none.
  var levelBefore: UInt8 = .max

  /// All three at once, for comparing.
  @inline(__always) var bits: UInt32 { unsafeBitCast(self, to: UInt32.self) }
}

/// Gives a paragraph its bidi level, and each of its graphemes theirs.
struct LevelResolver: ~Copyable {
  private let bidi: BidiResolver = BidiResolver()
  private var abridger: BidiAbridger = BidiAbridger()

  /// - Parameters:
  ///   - summary: The traits that any grapheme has. With `nil`, all text goes through ICU.
  ///   - classes: One for each grapheme, each at level 0.
  /// - Returns: The paragraph's level.
  mutating func resolve(
    _ source: borrowing ParagraphSource, summary: Traits?, into classes: UnsafeMutableBufferPointer<GraphemeClass>
  ) -> UInt8 {
    assert(classes.count == source.count)
    if source.count == 0 { return source.direction == .rightToLeft ? 1 : 0 }
    if let summary, let level = Self.uniformLevel(of: source, summary: summary) {
      if level > 0 { for index in classes.indices { classes[index].level = level } }
      return level
    }
    return source.withPlaceholders { text in
      guard source.isolates.isEmpty else { return resolveWithIsolates(source, text: text, into: classes) }
      if summary != nil, source.boxes.isEmpty, text.units.count <= BidiResolver.longestWithAllBrackets {
        let (units, places) = abridger.abridge(text)
        let (base, levels) = bidi.resolve(units, direction: source.direction)
        for index in classes.indices { classes[index].level = levels?[Int(places[index])] ?? base }
        return base
      }
      let (base, levels) = bidi.resolve(text.units, direction: source.direction)
      for index in classes.indices { classes[index].level = levels?[text.unitOffset(of: index)] ?? base }
      return base
    }
  }

  /// The one level of a paragraph in which nothing can change it.
  private static func uniformLevel(of source: borrowing ParagraphSource, summary: Traits) -> UInt8? {
    guard summary.contains(.bidirectional) else {
      return source.direction == .rightToLeft || source.hasIsolatingSpans ? nil : 0
    }
    let isAllRightToLeft = !summary.contains(.raisesLevel) && source.isolates.isEmpty && source.boxes.isEmpty
    return isAllRightToLeft && source.direction != .leftToRight ? 1 : nil
  }

  /// Isolate controls go only into the text that ICU sees, and take no cell. Their level still decides the order of
  /// what lies around them, so it is kept on the grapheme that follows.
  private func resolveWithIsolates(
    _ source: borrowing ParagraphSource, text: GraphemeView, into classes: UnsafeMutableBufferPointer<GraphemeClass>
  )
    -> UInt8
  {
    let (units, controls) = Self.insertingControls(of: source, into: text)
    var direction = source.direction
    if direction == .auto, !source.decidingLinks.isEmpty, BidiResolver.firstStrongDirection(in: units) == nil {
      let directions = source.decidingLinks.lazy.compactMap {
        BidiResolver.firstStrongDirection(in: text.units(of: $0))
      }
      direction = directions.first ?? .auto
    }
    return units.withUnsafeBufferPointer { units in
      let (base, levels) = bidi.resolve(units, direction: direction)
      // Links that reorder nothing are shaped with the text around them.
      if levels == nil, base == 0, !source.hasIsolatingSpans { return base }
      for (index, before) in controls.enumerated() {
        classes[index].level = levels?[before.upperBound] ?? base
        classes[index].levelBefore = before.lazy.map { levels?[$0] ?? base }.min() ?? .max
      }
      return base
    }
  }

  /// - Returns: The code units, and for each grapheme the controls just before it.
  private static func insertingControls(of source: borrowing ParagraphSource, into text: GraphemeView) -> (
    units: [UInt16], controls: [Range<Int>]
  ) {
    let popIsolate: UInt16 = 0x2069
    var waiting = source.isolates[...]
    var boxes = source.boxes[...]
    var openEnds: [Int] = []
    var units: [UInt16] = []
    var controls: [Range<Int>] = []
    for grapheme in 0..<text.count {
      let controlsStart = units.count
      if boxes.first?.upperBound == grapheme { boxes.removeFirst() }
      // Nothing can come between the graphemes of an attachment.
      if grapheme <= boxes.first?.lowerBound ?? .max {
        while let end = openEnds.last, end <= grapheme {
          openEnds.removeLast()
          units.append(popIsolate)
        }
        while let next = waiting.first, next.range.lowerBound <= grapheme {
          waiting.removeFirst()
          guard grapheme < next.range.upperBound else { continue }
          openEnds.append(next.range.upperBound)
          units.append(next.direction.isolateControl)
        }
      }
      controls.append(controlsStart..<units.count)
      units += text.units(of: grapheme..<grapheme + 1)
    }
    return (units, controls)
  }
}

extension WritingDirection {
  fileprivate var isolateControl: UInt16 {
    switch self {
    case .leftToRight: 0x2066
    case .rightToLeft: 0x2067
    case .auto: 0x2068
    }
  }
}
