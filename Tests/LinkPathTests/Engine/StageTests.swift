import Testing

@testable import LinkPath

/// Each stage on its own, with characters that are 6 wide.
struct StageTests {
  private let rules = LineRules(tabInterval: 48)

  private func measurer(_ string: String, spans: [TextSpan<Int>] = []) throws -> LineMeasurer {
    let text = try grid(string, spans: spans).storage.text
    return LineMeasurer(source: text.source[0], prepared: text.paragraphs[0], rules: rules)
  }

  private func slot(room: Double) -> LineSlot {
    LineSlot(blockStart: 0, inlineStart: 0, room: room, lead: 0, setback: 0, level: 0)
  }

  @Test func paragraphsEndWithTheirSeparators() throws {
    let list = ParagraphList(try AttributedText("a\u{2028}b\r\nc\n"), isolatesLinks: false)
    #expect((0..<list.count).map(list.range) == [0..<4, 4..<6, 6..<6])
  }

  @Test func runsSplitByLevelScriptAndFaceButNotByLinkOrColour() throws {
    let spans = [
      TextSpan(1..<2, style: TextStyle(color: RGBAColor(red: 1, green: 0, blue: 0))), TextSpan(3..<4, style: .bold),
    ]
    let runs = try measurer("«a»bcdдאב\tx", spans: spans).prepared.runs
    #expect(runs.map(\.range) == [0..<3, 3..<4, 4..<5, 5..<7, 7..<8, 8..<9])
    #expect(runs.map(\.level) == [0, 0, 0, 1, 0, 0])
  }

  @Test func aSlotIsTheWidestStretchThatExclusionsLeave() {
    let rect = LogicalRect(inlineStart: 20, blockStart: 10, inlineSize: 30, blockSize: 25)
    var slots = SlotProvider(column: InlineSpan(start: 0, end: 120), exclusions: Exclusions([rect]))
    let above = slots.slot(at: 0, size: 10, indent: 5, level: 0)
    #expect(above.slot.inlineStart == 5)
    #expect(above.slot.room == 115)
    #expect(above.clearance == nil)
    let beside = slots.slot(at: 10, size: 10, indent: 5, level: 0)
    #expect(beside.slot.inlineStart == 50)
    #expect(beside.slot.room == 70)
    #expect(beside.clearance == 35)
  }

  @Test func measuringCountsTabsFromTheLeadAndChangesNothing() throws {
    let measurer = try measurer("ab\tc")
    for _ in 0..<2 {
      #expect(abs(measurer.width(of: 0..<4, lead: 0) - 54) < 1e-9)
      #expect(abs(measurer.width(of: 0..<4, lead: 40) - 62) < 1e-9)
    }
  }

  @Test func theBreakerSaysWhereAndWhy() throws {
    let breaker = LineBreaker(try measurer("aaa  bbb\u{2028}c"))
    let atSpaces = breaker.lineEnd(from: 0, in: slot(room: 40))
    #expect([atSpaces.content, atSpaces.spaces, atSpaces.next] == [3, 5, 5])
    let narrow = breaker.lineEnd(from: 0, in: slot(room: 13))
    #expect(narrow.next == 2)
    #expect(narrow.reason == .insideWord)
    let wide = breaker.lineEnd(from: 0, in: slot(room: 400))
    #expect(wide.next == 9)
    #expect(wide.reason == .forced)
  }

  @Test func theBuilderHangsFinalSpacesInAFragmentOfTheirOwn() throws {
    let measurer = try measurer("aaa  bbb")
    let end = LineBreaker(measurer).lineEnd(from: 0, in: slot(room: 40))
    var builder = LineBuilder()
    let line = builder.build(from: 0, to: end, by: measurer, in: slot(room: 40))
    #expect(abs(line.width - 18) < 1e-9)
    #expect(builder.fragments.map(\.hangs) == [false, true])
  }

  @Test func thePlacerStacksOnlyTheParagraphsThatShow() throws {
    var container = Container(width: 100, maxLines: 2)
    container.paragraphSpacing = 7
    let text = try grid("a\nb\nc").storage.text
    let placement = Placement(text, on: Page(container, for: text.source, mode: .horizontal), from: 0)
    #expect(placement.paragraphs.map(\.origin.block) == [0, 27])
    #expect(placement.end == 47)
    #expect(placement.stop == .full(hidesText: true))
  }

  @Test func thePlacerAsksForTheParagraphThatItLacks() throws {
    var text = try grid("a\nb\nc").storage.text
    text.paragraphs.removeLast(2)
    let page = Page(Container(width: 100), for: text.source, mode: .horizontal)
    #expect(Placement(text, on: page, from: 0).stop == .unprepared(paragraph: 1))
  }

  @Test(arguments: [3, 700, 2500])
  func aTruncatedTextIsPreparedLittleFurtherThanItShows(lines: Int) throws {
    let layout = try grid(String(repeating: "aaa\n", count: 10_000)) { container, _ in container.maxLines = lines }
    #expect(layout.lines.count == lines)
    // Each paragraph has four graphemes, and the first step takes 1,024.
    #expect(layout.storage.text.paragraphs.count <= max(2 * lines, 256))
  }

  @Test func cachesThatHoldAlmostNothingStillGiveThePlainGlyphs() throws {
    var tiny = ParagraphPreparer(fonts: .bundled, usesShortcuts: true)
    tiny.shaper = CachingShaper(
      separators: SeparatorCache(capacity: 1), pairs: PairCache(slotBits: 1),
      words: WordCache(arenaBytes: 8192, slotCounts: 4...16))
    var plain = ParagraphPreparer(fonts: .bundled, usesShortcuts: false)
    var dice = Dice(seed: 32)
    for _ in 0..<400 {
      let text = try dice.text()
      func shaped(by preparer: inout ParagraphPreparer) throws -> [Double] {
        let source = try preparer.source(of: text, options: TextOptions())[0]
        let shaped = preparer.prepare(source).shaped
        return source.range.flatMap { cell in
          [shaped.offset(of: cell + 1)] + shaped.glyphs(of: cell).map { Double($0.id) }
        }
      }
      #expect(try shaped(by: &tiny) == shaped(by: &plain), "\(text.string.debugDescription)")
    }
  }

  @Test(arguments: [(100, true), (1 << 18, false)])
  func buffersThatAHugeParagraphHasSwollenAreNotKept(length: Int, isKept: Bool) throws {
    var preparer = ParagraphPreparer(fonts: .bundled, usesShortcuts: true)
    let text = try AttributedText(String(repeating: "a ", count: length / 2))
    _ = preparer.prepare(try preparer.source(of: text, options: TextOptions())[0])
    #expect(preparer.isWorthKeeping == isKept)
  }

  @Test(arguments: [(secondClass: 1, matches: true), (2, false)])
  func aKerningClassPastTheTablesEndMatchesNothing(secondClass: UInt8, matches: Bool) {
    // Format 2, with one class by two of advances, and then the classes of the second glyphs: that of glyph 7 alone.
    let fields: [UInt8] = [2, 0, 4, 0, 0, 20, 1, 2] + [0, 50] + [1, 7, 1, secondClass]
    let match = fields.flatMap { [0, $0] }.withUnsafeBytes { bytes in
      TableView.reading(bytes) { PairPositioning(view: $0).match(3, at: 0, before: 7)?.value.xAdvance }
    }
    #expect(match == (matches ? 50 : nil))
  }

  @Test func aMarkWithNoPrecomposedLetterIsRaisedOverACapital() throws {
    let layout = try engine.layout(AttributedText("q\u{301}Q\u{301}"), in: Container(width: nil))
    let heights = layout.glyphs.map { layout.lines[0].baseline - $0.position.y }
    try #require(heights.count == 4)
    // Noto Sans's capitals are 0.178 em taller than its small letters.
    #expect(abs(heights[3] - heights[1] - 0.178 * 16) < 0.2)
  }

  @Test func theTokenTakesTheStyleOfWhatIsLeftOnceItHasRoom() throws {
    // The large letter would fit, but not with a large token after it.
    let layout = try grid("aaaaaaaaBBB", width: 62, spans: [TextSpan(8..<11, style: TextStyle(fontSize: 20))]) {
      container, _ in
      container.maxLines = 1
    }
    #expect(layout.lineTexts == ["aaaaaaaa"])
    #expect(layout.tokenRects.map(\.rect.numbers) == [[48, 0, 6, 20]])
  }

  @Test(arguments: [("ខ្មែរ", 2), ("ស្ត្រី", 1), ("ဗုဒ္ဓ", 2), ("ខ្ a", 3)])
  func aConsonantStackIsOneGrapheme(string: String, count: Int) throws {
    #expect(try AttributedText(string).graphemes.count == count)
  }
}
