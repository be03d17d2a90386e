/// Writes a picture as SVG. Glyphs are paths, each defined once, so no font is needed.
struct SVGWriter: ~Copyable {
  /// Shapes are written this many times too large, so that four decimals hold them at any font size.
  private static let em: Double = 1000

  var output: ByteBuffer = ByteBuffer(capacity: 1 << 14)
  private var shapes: GlyphShapes = GlyphShapes()
  private var clipCount: Int = 0

  /// - Parameter isInteractive: Adds each link's hover bubble and lifted preview, for a page's style and script.
  mutating func write(_ picture: Picture, isInteractive: Bool) {
    let canvas = picture.canvas
    output.append(#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#)
    output.append(
      #" width="\#(canvas.width)" height="\#(canvas.height)" viewBox="0 0 \#(canvas.width) \#(canvas.height)">"#)
    if picture.background.alpha > 0 {
      output.append(#"\#n<rect width="100%" height="100%"\#(Self.paint("fill", picture.background))/>"#)
    }
    output.append(#"\#n<g transform="\#(Self.matrix(canvas.transform))" stroke-linejoin="round">\#n"#)
    output.append(
      #"<g class="page" pointer-events="none" role="img" aria-label="\#(picture.scene.spokenText.xmlEscaped)">\#n"#)
    write(picture.scene.marks)
    output.append("</g>\n")
    for link in picture.scene.links { write(link, of: picture, isInteractive: isInteractive) }
    output.append("</g>\n<defs>\n")
    for shape in shapes.all { define(shape) }
    output.append("</defs>\n</svg>\n")
  }

  private mutating func write(_ link: Scene.Link, of picture: Picture, isInteractive: Bool) {
    let target = link.liveURL.map { #"href="\#($0.string.xmlEscaped)""# } ?? #"role="link" tabindex="0""#
    output.append(#"<a \#(target) aria-label="\#(link.name.xmlEscaped)" data-link="\#(link.index)">"#)
    if isInteractive, let center = link.preview.center {
      output.append(#"<g class="bubble" pointer-events="none">"#)
      write([.fill(link.preview.bubble, picture.options.theme.highlight)])
      let origin = "transform-origin:\(center.x.decimalText)px \(center.y.decimalText)px"
      output.append(#"</g><g class="lift" pointer-events="none" style="\#(origin)">"#)
      write(picture.scene.liftedMarks(of: link, options: picture.options))
      output.append("</g>")
    } else {
      output.append("<title>\(link.name.xmlEscaped)</title>")
    }
    write(link.preview.mask, attributes: #" fill-opacity="0""#)
    output.append("</a>\n")
  }

  private mutating func write(_ marks: [Mark]) {
    for mark in marks {
      switch mark {
      case .fill(let outline, let color): write(outline, attributes: Self.paint("fill", color))
      case .stroke(let outline, let color, let width, let isDashed):
        let dashes = isDashed ? #" stroke-dasharray="2""# : ""
        write(
          outline,
          attributes: #" fill="none"\#(Self.paint("stroke", color)) stroke-width="\#(width.decimalText)"\#(dashes)"#)
      case .glyphs(let run, let color): write(run, color: color)
      case .group(let inner, let corner):
        output.append(#"<g transform="\#(Self.matrix(.translation(dx: corner.x, dy: corner.y)))">"#)
        write(inner)
        output.append("</g>\n")
      }
    }
  }

  private mutating func write(_ outline: Outline, attributes: String) {
    output.append(literal: "<path d=\"")
    outline.writeSVGData(to: &output)
    output.append("\"\(attributes)/>")
  }

  private mutating func write(_ run: GlyphRun, color: RGBAColor) {
    output.append("<g\(Self.paint("fill", color))>")
    for glyph in run.glyphs {
      let shape = shapes.shape(of: glyph.id, in: run.face)
      guard shape.bounds != nil else { continue }
      if let clip = glyph.clip {
        clipCount += 1
        output.append(#"<clipPath id="c\#(clipCount)">"#)
        write(Outline(clip), attributes: "")
        output.append(#"</clipPath><g clip-path="url(#c\#(clipCount))">"#)
      }
      let place = Transform2D.scale(1 / Self.em).concatenating(run.transform(of: glyph))
      output.append(##"<use xlink:href="#g\##(shape.number)" transform="\##(Self.matrix(place))"/>"##)
      if glyph.clip != nil { output.append("</g>") }
    }
    output.append("</g>\n")
  }

  private mutating func define(_ shape: GlyphShapes.Shape) {
    if let bitmap = shape.bitmap, let png = try? CairoSurface(bitmap).png() {
      let frame = bitmap.frame.applying(.scale(Self.em))
      output.append(#"<image id="g\#(shape.number)" x="\#(frame.x.decimalText)" y="\#(frame.y.decimalText)""#)
      output.append(#" width="\#(frame.width.decimalText)" height="\#(frame.height.decimalText)""#)
      output.append(#" xlink:href="data:image/png;base64,\#(base64(png))"/>\#n"#)
    } else if !shape.outline.isEmpty {
      write(shape.outline.applying(.scale(Self.em)), attributes: #" id="g\#(shape.number)""#)
      output.append("\n")
    }
  }

  private static func matrix(_ transform: Transform2D) -> String {
    let scale = Float(transform.a)
    return "matrix(\(scale) 0 0 \(scale) \(transform.tx.decimalText) \(transform.ty.decimalText))"
  }

  private static func paint(_ property: String, _ color: RGBAColor) -> String {
    let opacity = color.alpha == 255 ? "" : #" \#(property)-opacity="\#((Double(color.alpha) / 255).decimalText)""#
    return #" \#(property)="\#(color.css.prefix(7))"\#(opacity)"#
  }
}

extension Scene {
  /// What a screen reader says for the drawing: the text that shows, without its spoilers.
  fileprivate var spokenText: String {
    var pieces: [(range: Range<String.Index>, text: Substring)] = []
    for case .glyphs(let run, _) in marks where !run.isToken {
      pieces.append((run.text.startIndex..<run.text.endIndex, run.text))
    }
    pieces.sort { $0.range.lowerBound < $1.range.lowerBound }
    let shown = pieces.indices.map { index in
      (index > 0 && pieces[index - 1].range.upperBound < pieces[index].range.lowerBound ? " " : "") + pieces[index].text
    }.joined()
    guard let warning = layout?.text.contentWarning else { return shown }
    return "Content warning: \(warning)\n\(shown)"
  }
}
