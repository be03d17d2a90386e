/// Ways in which Chromium's shaping moves the ends of its lines.
enum BrowserShaping {
  private static let nonJoiner: UInt16 = 0x200C

  /// It takes a non-joiner from the primary font even amid a fallback font, so no kerning crosses one there.
  static func splitRuns(of items: inout ParagraphItems, atNonJoinersIn text: GraphemeView, faces: [FontFace]) {
    guard text.units.contains(nonJoiner) else { return }
    let styles = items.styles
    items.runs.split { run, cell in
      let primary = styles[run.style].primaryFace
      return text.units[text.unitOffset(of: cell) - 1] == nonJoiner && run.face != primary
        && faces[primary].glyph(for: UInt32(nonJoiner)) != nil
    }
  }

  /// In vertical text it shapes each element on its own.
  static func splitRuns(_ runs: inout [TextRun], of source: ParagraphSource, atLinksOf text: borrowing AttributedText) {
    let edges = Set(linkEdges(in: source, of: text))
    runs.split { _, cell in edges.contains(cell) }
  }

  /// It shapes a line's end again only inside an element, so a line that ends at a link's edge keeps its kerning.
  static func keepKerning(
    in cells: CellWriter, of source: ParagraphSource, atLinksOf text: borrowing AttributedText
  ) {
    for edge in linkEdges(in: source, of: text) where !cells[flagsOf: edge].contains(.continuesCluster) {
      cells[flagsOf: edge].remove(.unsafeToBreak)
    }
  }

  private static func linkEdges(in source: ParagraphSource, of text: borrowing AttributedText) -> [Int] {
    text.links[text.linkIndices(in: source.range)].map { source.cells(of: $0.graphemes) }.flatMap {
      [$0.lowerBound, $0.upperBound]
    }
  }
}
