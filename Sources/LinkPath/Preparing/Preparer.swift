/// The steps from attributed text to shaped runs. None of them knows a width.
struct Preparer {
  let text: AttributedText
  let options: TextOptions
  let view: GraphemeView
  let cells: UnsafeMutableBufferPointer<Cell>
  let items: UnsafeMutableBufferPointer<Item>
  let usesShortcuts: Bool
  var paragraphs: [Paragraph] = []
  var styles: [ShapingStyle] = []
  var runs: [TextRun] = []
  var strut: VerticalExtent = VerticalExtent(above: 0, below: 0)
  var warnings: [LinkPathWarning]
  /// The first few graphemes that no font has, and how many there are in all.
  var missing: (examples: [Substring], count: Int) = ([], 0)

  init(
    _ text: AttributedText, view: GraphemeView, options: TextOptions, cells: UnsafeMutableBufferPointer<Cell>,
    items: UnsafeMutableBufferPointer<Item>, usesShortcuts: Bool
  ) {
    (self.view, self.cells) = (view, cells)
    (self.text, self.options, self.items, self.usesShortcuts) = (text, options, items, usesShortcuts)
    warnings = text.warnings
    items.initialize(repeating: Item())
  }

  mutating func run(with tools: inout Tools) throws(LinkPathError) {
    makeCells()
    unitsWithPlaceholders().withUnsafeBufferPointer { units in
      tools.breakFinder.markBreaks(
        in: cells, of: GraphemeView(entries: view.entries, units: units), options: options,
        skipsPlainWords: usesShortcuts && text.attachments.isEmpty)
      resolveLevels(of: units, with: tools.bidi)
    }
    resolveScripts()
    try makeRuns(with: &tools)
    shapeRuns(with: &tools)
    measureRuns(faces: tools.selector.faces)
    resolveIndents()
    reportMissingGlyphs()
  }

  private mutating func makeCells() {
    let (view, cells, items, count) = (view, cells, items, view.count)
    for attachment in text.attachments {
      for index in attachment.graphemes { items[index].isBox = true }
      for index in attachment.graphemes.dropFirst() { cells[index].flags = .continuesBox }
    }
    var paragraphStart = 0
    for index in 0..<count {
      let traits = view.entries[index].traits
      guard !traits.isDisjoint(with: [.space, .control, .ignorable, .joining]), !items[index].isBox else { continue }
      var flags: Cell.Flags = traits.isDisjoint(with: [.ignorable, .joining]) ? [] : .takesNoSpacing
      // A space that carries a mark is something to see, so it does not hang.
      if traits.intersection([.space, .compound]) == .space { flags.insert(.space) }
      if traits.contains([.space, .control]) { flags.insert(.tab) }
      if traits.contains(.endsLine) { flags.insert(.endsLine) }
      if traits.contains(.ignorable), view.firstScalar(of: index) == 0xAD { flags.insert(.softHyphen) }
      cells[index].flags = flags
      if traits.contains(.endsParagraph) {
        paragraphs.append(Paragraph(range: paragraphStart..<index + 1))
        paragraphStart = index + 1
      }
    }
    paragraphs.append(Paragraph(range: paragraphStart..<count))
  }

  /// The text as ICU should see it: each attachment is one object, padded with a mark so that offsets hold.
  private func unitsWithPlaceholders() -> [UInt16] {
    var units = text.graphemes.units
    for attachment in text.attachments {
      let range = view.unitRange(attachment.graphemes)
      for index in range { units[index] = index == range.lowerBound ? 0xFFFC : 0xFE00 }
    }
    return units
  }

  /// For each paragraph, the last span that touches it and that `matters`, or -1.
  func paragraphSpans(where matters: (ParagraphStyle) -> Bool) -> [Int] {
    func paragraph(at cell: Int) -> Int {
      partitionPoint(in: paragraphs.indices) { paragraphs[$0].range.upperBound > cell }
    }
    let touched = text.paragraphSpans.map { span in
      matters(span.style) ? paragraph(at: span.range.lowerBound)..<paragraph(at: span.range.upperBound - 1) + 1 : 0..<0
    }
    return lastCovering(touched, count: paragraphs.count)
  }

  private mutating func resolveIndents() {
    guard !text.paragraphSpans.isEmpty else { return }
    for (index, winner) in paragraphSpans(where: \.indents).enumerated() where winner >= 0 {
      let (range, style) = text.paragraphSpans[winner]
      let factor = style.unit == .em ? options.fontSize : 1
      let markerEnd = range.lowerBound + style.markerLength.clamped(0, range.count)
      let marker = cells[markerEnd].offset - cells[range.lowerBound].offset
      let holdsMarker = paragraphs[index].range.contains(range.lowerBound)
      paragraphs[index].indent = style.indent * factor + marker
      paragraphs[index].firstIndent = (style.firstIndent ?? style.indent) * factor + (holdsMarker ? 0 : marker)
    }
  }

  private mutating func reportMissingGlyphs() {
    guard missing.count > 0 else { return }
    let names = missing.examples.map { grapheme in
      let codes = grapheme.unicodeScalars.prefix(4).map { scalar in
        let digits = String(scalar.value, radix: 16, uppercase: true)
        return "U+" + String(repeating: "0", count: max(4 - digits.count, 0)) + digits
      }
      return "\(String(grapheme).quoted) (\(codes.joined(separator: " ")))"
    }
    let message = """
      no font has \(names.joined(separator: ", "))\(missing.count > names.count ? " (\(missing.count) in all)" : ""); \
      add one with --font FILE or --system-fonts, or to the FontCollection
      """
    warnings.append(LinkPathWarning(.missingGlyphs, message))
  }
}
