/// The marks of one text, in its own coordinates.
///
/// Only the lines in sight are drawn, a band at a time. Bands and blocks are kept while they show, so that the next
/// frame has the very same marks, and is quick to make and to compare.
final class TextDrawing {
  private struct Band: Hashable {
    let lines: Range<Int>
    /// The graphemes of its links that are off the page.
    let lifted: [Range<Int>]
    /// In a wide block, the stretch of the x axis that is in its window or near it.
    let reach: ClosedRange<Double>?
  }

  private static let linesInABand: Int = 4
  /// Of a line that is longer than so many points, only what is near its window is drawn, so many graphemes at a time.
  private static let longLine: (points: Double, step: Int) = (2000, 128)

  let text: PageText
  let theme: PictureTheme
  private let painter: TextPainter
  private var bands: [Band: Mark] = [:]
  private var blocks: [Int: Mark] = [:]
  private lazy var embeds: [(part: EmbedPart?, mark: Mark)] = text.embeds.figures.map {
    ($0.spots.first?.part, .group(DisplayList.Group($0.marks)))
  }

  init(_ text: PageText, style: ViewStyle) {
    self.text = text
    theme = text.theme(in: style)
    painter = text.painter(in: style)
  }

  /// The lines that reach into an area, and the rest of their bands.
  func lines(in area: Rect) -> Range<Int> {
    let (lines, step) = (text.lines(in: area), Self.linesInABand)
    guard !lines.isEmpty else { return lines }
    return lines.lowerBound / step * step..<min((lines.upperBound + step - 1) / step * step, text.layout.lines.count)
  }

  /// Panels, bars, rules and grids. They can be taller than a band, so they are drawn apart from the bands.
  func blockMarks(in area: Rect) -> [Mark] {
    let painter = BlockPainter(text.layout, colors: theme.textColors, covers: text.covers)
    var shown: [Int: Mark] = [:]
    defer { blocks = shown }
    return text.blocks.compactMap { block in
      guard let frame = text.layout.frame(of: block), frame.y <= area.maxY + 2, frame.maxY >= area.y - 2 else {
        return nil
      }
      let mark = blocks[block.index] ?? .group(DisplayList.Group(painter.marks(of: block)))
      shown[block.index] = mark
      guard mark.bounds != nil else { return nil }
      let wide = text.wideBlocks.first { !$0.isCode && $0.blocks.contains(block.index) }
      return wide.map { text.mark(of: [mark], in: $0) } ?? mark
    }
  }

  /// - Parameter lifted: The graphemes of the links to leave out.
  func lineMarks(_ lines: Range<Int>, without lifted: [Range<Int>] = []) -> [Mark] {
    var shown: [Band: Mark] = [:]
    defer { bands = shown }
    return parts(of: lines).map { lines in
      let wide = text.wideBlock(onLine: lines.lowerBound)
      let band = Band(
        lines: lines, lifted: lifted.isEmpty ? [] : lifted.filter(text.layout.graphemes(onLines: lines).overlaps),
        reach: wide.map(reach))
      let mark = bands[band] ?? mark(of: band)
      shown[band] = mark
      return wide.map { text.mark(of: [mark], in: $0) } ?? mark
    }
  }

  /// - Parameter lifted: A link card among these is left out.
  func embedMarks(without lifted: [TextPart] = []) -> [Mark] {
    embeds.filter { $0.part.map { lifted.contains(.embed($0)) } != true }.map(\.mark)
  }

  /// The thumbs of its wide blocks.
  func thumbMarks(in area: Rect) -> [Mark] {
    text.wideBlocks.filter { $0.window.intersection(area) != nil }.map { theme.thumb(of: text.scrollBar(of: $0)) }
  }

  /// A tint behind those of some graphemes that lie on some lines.
  func tint(_ ranges: [Range<Int>], onLines lines: Range<Int>, color: RGBAColor, radius: Double = 0) -> [Mark] {
    guard !lines.isEmpty, !ranges.isEmpty else { return [] }
    let (layout, shown) = (text.layout, text.layout.graphemes(onLines: lines))
    let rects = ranges.filter(shown.overlaps).flatMap {
      text.shownRects(layout.selectionRects(of: layout.text.graphemes.indices($0.clamped(to: shown))))
    }
    return rects.isEmpty ? [] : [.fill(Outline(joining: rects.map { Outline($0, radius: radius) }), color)]
  }

  /// A band ends where a wide block starts or ends too, since that moves on its own.
  private func parts(of lines: Range<Int>) -> [Range<Int>] {
    let inner = Array(stride(from: lines.lowerBound, to: lines.upperBound, by: Self.linesInABand))
    let cuts = text.wideBlocks.flatMap { [$0.lines.lowerBound, $0.lines.upperBound] }.filter(lines.contains)
    let starts = cuts.isEmpty ? inner : Set(inner + cuts).sorted()
    return zip(starts, starts.dropFirst() + [lines.upperBound]).map { $0..<$1 }
  }

  private func mark(of band: Band) -> Mark {
    var painter = painter
    painter.lifted = band.lifted
    guard let reach = band.reach else { return .group(DisplayList.Group(painter.marks(onLines: band.lines))) }
    let marks = text.layout.lines[band.lines].flatMap { line in
      guard line.rect.width > Self.longLine.points else { return painter.marks(onLines: line.index..<line.index + 1) }
      return graphemes(of: line, within: reach).flatMap(painter.marks(ofGraphemes:))
    }
    return .group(DisplayList.Group(marks))
  }

  /// It moves in large steps, so that most frames of a scroll keep their bands.
  private func reach(of wide: WideBlock) -> ClosedRange<Double> {
    let step = Self.longLine.points / 4
    let left = (-text.shift(of: wide) / step).rounded(.down) * step
    return wide.window.x + left - step...wide.window.maxX + left + 2 * step
  }

  /// Where directions mix, there can be several stretches.
  private func graphemes(of line: TextLine, within reach: ClosedRange<Double>) -> [Range<Int>] {
    var stretches: [Range<Int>] = []
    for start in stride(from: line.graphemes.lowerBound, to: line.graphemes.upperBound, by: Self.longLine.step) {
      let piece = start..<min(start + Self.longLine.step, line.graphemes.upperBound)
      let rects = text.layout.rects(ofGraphemes: piece).map(\.rect)
      guard rects.contains(where: { $0.maxX >= reach.lowerBound && $0.x <= reach.upperBound }) else { continue }
      stretches.append(
        (stretches.last?.upperBound == start ? stretches.removeLast().lowerBound : start)..<piece.upperBound)
    }
    return stretches
  }
}
