import LinkPathMenu

/// A page around a picture's SVG and its real text. The picture lies at the page's top left, so its pixels are the page's.
enum HTMLPage {
  static func text(of picture: Picture) -> String {
    var writer = SVGWriter()
    writer.write(picture, around: HTMLText.markup(of: picture))
    let theme = picture.options.theme
    let language = picture.scene.language.map { #" lang="\#($0.xmlEscaped)""# } ?? ""
    let panels = picture.options.view == .debug ? picture.scene.links.map(panel) : []
    let scripts =
      PackageResources.passages_js + PackageResources.hold_js + (panels.isEmpty ? [] : PackageResources.panels_js)
    return """
      <!DOCTYPE html>
      <html\(language)>
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="\(policy)">
      <title>\((picture.options.title ?? picture.scene.title).xmlEscaped)</title>
      <style>
      body { margin: 0; background: \(picture.background.css); color: \(theme.text.css); font: 14px sans-serif }
      \(style)
      \(HTMLText.style)
      </style>
      </head>
      <body\(gestureAttributes)>
      \(writer.output.string)\(panels.joined())<script>
      \(String(decoding: scripts, as: UTF8.self))</script>
      </body>
      </html>

      """
  }

  /// The page's script has no times of its own.
  private static var gestureAttributes: String {
    let gesture = MenuGesture()
    var opening = Spring.menuOpening
    opening.move(to: 1, at: 0)
    let curve = stride(from: 0, to: opening.end, by: 1 / 60).map(opening.value).prefix { $0 < 1 }
    return #" data-gesture="\#(gesture.holdDuration.decimalText) \#(gesture.allowedMovement.decimalText)""#
      + #" data-opening="\#(curve.map(\.decimalText).joined(separator: " "))""#
  }

  private static func panel(for link: Scene.Link) -> String {
    let rects = link.preview.rects.map {
      "[\([$0.x, $0.y, $0.width, $0.height].map(\.decimalText).joined(separator: ", "))]"
    }
    let fields = [
      ("rects", "[\(rects.joined(separator: ", "))]"), ("mask", link.preview.mask.svgData),
      ("bubble", link.preview.bubble.svgData),
    ]
    let rows = fields.map {
      #"<p><label><span>\#($0)</span><input readonly value="\#($1)"></label><button>Copy</button></p>"#
    }
    return #"<section data-panel="\#(link.index)"><h2>Link \#(link.index): <bdi>\#(link.name.xmlEscaped)</bdi></h2>"#
      + "\(rows.joined())</section>\n"
  }

  private static let policy: String =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'; base-uri 'none'"

  private static let style: String = """
    svg { display: block; overflow: visible; user-select: none; -webkit-user-select: none; -webkit-touch-callout: none }
    .links { position: absolute; left: 0; top: 0; pointer-events: none }
    a { outline: none; cursor: pointer; pointer-events: auto }
    .page, .bubble { transition: opacity .18s }
    .bubble, .lift, .card { opacity: 0 }
    a:hover .bubble, a:focus .bubble, a.focused .bubble, a.lifted .lift { opacity: 1 }
    .lift > path { filter: drop-shadow(0 3px 8px #0005) }
    body:has(.lifted) .page { opacity: .3 }
    .card div { display: flex; flex-direction: column; justify-content: center; gap: 4px; box-sizing: border-box }
    .card div { height: 100%; padding: 12px 16px; overflow: hidden; overflow-wrap: anywhere }
    .card big { font-weight: bold }
    .card small { max-height: 3.6em; line-height: 1.2; overflow: hidden }
    .card strong { color: #d92d20; font-size: 12px }
    section { margin: 12px; max-width: 44em }
    section h2 { font-size: 1em; margin: 16px 0 6px; overflow-wrap: anywhere }
    section p, label { display: flex; flex: 1; gap: 8px; align-items: center; margin: 2px 0 }
    label span { width: 4em }
    input { flex: 1; font: 12px monospace }
    @media (prefers-reduced-motion) { .page, .bubble { transition: none } }
    """
}
