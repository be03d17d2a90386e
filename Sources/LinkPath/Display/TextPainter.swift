/// Turns a layout's runs and attachments into marks.
package struct TextPainter: Sendable {
  private let layout: TextLayout
  private let colors: TextColors
  package let covers: Covers
  private let taskMarkers: [Range<Int>]
  private let images: [String: DisplayImage]
  package var underlinesLinks: Bool = false
  /// The graphemes of links that have been lifted off the page, and so are left out.
  package var lifted: [Range<Int>] = []

  package init(_ layout: TextLayout, colors: TextColors, covers: Covers, images: [String: DisplayImage] = [:]) {
    self.images = images
    self.layout = layout
    self.colors = colors
    self.covers = covers
    taskMarkers = layout.text.blockTree.filter { $0.role.isChecked != nil }.map(\.marker)
  }

  package func pageMarks() -> [Mark] {
    layout.blocks.flatMap(BlockPainter(layout, colors: colors, covers: covers).marks(of:))
      + marks(onLines: layout.lines.indices)
  }

  /// - Parameter lines: At least one.
  package func marks(onLines lines: Range<Int>) -> [Mark] {
    let shown = layout.graphemes(onLines: lines)
    let hasRubies = !layout.text.rubies.isEmpty || layout.container.token?.rubies.isEmpty == false
    let runs = layout.lines[lines].flatMap {
      $0.runs(ligatures: .keptWithin(0..<Int.max)) + (hasRubies ? $0.rubyRuns : [])
    }
    let hasToken = lines.upperBound == layout.lines.count && !covers.hideEverything
    return marks(of: runs, in: shown) + (hasToken ? layout.tokenAttachmentFrames.flatMap(placeholder) : [])
  }

  /// The marks of a part of a line, as it lies on the page.
  package func marks(ofGraphemes shown: Range<Int>) -> [Mark] {
    marks(
      of: layout.runs(ofGraphemes: shown, ligatures: .keptWithin(0..<Int.max)) + layout.rubyRuns(ofGraphemes: shown),
      in: shown)
  }

  /// The marks of some graphemes, whose runs these are, and of nothing beside them.
  package func marks(of runs: [GlyphRun], in shown: Range<Int>) -> [Mark] {
    var marks = backgrounds(in: shown)
    // Covered glyphs are left out and not just painted over, so that no format gives their text away.
    for run in runs.flatMap(withoutTaskMarker) where !covers.hide(run) && (run.isToken || !isLifted(run.graphemes)) {
      let color = color(of: run)
      marks.append(.glyphs(run, color))
      marks += rules(of: run).map { .fill(Outline($0), color) }
    }
    let attachments = layout.text.attachments[layout.text.firstAttachment(endingAfter: shown.lowerBound)...]
      .prefix { $0.graphemes.lowerBound < shown.upperBound }
      .filter { covers.ranges(in: $0.graphemes).isEmpty && !isLifted($0.graphemes) }
    marks += attachments.flatMap(picture)
    let covered = covers.ranges(in: shown)
    return marks + (covered.isEmpty ? [] : [cover(over: covered)])
  }

  package func color(of run: GlyphRun) -> RGBAColor {
    let color = run.style.color ?? (run.linkIndex != nil ? colors.link : run.isToken ? colors.muted : colors.text)
    if let background = run.style.background { return colors.ink(color, on: background) }
    return run.style.color == nil ? color : colors.ink(colors.ink(color, on: colors.panel), on: .clear)
  }

  private func isLifted(_ graphemes: Range<Int>) -> Bool {
    lifted.contains { $0.contains(graphemes.lowerBound) && graphemes.upperBound <= $0.upperBound }
  }

  /// A task's marker is drawn as a box.
  private func withoutTaskMarker(_ run: GlyphRun) -> [GlyphRun] {
    guard !taskMarkers.isEmpty, !run.isToken, !run.isRuby, !run.text.isEmpty else { return [run] }
    let own = run.graphemes
    let next = taskMarkers.firstIndex(in: taskMarkers.indices) { $0.upperBound > own.lowerBound }
    guard next < taskMarkers.count, taskMarkers[next].overlaps(own) else { return [run] }
    let rest = min(taskMarkers[next].upperBound, own.upperBound)..<own.upperBound
    return layout.runs(ofGraphemes: rest, ligatures: .keptWithin(rest))
  }

  /// Rounded outlines, like those of links, behind inline code and text that has a background.
  private func backgrounds(in shown: Range<Int>) -> [Mark] {
    let text = layout.text
    var stretches: [(range: Range<Int>, color: RGBAColor)] = []
    for run in text.styleRuns[text.styleRunIndices(in: shown)] {
      let range = run.range.clamped(to: shown)
      guard let color = run.style.background ?? (text.inlineCode(in: range).isEmpty ? nil : colors.panel),
        covers.ranges(in: range).isEmpty, !isLifted(range)
      else { continue }
      let continues = stretches.last?.range.upperBound == range.lowerBound && stretches.last?.color == color
      stretches.append(((continues ? stretches.removeLast().range : range).lowerBound..<range.upperBound, color))
    }
    // The layout leaves no room beside them, so any padding would come out of the spaces there.
    let style = BubbleStyle(padding: Size(width: 0, height: 0), radius: layout.options.fontSize / 4)
    return stretches.map { range, color in
      let rects = layout.rects(ofGraphemes: range).map(\.rect)
      // Past the limit on an outline's rects, they are drawn as they are.
      let outline = try? LinkPreview(computedRects: rects, style: style).bubble
      return .fill(outline ?? Outline(joining: rects.map { Outline($0) }), color)
    }
  }

  private func rules(of run: GlyphRun) -> [Rect] {
    guard !run.rect.isEmpty else { return [] }
    return
      (run.style.isUnderlined ?? (underlinesLinks && run.linkIndex != nil && !run.isRuby)
      ? layout.underlines(of: run) : [])
      + (run.style.isStruckThrough == true ? [layout.strikethrough(of: run)] : [])
  }

  private func cover(over ranges: [Range<Int>]) -> Mark {
    let bars = ranges.flatMap { layout.rects(of: layout.text.graphemes.indices($0)) }.map { piece in
      let thickness = layout.axes.turned(piece.rect.size).height
      let margin = layout.axes.turned(Size(width: 0, height: thickness / 10))
      return Outline(piece.rect.outsetBy(dx: -margin.width, dy: -margin.height), radius: 0.16 * thickness)
    }
    return .fill(Outline(joining: bars), colors.muted.faded(to: 0.55))
  }

  private func picture(of attachment: TextAttachment) -> [Mark] {
    guard let frame = layout.frame(of: attachment) else { return [] }
    guard let image = attachment.imageName.flatMap({ images[$0] }) else { return placeholder(frame) }
    return [.image(image, image.frame(fitting: frame))]
  }

  private func placeholder(_ frame: Rect) -> [Mark] {
    let side = min(frame.width, frame.height)
    return [.fill(Outline(frame, radius: side / 5), colors.muted.faded(to: 0.22))]
      + Symbol.picture.marks(side: side, at: frame.center, color: colors.muted)
  }
}

extension Outline {
  /// Several shapes as one, so that a see-through fill is no darker where they overlap.
  package init(joining outlines: [Outline]) { self.init(elements: outlines.flatMap(\.elements)) }

  package static func disc(at center: Point, radius: Double) -> Outline {
    Outline(Rect(x: center.x, y: center.y, width: 0, height: 0).outsetBy(dx: radius, dy: radius), radius: radius)
  }
}
