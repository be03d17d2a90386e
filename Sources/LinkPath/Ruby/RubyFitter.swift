/// Makes room in one paragraph for its ruby annotations: beside their bases, and along them if they are the longer.
struct RubyFitter {
  /// An annotation that has been shaped.
  struct Annotation {
    let cells: Range<Int>
    let text: AttributedText
    let options: TextOptions
    let shaped: PreparedParagraph
  }

  /// In ems, from a baseline: how far text reaches up and down, whatever its font's own margins.
  private var reach: LineExtent {
    metrics.isVertical ? LineExtent(over: 0.52, under: 0.52) : LineExtent(over: 0.9, under: 0.2)
  }

  let text: GraphemeView
  let cells: CellWriter
  let metrics: LineMetrics
  let mode: WritingMode

  /// Before shaping: each base becomes runs of its own, in which a line breaks only after a space.
  func setApart(_ bases: [Range<Int>], in runs: inout [TextRun]) {
    let edges = Set(bases.flatMap { [$0.lowerBound, $0.upperBound] })
    runs.split { _, cell in edges.contains(cell) }
    for base in bases {
      for cell in base.dropFirst() {
        cells[flagsOf: cell].insert(.continuesRuby)
        if !cells[flagsOf: cell - 1].contains(.space) { cells[flagsOf: cell].subtract([.breakBefore, .hyphenBefore]) }
      }
      if cells[flagsOf: base.upperBound].contains(.hyphenBefore) {
        cells[flagsOf: base.upperBound].subtract([.breakBefore, .hyphenBefore])
      }
    }
  }

  /// After shaping: widens the bases that need it, and has their runs ask for taller lines.
  func fit(
    _ annotations: [Annotation], into items: inout ParagraphItems, faces: [FontFace],
    extras: inout Scratch<ExtraGlyph>
  ) {
    var added = [(advance: Double, shift: Int32)](repeating: (0, 0), count: text.count)
    for annotation in annotations {
      let base = annotation.cells
      let first = items.runs.firstIndex(in: items.runs.indices) { $0.end > base.lowerBound }
      let runs = first..<items.runs.firstIndex(in: first..<items.runs.count) { $0.start >= base.upperBound }
      let size = annotation.shaped.styles.map(\.size).last ?? 0
      let elevation = runs.reduce(0) { max($0, top(ofRun: $1, in: items)) } + reach.under * size
      for index in runs {
        let baseSize = items.styles[items.runs[index].style].size
        makeRoom(upTo: elevation + reach.over * size, in: &items[extentOf: index], size: baseSize)
      }

      let width = annotation.shaped.shaped.width(of: 0..<annotation.shaped.count)
      let lacking = width - (cells.offset(of: base.upperBound) - cells.offset(of: base.lowerBound))
      if lacking > 0, items.runs[runs].allSatisfy({ $0.kind == .glyphs }) {
        for (cell, before, after) in padding(of: base, by: lacking) {
          let run = items.runs[items.runs.firstIndex(in: runs) { $0.end > cell }]
          let units = before / items.styles[run.style].size * faces[run.face].shapingEm * (run.isRightToLeft ? -1 : 1)
          added[cell] = (before + after, Int32(units.rounded().clamped(-1e9, 1e9)))
          // Shaping it again at a line's edge would lose the padding.
          cells[flagsOf: cell].remove(.unsafeToBreak)
        }
      }
      items.rubies.append(
        PreparedRuby(
          cells: base, text: annotation.text, options: annotation.options, width: width, elevation: elevation,
          missing: annotation.shaped.missing))
    }
    cells.pad(by: added, extras: &extras)
  }

  /// How far a run reaches from the line's baseline toward the annotation.
  private func top(ofRun index: Int, in items: ParagraphItems) -> Double {
    let style = items.styles[items.runs[index].style]
    return items.runs[index].kind == .box
      ? items[extentOf: index].over : reach.over * style.size - mode.upward * style.rise
  }

  /// As in CSS, where lines have a fixed height an annotation may use the room that the line beside it leaves.
  private func makeRoom(upTo top: Double, in extent: inout LineExtent, size: Double) {
    let needed = top - (metrics.isFixed ? max(metrics.strut.under - reach.under * size, 0) : 0)
    if mode.upward < 0 {
      extent.over = max(extent.over, needed)
    } else {
      extent.under = max(extent.under, needed)
    }
  }

  /// The room before and after each cluster. Ideographs are spread out, and letters stay together in the middle.
  private func padding(of base: Range<Int>, by total: Double) -> [(cell: Int, before: Double, after: Double)] {
    let clusters = base.filter { !cells[flagsOf: $0].contains(.continuesCluster) }
    let isSpread = clusters.allSatisfy { text.traits(of: $0).contains(.ideographic) }
    let half = total / 2 / Double(isSpread ? clusters.count : 1)
    return clusters.map {
      ($0, isSpread || $0 == clusters.first ? half : 0, isSpread || $0 == clusters.last ? half : 0)
    }
  }
}
