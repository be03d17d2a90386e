import LinkPath
import LinkPathFonts
import Testing

/// An ideograph is 10 long, a letter 6, and a line 20 thick.
struct VerticalTests {
  private func column(
    _ marked: String, _ mode: WritingMode = .verticalRightToLeft, spans: [TextSpan<Int>] = [],
    _ change: (inout Container) -> Void = { _ in }
  ) throws -> TextLayout {
    try grid(marked, width: 100, spans: spans) { container, options in
      (container.height, options.writingMode) = (40, mode)
      change(&container)
    }
  }

  @Test func aLinkStepsAcrossColumns() throws {
    #expect(try column("一二«三四五»六").boxes() == [[80, 20, 20, 20], [60, 0, 20, 10]])
    #expect(try column("一二«三四五»六", .verticalLeftToRight).boxes() == [[0, 20, 20, 20], [20, 0, 20, 10]])
    let hugging = try column("«一»二三四五") { ($0.width, $0.insets) = (nil, Insets(top: 1, left: 2, bottom: 3, right: 4)) }
    #expect(hugging.boxes() == [[22, 1, 20, 10]])
    #expect(hugging.size == Size(width: 46, height: 34))
  }

  @Test func aRectHoldsItsLeftEdgeAndNotItsRight() throws {
    let layout = try column("«一»二三四五")
    #expect([79.9, 80, 99.9, 100].map { layout.hit(at: Point($0, 5)).linkIndex } == [nil, 0, 0, nil])
  }

  @Test func graphemesStandAsUAX50Says() throws {
    let runs = try column("一a🎉（1️⃣") { $0.height = nil }.lines[0].runs
    #expect(runs.map(\.orientation) == [.upright, .sideways, .upright, .upright, .upright])
    // Noto Sans Symbols has no upright form of a bracket, so there it is turned.
    let plain = try column("\u{2329}", spans: [TextSpan(0..<1, style: TextStyle(family: "Noto Sans Symbols"))])
    #expect(plain.lines[0].runs.map(\.orientation) == [.sideways])
  }

  @Test(arguments: [WritingMode.verticalRightToLeft, .verticalLeftToRight])
  func inkLiesInItsCellInVerticalForms(mode: WritingMode) throws {
    func ink(_ text: String) throws -> Rect {
      let layout = try column(text, mode)
      return try #require(layout.inkBounds).offsetBy(dx: -layout.lines[0].baseline, dy: 0)
    }
    #expect(try Rect(-5, 0, 10, 10).holds(ink("国")))
    #expect(try ink("ー").height > 3 * ink("ー").width)
    // A full stop moves to the upper right, and a letter's descender points to the left.
    #expect(try Rect(0, 0, 5, 5).holds(ink("。")))
    #expect(try Rect(-7, 0, 14, 6).holds(ink("p")))
    #expect(try ink("p").x < ink("b").x - 2)
  }

  @Test func anAttachmentStaysUprightOnTheMiddle() throws {
    let layout = try column("一x", spans: [TextSpan(1..<2, attachment: AttachmentBox(width: 30, height: 8))])
    #expect(layout.frame(of: layout.text.attachments[0])?.numbers == [70, 10, 30, 8])
  }

  @Test func theWidthTruncatesAndExclusionsStayInPlace() throws {
    let cut = try column("一二三四五六七八九") { $0.width = 45 }
    #expect(cut.lines.count == 2)
    #expect(cut.tokenRects.map(\.rect.numbers) == [[5, 30, 20, 6]])
    #expect(try column("«一二»") { $0.exclusions = [Rect(90, 0, 10, 15)] }.boxes() == [[80, 15, 20, 20]])
    #expect(errorCode { try column("一") { ($0.width, $0.exclusions) = (nil, [Rect(0, 0, 1, 1)]) } } == .invalidOption)
  }

  @Test func arrowKeysMoveTheCaretAsItIsSeen() throws {
    func offsets(_ mode: WritingMode) throws -> [Int] {
      let layout = try column("一二三四五六七八九十", mode)
      let start = Caret(layout.text.index(at: 5, in: .grapheme))
      return [Caret.Movement.up, .down, .left, .right].map {
        layout.text.offset(of: layout.caret(from: start, moving: $0).index, in: .grapheme)
      }
    }
    #expect(try offsets(.verticalRightToLeft) == [4, 6, 9, 1])
    #expect(try offsets(.verticalLeftToRight) == [4, 6, 1, 9])
  }

  @Test func japaneseIsUnderlinedOnTheRightAndChineseOnTheLeft() throws {
    let sides = try ["ja", "zh"].map { language in
      let layout = try column(
        "一二", spans: [TextSpan(0..<2, style: TextStyle().with(\.isUnderlined, true).with(\.language, language))])
      let line = try #require(layout.underlines(of: layout.lines[0].runs[0]).first)
      #expect(line.height == 20)
      #expect(abs(line.center.x - 90) > 5)
      return line.x > 90
    }
    #expect(sides == [true, false])
  }

  /// With no upright graphemes and a fixed line height, a vertical layout is the horizontal one turned over.
  @Test func sidewaysTextIsHorizontalTextTransposed() throws {
    var dice = Dice(seed: 50)
    for _ in 0..<150 {
      let text = try AttributedText(markdown: dice.markdown().replacing("漢字かな", with: "word"))
      var (container, options) = (dice.container(), dice.options())
      options.lineHeight = .multiple(1.5)
      let horizontal = try engine.layout(text, in: container, options: options)
      func turned(_ rect: Rect) -> Rect { Rect(rect.y, rect.x, rect.height, rect.width) }
      swap(&container.width, &container.height)
      (container.exclusions, options.writingMode) = (container.exclusions.map(turned), .verticalLeftToRight)
      let vertical = try engine.layout(text, in: container, options: options)
      func rects(_ layout: TextLayout) throws -> [Rect] {
        try layout.lines.map(\.rect) + layout.blocks.compactMap(layout.frame)
          + layout.links.flatMap { layout.rects(of: $0).map(\.rect) }
          + [layout.contentBounds, layout.trailingBox(ofSize: Size(width: 9, height: 9)).frame]
      }
      let (found, expected) = (try rects(vertical), try rects(horizontal).map(turned))
      #expect(
        found.count == expected.count,
        "\(text.string)")
      #expect(
        zip(found, expected).allSatisfy { $0.holds($1) && $1.holds($0) },
        "\(text.string)")
    }
  }

  @Test func aLiftedLinksBubbleHoldsAllItsInkInAnyMode() throws {
    var dice = Dice(seed: 51)
    for _ in 0..<100 {
      let layout = try dice.layout()
      for link in layout.links where !layout.rects(of: link).isEmpty {
        let lifted = try layout.lift(of: link.range)
        #expect(lifted.runs.compactMap(\.inkBounds).allSatisfy { lifted.bubble.bounds?.holds($0) == true })
      }
    }
  }
}
