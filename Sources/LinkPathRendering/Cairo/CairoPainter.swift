internal import CCairo

/// Draws marks with cairo.
final class CairoPainter {
  let context: OpaquePointer?
  /// Set for a PDF, whose glyphs must be text. Pixels are filled from outlines, the same ones that SVG gets.
  private let fonts: PDFFonts?
  let cache: PaintCache
  /// In a PDF, the face whose letters stand in for glyphs that are images, and for spaces that hang.
  var textFace: FontFace?
  /// How much what it draws is going to be blurred.
  var blur: Double = 0
  /// Pixels for each point, if it draws a window's pixels upright.
  private(set) var windowScale: Double?

  init(context: OpaquePointer?, setsText: Bool = false, cache: PaintCache = PaintCache()) {
    self.context = cairo_reference(context)
    self.cache = cache
    fonts = setsText ? PDFFonts() : nil
  }

  convenience init(on surface: CairoSurface, setsText: Bool = false, cache: PaintCache = PaintCache()) {
    let context = cairo_create(surface.handle)
    self.init(context: context, setsText: setsText, cache: cache)
    cairo_destroy(context)
  }

  deinit { cairo_destroy(context) }

  func draw(_ picture: Picture) throws(LinkPathError) {
    fill(with: picture.background)
    try draw(picture.displayList, transform: picture.canvas.transform)
  }

  func fill(with color: RGBAColor) {
    use(color)
    cairo_paint(context)
  }

  /// - Parameter clears: Whether it replaces what is there.
  func draw(_ list: DisplayList, transform: Transform2D, clears: Bool = false) throws(LinkPathError) {
    within(transform) {
      cairo_new_path(context)
      cairo_set_line_join(context, CAIRO_LINE_JOIN_ROUND)
      cairo_set_fill_rule(context, CAIRO_FILL_RULE_WINDING)
      windowScale = cache.sprites != nil && drawsPixels ? toDevice.uniformScale : nil
      let cover = list.marks.lastIndex(where: hidesEverything)
      if clears, cover == nil { clear() }
      draw(cover.map { copyingWhatIsKept(of: Array(list.marks[$0...])) } ?? list.marks)
    }
    try check(cairo_status(context))
  }

  /// Keeps all later drawing inside some pixels.
  func confine(to pixels: Rect) {
    trace(Outline(pixels))
    cairo_clip(context)
  }

  private func clear() {
    cairo_set_operator(context, CAIRO_OPERATOR_CLEAR)
    cairo_paint(context)
    cairo_set_operator(context, CAIRO_OPERATOR_OVER)
  }

  /// Puts what `body` draws into an element of a PDF's structure.
  func tagging(_ name: String, attributes: String = "", _ body: () throws(LinkPathError) -> Void) throws(LinkPathError)
  {
    cairo_tag_begin(context, name, attributes)
    try body()
    cairo_tag_end(context, name)
  }

  /// Puts a space into a PDF's text, so that the words on either side of a line's end stay two.
  func drawSpace(after run: GlyphRun, color: RGBAColor, transform: Transform2D) {
    within(transform) {
      use(color)
      fonts?.showSpace(after: run, in: textFace ?? run.face, on: context)
    }
  }

  func endPage() { cairo_show_page(context) }

  private func draw(_ marks: [Mark]) {
    for mark in marks {
      switch mark {
      case .fill(let outline, let color):
        use(color)
        trace(outline)
        cairo_fill(context)
      case .stroke(let outline, let color, let width, let isDashed):
        use(color)
        trace(outline)
        cairo_set_line_width(context, width)
        cairo_set_dash(context, [2], isDashed ? 1 : 0, 0)
        cairo_stroke(context)
      case .glyphs(let run, let color): draw(run, color: color)
      case .image(let image, let frame): draw(cache.surface(of: image), in: frame)
      case .group(let group): draw(group)
      case .shadow(let outline, let color, let blur): drawShadow(of: outline, color: color, blur: blur, in: mark.bounds)
      case .backdrop(let backdrop, let outline, let opacity): draw(backdrop, in: outline, opacity: opacity)
      }
    }
  }

  private func draw(_ group: DisplayList.Group) {
    // An empty group includes one that is scaled to nothing, whose matrix cairo would refuse.
    guard let bounds = group.bounds, bounds.outsetBy(dx: 1, dy: 1).intersection(visibleArea) != nil, !bounds.isEmpty
    else { return }
    // cairo makes a mask of a curved clip for each thing that it draws, so a window's is applied once, to a layer.
    let clipsLater = windowScale != nil && group.clip?.isCurved == true
    let isLayered = group.opacity < 1 || group.fade != nil || clipsLater
    func applyClip() {
      guard let clip = group.clip else { return }
      trace(clip)
      cairo_clip(context)
    }
    within(Transform2D()) {
      // A layer is as large as the clip.
      if isLayered { clip(toPixelsAround: bounds) }
      within(group.transform) {
        if !clipsLater { applyClip() }
        guard isLayered else { return draw(group.marks) }
        cairo_push_group(context)
        draw(group.marks)
        cairo_pop_group_to_source(context)
        // The layer's pixels are the window's, but rounding in its matrix can make cairo filter them.
        if windowScale != nil { cairo_pattern_set_filter(cairo_get_source(context), CAIRO_FILTER_NEAREST) }
        if clipsLater { applyClip() }
        paintLayer(opacity: group.opacity, fade: group.fade)
      }
    }
  }

  var visibleArea: Rect {
    var left = 0.0
    var top = 0.0
    var right = 0.0
    var bottom = 0.0
    cairo_clip_extents(context, &left, &top, &right, &bottom)
    return Rect(left: left, top: top, right: right, bottom: bottom)
  }

  var toDevice: Transform2D {
    var matrix = cairo_matrix_t()
    cairo_get_matrix(context, &matrix)
    return Transform2D(a: matrix.xx, b: matrix.yx, c: matrix.xy, d: matrix.yy, tx: matrix.x0, ty: matrix.y0)
  }

  /// Whether a unit of the device is one pixel of an image.
  private var drawsPixels: Bool {
    var (across, down) = (0.0, 0.0)
    cairo_surface_get_device_scale(cairo_get_target(context), &across, &down)
    return cairo_surface_get_type(cairo_get_target(context)) == CAIRO_SURFACE_TYPE_IMAGE && across == 1 && down == 1
  }

  private func clip(toPixelsAround rect: Rect) {
    let pixels = rect.applying(toDevice).wholePixels
    inPixels { trace(Outline(pixels)) }
    cairo_clip(context)
  }

  private func paintLayer(opacity: Double, fade: DisplayList.Fade?) {
    guard let fade, !fade.frame.isEmpty else { return cairo_paint_with_alpha(context, opacity) }
    let gradient = cairo_pattern_create_linear(0, fade.frame.y, 0, fade.frame.maxY)
    defer { cairo_pattern_destroy(gradient) }
    for stop in fade.stops { cairo_pattern_add_color_stop_rgba(gradient, stop.offset, 0, 0, 0, stop.opacity * opacity) }
    cairo_mask(context, gradient)
  }

  private func draw(_ run: GlyphRun, color: RGBAColor) {
    guard !drawBoxes(of: run, color: color), !drawSprites(of: run, color: color) else { return }
    func shape(of glyph: Glyph) -> GlyphShapes.Shape { cache.shapes.shape(of: glyph.id, in: run.face, color: color) }
    var rest = run.glyphs[...]
    while let first = rest.first {
      let isImage = shape(of: first).bitmap != nil
      let alike = rest.prefix { $0.clip == first.clip && (shape(of: $0).bitmap != nil) == isImage }
      rest = rest[alike.endIndex...]
      within(Transform2D()) {
        if let clip = first.clip {
          trace(Outline(clip))
          cairo_clip(context)
        }
        use(color)
        if isImage {
          // Images cannot be selected, so their text goes on letters under them. cairo drops what is wholly clear.
          use(RGBAColor(hex: 0x808080, alpha: 1))
          if let textFace { fonts?.show(alike, of: run, standInFrom: textFace, on: context) }
          for glyph in alike { drawImage(shape(of: glyph), at: run.transform(of: glyph)) }
        } else if let fonts {
          fonts.show(alike, of: run, on: context)
        } else {
          for glyph in alike {
            trace(shape(of: glyph).outline.applying(run.transform(of: glyph)))
          }
          cairo_fill(context)
        }
      }
    }
  }

  /// Says whether it could.
  private func drawSprites(of run: GlyphRun, color: RGBAColor) -> Bool {
    let toPixels = toDevice
    guard let windowScale, let sprites = cache.sprites, let scale = toPixels.uniformScale,
      let size = GlyphSprites.size(for: run.fontSize * windowScale, swollenBy: scale / windowScale),
      let glyphs = sprites.glyphs(of: run, size: size, toPixels: toPixels, shapes: &cache.shapes)
    else { return false }
    inPixels {
      use(color)
      cairo_set_font_face(context, sprites.font)
      cairo_set_font_size(context, GlyphSprites.fontSize)
      cairo_show_glyphs(context, glyphs, Int32(glyphs.count))
    }
    return true
  }

  private func drawImage(_ shape: GlyphShapes.Shape, at place: Transform2D) {
    guard let bitmap = shape.bitmap else { return }
    let surface = cache.glyphImages[shape.number] ?? CairoSurface(bitmap.image)
    cache.glyphImages[shape.number] = surface
    within(place) { draw(surface, in: bitmap.frame) }
  }

  private func draw(_ whole: CairoSurface, in frame: Rect) {
    guard frame.width > 0.01, frame.height > 0.01 else { return }
    // cairo's own filter for shrinking is too slow for a window.
    let isQuick = cache.sprites != nil && drawsPixels
    let shown = frame.applying(toDevice)
    var image = whole
    while isQuick, Double(image.width) > 2 * max(shown.width, 1), Double(image.height) > 2 * max(shown.height, 1) {
      image = image.halved
    }
    let size = Rect(x: 0, y: 0, width: Double(image.width), height: Double(image.height))
    within(Transform2D(a: frame.width / size.width, d: frame.height / size.height, tx: frame.x, ty: frame.y)) {
      image.useAsSource(on: context, filter: isQuick ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_GOOD)
      // In a PDF the edges do not fade, and cairo would embed a padded copy for each use.
      if fonts != nil { cairo_pattern_set_extend(cairo_get_source(context), CAIRO_EXTEND_NONE) }
      trace(Outline(size))
      cairo_fill(context)
    }
  }

  func inPixels(_ body: () -> Void) {
    cairo_save(context)
    cairo_identity_matrix(context)
    body()
    cairo_restore(context)
  }

  func within(_ transform: Transform2D, _ body: () -> Void) {
    var matrix = cairo_matrix_t(
      xx: transform.a, yx: transform.b, xy: transform.c, yy: transform.d, x0: transform.tx, y0: transform.ty)
    cairo_save(context)
    cairo_transform(context, &matrix)
    body()
    cairo_restore(context)
  }

  func use(_ color: RGBAColor) {
    cairo_set_source_rgba(
      context, Double(color.red) / 255, Double(color.green) / 255, Double(color.blue) / 255, Double(color.alpha) / 255)
  }

  func trace(_ outline: Outline) { outline.trace(on: context) }
}

extension Transform2D {
  /// `nil` if it turns, slants, mirrors or stretches.
  fileprivate var uniformScale: Double? { a == d && a > 0 && b == 0 && c == 0 ? a : nil }
}

extension Outline {
  fileprivate var isCurved: Bool { elements.contains { if case .curve = $0 { true } else { false } } }

  func trace(on context: OpaquePointer?) {
    for element in elements {
      switch element {
      case .move(let point): cairo_move_to(context, point.x, point.y)
      case .line(let point): cairo_line_to(context, point.x, point.y)
      case .curve(let end, let first, let second):
        cairo_curve_to(context, first.x, first.y, second.x, second.y, end.x, end.y)
      case .close: cairo_close_path(context)
      }
    }
  }
}

extension Rect {
  /// Grown to whole numbers, with one to spare for smoothing.
  var wholePixels: Rect {
    Rect(
      left: x.rounded(.down) - 1, top: y.rounded(.down) - 1, right: maxX.rounded(.up) + 1, bottom: maxY.rounded(.up) + 1
    )
  }
}
