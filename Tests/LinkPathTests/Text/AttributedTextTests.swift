import Foundation
import LinkPathFoundation
import LinkPathText
import Testing

struct AttributedTextTests {
  @Test func errorsCodesAndKindsPrintAsWords() {
    let error: any Error = LinkPathError(.invalidOption, "width is -1")
    #expect(error.localizedDescription == "width is -1")
    #expect("\(LinkPathError.Code.invalidFont) \(LinkKind.hashtag)" == "invalid-font hashtag")
  }

  @Test(arguments: [(OffsetUnit.utf8, 12), (.utf16, 6), (.scalar, 4), (.grapheme, 2)])
  func offsetsConvertBothWays(unit: OffsetUnit, offset: Int) throws {
    let text = try AttributedText("👩‍🚀 go")
    let go = try text.range(of: "go")
    #expect(text.offsets(of: go, in: unit) == offset..<offset + 2)
    #expect(text.range(at: offset..<offset + 99, in: unit) == go)
    #expect(text.index(at: -5, in: unit) == text.string.startIndex)
  }

  @Test func theLaterOfOverlappingStylesWins() throws {
    let spans = [
      TextSpan(0..<4, style: TextStyle(fontSize: 20, weight: 700)), TextSpan(2..<6, style: TextStyle(weight: 300)),
    ]
    let text = try AttributedText("abcdef", spans: spans, unit: .utf16)
    #expect(
      try ["a", "c", "e"].map(text.style) == [
        TextStyle(fontSize: 20, weight: 700), TextStyle(fontSize: 20, weight: 300), TextStyle(weight: 300),
      ])
  }

  @Test func limitsAndBadStylesAreRefused() {
    #expect(errorCode { try AttributedText("a" + String(repeating: "\u{301}", count: 1000)) } == .limitExceeded)
    #expect(
      errorCode { try AttributedText("a", spans: [TextSpan(0..<1, style: TextStyle(fontSize: 4097))], unit: .utf8) }
        == .limitExceeded)
    #expect(
      errorCode { try AttributedText("a", spans: [TextSpan(0..<1, style: TextStyle(weight: 0))], unit: .utf8) }
        == .invalidOption)
  }

  @Test func graphemeShortcutsAgreeWithICU() throws {
    var dice = Dice(seed: 2)
    let scalars = Array(
      "a \r\n\u{0}\u{301}\u{200D}\u{200C}\u{AD}\u{FE0F}\u{600}\u{1100}\u{1161}\u{11A8}가각क\u{94D}\u{93F}ก\u{E33}\u{E3A}🇳👩🏽"
        .unicodeScalars)
    for _ in 0..<3000 {
      let string = String(String.UnicodeScalarView((0..<dice.number(0...5)).map { _ in dice.pick(scalars) }))
      #expect(
        try Graphemes(string).entries == Graphemes(string, usesShortcuts: false).entries, "\(string.debugDescription)")
    }
  }

  @Test func foundationKeepsLinksAndLanguagesBothWays() throws {
    var source = AttributedString("🎉 lies das")
    let range = try #require(source.range(of: "lies"))
    source[range].link = URL(string: "https://example.com")
    source[range].languageIdentifier = "de"
    let text = try AttributedText(source)
    #expect(text.linkTexts == ["lies"])
    #expect(text.links[0].url == "https://example.com")
    #expect(try text.style(of: "lies").language == "de")
    #expect(AttributedString(text) == source)
    #expect(CGRect(Rect(CGRect(x: 1, y: 2, width: 3, height: 4))) == CGRect(x: 1, y: 2, width: 3, height: 4))
  }
}
