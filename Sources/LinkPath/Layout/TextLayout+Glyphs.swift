/// A glyph at its place in the container.
public struct Glyph: Hashable, Sendable {
  /// The glyph's index in its face.
  public let id: UInt32
  /// Its origin, on the baseline unless it is raised or lowered.
  public let position: Point
  /// How far it moves the pen, without letter spacing or justification.
  public let advance: Double
  /// The graphemes that it draws, alone or with other glyphs.
  public let cluster: Range<String.Index>
  /// For a ligature that the run shares with other text, the area that is the run's own; otherwise `nil`.
  public let clip: Rect?
}

/// Glyphs that are drawn alike, side by side on one line.
public struct GlyphRun: Hashable, Sendable {
  /// The face to draw with.
  public let face: FontFace
  /// The size to draw at.
  public let fontSize: Double
  /// The style of the text.
  public let style: TextStyle
  /// The direction of the text, never `auto`.
  public let direction: WritingDirection
  /// The text that is drawn: part of the layout's text, or of the token if `isToken`.
  public let text: Substring
  /// Whether the run belongs to the truncation token.
  public let isToken: Bool
  /// The position in `TextLayout.links` of the link that it is part of, if any.
  public let linkIndex: Int?
  /// The run's share of its line.
  public let rect: Rect
  /// The y of the baseline.
  public let baseline: Double
  /// The glyphs from left to right. A tab has none.
  public let glyphs: [Glyph]
}

/// What a run does with a ligature that it shares with other text.
package enum SharedLigatures: Equatable {
  /// The run in which it starts has all of it.
  case whole
  /// Each run has all of it, clipped to its own share.
  case clipped
  /// The same, but one that reaches outside these graphemes or into a spoiler is taken apart, since a clip would
  /// still carry the other letters' ink.
  case keptWithin(Range<Int>)

  func takesApart(_ ligature: Range<Int>, of text: AttributedText) -> Bool {
    guard case .keptWithin(let own) = self else { return false }
    return ligature.clamped(to: own) != ligature || text.hasSpoiler(in: ligature)
  }
}

extension TextLayout {
  /// The glyphs of a range and no others, in text order, with ligatures at its edges clipped to its share.
  ///
  /// They lie exactly over the page's own, as for giving a selection another colour. To draw a range on its own, use
  /// `lift(of:style:)`.
  public func runs(in range: Range<String.Index>) -> [GlyphRun] {
    runs(ofGraphemes: text.graphemes.boundaries(range), ligatures: .clipped)
  }

  package func runs(ofGraphemes wanted: Range<Int>, ligatures: SharedLigatures) -> [GlyphRun] {
    var runs: [GlyphRun] = []
    for fragment in fragments[firstFragment(endingAfter: wanted.lowerBound)...].prefix(while: {
      $0.start < wanted.upperBound
    }) {
      if !fragment.isToken {
        runs += self.runs(of: fragment, showing: fragment.range.clamped(to: wanted), ligatures: ligatures)
      }
    }
    return runs
  }

  package func runs(onLine line: Int, ligatures: SharedLigatures) -> [GlyphRun] {
    lineBoxes[line].fragments.flatMap { position in
      let fragment = fragments[Int(visualOrder[position])]
      let all =
        fragment.isToken ? Int(fragment.firstCell)..<Int(fragment.firstCell + fragment.cellCount) : fragment.range
      let runs = runs(of: fragment, showing: all, ligatures: ligatures)
      return fragment.isRightToLeft ? runs.reversed() : runs
    }
  }

  /// Splits part of a fragment where its style or link changes.
  private func runs(of fragment: Fragment, showing range: Range<Int>, ligatures: SharedLigatures) -> [GlyphRun] {
    let source = source(of: fragment)
    let (text, run) = (source.text, source.runs[Int(fragment.run)])
    guard !fragment.hangs, run.kind == .glyphs || run.kind == .tab else { return [] }
    let origin = Int(fragment.isToken ? fragment.firstCell : fragment.start)
    var runs: [GlyphRun] = []
    var start = range.lowerBound
    while start < range.upperBound {
      let (styled, link) = (text.styleRuns[text.styleRunIndex(at: start)], text.firstLink(endingAfter: start))
      let linked = link < text.links.count ? text.links[link].graphemes : Int.max..<Int.max
      let end = min(
        range.upperBound, styled.range.upperBound, linked.contains(start) ? linked.upperBound : linked.lowerBound)
      let steps = start - origin..<end - origin
      runs.append(
        GlyphRun(
          face: source.faces[Int(run.face)], fontSize: source.styles[Int(run.style)].size, style: styled.style,
          direction: fragment.isRightToLeft ? .rightToLeft : .leftToRight, text: text.graphemes.substring(start..<end),
          isToken: fragment.isToken, linkIndex: linked.contains(start) && !fragment.isToken ? link : nil,
          rect: rect(of: steps, in: fragment, height: .line).rect, baseline: lineBoxes[Int(fragment.line)].baseline,
          glyphs: glyphs(of: steps, in: fragment, origin: origin, ligatures: ligatures)))
      start = end
    }
    return runs
  }

  private func glyphs(of steps: Range<Int>, in fragment: Fragment, origin: Int, ligatures: SharedLigatures) -> [Glyph] {
    let clipsLigatures = ligatures != .whole
    let source = source(of: fragment)
    let scale = source.scale(of: source.runs[Int(fragment.run)])
    let (cells, shaped, first) = (
      cells(of: fragment), shapedText(in: fragment.glyphStore).glyphs, Int(fragment.firstCell)
    )
    let baseline = lineBoxes[Int(fragment.line)].baseline
    func continues(_ step: Int) -> Bool {
      step < fragment.cellCount && cells[first + step].flags.contains(.continuesCluster)
    }

    var glyphs: [Glyph] = []
    var start = steps.lowerBound
    while clipsLigatures, start > 0, continues(start) { start -= 1 }
    while start < steps.upperBound {
      var end = start + 1
      while continues(end) { end += 1 }
      var clip: Rect?
      if clipsLigatures, start < steps.lowerBound || end > steps.upperBound {
        if ligatures.takesApart(origin + start..<origin + end, of: source.text) {
          glyphs += ownGlyphs(of: steps.clamped(to: start..<end), inLigature: start..<end, of: fragment, origin: origin)
          start = end
          continue
        }
        // Only a shared side is cut; elsewhere the clip leaves room for ink that overhangs.
        let spare = fragment.isRightToLeft ? -scale.size : scale.size
        let from =
          start < steps.lowerBound ? x(atStep: steps.lowerBound, of: fragment) : x(atStep: start, of: fragment) - spare
        let to =
          end > steps.upperBound ? x(atStep: steps.upperBound, of: fragment) : x(atStep: end, of: fragment) + spare
        clip = Rect(
          left: min(from, to), top: baseline - 2 * scale.size, right: max(from, to), bottom: baseline + scale.size)
      }
      let cluster = source.text.graphemes.indices(origin + start..<origin + end)
      let gap = cells[first + start].flags.contains(.startsWithGap) ? lineBoxes[Int(fragment.line)].gap : 0
      var pen = x(atStep: start, of: fragment) + (fragment.isRightToLeft ? -gap : gap)
      for glyph in shaped[Int(cells[first + start].glyph)..<Int(cells[first + start + 1].glyph)] {
        let advance = scale.points(glyph.advance)
        if fragment.isRightToLeft { pen -= advance }
        let position = Point(x: pen + scale.points(glyph.dx), y: baseline - scale.points(glyph.dy))
        glyphs.append(Glyph(id: glyph.id, position: position, advance: advance, cluster: cluster, clip: clip))
        if !fragment.isRightToLeft { pen += advance }
      }
      start = end
    }
    return fragment.isRightToLeft ? glyphs.reversed() : glyphs
  }

  /// Part of a ligature, shaped without the rest. It keeps to the side at which it meets its own text.
  private func ownGlyphs(of steps: Range<Int>, inLigature ligature: Range<Int>, of fragment: Fragment, origin: Int)
    -> [Glyph]
  {
    let source = source(of: fragment)
    let run = source.runs[Int(fragment.run)]
    let scale = source.scale(of: run)
    let graphemes = origin + steps.lowerBound..<origin + steps.upperBound
    let shaped = source.engine.workspaces.withItem { workspace in
      source.text.graphemes.withView { view in
        let piece = workspace.tools.shaper.shape(
          graphemes, of: view, run: run, style: source.styles[Int(run.style)],
          font: source.faces[Int(run.face)].shaperFont, seesContext: true)
        return Array(piece.glyphs)
      }
    }
    let forward: Double = fragment.isRightToLeft ? -1 : 1
    let width = shaped.reduce(0) { $0 + scale.points($1.advance) }
    var pen =
      steps.lowerBound == ligature.lowerBound
      ? x(atStep: steps.lowerBound, of: fragment) : x(atStep: steps.upperBound, of: fragment) - forward * width
    let baseline = lineBoxes[Int(fragment.line)].baseline
    return shaped.map { glyph in
      let advance = scale.points(glyph.advance)
      let left = min(pen, pen + forward * advance)
      pen += forward * advance
      return Glyph(
        id: glyph.id, position: Point(x: left + scale.points(glyph.dx), y: baseline - scale.points(glyph.dy)),
        advance: advance, cluster: source.text.graphemes.indices(graphemes), clip: nil)
    }
  }
}
