import LinkPathMarkup
import Testing

@testable import LinkPath

/// What keeps clear of exclusions, shrinks to its room, or is searched among things that lie side by side.
struct RoomTests {
  private let image = ["a.png": AttachmentBox(width: 800, height: 600)]

  @Test(arguments: [("![a](a.png)", 200.0), ("> ![a](a.png)", 190), ("- ![a](a.png)", 188), ("> > b ![a](a.png)", 180)])
  func aWideImageShrinksInProportion(markdown: String, width: Double) throws {
    let text = try AttributedText(markdown: markdown, options: MarkdownOptions(imageSizes: image))
    let layout = try grid(text, width: 200)
    let frame = try #require(layout.frame(of: text.attachments[0]))
    #expect(abs(frame.width - width) < 1e-9)
    #expect(abs(frame.height - 0.75 * width) < 1e-9)
    #expect(abs(frame.maxX - 200) < 1e-9)
  }

  @Test func aShrunkImageGrowsBackWhenThereIsRoom() throws {
    let text = try AttributedText(html: "<img src=a.png><p>b", options: HTMLOptions(imageSizes: image))
    let narrow = try grid(text, width: 100)
    let wide = try engine.layout(text, in: Container(width: 900), options: narrow.options, reusing: narrow)
    #expect(wide.frame(of: text.attachments[0])?.size == Size(width: 800, height: 600))
  }

  @Test func aCallersOwnAttachmentKeepsItsSize() throws {
    let layout = try grid("a", width: 200, spans: [TextSpan(0..<1, attachment: image["a.png"])])
    #expect(layout.frame(of: layout.text.attachments[0])?.width == 800)
  }

  @Test func noRowAndNoTrailingBoxLiesInAnExclusion() throws {
    var dice = Dice(seed: 52)
    for _ in 0..<200 {
      var container = Container(width: 260, maxLines: dice.oneIn(4) ? dice.number(1...6) : nil)
      container.exclusions = (0..<dice.number(1...3)).map { _ in
        Rect(dice.length(0...240), dice.length(0...120), dice.length(5...80), dice.length(5...50))
      }
      let layout = try engine.layout(dice.oneIn(2) ? dice.document() : dice.text(), in: container)
      let cells = layout.blocks.filter { $0.kind == .cell }.compactMap(layout.frame)
      let box = try layout.trailingBox(ofSize: Size(width: dice.length(5...60), height: dice.length(5...30))).frame
      for rect in cells + [box] {
        #expect(!container.exclusions.contains { $0.intersection(rect.outsetBy(dx: -1e-4, dy: -1e-4)) != nil })
      }
    }
  }

  @Test func aRowMovesOnlyAsFarAsItMust() throws {
    let layout = try grid(AttributedText(markdown: "|a|b|\n|-|-|\n|c|d|\n|e|f|")) { container, _ in
      container.exclusions = [Rect(30, 30, 5, 10), Rect(200, 0, 50, 200)]
    }
    // A row is 25 tall.
    #expect(layout.blocks.filter { $0.kind == .row }.map { layout.frame(of: $0)?.y } == [0, 40, 65])
  }

  @Test func nestedTablesAreAsWideAsTheirTextAndPadding() throws {
    let layout = try grid(AttributedText(html: String(repeating: "<table><tr><td>", count: 60) + "aaa b"), width: nil)
    #expect(abs(layout.size.width - (30 + 60 * 12.5)) < 1e-6)
    #expect(abs(layout.preparedText.minimumWidth - (18 + 60 * 12.5)) < 1e-6)
  }

  @Test func hitsInATallRowAgreeWithTheRects() throws {
    let links = String(repeating: "<p><a href=/a>xx</a> y", count: 40)
    let nested = "<table>" + String(repeating: "<tr><td><a href=/b>z</a><td>w", count: 30) + "</table>"
    let layout = try grid(AttributedText(html: "<table><tr><td>\(links)<td>\(nested)<td>a</table>"))
    let rects = layout.links.map { layout.rects(of: $0)[0].rect }
    var dice = Dice(seed: 53)
    for _ in 0..<500 {
      let (point, slop) = (Point(x: dice.length(-5...130), y: dice.length(-5...1600)), dice.pick([0.0, 7, 500]))
      let distances = rects.map { rect in
        point.distance(to: Point(x: point.x.clamped(rect.x, rect.maxX), y: point.y.clamped(rect.y, rect.maxY)))
      }
      let nearest = distances.indices.min { distances[$0] < distances[$1] }.flatMap { distances[$0] <= slop ? $0 : nil }
      #expect(layout.hit(at: point, slop: slop).linkIndex == nearest)
      #expect(layout.block(at: point) == layout.blocks.last { layout.frame(of: $0)?.contains(point) == true })
    }
  }
}
