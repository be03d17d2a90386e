/// One paragraph of a text, before anything is done to it. Its cells are its graphemes, counted from 0.
struct SourceParagraph {
  let whole: SourceText
  let index: Int
  /// Its graphemes in the whole text.
  let range: Range<Int>

  var start: Int { range.lowerBound }
  var count: Int { range.count }
  var isLast: Bool { index == whole.paragraphs.count - 1 }
  var isBlank: Bool { count == 0 || count == 1 && traits(of: 0).contains(.endsParagraph) }

  var direction: WritingDirection {
    if let own = whole.paragraphs.direction(of: index, in: whole.text) { return own }
    guard !whole.text.blockTree.isEmpty else { return whole.options.direction }
    return whole.text.isInCodeBlock(start) ? .leftToRight : listDirection ?? whole.options.direction
  }

  /// That of the list that it is in, if neither it nor the text is given one.
  var listDirection: WritingDirection? {
    whole.options.direction == .auto && whole.paragraphs.direction(of: index, in: whole.text) == nil
      ? whole.paragraphs.listDirection(at: start) : nil
  }

  /// The cells of each attachment.
  var boxes: [Range<Int>] {
    whole.text.attachments.isEmpty ? [] : whole.text.attachments(in: range).map { cells(of: $0.graphemes) }
  }

  /// The cells of each link.
  var links: [Range<Int>] { whole.text.linkIndices(in: range).map { cells(of: whole.text.links[$0].graphemes) } }

  /// Its share of some of the whole text's graphemes.
  func cells(of graphemes: Range<Int>) -> Range<Int> { graphemes.clamped(to: range).shifted(by: -start) }

  func traits(of cell: Int) -> Traits { whole.text.graphemes.entries[start + cell].traits }
  func firstScalar(of cell: Int) -> UInt32 { withGraphemes { $0.firstScalar(of: cell) } }

  @inline(__always)
  func withGraphemes<Result>(_ body: (GraphemeView) -> Result) -> Result {
    whole.text.graphemes.withView(of: range, body)
  }

  /// Its cells and one for its end, with the flags that its text alone decides.
  ///
  /// - Returns: Also the traits that any of its graphemes has.
  func unshapedCells(of text: GraphemeView) -> (cells: [Cell], summary: Traits) {
    var summary: Traits = []
    var cells = [Cell](room: text.count + 1) { cells in
      var seen: Traits = []
      for index in 0..<text.count {
        let traits = text[unchecked: index].traits
        seen.formUnion(traits)
        // A space that carries a mark is something to see, so it does not hang.
        var flags: Cell.Flags = traits.intersection([.space, .compound]) == .space ? .space : []
        flags.formUnion(traits.isDisjoint(with: [.ignorable, .joining]) ? [] : .takesNoSpacing)
        cells.append(Cell(flags: flags))
      }
      cells.append(Cell())
      summary = seen
    }
    for index in 0..<(summary.isDisjoint(with: [.control, .ignorable]) ? 0 : count) {
      let traits = text.traits(of: index)
      if traits.contains([.space, .control]) { cells[index].flags.insert(.tab) }
      if traits.contains(.endsLine) { cells[index].flags.insert(.endsLine) }
      if traits.contains(.ignorable), text.firstScalar(of: index) == 0xAD { cells[index].flags.insert(.softHyphen) }
    }
    // Only the tab after a table's cell can end a paragraph.
    if !isLast, count > 0, cells[count - 1].flags.contains(.tab) { cells[count - 1].flags = .endsLine }
    for box in boxes {
      for index in box { cells[index].flags = index == box.lowerBound ? [] : .continuesBox }
    }
    guard whole.options.wordSpacing != 0 else { return (cells, summary) }
    for index in 0..<count where [0x20, 0xA0].contains(text.firstScalar(of: index)) {
      cells[index].flags.insert(.takesWordSpacing)
    }
    return (cells, summary)
  }
}
