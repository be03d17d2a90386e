/// Writes a picture as SVG. Glyphs are paths, each defined once, so no font is needed.
struct SVGWriter: ~Copyable {
  /// Shapes are written this many times too large, so that four decimals hold them at any font size.
  private static let em: Double = 1000
  /// About one for each frame in which an opening card changes its shape. The script stretches them in between.
  private static let morphFrames: Int = 12

  var output: ByteBuffer = ByteBuffer(capacity: 1 << 14)
  private var shapes: GlyphShapes = GlyphShapes()
  /// By serial number.
  private var images: [UInt64: (image: DisplayImage, number: Int)] = [:]
  private var clipCount: Int = 0

  mutating func write(_ picture: Picture) {
    open(picture.canvas, attributes: "")
    if picture.background.alpha > 0 {
      output.append(#"<rect width="100%" height="100%"\#(Self.paint("fill", picture.background))/>\#n"#)
    }
    writePage(of: picture, attributes: #" role="img" aria-label="\#(picture.scene.spokenText.xmlEscaped)""#)
    writeLinks(of: picture, isInteractive: false)
    close()
  }

  /// Two images that an HTML page lays under and over its text. A screen reader has that text, so both are hidden from it.
  ///
  /// The upper one has each link's hover bubble and lifted preview, for the page's style and script.
  mutating func write(_ picture: Picture, around text: String) {
    open(picture.canvas, attributes: #" aria-hidden="true""#)
    writePage(of: picture, attributes: "")
    output.append("</svg>\n\(text)")
    open(picture.canvas, attributes: #" class="links" aria-hidden="true""#)
    writeLinks(of: picture, isInteractive: true)
    close()
  }

  private mutating func open(_ canvas: PictureCanvas, attributes: String) {
    output.append(#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#)
    output.append(
      #" width="\#(canvas.width)" height="\#(canvas.height)" viewBox="0 0 \#(canvas.width) \#(canvas.height)""#)
    output.append("\(attributes)>\n")
  }

  private mutating func close() {
    output.append("<defs>\n")
    for shape in shapes.all { define(shape) }
    for (image, number) in images.values.sorted(by: { $0.number < $1.number }) {
      let surface = CairoSurface(image)
      write(
        surface, in: Rect(x: 0, y: 0, width: Double(image.width), height: Double(image.height)),
        attributes: #" id="i\#(number)""#)
    }
    output.append("</defs>\n</svg>\n")
  }

  private static func placing(_ canvas: PictureCanvas) -> String {
    #" transform="\#(matrix(canvas.transform))" stroke-linejoin="round""#
  }

  private mutating func writePage(of picture: Picture, attributes: String) {
    output.append(#"<g class="page"\#(Self.placing(picture.canvas)) pointer-events="none"\#(attributes)>\#n"#)
    write(picture.scene.marks)
    output.append("</g>\n")
  }

  private mutating func writeLinks(of picture: Picture, isInteractive: Bool) {
    output.append("<g\(Self.placing(picture.canvas))>\n")
    for link in picture.scene.links {
      let target = (isInteractive ? link.pageTarget : link.liveURL?.string).map { #" href="\#($0.xmlEscaped)""# } ?? ""
      if isInteractive {
        output.append(
          #"<a\#(target) tabindex="-1" data-link="\#(link.index)"><g class="bubble" pointer-events="none">"#)
        write([.fill(link.preview.bubble, picture.options.theme.highlight)])
        output.append("</g>")
        writeLift(of: link, in: picture)
      } else {
        let name = link.name.xmlEscaped
        output.append(
          #"<a\#(target.isEmpty ? #" role="link" tabindex="0""# : target) aria-label="\#(name)" data-link="\#(link.index)">"#
        )
        output.append("<title>\(name)</title>")
      }
      write(link.preview.mask, attributes: #" fill-opacity="0""#)
      output.append("</a>\n")
    }
    output.append("</g>\n")
  }

  /// The page's script shows the path's `data-frames` in turn, and fades the link's text into the card.
  private mutating func writeLift(of link: Scene.Link, in picture: Picture) {
    let (bubble, text) = picture.scene.lift(link, style: picture.options.bubbleStyle)
    guard let source = bubble.bounds else { return }
    let card = link.address.map { HTMLCard($0, over: source, in: picture.canvas.frame) }
    let frame = card?.frame ?? source.applying(.scale(1.05, around: source.center))
    let target = card?.outline ?? bubble.applying(.scale(1.05, around: source.center))
    guard let morph = try? OutlineMorph(from: bubble, to: target) else { return }
    let numbers = [source, frame].flatMap { [$0.center.x, $0.center.y, $0.width, $0.height] }.map(\.decimalText)
    output.append(#"<g class="lift" pointer-events="none" data-ends="\#(numbers.joined(separator: " "))">"#)
    let fill = Self.paint("fill", picture.options.theme.card)
    let frames = morph.keyframes(count: card == nil ? 2 : Self.morphFrames).map(\.svgData).joined(separator: ",")
    output.append(#"<path data-frames="\#(frames)"\#(fill)/>"#)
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
        let number = images[image.serialNumber]?.number ?? images.count
        images[image.serialNumber] = (image, number)
        let place = Transform2D(
          a: frame.width / Double(image.width), d: frame.height / Double(image.height), tx: frame.x, ty: frame.y)
        output.append(##"<use xlink:href="#i\##(number)" transform="\##(Self.matrix(place))"/>\##n"##)
      case .group(let group): write(group)
      case .shadow, .backdrop: assertionFailure("only a view blurs, and it is not written as SVG")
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
    guard let png = try? image.png(hasPhotos: true) else { return }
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
      let image = CairoSurface(bitmap.image)
      write(image, in: bitmap.frame.applying(.scale(Self.em)), attributes: #" id="g\#(shape.number)""#)
    } else if !shape.outline.isEmpty {
      write(shape.outline.applying(.scale(Self.em)), attributes: #" id="g\#(shape.number)""#)
      output.append("\n")
    }
  }

  static func matrix(_ transform: Transform2D) -> String {
    let factors = [transform.a, transform.b, transform.c, transform.d].map { $0 == 0 ? "0" : String(Float($0)) }
    return "matrix(\(factors.joined(separator: " ")) \(transform.tx.decimalText) \(transform.ty.decimalText))"
  }

  private static func paint(_ property: String, _ color: RGBAColor) -> String {
    let opacity = color.alpha == 255 ? "" : #" \#(property)-opacity="\#((Double(color.alpha) / 255).decimalText)""#
    return #" \#(property)="\#(color.css.prefix(7))"\#(opacity)"#
  }
}
