import LinkPath
import Testing

struct LabelTests {
  @Test func heightTruncatesAndSpacesBeforeTheTokenGo() throws {
    let layout = try grid("aaa bbb «ccc» ddd", width: 42) { container, _ in container.height = 39 }
    #expect(layout.visibleRanges.map { layout.text.string[$0] } == ["aaa bb"])
    #expect(layout.tokenRects.map(\.rect.numbers) == [[36, 0, 6, 20]])
    #expect(try layout.visibleLinks().isEmpty)
    #expect(try grid("aaaaa bbbbb", width: 42) { container, _ in container.maxLines = 1 }.tokenRects[0].rect.x == 30)
  }

  @Test func aTallTokenTakesTheLastLineThatHasRoomForIt() throws {
    let box = TextSpan(0..<1, attachment: AttachmentBox(width: 6, height: 190, descent: 10))
    let layout = try grid(String(repeating: "a\n", count: 50)) { container, _ in
      (container.height, container.token) = (400, try AttributedText("x", spans: [box], unit: .utf8))
    }
    #expect(layout.tokenAttachmentFrames.map(\.numbers) == [[6, 200, 6, 190]])
  }

  @Test func withNoWidthTheSizeReachesPastAnExclusion() throws {
    #expect(
      try grid("aa bb", width: nil) { container, _ in container.exclusions = [Rect(0, 0, 60, 20)] }.size.width == 90)
  }

  @Test func bracketsStillPairInALongParagraphFullOfUnclosedOnes() throws {
    // By rule N0 a pair around Hebrew, after Hebrew, runs right to left, so its closer lies at the left of its opener.
    let layout = try grid("a" + String(repeating: " :( a", count: 600) + " א «(»ב«)»", width: nil)
    #expect(layout.boxes(ofLink: 1)[0][0] < layout.boxes(ofLink: 0)[0][0])
  }

  @Test func theTokenOfRightToLeftTextIsAtTheLeft() throws {
    let layout = try grid("שלום עולם שלום עולם", width: 60) { container, _ in container.maxLines = 1 }
    let token = try #require(layout.tokenRects.first?.rect)
    #expect(abs(token.x - layout.lines[0].rect.x) < 1e-9)
    #expect(abs(layout.lines[0].rect.maxX - 60) < 1e-9)
    #expect(layout.hit(at: token.center).target == .token)
  }

  @Test func indentsAndParagraphSpacingMoveLinks() throws {
    let hanging = TextSpan(0..<1, paragraph: ParagraphStyle(indent: 12, firstIndent: 0))
    let layout = try grid("«aaaa bbbb\ncc»", width: 48, spans: [hanging]) { container, _ in
      container.paragraphSpacing = 5
    }
    #expect(layout.boxes() == [[0, 0, 24, 20], [12, 20, 24, 20], [0, 45, 12, 20]])
    let mirrored = try grid(
      "«ab»", width: 48, spans: [TextSpan(0..<1, paragraph: ParagraphStyle(indent: 10, direction: .rightToLeft))])
    #expect(mirrored.boxes() == [[26, 0, 12, 20]])
  }

  @Test func theGapBeforeAnIdeographIsNotPartOfALatinLink() throws {
    // 32 points of text in 41 leave 3 for each of: after 天, before 地, and after 地 there is none, as it ends the line.
    let layout = try grid("天«ab»地玄", width: 38) { container, _ in container.alignment = .justify }
    #expect(layout.boxes() == [[13, 0, 12, 20]])
    #expect(layout.lines[0].runs.last?.glyphs.last?.position.x == 28)
  }

  @Test func letterSpacingUndoesLigaturesButNotJoins() throws {
    func laidOut(_ string: String, spacing: Double) throws -> TextLayout {
      var options = TextOptions()
      options.letterSpacing = spacing
      return try engine.layout(AttributedText(string), in: Container(width: nil), options: options)
    }
    #expect(try laidOut("fi", spacing: 0).glyphs.count == 1)
    #expect(try laidOut("fi", spacing: 2).glyphs.count == 2)
    #expect(try laidOut("بيت", spacing: 2).glyphs == laidOut("بيت", spacing: 0).glyphs)
    #expect(try grid("a«b»") { $1.letterSpacing = 2 }.boxes() == [[8, 0, 8, 20]])
  }

  @Test func aTallAttachmentGrowsItsLineAndSitsOnTheBaseline() throws {
    let layout = try grid(
      "a:x:b", spans: [TextSpan(1..<4, attachment: AttachmentBox(width: 9, height: 50, descent: 4), id: "x")])
    #expect(layout.frame(of: layout.text.attachments[0])?.numbers == [6, 0, 9, 50])
    #expect(layout.lines[0].baseline == 46)
    #expect(layout.hit(at: Point(10, 30)).range.map { layout.text.string[$0] } == ":x:")
  }

  /// Noto Sans Mono's ascent and descent are 1,069 and 293 thousandths.
  @Test func textRectsAreAsTallAsTheFont() throws {
    #expect(try grid("«a»") { container, _ in container.rectHeight = .text }.boxes() == [[0, 3.19, 6, 13.62]])
  }

  @Test func affinityPicksTheSideOfAWrapOrATurn() throws {
    let wrapped = try grid("aaaabb", width: 24)
    let edge = try wrapped.text.range(of: "b").lowerBound
    #expect(wrapped.rect(of: Caret(edge, affinity: .upstream))?.numbers == [23, 0, 1, 20])
    #expect(wrapped.rect(of: Caret(edge, affinity: .downstream))?.numbers == [0, 20, 1, 20])
    let mixed = try grid("abשלום")
    let turn = try mixed.text.range(of: "ש").lowerBound
    #expect(mixed.rect(of: Caret(turn, affinity: .upstream))?.maxX == 12)
    #expect(abs(try #require(mixed.rect(of: Caret(turn))).maxX - mixed.size.width) < 1e-9)
  }

  @Test func wordsLinesParagraphsAndSelections() throws {
    let layout = try grid("one tw\u{AD}o three\nfour", width: 48)
    let string = layout.text.string
    #expect(layout.wordRange(at: Point(8, 30)).map { string[$0] } == "three")
    #expect(layout.wordRange(at: Point(45, 30)) == nil)
    #expect(string[layout.lineRange(at: Point(8, 30))] == "three\n")
    #expect(layout.selectedText(in: layout.paragraphRange(at: Point(8, 30))) == "one two three\n")
    let selection = try layout.text.range(of: "o thr")
    #expect(layout.selectionRects(of: selection).map(\.rect.numbers) == [[36, 0, 12, 20], [0, 20, 18, 20]])
    #expect(try layout.preview(of: selection).mask.svgData == "M36 0L36 20L42 20L42 0ZM0 20L0 40L18 40L18 20Z")
  }

  @Test func preparedTextKnowsItsWidths() throws {
    let prepared = try grid("ab cdef g\nhi").preparedText
    #expect(abs(prepared.minimumWidth - 24) < 1e-9)
    #expect(abs(prepared.maximumWidth - 54) < 1e-9)
    #expect(try prepared.layout(in: Container(width: 36)).lineTexts == ["ab ", "cdef g\n", "hi"])
  }

  @Test func aLinksRunsHoldItsGlyphsAloneAndClipASharedLigature() throws {
    let layout = try engine.layout(AttributedText(marked: "of«fice» x"), in: Container(width: nil))
    let glyphs = layout.runs(in: layout.links[0].range).flatMap(\.glyphs)
    #expect(glyphs.map { String(layout.text.string[$0.cluster]) } == ["ffi", "c", "e"])
    #expect(glyphs.map(\.clip?.x) == [layout.rects(of: layout.links[0])[0].rect.x, nil, nil])
  }
}
