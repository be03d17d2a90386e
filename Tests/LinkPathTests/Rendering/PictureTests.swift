import Foundation
import LinkPathJSON
import LinkPathRendering
import Testing

extension DisplayImage {
  /// Blue, green, red and alpha.
  fileprivate subscript(x: Int, y: Int) -> [UInt8] { Array(bytes[(4 * (y * width + x))...].prefix(4)) }
}

/// The JSON that a page's script puts into its title, in headless Chromium.
func browserReport(on page: String) throws -> JSONValue {
  let shell = try Shell(
    "chromium --headless --no-sandbox --user-data-dir=profile --disable-background-networking --host-resolver-rules='MAP * ~NOTFOUND' "
      + "--force-prefers-reduced-motion --enable-blink-features=ComputedAccessibilityInfo --virtual-time-budget=3000 --dump-dom page.html",
    files: ["page.html": Array(page.utf8)])
  return try JSONValue(parsing: String(#require(shell.output.firstMatch(of: /<title>(.*?)<\/title>/)).1))
}

struct PictureTests {
  private func preview(_ marked: String) throws -> Picture {
    try Picture(grid(marked) { $1.lineHeight = .points(9) }, options: PictureOptions(view: .preview, scale: 3))
  }

  @Test func aPreviewShowsNoNeighbourHoweverTightTheLines() throws {
    let lifted = try preview("gjgj«xx\nxxx»HHH").pixels()
    #expect(try lifted == preview("qyqy«xx\nxxx»WWW").pixels())
    #expect(try lifted != preview("gjgj«oo\nooo»HHH").pixels())
    #expect(lifted[0, 0] == [0, 0, 0, 0])
  }

  @Test func aPreviewLiesExactlyOverItsLink() throws {
    let layout = try grid("some «link» here") { container, _ in container.insets = Insets(all: 3.3) }
    let (page, lifted) = (
      try Picture(layout, options: PictureOptions(view: .text, scale: 2)),
      try Picture(layout, options: PictureOptions(view: .preview, scale: 2))
    )
    let (pagePixels, liftedPixels, rect) = (
      try page.pixels(), try lifted.pixels(), layout.rects(of: layout.links[0])[0].rect
    )
    func row(_ pixels: DisplayImage, _ canvas: PictureCanvas) -> [[UInt8]] {
      let box = rect.applying(canvas.transform)
      return (Int(box.x)..<Int(box.maxX)).map { pixels[$0, Int(box.center.y)] }
    }
    #expect(row(pagePixels, page.canvas) == row(liftedPixels, lifted.canvas))
    #expect(Set(row(pagePixels, page.canvas)).count > 2)
  }

  @Test func theCanvasGrowsAroundBubblesAndFitsACard() throws {
    var options = PictureOptions(scale: 2)
    (options.margin, options.bubbleStyle.padding) = (0, Size(width: 30, height: 10))
    let layout = try grid("«ab»", width: 100)
    let canvas = try Picture(layout, options: options).canvas
    #expect(canvas.origin == Point(60, 20))
    #expect(canvas.width == 260)
    #expect(canvas.height == 80)
    options.canvasSize = Size(width: 36, height: 100)
    let card = try Picture(layout, options: options).canvas
    #expect(card.scale == 0.5)
    #expect(card.origin == Point(15, 45))
    #expect(card.width == 36)
    #expect(card.height == 100)
  }

  @Test func themesAndEmojiHaveTheirColours() throws {
    let pixels = try Picture(grid("🍅"), options: PictureOptions(theme: .dark, scale: 4)).pixels()
    #expect(pixels[0, 0] == [0x1A, 0x17, 0x15, 255])
    let fruit = pixels[4 * 18, 4 * 23]
    #expect(fruit[2] > 200)
    #expect(fruit[0] < 100)
  }

  @Test func aSpoilersTextIsInNoFormat() throws {
    func picture(_ secret: String) throws -> Picture {
      let span = TextSpan(2..<5, link: LinkTarget(url: secret), style: TextStyle().with(\.isSpoiler, true))
      return try Picture(grid("a \(secret)", spans: [span]))
    }
    #expect(try picture("one").html() == picture("two").html())
    #expect(try picture("one").pixels() == picture("two").pixels())
  }

  @Test(arguments: [
    ("https://example.com/é\"<", "https://example.com/%C3%A9%22%3C"), ("tel:+1", "tel:+1"),
    ("../a?b&c", "../a?b&#38;c"), (" JavaScript:x", nil),
    ("java\nscript:x", nil), ("data:text/html,x", nil), ("file:///etc", nil),
  ])
  func onlySafeTargetsAreLive(target: String, written: String?) throws {
    let text = try AttributedText("</a><b>\u{1}", spans: [TextSpan(0..<8, link: LinkTarget(url: target))], unit: .utf8)
    let svg = try Picture(grid(text)).svg()
    #expect(svg.firstMatch(of: /<a href="(.*?)"/).map { String($0.1) } == written)
    #expect(!svg.contains("<b>"))
    #expect(!svg.contains("\u{1}"))
    #expect(svg.contains("aria-label=\"&#60;/a&#62;&#60;b&#62;\u{FFFD}\" data-link"))
  }

  @Test func whatCannotBeDrawnIsRefused() {
    #expect(errorCode { try Picture(grid("«a»"), options: PictureOptions(linkIndex: 1)) } == .invalidOption)
    #expect(errorCode { try Picture(grid("a"), options: PictureOptions(view: .preview)) } == .invalidOption)
    #expect(errorCode { try Picture(grid("a"), options: PictureOptions(scale: 100)) } == .limitExceeded)
    #expect(errorCode { try Picture(grid("a", width: 40_000)).png() } == .limitExceeded)
  }

  @Test(.enabled(if: exists("/usr/bin/pdftotext"), "make test installs poppler"))
  func aPDFHasTextAndAnAnnotationForEachRect() throws {
    let pdf = try Picture(grid("aaaa «bb cc» 🎉", width: 48)).pdf()
    let shell = try Shell("pdftotext a.pdf -; pdfinfo -url a.pdf", files: ["a.pdf": pdf])
    #expect(shell.output.hasPrefix("aaaa bb\ncc 🎉"))
    #expect(shell.output.ranges(of: "https://example.com").count == 2)
    // The page is 64 high and its y runs upward; the margin is 12, and the bubble overhangs by 4 and 2.
    // Newer versions of cairo compress their objects, which poppler writes out plain.
    let plain = try Shell("pdfseparate a.pdf plain.pdf; cat plain.pdf", files: ["a.pdf": pdf]).output
    let rects = plain.matches(of: /\/Rect \[ ?([\d. ]+?) ?\]/).map { String($0.1) }
    #expect(rects == ["46 34 58 54", "16 14 28 34"])
  }

  @Test(.enabled(if: exists("/usr/bin/chromium"), "make test-browser installs Chromium"))
  func aBrowserAgreesWithHitAndLiftsAHeldLink() throws {
    let layout = try grid("plain «wrapped link» and «go של»ום «x»", width: 80)
    let picture = try Picture(layout)
    let points = stride(from: -3.5, to: 90, by: 4).flatMap { x in stride(from: -3.5, to: 90, by: 6).map { Point(x, $0) }
    }
    let probe = """
      <script>
      const found = \(points.map { $0.applying(picture.canvas.transform) }.map { [$0.x, $0.y] })
        .map(([x, y]) => +(document.elementFromPoint(x, y).closest("a")?.dataset.link ?? -1));
      const link = document.querySelector("svg a"), opacity = part => getComputedStyle(link.querySelector(part)).opacity;
      const before = [opacity(".bubble"), opacity(".lift")];
      document.querySelector("main a").focus();
      document.querySelector("main a").dispatchEvent(new Event("focusin", { bubbles: true }));
      link.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      setTimeout(() => document.title = JSON.stringify([found, before, [opacity(".bubble"), opacity(".lift"), opacity(".card")],
        link.querySelector(".lift > path").getBBox().height]), 1000);
      </script>
      """
    let report = try browserReport(on: picture.html() + probe)
    #expect(report[0]?.array?.compactMap(\.integer) == points.map { layout.hit(at: $0).linkIndex ?? -1 })
    #expect(report[1]?.text == #"["0","0"]"#)
    #expect(report[2]?.text == #"["1","1","1"]"#)
    #expect(abs((report[3]?.number ?? 0) - 120) < 0.01)
  }

  @Test func aPageHasTheGesturesTimesAndTheMorphsFrames() throws {
    let layout = try grid("plain «wrapped link»", width: 140)
    let page = try Picture(layout).html()
    #expect(page.contains(#"<body data-gesture="0.45 10""#))

    // A spring of period 0.46 and damping 0.78: 1 − e^(−ζωt) (cos ω′t + ζω/ω′ sin ω′t) at a tenth of a second.
    let curve = try #require(page.firstMatch(of: /data-opening="(.*?)"/)).1.split(separator: " ")
    #expect(try abs(#require(Double(curve[6])) - 0.4498) < 0.001)

    let frames = try #require(page.firstMatch(of: /data-frames="(.*?)"/)).1.split(separator: ",")
    #expect(Set(frames).count == 12)
    #expect(try frames[0] == layout.lift(of: layout.links[0].range).bubble.svgData)
  }

  @Test(
    .enabled(if: exists("/usr/bin/pdfinfo"), "make test installs poppler"),
    arguments: [
      ("https://example.com/a(b", "https://example.com/a%28b"),
      ("https://example.com/)/S/JavaScript/JS(x", "https://example.com/%29/S/JavaScript/JS%28x"),
      ("mailto:a'b\\", "mailto:a%27b%5C"), ("a' dest='b", "a%27%20dest=%27b"),
    ])
  func aTargetCannotBreakOutOfAPDF(target: String, written: String) throws {
    let text = try AttributedText("a", spans: [TextSpan(0..<1, link: LinkTarget(url: target))], unit: .utf8)
    let shell = try Shell("pdfinfo -url a.pdf", files: ["a.pdf": Picture(grid(text)).pdf()])
    #expect(shell.output.hasSuffix(" \(written)\n"))
    #expect(shell.errors.isEmpty)
  }

  @Test func aLigatureGivesNoNeighbourAway() throws {
    func layout(_ marked: String, spans: [TextSpan<Int>] = []) throws -> TextLayout {
      try engine.layout(AttributedText(marked: marked, spans: spans), in: Container(width: nil))
    }
    let shared = try layout("of«fice»")
    let lifted = try shared.lift(of: shared.links[0].range).runs.flatMap(\.glyphs)
    #expect(try lifted.map(\.id) == layout("fice").glyphs.map(\.id))
    #expect(lifted.allSatisfy { $0.clip == nil })

    func shapes(_ layout: TextLayout) throws -> Set<Substring> {
      Set(try Picture(layout).svg().matches(of: /<path d="([^"]*)" id="g/).map(\.1))
    }
    let spoiler = TextSpan(2..<6, style: TextStyle().with(\.isSpoiler, true))
    #expect(try shapes(layout("office", spans: [spoiler])) == shapes(layout("of")))
  }

  @Test(arguments: 0..<20)
  func aLiftedBubbleHoldsAllItsInk(seed: Int) throws {
    var dice = Dice(seed: seed)
    let options = TextOptions(fontSize: 40, lineHeight: .multiple(0.8))
    let layout = try engine.layout(dice.text(), in: Container(width: 300), options: options)
    let style = BubbleStyle(padding: Size(width: dice.length(0...4), height: 0), radius: dice.length(1...12))
    for link in layout.links {
      let lifted = try layout.lift(of: link.range, style: style)
      for run in lifted.runs where !layout.rects(of: link).isEmpty {
        for glyph in run.glyphs where glyph.clip == nil {
          let place = Transform2D(a: run.fontSize, d: run.fontSize, tx: glyph.position.x, ty: glyph.position.y)
          guard let ink = run.face.outline(of: glyph.id).applying(place).bounds else { continue }
          #expect(lifted.bubble.contains(ink.origin))
          #expect(lifted.bubble.contains(Point(ink.maxX, ink.maxY)))
        }
      }
    }
  }

  @Test func highlightsThatMeetAreNoDarker() throws {
    let picture = try Picture(grid("«aa» «bb»"))
    let pixels = try picture.pixels()
    let (single, shared) = (
      Point(6, 4).applying(picture.canvas.transform), Point(15, 4).applying(picture.canvas.transform)
    )
    #expect(pixels[Int(single.x), Int(single.y)] == pixels[Int(shared.x), Int(shared.y)])
    #expect(pixels[Int(single.x), Int(single.y)] != pixels[0, 0])
  }

  @Test(arguments: PictureOptions.View.allCases)
  func aContentWarningCoversThePostUntilItIsRevealed(view: PictureOptions.View) throws {
    func page(_ secret: String, reveals: Bool) throws -> String {
      var text = try AttributedText(secret).detectingLinks()
      text.contentWarning = "<Plot>"
      var options = PictureOptions(view: view)
      options.revealsSpoilers = reveals
      return try Picture(grid(text), options: options).html()
    }
    #expect(try page("cook a.com", reveals: false) == page("maid g.org", reveals: false))
    #expect(try page("cook a.com", reveals: false).contains("&#60;Plot&#62;"))
    #expect(try page("cook a.com", reveals: true).contains("https://a.com"))
  }
}
