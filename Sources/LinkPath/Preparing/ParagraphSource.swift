/// One paragraph as the stages of preparing read it. Its graphemes, and all its ranges, count from 0.
///
/// It borrows the text's graphemes, so it must not outlive the call that lent them.
struct ParagraphSource {
  let graphemes: GraphemeView
  /// Where it starts in its text.
  let start: Int
  let direction: WritingDirection
  /// The graphemes of each attachment.
  let boxes: [Range<Int>]
  let isolates: [ParagraphList.Isolate]
  /// The links that decide an `auto` direction if nothing else does.
  let decidingLinks: [Range<Int>]
  let isLast: Bool

  var count: Int { graphemes.count }
  /// Its graphemes in its text.
  var range: Range<Int> { start..<start + count }
  /// Whether any of its isolates is more than a link.
  var hasIsolatingSpans: Bool { isolates.count > decidingLinks.count }

  /// Its share of some of its text's graphemes.
  func cells(of graphemes: Range<Int>) -> Range<Int> { graphemes.clamped(to: range).shifted(by: -start) }

  /// Lends the text as ICU should see it: each attachment is one object, padded with a mark so that offsets hold.
  func withPlaceholders<Result>(_ body: (GraphemeView) -> Result) -> Result {
    guard !boxes.isEmpty else { return body(graphemes) }
    var units = Array(graphemes.units)
    for box in boxes {
      let range = graphemes.unitRange(box)
      for index in range {
        units[index] = index == range.lowerBound ? GraphemeView.objectReplacement : GraphemeView.paddingMark
      }
    }
    return units.withUnsafeBufferPointer { body(graphemes.replacingUnits(with: $0)) }
  }

  /// Gives each cell the flags that its text alone decides.
  ///
  /// - Returns: The traits that any of the graphemes has.
  func markCells(_ cells: CellWriter) -> Traits {
    var summary: Traits = []
    for index in 0..<count {
      let traits = graphemes.traits(of: index)
      summary.formUnion(traits)
      if !traits.isDisjoint(with: [.space, .control, .ignorable, .joining]) {
        cells[flagsOf: index] = flags(of: index, traits)
      }
    }
    // Only the tab after a table's cell can end a paragraph.
    if !isLast, count > 0, cells[flagsOf: count - 1].contains(.tab) { cells[flagsOf: count - 1] = .endsLine }
    for box in boxes {
      for index in box { cells[flagsOf: index] = index == box.lowerBound ? [] : .continuesBox }
    }
    return summary
  }

  func markWordSeparators(_ cells: CellWriter) {
    for index in 0..<count where [0x20, 0xA0].contains(graphemes.firstScalar(of: index)) {
      cells[flagsOf: index].insert(.takesWordSpacing)
    }
  }

  @inline(__always)
  private func flags(of index: Int, _ traits: Traits) -> Cell.Flags {
    var flags: Cell.Flags = traits.isDisjoint(with: [.ignorable, .joining]) ? [] : .takesNoSpacing
    // A space that carries a mark is something to see, so it does not hang.
    if traits.intersection([.space, .compound]) == .space { flags.insert(.space) }
    if traits.contains([.space, .control]) { flags.insert(.tab) }
    if traits.contains(.endsLine) { flags.insert(.endsLine) }
    if traits.contains(.ignorable), graphemes.firstScalar(of: index) == 0xAD { flags.insert(.softHyphen) }
    return flags
  }
}
