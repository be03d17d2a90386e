extension Preparer {
  /// Gives every cell its advance and glyphs.
  mutating func shapeRuns(with tools: inout Tools) {
    // Around a fraction slash HarfBuzz turns on features that the cache does not account for.
    let mayCache = usesShortcuts && !text.graphemes.units.contains(0x2044)
    for run in runs {
      let style = styles[Int(run.style)]
      guard run.kind == .glyphs else {
        var advance = 0.0
        if run.kind == .box {
          advance =
            text.attachments[text.firstAttachment(endingAfter: Int(run.start))].attachment.measured(em: style.size)
            .width
        }
        for index in run.range { shaped.fill(index, advance: index == run.start ? advance : 0) }
        continue
      }
      let face = tools.selector.faces[Int(run.face)]
      let scale = RunScale(size: style.size, em: face.shapingEm, spacing: style.spacing)
      guard mayCache, style.customFeatures == nil else {
        let piece = tools.shaper.shape(
          run.range, of: text.graphemes, run: run, style: style, font: face.shaperFont, seesContext: true)
        shaped.fill(from: Int(run.start), with: piece, scale: scale)
        continue
      }
      var wordStart = Int(run.start)
      for index in run.range where items[index].glyph != 0 {
        if wordStart < index {
          shapeWord(wordStart..<index, run: run, style: style, font: face.shaperFont, scale: scale, with: &tools)
        }
        let glyph = ShapedGlyph(id: UInt32(items[index].glyph), advance: items[index].advance)
        shaped.fill(index, advance: scale.advance(glyph.advance, of: shaped.cells[index]), glyph: glyph)
        wordStart = index + 1
      }
      if wordStart < run.end {
        shapeWord(wordStart..<Int(run.end), run: run, style: style, font: face.shaperFont, scale: scale, with: &tools)
      }
    }
  }

  /// Shapes what lies between two context-free glyphs or run edges, through the cache if nothing outside matters.
  private mutating func shapeWord(
    _ range: Range<Int>, run: TextRun, style: borrowing ShapingStyle, font: OpaquePointer?, scale: RunScale,
    with tools: inout Tools
  ) {
    let span = text.graphemes.unitRange(range)
    let seesContext = run.isCursive && (mayJoin(at: range.lowerBound) || mayJoin(at: range.upperBound))
    let piece: ShapedPiece
    if seesContext || span.count > WordCache.longestWord {
      piece = tools.shaper.shape(
        range, of: text.graphemes, run: run, style: style, font: font, seesContext: seesContext)
    } else {
      piece = text.graphemes.units.withUnsafeBufferPointer { units in
        tools.words.piece(
          for: UnsafeBufferPointer(rebasing: units[span]), in: WordCache.Context(run: run, style: style)
        ) {
          tools.shaper.shape(range, of: text.graphemes, run: run, style: style, font: font, seesContext: false)
        }
      }
    }
    shaped.fill(from: range.lowerBound, with: piece, scale: scale)
  }

  /// Whether letters might join across a boundary. Joining passes over invisible characters and lone marks.
  private func mayJoin(at boundary: Int) -> Bool {
    let carriers: Traits = [.joining, .ignorable, .extending, .complexGrapheme]
    return boundary > 0 && !text.graphemes.entries[boundary - 1].traits.isDisjoint(with: carriers)
      && !text.graphemes.entries[boundary].traits.isDisjoint(with: carriers)
  }
}
