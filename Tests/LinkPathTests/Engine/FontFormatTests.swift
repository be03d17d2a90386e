import LinkPath
import Testing

/// The fonts are those of `make test-fonts`, which says what is in each.
struct FontFormatTests {
  @Test(arguments: FontData.readsWOFF2 ? ["web.woff", "web.woff2"] : ["web.woff"])
  func webFontsAreUnpacked(name: String) throws {
    let fonts = try FontCollection(paths: [fixtureFont(name)])
    let layout = try LayoutEngine(fonts: fonts).layout(
      AttributedText("aa"), in: Container(width: nil), options: TextOptions(fontSize: 10))
    let face = layout.primaryFace
    #expect(layout.size.width == 14)
    #expect(face.outline(of: layout.glyphs[0].id).bounds?.numbers == [0, -1, 0.7, 1])
    #expect(face.withUnsafeBytes { Array($0.prefix(4)) } == [0, 1, 0, 0])
  }

  @Test(arguments: ["axes.ttf", "paints.ttf", "web.woff", "web.woff2"])
  func aFileThatIsCutAnywhereIsRefused(name: String) throws {
    let whole = try bytes(at: fixtureFont(name))
    // The last table may be followed by three bytes of padding.
    for length in 0..<whole.count - 3 {
      #expect(errorCode { try FontFace.faces(in: Array(whole.prefix(length))) } == .invalidFont, "\(length)")
    }
  }

  @Test func aFontThatWouldDrawNothingIsRefused() throws {
    #expect(errorCode { try FontFace.faces(atPath: fixtureFont("svg.ttf")) } == .invalidFont)
    let whole = try bytes(at: "\(projectRoot)/Fonts/Basic/NotoSansThai-Bold.ttf")
    let record = try #require(whole.firstRange(of: "glyf".utf8)).lowerBound
    func number(at field: Int) -> Int { whole[(record + field)...].prefix(4).reduce(0) { $0 << 8 | Int($1) } }
    let (offset, length) = (number(at: 8), number(at: 12))
    for filler: UInt8 in [0, 0x7F] {
      var damaged = whole
      damaged.replaceSubrange(offset..<offset + length, with: repeatElement(filler, count: length))
      #expect(errorCode { try FontFace.faces(in: damaged) } == .invalidFont)
    }
  }
}
