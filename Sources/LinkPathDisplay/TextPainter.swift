/// The colours of text that sets none.
package struct TextColors: Hashable, Sendable {
  package let text: RGBAColor
  package let link: RGBAColor
  /// The truncation token, the covers of spoilers and the boxes of attachments.
  package let muted: RGBAColor

  package init(text: RGBAColor, link: RGBAColor, muted: RGBAColor) {
    self.text = text
    self.link = link
    self.muted = muted
  }
}

/// Turns a layout's runs and attachments into marks.
package struct TextPainter: Sendable {
  private let layout: TextLayout
  private let colors: TextColors
  package let covers: Covers

  package init(_ layout: TextLayout, colors: TextColors, covers: Covers) {
    self.layout = layout
    self.colors = colors
    self.covers = covers
  }

  package func pageMarks() -> [Mark] { marks(onLines: layout.lines.indices) }

  /// - Parameter lines: At least one.
  package func marks(onLines lines: Range<Int>) -> [Mark] {
    let shown = layout.graphemes(onLines: lines)
    let runs = lines.flatMap { layout.lines[$0].runs(ligatures: .keptWithin(0..<Int.max)) }
    let hasToken = lines.upperBound == layout.lines.count && !covers.hideEverything
    return marks(of: runs, in: shown) + (hasToken ? layout.tokenAttachmentFrames.flatMap(placeholder) : [])
  }

  /// The marks of some graphemes, whose runs these are, and of nothing beside them.
  package func marks(of runs: [GlyphRun], in shown: Range<Int>) -> [Mark] {
    var marks: [Mark] = []
    // Covered glyphs are left out and not just painted over, so that no format gives their text away.
    for run in runs where !covers.hide(run, of: layout.text) {
      let color = run.style.color ?? (run.linkIndex != nil ? colors.link : run.isToken ? colors.muted : colors.text)
      marks.append(.glyphs(run, color))
      marks += rules(of: run).map { .fill(Outline($0), color) }
    }
    let attachments = layout.text.attachments[layout.text.firstAttachment(endingAfter: shown.lowerBound)...]
      .prefix { $0.graphemes.lowerBound < shown.upperBound }.filter { covers.ranges(in: $0.graphemes).isEmpty }
    marks += attachments.compactMap(layout.frame).flatMap(placeholder)
    let covered = covers.ranges(in: shown)
    return marks + (covered.isEmpty ? [] : [cover(over: covered)])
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
    return .fill(Outline(joining: bars), colors.muted.faded(to: 0.55))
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
      .fill(Outline(frame, radius: side / 5), colors.muted.faded(to: 0.22)), .fill(hill.applying(place), colors.muted),
      .fill(Outline.disc(at: Point(x: 0.7, y: 0.3), radius: 0.09).applying(place), colors.muted),
    ]
  }
}

extension Outline {
  /// Several shapes as one, so that a see-through fill is no darker where they overlap.
  package init(joining outlines: [Outline]) { self.init(elements: outlines.flatMap(\.elements)) }

  package static func disc(at center: Point, radius: Double) -> Outline {
    Outline(Rect(x: center.x, y: center.y, width: 0, height: 0).outsetBy(dx: radius, dy: radius), radius: radius)
  }
}
