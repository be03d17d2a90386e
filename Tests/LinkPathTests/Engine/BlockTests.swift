import LinkPath
import LinkPathDocuments
import LinkPathMarkup
import Testing

/// Characters are 6 by 20 and an em is 10, so a cell has 6.25 of padding on each side and 2.5 above and below.
struct BlockTests {
  private func page(
    _ markdown: String, width: Double? = 320,
    _ change: (inout Container, inout TextOptions) throws -> Void = { _, _ in }
  )
    throws -> TextLayout
  {
    try grid(AttributedText(markdown: markdown), width: width, change)
  }

  private func frames(_ kind: BlockRole.Kind, in layout: TextLayout) -> [[Double]] {
    layout.blocks.filter { $0.kind == kind }.compactMap { layout.frame(of: $0)?.numbers }
  }

  @Test func markersAlignOnTheirRight() throws {
    #expect(try page("9. a\n10. b").lines.map(\.rect.numbers) == [[6, 0, 24, 20], [0, 20, 30, 20]])
  }

  @Test func aHostsOwnItemHangsPastItsMarker() throws {
    let spans = [TextSpan(0..<10, block: BlockRole(.list)), TextSpan(0..<10, block: BlockRole(.item, markerLength: 3))]
    #expect(
      try grid("a) bbb ccc", width: 40, spans: spans).lines.map(\.rect.numbers) == [[0, 0, 36, 20], [18, 20, 18, 20]])
  }

  @Test func codeHasPaddingAndAMarkerStandsBesideIt() throws {
    let layout = try page("- ```\n  a\n  ```")
    #expect(frames(.code, in: layout) == [[12, 0, 308, 30]])
    #expect(layout.lines.map(\.rect.numbers) == [[0, 0, 6, 20], [19.5, 5, 6, 20]])
    #expect(layout.block(at: Point(200, 3))?.kind == .code)
    #expect(layout.block(at: Point(200, 3), ofKind: .item)?.index == 1)
  }

  @Test func columnsShareTheRoomByWhatTheyCouldUse() throws {
    let table = "|aa aa|b b b b b b b|\n|-|-|"
    #expect(try frames(.cell, in: page(table)).map { $0[2] } == [42.5, 90.5])
    // At least 24.5 and 18.5. Of the 90 more that they could use, they get half.
    #expect(try frames(.cell, in: page(table, width: 88)).map { $0[2] } == [33.5, 54.5])
    #expect(try page(table, width: nil).size.width.rounded() == 133)
  }

  @Test func aRightToLeftTableStartsAtTheRight() throws {
    let cells = try frames(.cell, in: page("|א|b|\n|-|-|"))
    #expect(abs(cells[0][0] + cells[0][2] - 320) < 0.01)
    #expect(cells[1][0] < cells[0][0])
  }

  @Test func spansKeepLaterCellsInTheirColumns() throws {
    let html = "<table><tr><td rowspan=2>a<td>b<td>c<tr><td colspan=2>d</table>"
    #expect(try frames(.cell, in: grid(AttributedText(html: html))).last == [18.5, 25, 37, 25])
  }

  @Test func hitsSelectionsAndCaretsWorkAcrossCells() throws {
    let layout = try page("|a|b|\n|-|-|\n|[ccc dd](/a)|eeeee|", width: 73)
    #expect(layout.boxes() == [[6.25, 27.5, 18, 20], [6.25, 47.5, 12, 20]])
    #expect(layout.hit(at: Point(10, 60)).link?.url == "/a")
    #expect(try layout.hit(at: Point(31, 60)).caret.index == layout.text.range(of: "e").lowerBound)
    #expect(try layout.selectedText(in: layout.text.range(of: "b\nccc dd\te")) == "b\nccc dd\te")
    let below = layout.caret(from: Caret(try layout.text.range(of: "b").lowerBound), moving: .down)
    #expect(layout.text.string[below.index] == "e")
  }

  @Test func aRowCountsAsItsTallestCellWhenLinesAreLimited() throws {
    let layout = try page("|aa|bbb|\n|-|-|\n|c|d|\n|e|f|") { container, _ in container.maxLines = 2 }
    #expect(layout.lineTexts == ["aa\t", "bbb\n", "c\t", "d"])
    #expect(layout.isTruncated)
    #expect(frames(.row, in: layout).count == 2)
  }

  @Test func aSheetStylesBlocksCodeAndLinks() throws {
    func sheet(_ json: String) throws -> StyleSheet {
      try LayoutDocument(json: #"{"text": "", "styleSheet": \#(json)}"#).options.styleSheet
    }
    let styles = try sheet(
      #"{"h1": {"fontSize": 30}, "quote": {"italic": true, "padding": [0, 2, 0, 0]}, "link": {"underline": true}, "inlineCode": {"color": "red"}}"#
    )
    let layout = try page("# a\n> [b](/a) `c`") { $1.styleSheet = styles }
    let runs = layout.lines.flatMap(\.runs)
    #expect(runs[0].fontSize == 30)
    #expect(runs[1].rect.x == 20)
    #expect(runs[1].style.isItalic == true)
    #expect(runs[1].style.isUnderlined == true)
    #expect(runs[3].style.color == RGBAColor(hex: 0xFF0000))
    #expect(runs[2].style.color == nil)
    #expect(errorCode { try sheet(#"{"quote": {"link": "x"}}"#) } == .invalidOption)
  }

  @Test func blocksAreDrawnAndATasksMarkerIsNot() throws {
    let black = RGBAColor(hex: 0)
    let marks = DisplayList(try page("> a\n\n- [x] b"), text: black, link: black, muted: black).marks
    let drawn = marks.compactMap { mark in if case .glyphs(let run, _) = mark { String(run.text) } else { nil } }
    #expect(drawn == ["a", "b"])
    try #require(marks.count == 5)
    #expect(marks[0].bounds?.numbers == [0, 0, 1.875, 20])
  }

  @Test func blocksNestAndNothingOverlaps() throws {
    var dice = Dice(seed: 41)
    for _ in 0..<400 {
      var container = dice.container()
      container.exclusions = []
      container.width = container.width.map { $0 + 200 }
      container.blockSpacing = dice.pick([nil, 0, 6])
      let layout = try engine.layout(dice.document(), in: container, options: dice.options())
      let name = "\(layout.text.string.debugDescription) \(container)"
      var parents: [Rect] = []
      for block in layout.blocks {
        guard let frame = layout.frame(of: block) else { continue }
        parents.removeLast(parents.count - block.depth)
        #expect(parents.last?.holds(frame) ?? true, "\(name)")
        parents.append(frame)
      }
      for _ in 0..<10 {
        let point = Point(dice.length(0...300), dice.length(0...300))
        #expect(
          layout.block(at: point) == layout.blocks.last { layout.frame(of: $0)?.contains(point) == true }, "\(name)")
      }
      for line in layout.lines where line.rect.width > 1 {
        #expect(layout.hit(at: line.rect.center).line == line.index, "\(name)")
      }
      for (index, link) in layout.links.enumerated() {
        #expect(layout.rects(of: link).allSatisfy { layout.hit(at: $0.rect.center).linkIndex == index }, "\(name)")
      }
    }
  }

  @Test func directionsComeFromWhatIsSaid() throws {
    #expect(try page("- [x] שלום").lines[0].direction == .rightToLeft)
    #expect(try page("```\nא = 1;\n```") { $1.direction = .rightToLeft }.lines[0].direction == .leftToRight)
    let table = try page("|1|שם|\n|-|-|")
    #expect(table.direction(of: table.blocks[0]) == .rightToLeft)
  }

  @Test(arguments: Container.Truncation.allCases)
  func aCellThatHoldsOnlyTheTokenKeepsItsPlace(truncation: Container.Truncation) throws {
    let layout = try page("|a|b|\n|-|-|\n|c|d|\n|e|f|") { container, _ in
      (container.maxLines, container.truncation) = (2, truncation)
    }
    #expect(frames(.cell, in: layout).last == [18.5, 25, 18.5, 25])
    #expect(layout.visibleRanges.count == 1)
  }

  @Test func aGridARuleAndAnEmptyBoxLieInTheirBlocks() throws {
    let black = RGBAColor(hex: 0)
    let layout = try page("|a|\n|-|\n|b|\n\n***\n\n- [ ] c", width: 100)
    let bounds = DisplayList(layout, text: black, link: black, muted: black).marks.compactMap(\.bounds?.numbers)
    // The grid, the header's panel, the rule, and a box that ends a space before the text. Its line starts at
    // 90.625, the baseline is 13.88 further down, and the box starts 0.8 em above that.
    #expect(
      Array(bounds.prefix(4)) == [
        [0, 0, 18.5, 50], [0, 0, 18.5, 25], [0, 70, 100, 0.625], [21.25, 96.505, 8.75, 8.75],
      ])
  }
}
