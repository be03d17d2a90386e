/// A page around a picture's SVG. The picture lies at the page's top left, so its pixels are the page's.
enum HTMLPage {
  static func text(of picture: Picture) -> String {
    var writer = SVGWriter()
    writer.write(picture, isInteractive: true)
    let theme = picture.options.theme
    return """
      <!DOCTYPE html>
      <html>
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="\(policy)">
      <title>LinkPath</title>
      <style>
      body { margin: 0; background: \(picture.background.css); color: \(theme.text.css); font: 14px sans-serif }
      \(style)
      </style>
      </head>
      <body>
      \(writer.output.string)\(picture.options.view == .debug ? picture.scene.links.map(panel).joined() : "")<script>
      \(script)
      </script>
      </body>
      </html>

      """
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
    a { outline: none; cursor: pointer }
    .page, .bubble, .lift { transition: opacity .18s, transform .25s cubic-bezier(.3, 1.5, .6, 1) }
    .bubble, .lift { opacity: 0 }
    a:hover .bubble, a:focus .bubble, a.lifted .lift { opacity: 1 }
    a.lifted .lift { transform: scale(1.05) }
    svg:has(.lifted) .page { opacity: .3 }
    section { margin: 12px; max-width: 44em }
    h2 { font-size: 1em; margin: 16px 0 6px; overflow-wrap: anywhere }
    p, label { display: flex; flex: 1; gap: 8px; align-items: center; margin: 2px 0 }
    span { width: 4em }
    input { flex: 1; font: 12px monospace }
    @media (prefers-reduced-motion) { .page, .bubble, .lift { transition: none } }
    """

  private static let script: String = """
    let press = null, timer = 0, wasLifted = false;
    function drop() {
      clearTimeout(timer);
      press?.link.classList.remove("lifted");
      press = null;
    }
    addEventListener("pointerdown", event => {
      const link = event.target.closest("a");
      drop();
      wasLifted = false;
      if (!link || event.button) return;
      press = { link, x: event.clientX, y: event.clientY };
      timer = setTimeout(() => { link.classList.add("lifted"); wasLifted = true; }, 400);
    });
    addEventListener("pointermove", event => {
      if (press && !wasLifted && Math.hypot(event.clientX - press.x, event.clientY - press.y) > 10) drop();
    });
    for (const name of ["pointerup", "pointercancel", "blur"]) addEventListener(name, drop);
    for (const name of ["contextmenu", "dragstart"]) addEventListener(name, event => press && event.preventDefault());
    addEventListener("click", event => {
      if (wasLifted) event.preventDefault();
      wasLifted = false;
      const field = event.target.closest("button")?.parentNode.querySelector("input");
      field?.select();
      if (field) navigator.clipboard ? navigator.clipboard.writeText(field.value) : document.execCommand("copy");
    });
    """
}
