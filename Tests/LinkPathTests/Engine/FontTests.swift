import Foundation
import LinkPathFonts
import LinkPathSystemFonts
import Testing

@testable import LinkPath

struct FontTests {
  private func runs(_ string: String, _ style: TextStyle = TextStyle(), in fonts: FontCollection = .bundled) throws
    -> [GlyphRun]
  {
    let text = try AttributedText(string, spans: [TextSpan(string.startIndex..<string.endIndex, style: style)])
    return try LayoutEngine(fonts: fonts).layout(text, in: Container(width: nil)).lines[0].runs
  }

  @Test func eachGraphemeFallsBackOnItsOwn() throws {
    let families = try runs("aשبकก語🎉 1").map(\.face.family)
    #expect(Set(families).count == 7)
    #expect(families.last == "Noto Sans")
    #expect(try runs("❤\u{FE0F}").map(\.face.family) == ["Noto Color Emoji"])
  }

  @Test func everyBundledFaceOpensAndIsWhatItIsListedAs() throws {
    for family in FontCollection.bundled.families {
      for member in family.members {
        let face = try #require(member.open())
        #expect(face.family.lowercased() == family.name)
        #expect(face.typeface.isForEmoji == family.isForEmoji)
        #expect(
          member.mismatch(
            FontRequest(weight: face.weight, isItalic: face.isItalic, stretch: 100, isMonospace: false, synthesis: []))
            == (0, 0, 0))
      }
    }
  }

  @Test func theSmallSetLeavesOutOnlyTheLargeFonts() throws {
    let sample = "⌘ 𝗯 ಠ বা ગ ਗ മ ଓ ස த త ខ ລ မ አ ქ Հ"
    func missing(_ text: String, in fonts: FontCollection) throws -> Bool {
      try !LayoutEngine(fonts: fonts).prepare(AttributedText(text)).warnings.isEmpty
    }
    #expect(try !missing(sample, in: .basic))
    #expect(try missing("𠮷", in: .basic))
    #expect(try missing("🥳", in: .basic))
    #expect(try !missing("𠮷〜🥳", in: .basic.fallingBack(to: .cjk).fallingBack(to: .emoji)))
    #expect(try runs("直").map(\.face.family) == ["Noto Sans CJK SC"])
    #expect(try runs("直す", TextStyle(family: "Noto Sans CJK")).map(\.face.family).first == "Noto Sans CJK JP")
  }

  @Test func aMarkThatOnlyAnotherFontHasIsPutOnItsLetter() throws {
    let layout = try engine.layout(AttributedText("ก\u{30A}\u{323}ข"), in: Container(width: nil))
    let found = layout.lines[0].runs
    #expect(layout.warnings.isEmpty)
    #expect(found.map(\.face.family) == ["Noto Sans Thai", "Noto Sans", "Noto Sans"])
    #expect(try found[0].glyphs.map(\.position) == runs("กข")[0].glyphs.map(\.position))
    #expect(found[1].text.isEmpty)
    let letter = try #require(runs("ก")[0].inkBounds)
    let (ring, dot) = (try #require(found[1].inkBounds), try #require(found[2].inkBounds))
    #expect(ring.maxY < letter.y)
    #expect(dot.y > letter.maxY)
    #expect(abs(ring.center.x - letter.center.x) < 0.01)
    #expect(abs(dot.center.x - letter.center.x) < 0.01)
  }

  @Test func weightsAndSlantsPickTheNearestFace() throws {
    let face = try runs("a", TextStyle(weight: 600, isItalic: true))[0].face
    #expect(face.weight == 700)
    #expect(face.isItalic)
    #expect(try runs("a", TextStyle(family: "noto sans MONO"))[0].face.family == "Noto Sans Mono")
  }

  @Test func featuresReachTheShaper() throws {
    #expect(try runs("ffi", TextStyle().with(\.features, ["liga": 0]))[0].glyphs.count == 3)
  }

  @Test func whatIsMissingIsAWarning() throws {
    let text = try AttributedText("aཀ", spans: [TextSpan(0..<1, style: TextStyle(family: "Nothing"))], unit: .scalar)
    let warnings = try engine.layout(text, in: Container(width: nil)).warnings
    #expect(warnings.map(\.code) == [.unknownFamily, .missingGlyphs])
    #expect(warnings[1].message.contains("U+0F40"))
  }

  @Test func facesGiveOutlinesAndBitmaps() throws {
    let (letter, emoji) = (try runs("H")[0], try runs("🎉")[0])
    // Noto Sans's capitals are 714 thousandths high.
    #expect(letter.face.outline(of: letter.glyphs[0].id).bounds?.numbers[1] == -0.714)
    #expect(letter.face.colorBitmap(of: letter.glyphs[0].id) == nil)
    let bitmap = try #require(emoji.face.colorBitmap(of: emoji.glyphs[0].id))
    #expect(bitmap.image.width == 136)
    #expect(bitmap.image.bytes.count == 136 * 128 * 4)
  }

  @Test func fontsLoadFromBytesAndBadOnesAreRefused() throws {
    let bytes = Array(try Data(contentsOf: URL(filePath: "\(projectRoot)/Fonts/Basic/NotoSansThai-Bold.ttf")))
    #expect(try FontFace.faces(in: bytes).map(\.family) == ["Noto Sans Thai"])
    #expect(try FontFace.faces(atPath: "\(projectRoot)/Fonts/CJK/NotoSansCJK-Regular.ttc").count == 10)
    for bad in [[], Array(bytes.prefix(300)), Array("not a font".utf8)] {
      #expect(errorCode { try FontFace.faces(in: bad) } == .invalidFont)
    }
    #expect(errorCode { try FontCollection(paths: [projectRoot]) } == .invalidFont)
    #expect(errorCode { try runs("a", in: FontCollection(faces: [])) } == .invalidFont)
  }

  @Test(.enabled(if: ShortcutTests.installed.allSatisfy(exists), "make test installs these fonts"))
  func variableAxesFollowTheStyle() throws {
    let fonts = try FontCollection(paths: [ShortcutTests.installed[3]])
    let (light, heavy) = (
      try runs("n", TextStyle(weight: 200), in: fonts)[0],
      try runs("n", TextStyle().with(\.variations, ["wght": 5000]), in: fonts)[0]
    )
    #expect(light.face.variations == ["wght": 200])
    #expect(heavy.face.variations == ["wght": 900])
    #expect(light.rect.width < heavy.rect.width)
    #expect(light.face.outline(of: light.glyphs[0].id) != heavy.face.outline(of: heavy.glyphs[0].id))
  }

  @Test(
    .enabled(
      if: exists("/usr/share/fonts/truetype/noto/NotoSerifTibetan-Regular.ttf"), "make test installs these fonts"))
  func systemFontsCoverOtherScriptsAndFamilies() throws {
    let fonts = FontCollection.bundled.fallingBack(to: .system)
    let layout = try LayoutEngine(fonts: fonts).layout(AttributedText("བོད ᏣᎳᎩ ދިވެހި"), in: Container(width: nil))
    #expect(layout.warnings.isEmpty)
    #expect(!layout.glyphs.contains { $0.id == 0 })
    #expect(
      try runs("a", TextStyle(family: "Noto Serif", weight: 700), in: fonts).map {
        "\($0.face.family) \($0.face.weight)"
      } == ["Noto Serif 700"])
  }
}
