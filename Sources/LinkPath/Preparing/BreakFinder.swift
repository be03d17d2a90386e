/// Marks where lines may break.
struct BreakFinder: ~Copyable {
  private var iterators: [BreakIterator?] = [nil, nil, nil]
  /// The stretches of text that only ICU can judge, end to end, and the graphemes that each came from.
  private var hardUnits: Scratch<UInt16> = Scratch()
  private var hardStretches: Scratch<(start: Int, end: Int)> = Scratch()

  /// - Parameter skipsPlainWords: False sends all the text through ICU.
  mutating func markBreaks(
    in cells: UnsafeMutableBufferPointer<Cell>, of text: GraphemeView, options: borrowing TextOptions,
    skipsPlainWords: Bool
  ) {
    guard text.count > 1 else { return }
    (hardUnits.count, hardStretches.count) = (0, 0)
    if skipsPlainWords { markPlainWords(in: cells, of: text) } else { addHardStretch(0..<text.count, of: text) }
    if hardStretches.count > 0 { markHardStretches(in: cells, of: text, with: iterator(for: options)) }
    if options.lineBreaks == .browser { BrowserBreaks.apply(to: cells, of: text) }
  }

  /// No rule looks back past a letter that follows a space, so the text can be cut there. A piece that is only
  /// letters, perhaps a comma or a full stop, and that space has one break, at its end.
  private mutating func markPlainWords(in cells: UnsafeMutableBufferPointer<Cell>, of text: GraphemeView) {
    func isLetter(_ index: Int) -> Bool { text.entries[index].traits.isDisjoint(with: .breaksUnlikeLetter) }
    func startsPiece(_ index: Int) -> Bool {
      text.entries[index].traits.isDisjoint(with: [.breaksUnlikeLetter, .extending, .complexGrapheme])
        && isOnly(0x20, index &- 1)
    }
    func isOnly(_ unit: UInt16, _ index: Int) -> Bool {
      text.units[Int(text.entries[index].utf16)] == unit && !text.entries[index].traits.contains(.compound)
    }
    var start = 0
    while start < text.count {
      var end = start
      while end < text.count, isLetter(end) { end &+= 1 }
      if end > start, end < text.count, isOnly(0x2C, end) || isOnly(0x2E, end) { end &+= 1 }
      if end == text.count { return }
      end &+= 1
      if end < text.count, startsPiece(end) {
        cells[end].flags.insert(.breakBefore)
      } else {
        while end < text.count, !startsPiece(end) { end &+= 1 }
        addHardStretch(start..<end, of: text)
      }
      start = end
    }
  }

  private mutating func addHardStretch(_ range: Range<Int>, of text: GraphemeView) {
    hardUnits.append(contentsOf: text.units(of: range))
    hardStretches.append((range.lowerBound, range.upperBound))
  }

  private mutating func markHardStretches(
    in cells: UnsafeMutableBufferPointer<Cell>, of text: GraphemeView, with iterator: BreakIterator
  ) {
    // In the text a letter follows each stretch, and here the next stretch supplies one for all but the last.
    if hardStretches.elements[hardStretches.count - 1].end < text.count { hardUnits.append(0x61) }
    iterator.start(hardUnits.elements)
    var (boundary, reached) = (iterator.next(), 0)
    for (start, end) in hardStretches.elements {
      let shift = Int(text.entries[start].utf16) - reached
      reached += text.unitRange(start..<end).count
      var grapheme = start
      while boundary >= 0, boundary <= reached {
        while text.entries[grapheme].utf16 < boundary &+ shift { grapheme &+= 1 }
        if text.entries[grapheme].utf16 == boundary &+ shift, grapheme < text.count {
          cells[grapheme].flags.insert(.breakBefore)
        }
        boundary = iterator.next()
      }
    }
  }

  /// Browsers let small kana start a line, and in Chinese and Japanese a few more marks.
  private mutating func iterator(for options: borrowing TextOptions) -> BreakIterator {
    var index = 0
    if options.lineBreaks == .browser {
      index = options.language.map { $0.hasASCIIPrefix("zh") || $0.hasASCIIPrefix("ja") } == true ? 2 : 1
    }
    if let known = iterators[index] { return known }
    let iterator = BreakIterator(.line, locale: ["root", "root@lb=normal", "zh@lb=normal"][index])
    iterators[index] = iterator
    return iterator
  }
}
