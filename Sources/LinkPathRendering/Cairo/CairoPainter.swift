internal import CCairo

/// What a painter keeps from one drawing to the next.
final class PaintCache {
  /// Past this many glyphs or images, it starts again.
  private static let capacity: Int = 4096

  var shapes: GlyphShapes = GlyphShapes()
  var glyphImages: [Int: CairoSurface] = [:]
  var images: [DisplayImage: CairoSurface] = [:]
  var usedImages: Set<DisplayImage> = []

  /// Call between drawings. An image that the last one did not use is let go.
  func trim() {
    images = images.filter { usedImages.contains($0.key) }
    usedImages = []
    guard shapes.count > Self.capacity else { return }
    shapes = GlyphShapes()
    glyphImages = [:]
  }
}

/// Draws marks with cairo.
final class CairoPainter {
  private let context: OpaquePointer?
  /// Set for a PDF, whose glyphs must be text. Pixels are filled from outlines, the same ones that SVG gets.
  private let fonts: PDFFonts?
  private let cache: PaintCache
  /// In a PDF, the face whose letters stand in for glyphs that are images, and for spaces that hang.
  var textFace: FontFace?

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

  func draw(_ list: DisplayList, transform: Transform2D) throws(LinkPathError) {
    within(transform) {
      cairo_new_path(context)
      cairo_set_line_join(context, CAIRO_LINE_JOIN_ROUND)
      cairo_set_fill_rule(context, CAIRO_FILL_RULE_WINDING)
      draw(list.marks)
    }
    try check(cairo_status(context))
  }

  /// Clears some pixels, and keeps all later drawing inside them.
  func clearAndConfine(to pixels: Rect) {
    trace(Outline(pixels))
    cairo_clip(context)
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
      case .image(let image, let frame):
        let surface = cache.images[image] ?? CairoSurface(width: image.width, height: image.height, bytes: image.bytes)
        cache.images[image] = surface
        cache.usedImages.insert(image)
        draw(surface, in: frame)
      case .group(let group): draw(group)
      }
    }
  }

  private func draw(_ group: DisplayList.Group) {
    // An empty group includes one that is scaled to nothing, whose matrix cairo would refuse.
    guard let bounds = group.bounds, bounds.outsetBy(dx: 1, dy: 1).intersection(visibleArea) != nil, !bounds.isEmpty
    else { return }
    let isLayered = group.opacity < 1 || group.fade != nil
    within(Transform2D()) {
      // A layer is as large as the clip.
      if isLayered { clip(toPixelsAround: bounds) }
      within(group.transform) {
        if let clip = group.clip {
          trace(clip)
          cairo_clip(context)
        }
        guard isLayered else { return draw(group.marks) }
        cairo_push_group(context)
        draw(group.marks)
        cairo_pop_group_to_source(context)
        paintLayer(opacity: group.opacity, fade: group.fade)
      }
    }
  }

  private var visibleArea: Rect {
    var left = 0.0
    var top = 0.0
    var right = 0.0
    var bottom = 0.0
    cairo_clip_extents(context, &left, &top, &right, &bottom)
    return Rect(left: left, top: top, right: right, bottom: bottom)
  }

  private func clip(toPixelsAround rect: Rect) {
    var matrix = cairo_matrix_t()
    cairo_get_matrix(context, &matrix)
    let toDevice = Transform2D(a: matrix.xx, b: matrix.yx, c: matrix.xy, d: matrix.yy, tx: matrix.x0, ty: matrix.y0)
    cairo_identity_matrix(context)
    trace(Outline(rect.applying(toDevice).wholePixels))
    cairo_set_matrix(context, &matrix)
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

  private func drawImage(_ shape: GlyphShapes.Shape, at place: Transform2D) {
    guard let bitmap = shape.bitmap else { return }
    let surface =
      cache.glyphImages[shape.number] ?? CairoSurface(width: bitmap.width, height: bitmap.height, bytes: bitmap.bytes)
    cache.glyphImages[shape.number] = surface
    within(place) { draw(surface, in: bitmap.frame) }
  }

  private func draw(_ image: CairoSurface, in frame: Rect) {
    guard frame.width > 0.01, frame.height > 0.01 else { return }
    let size = Rect(x: 0, y: 0, width: Double(image.width), height: Double(image.height))
    within(Transform2D(a: frame.width / size.width, d: frame.height / size.height, tx: frame.x, ty: frame.y)) {
      cairo_set_source_surface(context, image.handle, 0, 0)
      // Without this, pixels that are enlarged would fade out at their edges. In a PDF they do not, and cairo would
      // embed a padded copy for each use.
      if fonts == nil { cairo_pattern_set_extend(cairo_get_source(context), CAIRO_EXTEND_PAD) }
      trace(Outline(size))
      cairo_fill(context)
    }
  }

  private func within(_ transform: Transform2D, _ body: () -> Void) {
    var matrix = cairo_matrix_t(
      xx: transform.a, yx: transform.b, xy: transform.c, yy: transform.d, x0: transform.tx, y0: transform.ty)
    cairo_save(context)
    cairo_transform(context, &matrix)
    body()
    cairo_restore(context)
  }

  private func use(_ color: RGBAColor) {
    cairo_set_source_rgba(
      context, Double(color.red) / 255, Double(color.green) / 255, Double(color.blue) / 255, Double(color.alpha) / 255)
  }

  private func trace(_ outline: Outline) {
    for element in outline.elements {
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
