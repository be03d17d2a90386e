/// The part of a range that lies on one line of a paragraph, with nothing else between.
struct LinePart: Equatable {
  var rect: LogicalRect
  let line: Int
}

/// Finds the rects of ranges in one paragraph, in that paragraph's own graphemes and coordinates.
struct ParagraphRects {
  /// Parts narrower than this are empty, and gaps narrower than this are closed.
  private static let hairline: Double = 0.001

  let set: SetParagraph
  let height: Container.RectHeight
  /// Whether hanging spaces count, as they do in a selection.
  var includesHanging: Bool = false

  /// Adds the parts of a range, by line and then from left to right.
  func append(partsOf range: Range<Int>, to parts: inout [LinePart]) {
    var lineStart = parts.count
    for index in set.firstFragment(endingAfter: range.lowerBound)..<set.fragments.count {
      let fragment = set.fragments[index]
      guard fragment.start < range.upperBound else { break }
      let shown = fragment.range.clamped(to: range)
      guard !shown.isEmpty, includesHanging || !fragment.hangs else { continue }
      if lineStart < parts.count, parts[lineStart].line != fragment.line {
        Self.join(&parts, from: lineStart)
        lineStart = parts.count
      }
      let next = part(of: shown.shifted(by: -Int(fragment.start)), in: fragment)
      // Most parts go on where the last one ended, in one direction or the other.
      if lineStart < parts.count, min(parts[parts.count - 1].rect.inlineSize, next.rect.inlineSize) >= Self.hairline,
        Self.abut(parts[parts.count - 1].rect, next.rect)
      {
        parts[parts.count - 1].rect = parts[parts.count - 1].rect.union(next.rect)
      } else {
        parts.append(next)
      }
    }
    Self.join(&parts, from: lineStart)
  }

  private static func abut(_ first: LogicalRect, _ second: LogicalRect) -> Bool {
    abs(first.inlineEnd - second.inlineStart) < hairline || abs(second.inlineEnd - first.inlineStart) < hairline
  }

  var tokenParts: [LinePart] {
    guard set.cut != nil, let last = set.lines.last else { return [] }
    var parts = set.fragments[last.fragments].filter(\.isToken).map { part(of: 0..<Int($0.cellCount), in: $0) }
    Self.join(&parts, from: 0)
    return parts
  }

  /// - Parameter steps: Graphemes, counted from the fragment's first.
  func part(of steps: Range<Int>, in fragment: Fragment) -> LinePart {
    let first = set.position(atStep: steps.lowerBound, of: fragment)
    let second = set.position(atStep: steps.upperBound, of: fragment)
    let line = Int(fragment.line)
    var rect = set.lines[line].rect
    rect.inlineStart = min(first, second)
    rect.inlineSize = abs(second - first)
    if height == .text {
      let extent = textExtent(of: fragment)
      rect.blockStart = set.lines[line].baseline - extent.over
      rect.blockSize = extent.size
    }
    return LinePart(rect: rect, line: line)
  }

  /// Where an attachment lies, or `nil` if the fragment is none.
  func boxFrame(of fragment: Fragment) -> LogicalRect? {
    let run = set.run(of: fragment)
    guard run.kind == .box else { return nil }
    return LogicalRect(
      inlineStart: fragment.inlineStart,
      blockStart: set.lines[Int(fragment.line)].baseline - set.extent(of: fragment).over,
      inlineSize: fragment.width, blockSize: set.extent(of: fragment).size)
  }

  private func textExtent(of fragment: Fragment) -> LineExtent {
    let source = set.source(of: fragment)
    let run = set.run(of: fragment)
    let style = source.styles[run.style]
    let metrics = source.faces[style.primaryFace].metrics
    let own = LineExtent(over: metrics.ascent * style.size, under: metrics.descent * style.size).centred(
      if: run.orientation != .horizontal)
    let extent = LineExtent(over: own.over + style.rise, under: own.under - style.rise)
    return run.kind == .box ? extent.union(set.extent(of: fragment)) : extent
  }

  /// Sorts the parts of one line, joins those that touch, and drops the empty ones.
  private static func join(_ parts: inout [LinePart], from start: Int) {
    let isSorted = (start..<parts.count).dropFirst().allSatisfy {
      parts[$0 - 1].rect.inlineStart <= parts[$0].rect.inlineStart
    }
    if !isSorted {
      parts.withUnsafeMutableBufferPointer { all in
        var own = UnsafeMutableBufferPointer(rebasing: all[start...])
        own.sort { $0.rect.inlineStart < $1.rect.inlineStart }
      }
    }
    var kept = start
    for index in start..<parts.count where parts[index].rect.inlineSize >= hairline {
      if kept > start, parts[index].rect.inlineStart < parts[kept - 1].rect.inlineEnd + hairline {
        parts[kept - 1].rect = parts[kept - 1].rect.union(parts[index].rect)
      } else {
        parts[kept] = parts[index]
        kept += 1
      }
    }
    parts.removeLast(parts.count - kept)
  }
}
