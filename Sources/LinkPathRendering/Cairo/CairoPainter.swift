internal import CCairo

/// Draws a scene's marks on a cairo surface.
final class CairoPainter {
  private let context: OpaquePointer?
  /// Set for a PDF, whose glyphs must be text. Pixels are filled from outlines, the same ones that SVG gets.
  private let fonts: PDFFonts?
  private var shapes: GlyphShapes = GlyphShapes()
  private var images: [Int: CairoSurface] = [:]
  private var textFace: FontFace?

  init(on surface: CairoSurface, setsText: Bool) {
    context = cairo_create(surface.handle)
    fonts = setsText ? PDFFonts() : nil
    cairo_set_line_join(context, CAIRO_LINE_JOIN_ROUND)
  }

  deinit { cairo_destroy(context) }

  func draw(_ picture: Picture) throws(LinkPathError) {
    textFace = picture.scene.layout?.primaryFace
    use(picture.background)
    cairo_paint(context)
    within(picture.canvas.transform) { draw(picture.scene.marks) }
    try check(cairo_status(context))
  }

  func annotateLinks(of picture: Picture) throws(LinkPathError) {
    let bytes = picture.scene.links.reduce(0) { $0 + ($1.liveURL?.string.utf8.count ?? 0) * $1.preview.rects.count }
    guard bytes <= 2 * Limits.documentBytes else {
      throw LinkPathError(
        .limitExceeded, "a PDF repeats a link's target for each of its rects, and these add up to more than 32 MiB")
    }
    for link in picture.scene.links {
      guard let url = link.liveURL?.pdfString, !url.isEmpty else { continue }
      for rect in link.preview.rects.map({ $0.applying(picture.canvas.transform) }) {
        let numbers = [rect.x, rect.y, rect.width, rect.height].map(\.decimalText).joined(separator: " ")
        cairo_tag_begin(context, CAIRO_TAG_LINK, "rect=[\(numbers)] uri='\(url)'")
        cairo_tag_end(context, CAIRO_TAG_LINK)
      }
    }
    try check(cairo_status(context))
  }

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
      case .group(let inner, let corner): within(.translation(dx: corner.x, dy: corner.y)) { draw(inner) }
      }
    }
  }

  private func draw(_ run: GlyphRun, color: RGBAColor) {
    var rest = run.glyphs[...]
    while let first = rest.first {
      let isImage = shapes.shape(of: first.id, in: run.face).bitmap != nil
      let alike = rest.prefix {
        $0.clip == first.clip && (shapes.shape(of: $0.id, in: run.face).bitmap != nil) == isImage
      }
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
          for glyph in alike { drawImage(of: glyph, in: run) }
        } else if let fonts {
          fonts.show(alike, of: run, on: context)
        } else {
          for glyph in alike {
            trace(shapes.shape(of: glyph.id, in: run.face).outline.applying(run.transform(of: glyph)))
          }
          cairo_fill(context)
        }
      }
    }
  }

  private func drawImage(of glyph: Glyph, in run: GlyphRun) {
    let shape = shapes.shape(of: glyph.id, in: run.face)
    guard let bitmap = shape.bitmap, case let frame = bitmap.frame.applying(run.transform(of: glyph)),
      frame.width > 0.01
    else { return }
    let image = images[shape.number] ?? CairoSurface(bitmap)
    images[shape.number] = image
    within(
      Transform2D(
        a: frame.width / Double(bitmap.width), d: frame.height / Double(bitmap.height), tx: frame.x, ty: frame.y)
    ) {
      cairo_set_source_surface(context, image.handle, 0, 0)
      cairo_paint(context)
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
