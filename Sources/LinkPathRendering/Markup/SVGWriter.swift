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
    if isInteractive {
      output.append(#"<g class="bubble" pointer-events="none">"#)
      write([.fill(link.preview.bubble, picture.options.theme.highlight)])
      output.append("</g>")
      writeLift(of: link, in: picture)
    } else {
      output.append("<title>\(link.name.xmlEscaped)</title>")
    }
    write(link.preview.mask, attributes: #" fill-opacity="0""#)
    output.append("</a>\n")
  }

  /// The page's script blends the path from its `d` to its `data-to`, and fades the link's text into the card.
  private mutating func writeLift(of link: Scene.Link, in picture: Picture) {
    let (bubble, text) = picture.scene.lift(link, style: picture.options.bubbleStyle)
    guard let source = bubble.bounds else { return }
    let card = link.address.map { HTMLCard($0, over: source, in: picture.canvas.frame) }
    let frame = card?.frame ?? source.applying(.scale(1.05, around: source.center))
    let target = card?.outline ?? bubble.applying(.scale(1.05, around: source.center))
    guard let morph = try? OutlineMorph(from: bubble, to: target) else { return }
    let numbers = [source, frame].flatMap { [$0.center.x, $0.center.y, $0.width, $0.height] }.map(\.decimalText)
    output.append(#"<g class="lift" pointer-events="none" data-frames="\#(numbers.joined(separator: " "))">"#)
    let fill = Self.paint("fill", picture.options.theme.liftedBubble)
    write(morph.start, attributes: #" data-to="\#(morph.end.svgData)"\#(fill)"#)
    output.append(#"<g class="source">"#)
    write(text)
    output.append("</g>")
    if let card {
      output.append(
        #"<foreignObject class="card" aria-hidden="true"\#(Self.place(frame))>\#(card.html)</foreignObject>"#)
    }
    output.append("</g>")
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
      case .image(let image, let frame):
        write(CairoSurface(width: image.width, height: image.height, bytes: image.bytes), in: frame, attributes: "")
      case .group(let group): write(group)
      }
    }
  }

  private mutating func write(_ group: DisplayList.Group) {
    assert(group.fade == nil, "only a view's menus fade, and they are not written as SVG")
    let clip = group.clip.map { define(clip: $0) } ?? ""
    let opacity = group.opacity < 1 ? #" opacity="\#(group.opacity.decimalText)""# : ""
    output.append(#"<g transform="\#(Self.matrix(group.transform))"\#(clip)\#(opacity)>"#)
    write(group.marks)
    output.append("</g>\n")
  }

  /// Gives the attribute that applies the clip.
  private mutating func define(clip: Outline) -> String {
    clipCount += 1
    output.append(#"<clipPath id="c\#(clipCount)">"#)
    write(clip, attributes: "")
    output.append("</clipPath>")
    return ##" clip-path="url(#c\##(clipCount))""##
  }

  private mutating func write(_ image: CairoSurface, in frame: Rect, attributes: String) {
    guard let png = try? image.png() else { return }
    output.append(#"<image\#(attributes)\#(Self.place(frame)) preserveAspectRatio="none""#)
    output.append(#" xlink:href="data:image/png;base64,\#(base64(png))"/>\#n"#)
  }

  private static func place(_ frame: Rect) -> String {
    #" x="\#(frame.x.decimalText)" y="\#(frame.y.decimalText)""#
      + #" width="\#(frame.width.decimalText)" height="\#(frame.height.decimalText)""#
  }

  private mutating func write(_ outline: Outline, attributes: String) {
    output.append(literal: "<path d=\"")
    outline.writeSVGData(to: &output)
    output.append("\"\(attributes)/>")
  }

  private mutating func write(_ run: GlyphRun, color: RGBAColor) {
    output.append("<g\(Self.paint("fill", color))>")
    for glyph in run.glyphs {
      let shape = shapes.shape(of: glyph.id, in: run.face, color: color)
      guard shape.bounds != nil else { continue }
      if let clip = glyph.clip {
        let attribute = define(clip: Outline(clip))
        output.append("<g\(attribute)>")
      }
      let place = Transform2D.scale(1 / Self.em).concatenating(run.transform(of: glyph))
      output.append(##"<use xlink:href="#g\##(shape.number)" transform="\##(Self.matrix(place))"/>"##)
      if glyph.clip != nil { output.append("</g>") }
    }
    output.append("</g>\n")
  }

  private mutating func define(_ shape: GlyphShapes.Shape) {
    if let bitmap = shape.bitmap {
      let image = CairoSurface(width: bitmap.width, height: bitmap.height, bytes: bitmap.bytes)
      write(image, in: bitmap.frame.applying(.scale(Self.em)), attributes: #" id="g\#(shape.number)""#)
    } else if !shape.outline.isEmpty {
      write(shape.outline.applying(.scale(Self.em)), attributes: #" id="g\#(shape.number)""#)
      output.append("\n")
    }
  }

  private static func matrix(_ transform: Transform2D) -> String {
    let factors = [transform.a, transform.b, transform.c, transform.d].map { $0 == 0 ? "0" : String(Float($0)) }
    return "matrix(\(factors.joined(separator: " ")) \(transform.tx.decimalText) \(transform.ty.decimalText))"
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
    for case .glyphs(let run, _) in marks where !run.isToken && !run.isRuby {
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
