/// Turns a layout's runs and attachments into marks.
struct TextPainter {
  let layout: TextLayout
  let theme: PictureTheme
  let revealsSpoilers: Bool

  init(_ layout: TextLayout, options: PictureOptions) {
    self.layout = layout
    theme = options.theme
    revealsSpoilers = options.revealsSpoilers
  }

  /// Whether a content warning keeps all of the text covered.
  var coversEverything: Bool { !revealsSpoilers && layout.text.contentWarning != nil }

  func covers(partOf graphemes: Range<Int>) -> Bool {
    coversEverything || !revealsSpoilers && layout.text.hasSpoiler(in: graphemes)
  }

  func pageMarks() -> [Mark] {
    let all = 0..<layout.text.graphemes.count
    let runs = layout.lines.indices.flatMap { layout.runs(onLine: $0, ligatures: .keptWithin(0..<Int.max)) }
    return marks(of: runs, in: all) + (coversEverything ? [] : layout.tokenAttachmentFrames.flatMap(placeholder))
  }

  /// The marks of some graphemes, whose runs these are, and of nothing beside them.
  func marks(of runs: [GlyphRun], in shown: Range<Int>) -> [Mark] {
    if coversEverything { return [cover(over: [shown])] }
    var marks: [Mark] = []
    // A spoiler's glyphs are left out and not just covered, so that no format gives its text away.
    for run in runs where revealsSpoilers || run.style.isSpoiler != true {
      let color = run.style.color ?? (run.linkIndex != nil ? theme.link : run.isToken ? theme.muted : theme.text)
      marks.append(.glyphs(run, color))
      marks += rules(of: run).map { .fill(Outline($0), color) }
    }
    let attachments = layout.text.attachments[layout.text.firstAttachment(endingAfter: shown.lowerBound)...]
      .prefix { $0.graphemes.lowerBound < shown.upperBound }.filter { !covers(partOf: $0.graphemes) }
    marks += attachments.compactMap(layout.frame).flatMap(placeholder)
    let spoilers = revealsSpoilers ? [] : layout.text.spoilers(in: shown)
    return marks + (spoilers.isEmpty ? [] : [cover(over: spoilers)])
  }

  /// They follow the primary face, so that a fallback font makes no step in them.
  private func rules(of run: GlyphRun) -> [Rect] {
    let metrics = layout.primaryFace.metrics
    let thickness = metrics.underlineThickness * run.fontSize
    let offsets = [
      run.style.isUnderlined == true ? metrics.underlineOffset : nil,
      run.style.isStruckThrough == true ? -metrics.strikethroughOffset : nil,
    ]
    return offsets.compactMap(\.self).map {
      Rect(x: run.rect.x, y: run.baseline + $0 * run.fontSize - thickness / 2, width: run.rect.width, height: thickness)
    }
  }

  private func cover(over ranges: [Range<Int>]) -> Mark {
    let bars = ranges.flatMap { layout.rects(of: layout.text.graphemes.indices($0)) }.map { piece in
      let bar = piece.rect.outsetBy(dx: 0, dy: -piece.rect.height / 10)
      return Outline(bar, radius: bar.height / 5)
    }
    return .fill(Outline(joining: bars), theme.muted.faded(to: 0.55))
  }

  /// A box with a sun over a hill.
  private func placeholder(_ frame: Rect) -> [Mark] {
    let side = min(frame.width, frame.height)
    let place = Transform2D(a: side, d: side, tx: frame.center.x - side / 2, ty: frame.center.y - side / 2)
    let ridge = [(0.42, 0.42), (0.58, 0.64), (0.68, 0.54), (0.84, 0.78)].map {
      Outline.Element.line(to: Point(x: $0, y: $1))
    }
    let hill = Outline(elements: [.move(to: Point(x: 0.16, y: 0.78))] + ridge + [.close])
    return [
      .fill(Outline(frame, radius: side / 5), theme.muted.faded(to: 0.22)), .fill(hill.applying(place), theme.muted),
      .fill(Outline.disc(at: Point(x: 0.7, y: 0.3), radius: 0.09).applying(place), theme.muted),
    ]
  }
}

extension Outline {
  /// Several shapes as one, so that a see-through fill is no darker where they overlap.
  init(joining outlines: [Outline]) { self.init(elements: outlines.flatMap(\.elements)) }

  static func disc(at center: Point, radius: Double) -> Outline {
    Outline(Rect(x: center.x, y: center.y, width: 0, height: 0).outsetBy(dx: radius, dy: radius), radius: radius)
  }
}
