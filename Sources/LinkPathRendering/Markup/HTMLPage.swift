/// A page around a picture's SVG and its real text. The picture lies at the page's top left, so its pixels are the page's.
enum HTMLPage {
  static func text(of picture: Picture) -> String {
    var writer = SVGWriter()
    writer.write(picture, around: HTMLText.markup(of: picture))
    let theme = picture.options.theme
    let language = picture.scene.language.map { #" lang="\#($0.xmlEscaped)""# } ?? ""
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
      <body>
      \(writer.output.string)\(picture.options.view == .debug ? picture.scene.links.map(panel).joined() : "")<script>
      \(HTMLText.script)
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

  private static let script: String = """
    let press = null, timer = 0, wasLifted = false;
    const lifts = new Map();
    function pose(lift, progress) {
      const part = name => lift.element.querySelector(name), blend = (from, to) => from + (to - from) * progress;
      const [x, y, width, height, toX, toY, toWidth, toHeight] = lift.element.dataset.frames.split(" ").map(Number);
      const about = (scale, originX, originY) =>
        `translate(${blend(x, toX)} ${blend(y, toY)}) scale(${scale}) translate(${-originX} ${-originY})`;
      const [nowWidth, nowHeight, card] = [blend(width, toWidth), blend(height, toHeight), part(".card")];
      let index = 0;
      lift.progress = progress;
      part("path").setAttribute("d", lift.from.replace(/-?[\\d.]+/g, from => blend(+from, +lift.to[index++])));
      part(".source").setAttribute("transform", about(Math.min(nowWidth / width, nowHeight / height), x, y));
      if (!card) return;
      part(".source").style.opacity = 1 - 2 * progress;
      card.style.opacity = 2.5 * progress - 1.5;
      card.setAttribute("transform", about(Math.min(nowWidth / toWidth, nowHeight / toHeight), toX, toY));
    }
    function morph(link, goal) {
      const element = link.querySelector(".lift"), path = element?.querySelector("path");
      if (!path) return;
      if (!lifts.has(link)) {
        lifts.set(link, { element, from: path.getAttribute("d"), to: path.dataset.to.match(/-?[\\d.]+/g), progress: 0 });
      }
      const lift = lifts.get(link), from = lift.progress, start = performance.now();
      const duration = matchMedia("(prefers-reduced-motion)").matches ? 0 : 320;
      const step = () => {
        const left = duration ? Math.max(1 - (performance.now() - start) / duration, 0) : 0;
        pose(lift, goal + (from - goal) * left ** 3);
        link.classList.toggle("lifted", lift.progress > 0 || goal > 0);
        if (left > 0) lift.frame = requestAnimationFrame(step);
      };
      cancelAnimationFrame(lift.frame);
      step();
    }
    function drop() {
      clearTimeout(timer);
      if (press && wasLifted) morph(press.link, 0);
      press = null;
    }
    for (const name of ["focusin", "focusout"]) addEventListener(name, event => {
      document.querySelector(`[data-link="${event.target.dataset.bubble}"]`)?.classList.toggle("focused", name == "focusin");
    });
    addEventListener("pointerdown", event => {
      const link = event.target.closest("a");
      drop();
      wasLifted = false;
      if (!link || event.button) return;
      press = { link, x: event.clientX, y: event.clientY };
      timer = setTimeout(() => { morph(link, 1); wasLifted = true; }, 400);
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
