import LinkPath
import LinkPathFonts
import LinkPathMarkup
import Testing

/// An ideograph is 10 long, and a kana of its annotation 5.
struct RubyTests {
  private func starts(of runs: [GlyphRun]) -> [Double] {
    runs.flatMap(\.glyphs).map { ($0.position.x * 100).rounded() / 100 }
  }

  @Test func aShortAnnotationIsSpreadOverItsBase() throws {
    let layout = try grid("一«東京都»", spans: [TextSpan(1..<4, ruby: "かな")])
    #expect(layout.boxes() == [[10, 0, 30, 20]])
    #expect(starts(of: layout.lines[0].rubyRuns) == [15, 30])
    let run = layout.lines[0].rubyRuns[0]
    #expect(run.isRuby)
    #expect(run.text == "かな")
    #expect(run.fontSize == 5)
    #expect(run.linkIndex == 0)
    #expect(try #require(run.inkBounds).maxY < #require(layout.lines[0].runs[1].inkBounds).y)
  }

  @Test func aLongAnnotationSpreadsIdeographsAndCentresLetters() throws {
    let ideographs = try grid("«東京»一", spans: [TextSpan(0..<2, ruby: "かなかなかなかな")])
    #expect(ideographs.boxes() == [[0, 0, 40, 20]])
    #expect(starts(of: ideographs.lines[0].runs) == [5, 25, 40])
    let letters = try grid("ab一", spans: [TextSpan(0..<2, ruby: "かなかな")])
    #expect(starts(of: letters.lines[0].runs) == [4, 10, 20])
    #expect(starts(of: letters.lines[0].rubyRuns) == [0, 5, 10, 15])
  }

  @Test func aBaseStaysOnOneLineIfItCan() throws {
    #expect(try grid("一東京", width: 25, spans: [TextSpan(1..<3, ruby: "かな")]).lineTexts == ["一", "東京"])
    let split = try grid("東京", width: 15, spans: [TextSpan(0..<2, ruby: "あかさた")])
    #expect(split.lines.map { $0.rubyRuns.map(\.text) } == [["あか"], ["さた"]])
    #expect(starts(of: split.lines[1].rubyRuns) == [0, 5])
  }

  @Test(arguments: WritingMode.allCases)
  func aLineGrowsToHoldItOnTheSideOfTheLettersTops(mode: WritingMode) throws {
    let layout = try grid("«猫»", spans: [TextSpan(0..<1, ruby: "ねこ")]) {
      ($1.lineHeight, $1.writingMode) = (.natural, mode)
    }
    let (base, ruby) = (
      try #require(layout.lines[0].runs[0].inkBounds), try #require(layout.lines[0].rubyRuns[0].inkBounds)
    )
    #expect(layout.lines[0].rect.holds(ruby))
    #expect((mode.isVertical ? ruby.x > base.maxX : ruby.maxY < base.y))
    #expect(try layout.lift(of: layout.links[0].range).runs.map(\.text) == ["猫", "ねこ"])
  }

  @Test func everyGraphemeOfAnAnnotationShowsOnce() throws {
    var dice = Dice(seed: 60)
    for _ in 0..<150 {
      let count = dice.number(1...8)
      let base = String((0..<count).map { _ in dice.pick(Array("東京aאב")) })
      let annotation = String(Array("あいうえおかきくけこ").prefix(dice.number(1...10)))
      let text = try AttributedText(
        "一" + base, spans: [TextSpan(1..<count + 1, ruby: annotation)] + dice.links(for: base), unit: .scalar)
      var (container, options) = dice.setting()
      container = Container(
        width: options.writingMode.isVertical ? nil : 50, height: options.writingMode.isVertical ? 50 : nil,
        alignment: container.alignment)
      options.letterSpacing = 0
      let layout = try engine.layout(text, in: container, options: options)
      // A base of both directions has no one order for its annotation to follow.
      guard Set(base.map { "אב".contains($0) }).count == 1 else { continue }
      #expect(layout.lines.flatMap(\.rubyRuns).flatMap(\.text).sorted() == annotation.sorted(), "\(base)")
    }
  }

  @Test func aSpoilerCoversItsReading() throws {
    let layout = try grid(
      "東京", spans: [TextSpan(0..<2, ruby: "かな"), TextSpan(1..<2, style: TextStyle().with(\.isSpoiler, true))])
    let marks = DisplayList(layout, text: .clear, link: .clear, muted: .clear).marks
    #expect(marks.compactMap { if case .glyphs(let run, _) = $0 { String(run.text) } else { nil } } == ["東"])
  }

  @Test(arguments: [
    ("<ruby>東<rp>(</rp><rt>とう</rt><rp>)</rp>京<rt><b>きょ</b>う</rt></ruby>へ", "東京へ", ["東 とう", "京 きょう"]),
    ("<ruby><rb>東</rb><rb>京</rb><rt>とう</rt><rt>きょう</rt></ruby>", "東京", ["東京 とうきょう"]),
    ("<ruby><rb>東<rt>とう<rb>京<rt>きょう</ruby>へ", "東京へ", ["東 とう", "京 きょう"]),
    ("a<ruby> b <rt> c \n d </rt></ruby>e", "a b e", ["b c d"]), ("<rt>a</rt><ruby><rt>b</rt></ruby>", "ab", []),
  ])
  func htmlPairsBasesWithAnnotations(html: String, string: String, pairs: [String]) throws {
    let text = try AttributedText(html: html)
    #expect(text.string == string)
    #expect(text.rubies.map { "\(text.string[$0.range]) \($0.annotation)" } == pairs)
  }

  @Test func anEditMovesARubyOrTakesItAway() throws {
    var text = try AttributedText("一東京", spans: [TextSpan(1..<3, ruby: "かな")], unit: .scalar)
    #expect(try AttributedText(text.string, spans: text.spans) == text)
    try text.replaceSubrange(text.range(of: "一"), with: "一二")
    #expect(text.rubies.map { String(text.string[$0.range]) } == ["東京"])
    try text.replaceSubrange(text.range(of: "京"), with: "北")
    #expect(text.rubies.isEmpty)
    #expect(
      errorCode { try grid("a", spans: [TextSpan(0..<1, ruby: String(repeating: "a", count: 1025))]) } == .limitExceeded
    )
  }

  @Test(arguments: ["<rt><tg-spoiler>cook</tg-spoiler></rt>", #"<rt>the <span class="tg-spoiler">cook</span></rt>"#])
  func aSpoilerInAnAnnotationCoversItsBase(annotation: String) throws {
    let text = try AttributedText(html: "by <ruby>him\(annotation)</ruby>")
    #expect(try text.style(of: "him").isSpoiler == true)
    #expect(try text.style(of: "by").isSpoiler != true)
  }

  @Test(arguments: 0..<40) func aPieceOfABaseWithNoWidthTakesNoShare(seed: Int) throws {
    var dice = Dice(seed: seed)
    let spans = [TextSpan(0..<5, ruby: "よみ"), TextSpan(2..<3, link: url)]
    let options = TextOptions(fontSize: dice.length(70...300) / 7)
    let text = try AttributedText("ab\u{200B}cd", spans: spans, unit: .scalar)
    let layout = try engine.layout(text, in: Container(width: nil), options: options)
    #expect(layout.lines[0].rubyRuns.flatMap(\.glyphs).count == 2)
  }
}
