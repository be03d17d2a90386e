import LinkPath
import LinkPathMarkup
import TestSupport
import Testing

struct TableTests {
  private func layout(_ html: String, width: Double? = 320, _ change: (inout Container) -> Void = { _ in }) throws
    -> TextLayout
  {
    let images = HTMLOptions(imageSizes: [
      "a": AttachmentBox(width: 150, height: 20), "b": AttachmentBox(width: 800, height: 80),
    ])
    return try grid(AttributedText(html: html, options: images), width: width) { container, options in
      options.styleSheet[.cell].padding = Insets()
      change(&container)
    }
  }

  private func cells(of layout: TextLayout) -> [[Double]] {
    layout.blocks.filter { $0.kind == .cell }.compactMap { layout.frame(of: $0)?.numbers }
  }

  @Test(
    arguments: [
      ("<td rowspan=2>1<br>2<br>3<td>a<tr><td>b<br>c", [[0, 0, 6, 60], [6, 0, 6, 20], [6, 20, 6, 40]]),
      (
        "<td rowspan=2>1<br>2<br>3<br>4<br>5<br>6<td>a<tr><td>b<br>c",
        [[0, 0, 6, 120], [6, 0, 6, 40], [6, 40, 6, 80]]
      ),
      (
        "<td rowspan=9>a<td>b<tr><td>c<tbody><td>d", [[0, 0, 6, 40], [6, 0, 6, 20], [6, 20, 6, 20], [0, 40, 6, 20]]
      ),
      (
        "<td>a<td rowspan=2>b<tr><td colspan=2>c<td>d",
        [[0, 0, 6, 20], [6, 0, 6, 40], [0, 20, 6, 20], [12, 20, 6, 20]]
      ),
      ("<td rowspan=2>a<tr hidden><tr><td>b", [[0, 0, 6, 20], [6, 0, 6, 20]]),
    ] as [(String, [[Double]])])
  func cellsSpanRows(html: String, frames: [[Double]]) throws {
    #expect(try cells(of: layout("<table>" + html)) == frames)
  }

  @Test func aCaptionKeepsACellsPaddingFromTheFirstRow() throws {
    let placed = try grid(AttributedText(html: "<table><caption>a<tr><td>b"), width: 320) { _, options in
      options.styleSheet[.cell].padding = Insets(bottom: 0.5)
    }
    #expect(cells(of: placed) == [[0, 25, 6, 25]])
  }

  @Test func rowsThatACellTiesGoAroundAnExclusionTogether() throws {
    let placed = try layout("<table><td rowspan=2>a<td>b<tr><td>c") {
      $0.exclusions = [Rect(x: 0, y: 25, width: 50, height: 5)]
    }
    #expect(cells(of: placed) == [[0, 30, 6, 40], [6, 30, 6, 20], [6, 50, 6, 20]])
  }

  @Test func anImageThatCannotFitSharesTheWidthWithTheWords() throws {
    let placed = try layout("<table><td><img src=b><td>abcdefghij", width: 200)
    #expect(cells(of: placed).map { $0[2] } == [140, 60])
  }

  @Test func aCutTableStillHasEachCellUnderTheOneAbove() throws {
    let placed = try layout("<table><td rowspan=2>a<br>b<br>c<td>x<tr><td rowspan=2>y<tr><td>p<br>q<br>r") {
      $0.maxLines = 4
    }
    #expect(cells(of: placed).map { $0[1] } == [0, 0, 20, 60])
  }

  @Test func aCaptionIsCentred() throws {
    #expect(try layout("<table><caption><a href=a>ab</a><tr><td>abcdefghij").boxes() == [[24, 0, 12, 20]])
  }

  private func table(_ dice: inout Dice, depth: Int = 0) -> String {
    let contents = [
      "<a href=a>go</a>", "<a href=b>international responsibility</a>", "a<br>b<br><a href=c>c</a>", "<img src=a>",
      "<a href=d><img src=b></a>", "<ol start=1000><li><a href=e>item</a></ol>", "<h1><a href=f>WW</a></h1>",
      "<a href=g>שלום</a>",
      String(repeating: "<blockquote>", count: 20) + "<a href=h>deep</a>", "",
    ]
    var html = dice.pick(["<table>", "<table dir=rtl>", "<table><caption><a href=i>Departures</a></caption>"])
    for _ in 0..<dice.number(1...4) {
      html += dice.pick(["<tr>", "<tr>", "<tr>", "<tbody><tr>", "<tfoot><tr>"])
      for _ in 0..<dice.number(0...3) {
        html += "<td rowspan=\(dice.pick([1, 1, 1, 2, 3, 0])) colspan=\(dice.pick([1, 1, 2]))>"
        html += depth < 2 && dice.oneIn(8) ? table(&dice, depth: depth + 1) : dice.pick(contents)
      }
    }
    return html + "</table>"
  }

  @Test func nothingCoversItsNeighbourAndEachLinkIsHitWhereItShows() throws {
    var dice = Dice(seed: 63)
    for _ in 0..<300 {
      let html = table(&dice)
      let placed = try layout(html, width: dice.pick([nil, 60, 150, 320])) { $0.height = dice.pick([nil, nil, 150]) }
      let cells = placed.blocks.filter { $0.kind == .cell }.compactMap { cell in
        placed.frame(of: cell).map { (cell, $0) }
      }
      for (cell, frame) in cells {
        let inner = frame.outsetBy(dx: -0.02, dy: -0.02)
        let covered = cells.filter { $0.0.depth == cell.depth && $0.0 != cell }.filter { _, other in
          min(inner.maxX, other.maxX) > max(inner.x, other.x) && min(inner.maxY, other.maxY) > max(inner.y, other.y)
        }
        #expect(covered.isEmpty, "\(html)")
        #expect(placed.rects(of: cell.range).allSatisfy { frame.outsetBy(dx: 0.1, dy: 0.1).holds($0.rect) }, "\(html)")
      }
      for (index, link) in placed.links.enumerated() {
        #expect(placed.rects(of: link).allSatisfy { placed.hit(at: $0.rect.center).linkIndex == index }, "\(html)")
      }
    }
  }

  @Test func deepQuotesAndListsStayInsideTheWidth() throws {
    var dice = Dice(seed: 64)
    for _ in 0..<100 {
      let openers = (0..<dice.number(1...80)).map { _ in
        dice.pick(["<blockquote>", "<blockquote>a", "<ul><li>", "<ol><li>b", "<ul>"])
      }
      let width = dice.length(80...300)
      let html = dice.pick(["", "<div dir=rtl>"]) + openers.joined() + "some words"
      let placed = try layout(html, width: width)
      let page = Rect(x: -0.1, y: -0.1, width: width + 0.2, height: 1e6)
      #expect(placed.size.width <= width + 0.1, "\(html)")
      #expect(
        placed.rects(of: placed.text.string.startIndex..<placed.text.string.endIndex).allSatisfy {
          page.holds($0.rect)
        }, "\(html)")
    }
  }
}
