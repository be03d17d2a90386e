import Foundation
import LinkPathFonts
import LinkPathHyphenation
import Testing

struct LineStyleTests {
  private static let hasDictionaries = ["en_US", "de_DE"].allSatisfy { exists("/usr/share/hyphen/hyph_\($0).dic") }

  @Test func wordBreakKeepsOrBreaksWords() throws {
    func lines(_ text: String, _ width: Double, _ rule: WordBreak) throws -> [String] {
      try grid(text, width: width) { $1.wordBreak = rule }.lineTexts
    }
    #expect(try lines("가 나다라", 36, .normal) == ["가 나다", "라"])
    #expect(try lines("가 나다라", 36, .keepAll) == ["가 ", "나다라"])
    #expect(try lines("漢字、漢字", 40, .keepAll) == ["漢字、", "漢字"])
    #expect(try lines("a bcdef.", 24, .breakAll) == ["a bc", "def."])
    #expect(try lines("a bc.", 24, .breakAll) == ["a b", "c."])
  }

  /// The examples are those of CSS Text 3, section 5.3.
  @Test func strictnessSaysWhatMayStartALine() throws {
    func startsLine(_ mark: String) throws -> [Bool] {
      try [LineBreakStrictness.strict, .normal, .loose].map { strictness in
        try grid("漢漢\(mark)", width: 20) { ($1.language, $1.lineBreakStrictness) = ("ja", strictness) }.lineTexts.last
          == mark
      }
    }
    #expect(try startsLine("ょ") == [false, true, true])
    #expect(try startsLine("〜") == [false, true, true])
    #expect(try startsLine("々") == [false, false, true])
    #expect(try startsLine("。") == [false, false, false])
  }

  @Test func wordSpacingWidensSpacesAndNoBreakSpaces() throws {
    #expect(try grid("a «b\u{A0}c»") { $1.wordSpacing = 4 }.boxes() == [[16, 0, 22, 20]])
  }

  /// Noto Sans CJK kerns に against す by a hundredth of an em, outward.
  @Test func aBrowserTakesALetterOnlyIfItFitsWithItsKerning() throws {
    func firstLine(_ breaks: LineBreaks) throws -> String {
      try grid("完全にする", width: 30) { $1.lineBreaks = breaks }.lineTexts[0]
    }
    #expect(try firstLine(.unicode) == "完全に")
    #expect(try firstLine(.browser) == "完全")
  }

  @Test func aTaiThamStackIsOneGrapheme() throws {
    #expect(try AttributedText("\u{1A3B}\u{1A60}\u{1A3F}").graphemes.count == 1)
  }

  @Test func balancingFindsTheNarrowestWidthWithAsManyLines() throws {
    var dice = Dice(seed: 40)
    for _ in 0..<150 {
      let text = (0..<dice.number(2...14)).map { _ in String(repeating: "a", count: dice.number(1...7)) }.joined(
        separator: " ")
      let columns = dice.number(7...30)
      func layout(_ columns: Int) throws -> TextLayout { try grid(text, width: Double(6 * columns)) }
      let count = try layout(columns).lines.count
      let longest = text.split(separator: " ").map(\.count).max() ?? 0
      let narrowest = try #require((longest...columns).first { try layout($0).lines.count == count })
      let balanced = try grid(text, width: Double(6 * columns)) { container, _ in container.wrapStyle = .balance }
      #expect(try balanced.lineTexts == layout(narrowest).lineTexts)
    }
  }

  @Test func balancingNeverAddsALineOrWidensTheText() throws {
    var dice = Dice(seed: 41)
    for _ in 0..<200 {
      let prepared = try engine.prepare(dice.text(), options: dice.options())
      var container = Container(width: dice.length(40...260))
      let greedy = try prepared.layout(in: container)
      container.wrapStyle = .balance
      let balanced = try prepared.layout(in: container)
      #expect(balanced.lines.count <= greedy.lines.count)
      #expect(balanced.size.width <= greedy.size.width + 1e-9)
    }
  }

  @Test func truncationKeepsWordsWhole() throws {
    func shown(_ text: String, _ place: Container.Truncation) throws -> [String] {
      let layout = try grid(text, width: 66) { container, _ in
        (container.maxLines, container.truncation, container.truncateAt) = (1, place, .word)
      }
      return layout.visibleRanges.map { String(text[$0]) }
    }
    #expect(try shown("one, (twotwo) three", .end) == ["one,"])
    #expect(try shown("one twotwo three", .start) == ["three"])
    #expect(try shown("one twotwo three", .middle) == ["one", "three"])
    #expect(try shown("unquestionably so", .end) == ["unquestion"])
  }

  @Test func textShrinksUntilItFitsAndIsThenTruncated() throws {
    func layout(least: Double) throws -> TextLayout {
      try grid("aaaaa«aaaaa»", width: 45, spans: [TextSpan(0..<5, style: TextStyle(fontSize: 20))]) { container, _ in
        (container.maxLines, container.minFontSize) = (1, least)
      }
    }
    // At the full size it is 90 wide.
    #expect(try layout(least: 2).fontSize == 5)
    #expect(try layout(least: 2).boxes() == [[30, 0, 15, 20]])
    #expect(try layout(least: 6.25).fontSize == 6.25)
    #expect(try layout(least: 6.25).isTruncated)
    #expect(try layout(least: 99).fontSize == 10)
    #expect(try grid("a") { container, _ in (container.height, container.minFontSize) = (15, 1) }.fontSize == 7.5)
    #expect(errorCode { try layout(least: 0) } == .invalidOption)
  }

  private func hyphenated(_ text: String, width: Double, language: String? = "en-US", spans: [TextSpan<Int>] = [])
    throws -> TextLayout
  {
    try grid(text, width: width, spans: spans) { ($1.language, $1.hyphens) = (language, .auto) }
  }

  @Test(.enabled(if: hasDictionaries, "make test installs these dictionaries"))
  func wordsAreHyphenatedByTheirLanguage() throws {
    let layout = try hyphenated("a «Wonderful»", width: 40)
    #expect(layout.boxes() == [[12, 0, 24, 20], [0, 20, 36, 20]])
    #expect(layout.warnings.isEmpty)
    #expect(layout.lines[0].runs.last?.glyphs.last?.id == layout.primaryFace.glyph(for: 0x2010))
    #expect(try hyphenated("Größenänderung", width: 48, language: "de-AT").lineTexts == ["Größen", "änderung"])
    #expect(try hyphenated("a wonder\u{AD}ful", width: 40).lineTexts.first == "a ")
  }

  @Test(.enabled(if: hasDictionaries, "make test installs these dictionaries"))
  func namesAndCodeAreNeverHyphenated() throws {
    for word in ["#wonderful", "@wonderful", "wonderful.com", "wonderful@a.b", "wonderful://a"] {
      #expect(try hyphenated("aaaaaaaa \(word)", width: 84).lineTexts == ["aaaaaaaa ", word])
    }
    for span in [TextSpan(2..<11, style: .code), TextSpan(2..<11, link: LinkTarget(url: nil, kind: .mention))] {
      #expect(try hyphenated("a wonderful", width: 56, spans: [span]).lineTexts == ["a ", "wonderful"])
    }
  }

  @Test func aMissingDictionaryOrLanguageIsAWarning() throws {
    for language in ["tlh", nil] {
      #expect(try hyphenated("a", width: 40, language: language).warnings.map(\.code) == [.missingDictionary])
    }
    #expect(!SystemHyphenator(directory: "/nowhere").knows(language: "en"))
  }

  @Test func norwegianFindsThePatternsOfBokmal() throws {
    let files = ["hyph_nb_NO.dic": Array("UTF-8\nl1l\n".utf8), "hyph_nn_NO.dic": Array("UTF-8\ne1n\n".utf8)]
    let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    for (name, patterns) in files { try Data(patterns).write(to: folder.appending(path: name)) }
    let norwegian = SystemHyphenator(directory: folder.path)
    #expect(["no", "no-NO", "nb", "nn"].map { norwegian.breaks(in: "tallene", language: $0) } == [[3], [3], [3], [5]])
  }
}
