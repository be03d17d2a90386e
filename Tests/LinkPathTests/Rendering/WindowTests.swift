import Foundation
import LinkPathRendering
import Testing

/// What a `DisplayRenderer` does to be quick must not show.
struct WindowTests {
  private let black = RGBAColor(hex: 0)
  private let white = RGBAColor(hex: 0xFFFFFF)
  private let frame = Rect(0, 0, 200, 60)

  private func greys(_ marks: [DisplayList.Mark], by renderer: DisplayRenderer = DisplayRenderer(), scale: Double = 1)
    throws -> [Int]
  {
    let bytes = try renderer.pixels(of: DisplayList(marks), size: frame.size, scale: scale).bytes
    return stride(from: 0, to: bytes.count, by: 4).map { Int(bytes[$0]) }
  }

  @Test(arguments: [4.0, 9], [false, true])
  func anEdgeIsBlurredAsAGaussianWouldBlurIt(blur: Double, isShadow: Bool) throws {
    let half = Outline(Rect(100, -100, 200, 300))
    let page = DisplayList.Mark.fill(Outline(frame), white)
    let backdrop = Backdrop([page, .fill(half, black)], frame: frame, blur: blur)
    let row = try greys([
      page, isShadow ? .shadow(half, black, blur: blur) : .backdrop(backdrop, in: Outline(frame), opacity: 1),
    ])
    for x in 0..<200 {
      let expected = 255 * erfc((Double(x) + 0.5 - 100) / blur / 2.0.squareRoot()) / 2
      #expect(abs(Double(row[30 * 200 + x]) - expected) < 10)
    }
  }

  @Test(arguments: [1.0, 1.04, 2.0])
  func keptGlyphsLieWhereTheirOutlinesDo(scale: Double) throws {
    let layout = try engine.layout(AttributedText("Wavy ﷽ jig, 冬"), in: Container(width: 190, insets: Insets(all: 3.3)))
    let runs = layout.lines.flatMap(\.runs)
    let outlines = runs.flatMap { run in run.glyphs.map { run.face.outline(of: $0.id).applying(run.transform(of: $0)) }
    }
    func drawn(_ marks: [DisplayList.Mark]) throws -> [Int] {
      let swell = DisplayList.Group(marks, transform: .scale(scale == 2 ? 1 : scale))
      return try greys([.fill(Outline(frame), white), .group(swell)], scale: scale == 2 ? 2 : 1)
    }
    let kept = try drawn(runs.map { .glyphs($0, black) })
    #expect(kept.contains { $0 < 40 })
    // An eighth of a pixel along each side.
    #expect(try zip(kept, drawn(outlines.map { .fill($0, black) })).allSatisfy { abs($0 - $1) <= 72 })
  }

  @Test func whatItKeptFromEarlierFramesChangesNoLaterOne() throws {
    var dice = Dice(seed: 4)
    let renderer = DisplayRenderer()
    let pages = [20.0, 90].map {
      [DisplayList.Mark.fill(Outline(frame), white), .fill(Outline(Rect($0, 10, 50, 30), radius: 9), black)]
    }
    let backdrops = pages.map { Backdrop($0, frame: frame, blur: 6) }
    var (page, backdrop, scale) = (pages[0], backdrops[0], 1.0)
    for _ in 0..<60 {
      if dice.oneIn(8) { (page, backdrop, scale) = (dice.pick(pages), dice.pick(backdrops), dice.pick([1, 1, 1.5])) }
      let marks = page + [.backdrop(backdrop, in: Outline(frame), opacity: dice.pick([0, 0, 0, 0, 0.5, 1]))]
      let (kept, fresh) = try (greys(marks, by: renderer, scale: scale), greys(marks, scale: scale))
      #expect(zip(kept, fresh).allSatisfy { abs($0 - $1) <= 8 })
    }
  }

  @Test(arguments: [0, -1, 1e-9, 1e9, .nan, .infinity])
  func noBlurTraps(blur: Double) throws {
    let fill = DisplayList.Mark.fill(Outline(frame), white)
    let marks = [
      .shadow(Outline(frame), black, blur: blur),
      .backdrop(Backdrop([fill], frame: frame, blur: blur), in: Outline(frame, radius: 4), opacity: 1), fill,
    ]
    #expect(try greys(marks).allSatisfy { $0 == 255 })
  }
}
