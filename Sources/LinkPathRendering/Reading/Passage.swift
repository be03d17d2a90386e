/// A stretch of one line that is read in one piece: it has one direction, one link and one look.
struct Passage {
  enum Content {
    case glyphs
    /// A ruby annotation, which is not part of the text.
    case annotation
    /// The text is what it stands for.
    case attachment
    /// It has no text.
    case spoiler
  }

  let content: Content
  var graphemes: Range<Int>
  var text: String = ""
  /// The white space after it that has no glyphs, as at a line's end.
  var gap: String = ""
  /// In its layout's coordinates.
  var rect: Rect
  var linkIndex: Int?
  /// In text order.
  var runs: [(run: GlyphRun, color: RGBAColor)] = []

  var isToken: Bool { runs.first?.run.isToken == true }
}

extension SceneText {
  /// All that shows, in reading order. Nothing that is covered is among it.
  var passages: [Passage] {
    guard !covers.hideEverything else { return [] }
    // The token is read where the text was cut, and an annotation after its base.
    let cut = layout.hidden?.lowerBound ?? 0
    func place(of passage: Passage) -> (Int, Int) {
      if passage.isToken { return (cut - 1, 2 + passage.graphemes.lowerBound) }
      return passage.content == .annotation ? (passage.graphemes.upperBound - 1, 1) : (passage.graphemes.lowerBound, 0)
    }
    let edges = Set(layout.text.blockTree.flatMap { [$0.range.lowerBound, $0.range.upperBound] })
    var passages: [Passage] = []
    for next in (glyphPassages(partedAt: edges) + boxPassages).sorted(by: { place(of: $0) < place(of: $1) }) {
      guard let last = passages.last, !edges.contains(next.graphemes.lowerBound), continues(last, with: next) else {
        passages.append(next)
        continue
      }
      passages[passages.count - 1].append(next)
    }
    addGaps(to: &passages)
    for index in passages.indices where passages[index].isToken { passages[index].graphemes = max(cut - 1, 0)..<cut }
    for index in passages.indices where role != .main { passages[index].linkIndex = wholeLink }
    return passages
  }

  private func glyphPassages(partedAt edges: Set<Int>) -> [Passage] {
    marks.flatMap { mark -> [Passage] in
      guard case .glyphs(let whole, let color) = mark else { return [] }
      return parts(of: whole, partedAt: edges).map { run in
        Passage(
          content: run.isRuby ? .annotation : .glyphs, graphemes: run.graphemes, text: String(run.text), rect: run.rect,
          linkIndex: run.linkIndex, runs: [(run, color)])
      }
    }
  }

  /// A list's marker may share a run with its item's first words.
  private func parts(of run: GlyphRun, partedAt edges: Set<Int>) -> [GlyphRun] {
    guard !edges.isEmpty, !run.isToken, !run.isRuby, !run.text.isEmpty else { return [run] }
    let cuts = run.graphemes.dropFirst().filter(edges.contains)
    guard !cuts.isEmpty else { return [run] }
    return zip([run.graphemes.lowerBound] + cuts, cuts + [run.graphemes.upperBound]).flatMap { start, end in
      layout.runs(ofGraphemes: start..<end, ligatures: .keptWithin(start..<end)).filter { !$0.text.isEmpty }
    }
  }

  private var boxPassages: [Passage] {
    let text = layout.text
    let attachments = text.attachments.filter {
      shown.overlaps($0.graphemes) && covers.ranges(in: $0.graphemes).isEmpty
    }
    let boxes = attachments.compactMap { attachment in
      layout.frame(of: attachment).map { frame in
        Passage(
          content: .attachment, graphemes: attachment.graphemes,
          text: String(text.graphemes.substring(attachment.graphemes)),
          rect: frame, linkIndex: text.linkIndices(in: attachment.graphemes).first)
      }
    }
    return boxes
      + covers.ranges(in: shown).compactMap { range in
        layout.rects(ofGraphemes: range).first.map { Passage(content: .spoiler, graphemes: range, rect: $0.rect) }
      }
  }

  private func continues(_ passage: Passage, with next: Passage) -> Bool {
    guard passage.content == .glyphs, next.content == .glyphs, let first = passage.runs.first?.run,
      let run = next.runs.first?.run
    else { return false }
    let along = layout.axes.logical(passage.rect)
    let own = layout.axes.logical(next.rect)
    let step = run.direction == .rightToLeft ? along.inlineStart - own.inlineEnd : own.inlineStart - along.inlineEnd
    // A run with no text is of marks that sit on the run before.
    return run.text.isEmpty
      || abs(step) < 0.01 && own.blockStart == along.blockStart
        && next.graphemes.lowerBound == passage.graphemes.upperBound
        && (run.direction, run.linkIndex, run.style, run.isToken) == (
          first.direction, first.linkIndex, first.style, first.isToken
        )
  }

  private func addGaps(to passages: inout [Passage]) {
    let own = passages.indices.filter { !passages[$0].isToken && passages[$0].content != .annotation }
    for (index, next) in zip(own, own.dropFirst())
    where passages[index].graphemes.upperBound < passages[next].graphemes.lowerBound {
      let between = layout.text.graphemes.substring(
        passages[index].graphemes.upperBound..<passages[next].graphemes.lowerBound)
      // What else lies between is hidden, or is a task's marker.
      let spaces = String(between.unicodeScalars.prefix(while: \.properties.isWhitespace))
      passages[index].gap = spaces.isEmpty ? " " : spaces
    }
  }
}

extension Passage {
  fileprivate mutating func append(_ next: Passage) {
    runs += next.runs
    guard !next.text.isEmpty else { return }
    graphemes = graphemes.lowerBound..<next.graphemes.upperBound
    text += next.text
    rect = rect.union(next.rect)
  }
}
