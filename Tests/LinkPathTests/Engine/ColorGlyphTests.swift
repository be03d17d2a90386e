import LinkPathFonts
import LinkPathRendering
import Testing

@testable import LinkPath

/// The fonts are those of `make test-fonts`. Each glyph fills the em above its baseline.
struct ColorGlyphTests {
  /// A glyph of `paints.ttf`, a point from its lower left corner in ems, and the red, green, blue and alpha there.
  private static let samples: [(paint: Int, x: Double, y: Double, color: [Int])] = [
    (0, 0.25, 0.5, [191, 0, 64, 255]), (1, 0.875, 0.5, [191, 0, 64, 255]), (2, 0.5, 0.75, [128, 0, 128, 255]),
    (2, 0.05, 0.05, [0, 0, 255, 255]), (3, 0.9, 0.9, [191, 0, 64, 255]), (3, 0.5, 0.1, [0, 0, 255, 255]),
    (4, 0.25, 0.5, [128, 0, 128, 255]), (5, 0.75, 0.5, [255, 0, 0, 255]), (5, 0.25, 0.5, [0, 0, 255, 255]),
    (6, 0.75, 0.25, [255, 0, 0, 255]), (6, 0.25, 0.75, [0, 0, 255, 255]), (7, 0.25, 0.5, [0, 0, 0, 0]),
    (8, 0.25, 0.5, [255, 0, 255, 255]), (9, 0.5, 0.5, [10, 20, 30, 255]), (10, 0.75, 0.5, [64, 0, 191, 255]),
    (11, 0.5, 0.5, [0, 0, 255, 255]),
  ]

  private func color(ofPixels bytes: [UInt8], width: Int, column: Int, row: Int) -> [Int] {
    [2, 1, 0, 3].map { Int(bytes[4 * (row * width + column) + $0]) }
  }

  @Test(arguments: samples)
  func paintsGiveTheColorsOfTheSpecification(sample: (paint: Int, x: Double, y: Double, color: [Int])) throws {
    let face = try FontFace.faces(atPath: fixtureFont("paints.ttf"))[0]
    let glyph = try #require(face.glyph(for: UInt32(0x1F600 + sample.paint)))
    let bitmap = try #require(face.colorBitmap(of: glyph, textColor: RGBAColor(red: 10, green: 20, blue: 30)))
    #expect(bitmap.frame.numbers == [0, -1, 1, 1])
    #expect(face.inkBounds(of: glyph) == bitmap.frame)
    let found = color(
      ofPixels: bitmap.image.bytes, width: bitmap.image.width, column: Int(sample.x * Double(bitmap.image.width)),
      row: Int((1 - sample.y) * Double(bitmap.image.height)))
    #expect(zip(found, sample.color).allSatisfy { abs($0 - $1) <= 2 }, "\(found)")
  }

  /// Each result is worked out from the W3C's formula, for orange (1, ½, 0) over a blue-grey (¼, ½, ¾).
  @Test func blendModesFollowTheirFormulas() {
    let expected: [CompositeMode: [Float]] = [
      .multiply: [0.25, 0.25, 0], .screen: [1, 0.75, 0.75], .overlay: [0.5, 0.5, 0.5], .darken: [0.25, 0.5, 0],
      .lighten: [1, 0.5, 0.75], .colorDodge: [1, 1, 0.75], .colorBurn: [0.25, 0, 0], .hardLight: [1, 0.5, 0],
      .softLight: [0.5, 0.5, 0.5625], .difference: [0.75, 0, 0.75], .exclusion: [0.75, 0.5, 0.75],
      .hue: [0.655, 0.405, 0.155], .luminosity: [0.3925, 0.6425, 0.8925], .color: [0.7605, 0.3803, 0],
      .saturation: [0.0798, 0.5399, 1], .plus: [1, 1, 0.75],
    ]
    for (mode, channels) in expected {
      let found = mode.combine(PaintColor(1, 0.5, 0, 1), with: PaintColor(0.25, 0.5, 0.75, 1))
      #expect((0..<3).allSatisfy { abs(found[$0] - channels[$0]) < 0.001 }, "\(mode): \(found)")
      #expect(found.w == 1, "\(mode): \(found)")
    }
  }

  @Test func aColorFontWithLettersSetsTheTextInItsColor() throws {
    let fonts = try FontCollection(paths: [fixtureFont("letters.ttf")]).fallingBack(to: .bundled)
    let text = try AttributedText("a", style: TextStyle(color: RGBAColor(hex: 0x0000FF)))
    let layout = try LayoutEngine(fonts: fonts).layout(text, in: Container(width: nil))
    #expect(layout.primaryFace.family == "Colored Letters")
    let picture = try Picture(layout)
    let pixels = try picture.pixels()
    let found = [4.0, 12].map { x in
      let place = Point(x, 6).applying(picture.canvas.transform)
      return color(ofPixels: pixels.bytes, width: pixels.width, column: Int(place.x), row: Int(place.y))
    }
    #expect(found == [[0, 255, 0, 255], [0, 0, 255, 255]])
  }

  @Test func aDamagedTableOfPaintsNeverTraps() throws {
    let whole = try bytes(at: fixtureFont("paints.ttf"))
    let record = try #require(whole.firstRange(of: "COLR".utf8)).lowerBound
    let (start, length) = (
      Int(whole[record + 10]) << 8 | Int(whole[record + 11]), Int(whole[record + 14]) << 8 | Int(whole[record + 15])
    )
    var dice = Dice(seed: 30)
    for _ in 0..<300 {
      var damaged = whole
      for _ in 0..<6 { damaged[start + dice.number(0...length - 1)] = UInt8(dice.number(0...255)) }
      let face = try FontFace.faces(in: damaged)[0]
      #expect((3...14).compactMap(face.inkBounds).allSatisfy { $0.width >= 0 && $0.height >= 0 })
    }
  }

  private static let edgeCases: [(glyph: Int, x: Double, y: Double, color: [Int])] = [
    // A fill has no bound but the clip box, and a glyph inside another keeps its box.
    (0, 0.75, 0.5, [0, 0, 255, 255]), (2, 0.5, 0.25, [255, 0, 0, 255]), (2, 0.5, 0.75, [0, 0, 255, 255]),
    (3, 0.5, 0.5, [255, 0, 0, 255]),
    // Gradients of no length.
    (5, 0.9, 0.6, [0, 0, 0, 0]), (6, 0.1, 0.5, [0, 0, 0, 0]), (8, 0.25, 0.5, [0, 0, 0, 0]),
    (7, 0.9, 0.6, [255, 0, 0, 255]), (7, 0.6, 0.9, [0, 0, 255, 255]),
  ]

  private func edgeCase(_ number: Int) throws -> (image: DisplayImage, frame: Rect)? {
    let face = try FontFace.faces(atPath: fixtureFont("edge-cases.ttf"))[0]
    return try face.colorBitmap(of: #require(face.glyph(for: UInt32(0x1F600 + number))))
  }

  @Test(arguments: edgeCases)
  func edgeCasesFollowTheSpecification(sample: (glyph: Int, x: Double, y: Double, color: [Int])) throws {
    let bitmap = try #require(try edgeCase(sample.glyph))
    #expect(bitmap.frame.numbers == [0, -1, 1, 1])
    let found = color(
      ofPixels: bitmap.image.bytes, width: bitmap.image.width, column: Int(sample.x * Double(bitmap.image.width)),
      row: Int((1 - sample.y) * Double(bitmap.image.height)))
    #expect(found == sample.color)
  }

  @Test func aPaintWithNoBoundIsNotDrawn() throws { #expect(try edgeCase(4)?.image.bytes == [0, 0, 0, 0]) }

  /// Neither along a sweep's angle, nor where two contours of opposite directions meet inside a pixel.
  @Test(arguments: [7, 9]) func aSweepHasNoSeam(glyph: Int) throws {
    let bitmap = try #require(try edgeCase(glyph))
    #expect(stride(from: 3, to: bitmap.image.bytes.count, by: 4).allSatisfy { bitmap.image.bytes[$0] == 255 })
  }
}
