internal import CCairo

extension CairoPainter {
  /// In pixels: more than an 8K screen has.
  private static let largestSheet: Double = 4e7
  /// About how much of its box a letter fills.
  private static let inkInABox: Double = 0.42

  /// Whether a mark is opaque over all that is being drawn, so that what lies under it can be skipped.
  func hidesEverything(_ mark: Mark) -> Bool {
    func covers(_ frame: Rect) -> Bool {
      let area = visibleArea
      return frame.x <= area.x && frame.y <= area.y && frame.maxX >= area.maxX && frame.maxY >= area.maxY
    }
    guard windowScale != nil else { return false }
    switch mark {
    case .fill(let outline, let color) where color.alpha == 255 && outline.elements.count == 5:
      return outline.bounds.map { covers($0) && outline == Outline($0) } ?? false
    case .backdrop(let backdrop, let outline, 1...):
      return isWhole(backdrop, outline) && covers(backdrop.frame) && cache.picture(of: backdrop).isOpaque
    default: return false
    }
  }

  /// A page under a backdrop that is fading in is the same in every frame, so it is drawn once and then copied.
  ///
  /// - Parameter marks: The first hides everything.
  /// - Returns: Those that are left to draw.
  func copyingWhatIsKept(of marks: [Mark]) -> [Mark] {
    guard let index = marks.firstIndex(where: { if case .backdrop = $0 { true } else { false } }), index > 0,
      case .backdrop(let backdrop, let outline, let opacity) = marks[index], isWhole(backdrop, outline),
      marks[0].bounds == backdrop.frame,
      let sheet = sheet(of: Array(marks[..<index]), over: backdrop.frame, reusing: cache.sharpSheet)
    else { return marks }
    cache.sharpSheet = sheet
    let toSheet = Transform2D.translation(dx: -backdrop.frame.x, dy: -backdrop.frame.y)
      .concatenating(.scale(sheet.scale))
    let isDrawn = sheet.advance(isNeeded: opacity > 0) { rows in
      let painter = CairoPainter(on: sheet.surface, cache: cache)
      painter.confine(
        to: Rect(x: 0, y: Double(rows.lowerBound), width: Double(sheet.surface.width), height: Double(rows.count)))
      try? painter.draw(DisplayList(sheet.marks), transform: toSheet, clears: true)
    }
    // One sheet is work enough for a frame, so the backdrop, which does not show yet, waits its turn.
    guard isDrawn else { return sheet.marks + marks[(index + 1)...] }
    paint(sheet, over: backdrop.frame, opacity: 1)
    return Array(marks[index...])
  }

  func draw(_ backdrop: Backdrop, in outline: Outline, opacity: Double) {
    guard backdrop.frame.isDrawable else { return }
    let picture = cache.picture(of: backdrop)
    guard picture.isOpaque, isWhole(backdrop, outline),
      let sheet = sheet(
        of: [.backdrop(backdrop, in: outline, opacity: 1)], over: backdrop.frame, reusing: cache.blurredSheet)
    else { return draw(picture, in: outline, opacity: opacity) }
    cache.blurredSheet = sheet
    let factor = picture.frame.width * sheet.scale / Double(picture.small.width)
    let isDrawn = sheet.advance(isNeeded: opacity > 0) { rows in
      sheet.surface.replace(rows: rows, with: picture.small, scaledBy: Size(width: factor, height: factor))
    }
    if isDrawn { paint(sheet, over: backdrop.frame, opacity: opacity) }
  }

  /// Gives `nil` unless the frame lies upright on a window, and starts at a whole pixel.
  private func sheet(of marks: [Mark], over frame: Rect, reusing earlier: Sheet?) -> Sheet? {
    let pixels = frame.applying(toDevice)
    guard let windowScale, toDevice.a == windowScale, pixels.width * pixels.height < Self.largestSheet,
      max(pixels.width, pixels.height) < Double(Limits.pixelsOnASide),
      [pixels.x, pixels.y].allSatisfy({ abs($0 - $0.rounded()) < 1e-6 })
    else { return nil }
    let size = (width: Int((pixels.width - 1e-6).rounded(.up)), height: Int((pixels.height - 1e-6).rounded(.up)))
    guard let earlier, (earlier.surface.width, earlier.surface.height) == size else {
      return Sheet(
        of: marks, scale: windowScale, on: CairoSurface(windowWidth: size.width, height: size.height))
    }
    return earlier.scale == windowScale && earlier.marks == marks
      ? earlier : Sheet(of: marks, scale: windowScale, on: earlier.surface)
  }

  private func paint(_ sheet: Sheet, over frame: Rect, opacity: Double) {
    let corner = frame.origin.applying(toDevice)
    inPixels {
      cairo_set_source_surface(context, sheet.surface.handle, corner.x.rounded(), corner.y.rounded())
      cairo_paint_with_alpha(context, opacity)
    }
  }

  func drawShadow(of outline: Outline, color: RGBAColor, blur: Double, in bounds: Rect?) {
    guard let bounds, bounds.isDrawable, bounds.intersection(visibleArea) != nil else { return }
    let picture = BlurredPicture([.fill(outline, color)], frame: bounds, blur: blur, cache: cache)
    let area = bounds.applying(toDevice).wholePixels
    inPixels { trace(Outline(area)) }
    fillPath(with: picture, opacity: 1)
  }

  /// Text that is about to be blurred past reading is drawn as a faint box for each glyph. Says whether it was.
  func drawBoxes(of run: GlyphRun, color: RGBAColor) -> Bool {
    guard run.fontSize < 3 * blur else { return false }
    let shapes = run.glyphs.map { cache.shapes.shape(of: $0.id, in: run.face, color: color) }
    guard shapes.allSatisfy({ $0.bitmap == nil }) else { return false }
    for (glyph, shape) in zip(run.glyphs, shapes) {
      guard let ink = shape.bounds else { continue }
      let place = run.transform(of: glyph)
      let (first, last) = (ink.origin.applying(place), Point(x: ink.maxX, y: ink.maxY).applying(place))
      cairo_rectangle(context, min(first.x, last.x), min(first.y, last.y), abs(last.x - first.x), abs(last.y - first.y))
    }
    use(color.faded(to: Self.inkInABox))
    cairo_fill(context)
    return true
  }

  private func isWhole(_ backdrop: Backdrop, _ outline: Outline) -> Bool {
    backdrop.frame.isDrawable && outline == Outline(backdrop.frame)
  }

  private func draw(_ picture: BlurredPicture, in outline: Outline, opacity: Double) {
    guard opacity > 0 else { return }
    trace(outline)
    fillPath(with: picture, opacity: opacity)
  }

  private func fillPath(with picture: BlurredPicture, opacity: Double) {
    let scale = picture.frame.width / Double(picture.small.width)
    within(Transform2D(a: scale, d: scale, tx: picture.frame.x, ty: picture.frame.y)) {
      picture.small.useAsSource(on: context, filter: CAIRO_FILTER_BILINEAR)
      guard opacity < 1 else { return cairo_fill(context) }
      cairo_clip(context)
      cairo_paint_with_alpha(context, opacity)
    }
  }
}

extension Rect {
  fileprivate var isDrawable: Bool { min(width, height) > 0.01 && abs(x) + abs(y) + width + height < Limits.coordinate }
}
