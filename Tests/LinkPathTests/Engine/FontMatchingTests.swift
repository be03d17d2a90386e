import LinkPathFonts
import LinkPathPlatform
import LinkPathSystemFonts
import Testing

struct FontMatchingTests {
  private static let dejaVu = ["DejaVuSansCondensed", "DejaVuSans"].map { "/usr/share/fonts/truetype/dejavu/\($0).ttf" }
  private static let cjk = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
  private static let hasInstalledFonts = (dejaVu + [cjk] + ShortcutTests.installed).allSatisfy(exists)

  private func layout(
    _ string: String, _ style: TextStyle = TextStyle(), in fonts: FontCollection = .bundled,
    options: TextOptions = TextOptions(fontSize: 10)
  ) throws -> TextLayout {
    try LayoutEngine(fonts: fonts).layout(
      AttributedText(string, style: style), in: Container(width: nil), options: options)
  }

  private func run(_ string: String, _ style: TextStyle = TextStyle(), in fonts: FontCollection = .bundled) throws
    -> GlyphRun
  {
    try layout(string, style, in: fonts).lines[0].runs[0]
  }

  @Test func boldAndObliqueAreImitatedWithoutMovingAnything() throws {
    let fonts = try FontCollection(paths: [fixtureFont("web.woff")])
    let (bold, oblique) = (try run("a", .bold, in: fonts), try run("a", .italic, in: fonts))
    #expect(bold.face.synthesis == .bold)
    #expect(oblique.face.synthesis == .oblique)
    #expect(bold.rect.width == 7)
    #expect(oblique.rect.width == 7)
    // The glyph is 7 by 10, on a baseline at 8. It grows by a sixtieth of an em all round, or leans by a quarter.
    #expect(bold.inkBounds?.numbers == [-0.17, -2.17, 7.34, 10.34])
    #expect(oblique.inkBounds?.numbers == [0, -2, 9.5, 10])
  }

  @Test func nothingIsImitatedThatAFamilyHasOrThatIsTurnedOff() throws {
    let both = TextStyle(weight: 700, isItalic: true)
    #expect(try ["a", "ש", "直", "🎉"].map { try run($0, both).face.synthesis } == [[], .oblique, .all, []])
    var options = TextOptions()
    options.synthesis = .oblique
    #expect(try layout("直", both, options: options).lines[0].runs[0].face.synthesis == .oblique)
  }

  @Test func axesFollowWidthSlantSizeAndWeight() throws {
    let fonts = try FontCollection(paths: [fixtureFont("axes.ttf")])
    #expect(try run("a", TextStyle().with(\.stretch, 75), in: fonts).rect.width == 7.5)
    let slanted = try run("a", .italic, in: fonts).face
    #expect(slanted.variations == ["slnt": -10])
    #expect(slanted.isItalic)
    #expect(slanted.synthesis == [])
    #expect(try run("a", TextStyle(fontSize: 100), in: fonts).rect.width == 80)
    #expect(try run("a", TextStyle(fontSize: 100).with(\.variations, ["opsz": 12]), in: fonts).rect.width == 100)
    #expect(try [400, 900].map { try layout("a", TextStyle(weight: $0), in: fonts).size.height } == [10, 12])
  }

  @Test(.enabled(if: hasInstalledFonts, "make test installs these fonts"))
  func theWidthCountsBeforeTheOrderOfFiles() throws {
    let fonts = try FontCollection(paths: Self.dejaVu)
    let found = try [nil, 90, 110].map { try run("a", TextStyle().with(\.stretch, $0), in: fonts).face.stretch }
    #expect(found == [100, 87.5, 100])
  }

  @Test func aListIsTriedInOrderForEachGrapheme() throws {
    let listed = try layout("aש", TextStyle(family: #"Nowhere, 'noto sans hebrew' , "Noto Sans Mono""#))
    #expect(listed.lines[0].runs.map(\.face.family) == ["Noto Sans Mono", "Noto Sans Hebrew"])
    #expect(listed.warnings.isEmpty)
    for generic in ["serif", "Nowhere, sans-serif, Noto Sans Mono", "system-ui"] {
      let plain = try layout("a", TextStyle(family: generic))
      #expect(plain.lines[0].runs[0].face.family == "Noto Sans")
      #expect(plain.warnings.isEmpty)
    }
    #expect(try run("a", TextStyle(family: "Nowhere, ui-monospace")).face.family == "Noto Sans Mono")
    #expect(try layout("a", TextStyle(family: "Nowhere, Else")).warnings.map(\.code) == [.unknownFamily])
  }

  @Test(
    .enabled(if: hasInstalledFonts, "make test installs these fonts"),
    arguments: ["serif", "Arial", "Helvetica", "Times", "Courier", "monospace"])
  func fontconfigResolvesGenericNamesAndAliases(name: String) throws {
    let fonts = FontCollection.bundled.fallingBack(to: .system)
    #expect(
      try run("a", TextStyle(family: name), in: fonts).face.family == Shell("fc-match -f '%{family[0]}' \(name)").output
    )
    // Fontconfig knows that the second is a serif, but of nothing like it.
    for unknown in ["Nowhere", "Garamond"] {
      #expect(try layout("a", TextStyle(family: unknown), in: fonts).warnings.map(\.code) == [.unknownFamily])
    }
  }

  @Test(.enabled(if: hasInstalledFonts, "make test installs these fonts"))
  func theLanguagePicksTheFormsOfHanCharacters() throws {
    for fonts in [.system, try FontCollection(paths: [Self.cjk])] {
      func region(_ text: String, _ language: String?) throws -> String {
        String(try run(text, TextStyle().with(\.language, language), in: fonts).face.family.suffix(2))
      }
      let tags = ["ja-JP", "ko", "zh", "zh-Hant", "zh_TW", "zh-Hant-HK", "yue", "zh-Hans-HK"]
      #expect(try tags.map { try region("直", $0) } == ["JP", "KR", "SC", "TC", "TC", "HK", "HK", "SC"])
      #expect(
        try [region("直す", nil), region("直す", "en"), region("直한", nil), region("直\nす", nil)] == ["JP", "JP", "KR", "JP"])
      #expect(try region("直す", "zh") == "SC")
      #expect(try region("「안녕」", nil) == "KR")
    }
  }

  @Test func lazyFontsLoadOnceAndOnlyIfNeeded() throws {
    let loads = Locked(0)
    let extra = FontCollection {
      loads.withLock { $0 += 1 }
      return (try? FontFace.faces(atPath: "\(projectRoot)/Fonts/Basic/NotoSansThai-Bold.ttf")) ?? []
    }
    let fonts = try FontCollection(paths: [fixtureFont("web.woff")]).fallingBack(to: extra)
    #expect(try layout("a", in: fonts).warnings.isEmpty)
    #expect(loads.withLock { $0 } == 0)
    #expect(try layout("กข", in: fonts).lines[0].runs.map(\.face.family) == ["Noto Sans Thai"])
    #expect(loads.withLock { $0 } == 1)
  }

  @Test func aFallbackFontComesAfterTheBundledOnes() throws {
    let script = """
      family() { linkpath layout --json --text a "$@" | grep -o '"family":"[^"]*"'; }
      family --fallback-font \(fixtureFont("web.woff")); family --fallback-font \(fixtureFont("web.woff")) --family web
      """
    #expect(try Shell(script).output == "\"family\":\"Noto Sans\"\n\"family\":\"Web\"\n")
  }
}
