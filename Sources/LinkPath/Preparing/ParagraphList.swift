/// A text cut into paragraphs, with what its spans say about each. None of this needs a font.
struct ParagraphList {
  /// Graphemes that are ordered on their own. Isolates nest, and never overlap in any other way.
  struct Isolate: Equatable {
    let range: Range<Int>
    let isolation: Isolation
  }

  /// The Bidirectional Algorithm ignores anything nested deeper.
  private static let deepestIsolate: Int = 125

  /// Where each paragraph but the first starts. Each ends with its separator or at a block's edge; the last may be empty.
  private let starts: [Int32]
  private let graphemeCount: Int
  /// For each paragraph, the position among the text's paragraph spans of the last that applies, or -1. Both are empty
  /// if the text has no such spans.
  private var directionSpans: [Int] = []
  private var indentSpans: [Int] = []
  /// In the order in which they open, each with the position of the one around it.
  private var isolates: [(isolate: Isolate, outer: Int?)] = []
  /// The outermost lists that have a letter, each with the direction of its first. Empty if no letter runs right to left.
  private var lists: [(range: Range<Int>, direction: WritingDirection)] = []

  /// - Parameter isOneParagraph: True for a truncation token, which stays on one line whatever it holds.
  init(_ text: borrowing AttributedText, isolatesLinks: Bool, isOneParagraph: Bool = false) {
    let separators = isOneParagraph ? [] : text.graphemes.paragraphSeparators
    var starts: [Int32] = []
    for separator in separators where text.attachments.isEmpty || text.attachment(covering: Int(separator)) == nil {
      starts.append(separator + 1)
    }
    let edges = isOneParagraph || text.blockTree.isEmpty ? [] : Self.blockEdges(of: text)
    self.starts = edges.isEmpty ? starts : Set(starts + edges).sorted()
    graphemeCount = text.graphemes.count
    if !text.paragraphSpans.isEmpty {
      directionSpans = lastSpans(of: text) { $0.direction != nil }
      indentSpans = lastSpans(of: text, where: \.indents)
    }
    if !text.isolates.isEmpty || isolatesLinks {
      let links = isolatesLinks ? text.links.map { Isolate(range: $0.graphemes, isolation: Isolation(.auto)) } : []
      nest(text.isolates.map { Isolate(range: $0.range, isolation: $0.isolation) } + links)
    }
    if !text.blockTree.isEmpty, text.graphemes.summary.contains(.bidirectional) { findListDirections(in: text) }
  }

  /// The places at which a block starts a paragraph though no separator does.
  private static func blockEdges(of text: borrowing AttributedText) -> [Int32] {
    let entries = text.graphemes.entries
    var edges: [Int] = []
    for index in text.blockTree.indices {
      let range = text.blockTree[index].range
      if !range.isEmpty, range.lowerBound > 0, !entries[range.lowerBound - 1].traits.contains(.endsParagraph),
        !text.blockTree.sharesLineWithMarker(index)
      {
        edges.append(range.lowerBound)
      }
      let next = entries[range.upperBound].traits
      guard range.upperBound < entries.count - 1, !next.contains(.endsParagraph) else { continue }
      if next.contains([.space, .control]) {
        edges.append(range.upperBound + 1)
      } else if range.upperBound > 0 {
        edges.append(range.upperBound)
      }
    }
    return edges.filter { text.attachment(covering: $0)?.graphemes.lowerBound ?? $0 == $0 }.map { Int32($0) }
  }

  var count: Int { starts.count + 1 }

  func range(of paragraph: Int) -> Range<Int> {
    (paragraph == 0 ? 0 : Int(starts[paragraph - 1]))..<(paragraph < starts.count
      ? Int(starts[paragraph]) : graphemeCount)
  }

  /// The paragraph that holds a grapheme, or the last for the end of the text.
  func index(at grapheme: Int) -> Int { starts.firstIndex(in: starts.indices) { $0 > grapheme } }

  func direction(of paragraph: Int, in text: borrowing AttributedText) -> WritingDirection? {
    directionSpans.isEmpty || directionSpans[paragraph] < 0
      ? nil : text.paragraphSpans[directionSpans[paragraph]].style.direction
  }

  /// The direction that all in a list shares, where none is given.
  func listDirection(at grapheme: Int) -> WritingDirection? {
    let index = lists.firstIndex(in: lists.indices) { $0.range.upperBound > grapheme }
    return index < lists.count && lists[index].range.contains(grapheme) ? lists[index].direction : nil
  }

  func indents(of paragraph: Int, in text: borrowing AttributedText) -> ParagraphStyle? {
    indentSpans.isEmpty || indentSpans[paragraph] < 0 ? nil : text.paragraphSpans[indentSpans[paragraph]].style
  }

  /// The isolates that reach into some graphemes, in the order in which they open, counted from the first grapheme.
  func isolates(in range: Range<Int>) -> [Isolate] {
    guard !isolates.isEmpty else { return [] }
    let first = isolates.firstIndex(in: isolates.indices) { $0.isolate.range.lowerBound >= range.lowerBound }
    let around =
      first == 0 ? [] : sequence(first: first - 1) { isolates[$0].outer }.reversed().map { isolates[$0].isolate }
    let inside = isolates[first...].lazy.map(\.isolate).prefix { $0.range.lowerBound < range.upperBound }
    return (around + inside).filter { $0.range.overlaps(range) }.map {
      Isolate(range: $0.range.clamped(to: range).shifted(by: -range.lowerBound), isolation: $0.isolation)
    }
  }

  /// Markers, code and paragraphs with a direction of their own have no say.
  private mutating func findListDirections(in text: borrowing AttributedText) {
    var next = 0
    while let list = text.blockTree[next...].firstIndex(where: { $0.kind == .list }) {
      next = text.blockTree[list].end
      for block in text.blockTree[list..<next] where block.kind == .paragraph || block.kind == .heading {
        guard direction(of: index(at: block.range.lowerBound), in: text) == nil,
          let found = firstStrongDirection(in: block.range, of: text.graphemes)
        else { continue }
        lists.append((text.blockTree[list].range, found))
        break
      }
    }
  }

  /// That of the first letter outside all isolates.
  func firstStrongDirection(in range: Range<Int>, of graphemes: Graphemes) -> WritingDirection? {
    var start = range.lowerBound
    for isolate in isolates(in: range).map({ $0.range.shifted(by: range.lowerBound) }) + [range.suffix(0)] {
      let units = graphemes.unitRange(start..<max(isolate.lowerBound, start))
      if let found = BidiResolver.firstStrongDirection(in: graphemes.units[units]) { return found }
      start = max(isolate.upperBound, start)
    }
    return nil
  }

  private func lastSpans(of text: borrowing AttributedText, where matters: (ParagraphStyle) -> Bool) -> [Int] {
    let touched = text.paragraphSpans.map { span in
      matters(span.style) ? index(at: span.range.lowerBound)..<index(at: span.range.upperBound - 1) + 1 : 0..<0
    }
    return lastCovering(touched, count: count)
  }

  /// An isolate that starts inside another ends with it at the latest.
  private mutating func nest(_ asked: [Isolate]) {
    var open: [Int] = []
    let outermostFirst = asked.sorted {
      ($0.range.lowerBound, $1.range.upperBound) < ($1.range.lowerBound, $0.range.upperBound)
    }
    for isolate in outermostFirst {
      while let last = open.last, isolates[last].isolate.range.upperBound <= isolate.range.lowerBound {
        open.removeLast()
      }
      guard open.count < Self.deepestIsolate else { continue }
      let range = open.last.map { isolate.range.clamped(to: isolates[$0].isolate.range) } ?? isolate.range
      isolates.append((Isolate(range: range, isolation: isolate.isolation), open.last))
      open.append(isolates.count - 1)
    }
  }
}
