/// A place between two graphemes.
public struct Caret: Hashable, Sendable {
  /// Which neighbour a caret stands by. It matters where a line wraps and where the direction changes.
  public enum Affinity: String, Hashable, Sendable {
    /// At the trailing edge of the grapheme before it.
    case upstream
    /// At the leading edge of the grapheme after it.
    case downstream
  }

  /// The place in the text.
  public var index: String.Index
  /// The neighbour that it stands by.
  public var affinity: Affinity

  /// Creates a caret.
  public init(_ index: String.Index, affinity: Affinity = .downstream) {
    self.index = index
    self.affinity = affinity
  }
}

extension TextLayout {
  /// Where to draw a caret, or `nil` in hidden text.
  ///
  /// The rect is as tall as the line and at most a point wide, and lies just inside the grapheme that the caret stands
  /// by. So a hit on its middle gives the same index back, even where two carets meet at a change of direction.
  ///
  /// - Complexity: O(log *n*).
  public func rect(of caret: Caret) -> Rect? {
    var boundary = text.graphemes.boundary(atOrAfter: caret.index)
    if prepared.shaped.cells[boundary].flags.contains(.continuesBox) {
      boundary = Int(prepared.runs[prepared.runIndex(at: boundary)].end)
    }
    for isUpstream in [caret.affinity == .upstream, caret.affinity != .upstream] {
      guard let fragment = fragment(showing: isUpstream ? boundary - 1 : boundary) else { continue }
      let step = boundary - Int(fragment.start)
      let isBox = prepared.runs[Int(fragment.run)].kind == .box
      let edge = x(atStep: step, of: fragment)
      let other = x(atStep: isUpstream ? (isBox ? 0 : step - 1) : step + 1, of: fragment)
      let (width, line) = (min(abs(other - edge) / 2, 1), lineBoxes[Int(fragment.line)].rect)
      return Rect(x: other < edge ? edge - width : edge, y: line.y, width: width, height: line.height)
    }
    let index = partitionPoint(in: lineBoxes.indices) { lineBoxes[$0].range.lowerBound >= boundary }
    guard index < lineBoxes.count, case let line = lineBoxes[index], line.range.lowerBound == boundary else {
      return nil
    }
    return Rect(
      x: line.isRightToLeft ? line.rect.maxX - 1 : line.rect.x, y: line.rect.y, width: 1, height: line.rect.height)
  }

  /// The word, punctuation, spaces or attachment under `point`, or `nil` in blank space.
  ///
  /// Thai, Chinese and Japanese words are found by dictionary. A word reaches at most 256 graphemes from the point.
  public func wordRange(at point: Point) -> Range<String.Index>? {
    guard let under = spot(at: point, onLine: lineIndex(atY: point.y)).grapheme else { return nil }
    let graphemes = text.graphemes
    if prepared.runs[prepared.runIndex(at: under.lowerBound)].kind == .box { return graphemes.indices(under) }
    let next = text.firstAttachment(endingAfter: under.lowerBound)
    let start = max(under.lowerBound - 256, next > 0 ? text.attachments[next - 1].graphemes.upperBound : 0)
    let end = min(
      under.upperBound + 256,
      next < text.attachments.count ? text.attachments[next].graphemes.lowerBound : graphemes.count)
    let window = graphemes.unitRange(start..<end)
    let word = graphemes.units.withUnsafeBufferPointer { units in
      BreakIterator.words.withItem {
        $0.segment(
          around: graphemes.unitRange(under).lowerBound - window.lowerBound,
          in: UnsafeBufferPointer(rebasing: units[window]))
      }
    }
    return text.range(at: window.lowerBound + word.lowerBound..<window.lowerBound + word.upperBound, in: .utf16)
  }

  /// The text of the line nearest to `point`, with its hanging spaces and line end.
  public func lineRange(at point: Point) -> Range<String.Index> {
    text.graphemes.indices(lineBoxes[lineIndex(atY: point.y)].range)
  }

  /// The paragraph of the line nearest to `point`, with its line end.
  public func paragraphRange(at point: Point) -> Range<String.Index> {
    let start = lineBoxes[lineIndex(atY: point.y)].range.lowerBound
    return text.graphemes.indices(prepared.paragraphs[prepared.paragraphIndex(at: start)].range)
  }

  /// The text to copy for a selection: the source text without its soft hyphens.
  ///
  /// An attachment gives the text that it stands for, a shortened link that is wholly selected gives its whole URL,
  /// and a range that spans the token includes what is hidden.
  public func selectedText(in range: Range<String.Index>) -> String {
    let selected = text.graphemes.boundaries(range)
    var copied = ""
    var start = selected.lowerBound
    for link in links[text.firstLink(endingAfter: start)...].prefix(while: {
      $0.graphemes.upperBound <= selected.upperBound
    }) {
      guard link.target.isShortened, link.graphemes.lowerBound >= start, let url = link.url else { continue }
      copied += text.graphemes.substring(start..<link.graphemes.lowerBound) + url
      start = link.graphemes.upperBound
    }
    copied += text.graphemes.substring(start..<selected.upperBound)
    return String(copied.unicodeScalars.filter { $0 != "\u{AD}" })
  }
}
