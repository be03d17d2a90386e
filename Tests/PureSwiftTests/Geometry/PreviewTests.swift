import LinkPathGeometry
import TestSupport
import Testing

struct PreviewTests {
  @Test func aRingHasAHoleThatRunsTheOtherWay() throws {
    let ring = [Rect(0, 0, 30, 10), Rect(0, 20, 30, 10), Rect(0, 0, 10, 30), Rect(20, 0, 10, 30)]
    #expect(try LinkPreview(rects: ring).mask.svgData == "M0 0L0 30L30 30L30 0ZM10 10L20 10L20 20L10 20Z")
  }

  @Test func piecesThatShareOnlyACornerStayApart() throws {
    let preview = try LinkPreview(rects: [Rect(10, 0, 10, 10), Rect(0, 10, 10, 10)])
    #expect(preview.mask.svgData == "M10 0L10 10L20 10L20 0ZM0 10L0 20L10 20L10 10Z")
  }

  @Test func theCenterMayLieOffTheLinkButTheAnchorNever() throws {
    let preview = try LinkPreview(rects: [Rect(80, 0, 20, 20), Rect(0, 20, 30, 20)])
    #expect(preview.center == Point(50, 20))
    #expect(preview.anchor == Point(15, 30))
  }

  @Test(arguments: [(BubbleStyle.Corners.circular, 4), (.continuous, 12)])
  func aBubbleIsThePaddedRectWithRoundCorners(corners: BubbleStyle.Corners, curves: Int) throws {
    let bubble = try LinkPreview(rects: [Rect(0, 0, 100, 20)], style: BubbleStyle(corners: corners)).bubble
    #expect(bubble.bounds?.numbers == [-4, -2, 108, 24])
    #expect(bubble.svgData.count { $0 == "C" } == curves)
    #expect(bubble.contains(Point(-3.9, 10)))
    #expect(!bubble.contains(Point(-3.9, -1.9)))
  }

  @Test(arguments: [0.0, 500, -500]) func aLargeCornerDoesNotCutThroughToAHole(offset: Double) throws {
    let ring = [Rect(0, 0, 100, 2), Rect(0, 98, 100, 2), Rect(0, 0, 2, 100), Rect(98, 0, 2, 100)]
    let style = BubbleStyle(padding: Size(width: 0, height: 0), radius: 40, minStep: 0)
    let bubble = try LinkPreview(rects: ring.map { $0.offsetBy(dx: offset, dy: offset) }, style: style).bubble
    for (x, y) in [(1.99, 1.99), (98.01, 1.99), (1.99, 98.01), (98.01, 98.01)] {
      #expect(bubble.contains(Point(offset + x, offset + y)))
    }
    #expect(!bubble.contains(Point(offset + 0.5, offset + 0.5)))
  }

  @Test func transformsApplyInOrder() {
    let transform = Transform2D.scale(2, around: Point(1, 1)).concatenating(.translation(dx: 10, dy: 0))
    #expect(Outline(Rect(1, 1, 2, 3)).applying(transform).bounds == Rect(11, 1, 4, 6))
  }

  @Test func badRectsAreRefused() {
    #expect(errorCode { try LinkPreview(rects: [Rect(0, 0, -1, 1)]) } == .invalidOption)
    #expect(errorCode { try LinkPreview(rects: [Rect(.nan, 0, 1, 1)]) } == .invalidOption)
    #expect(errorCode { try LinkPreview(rects: [Rect(1e8, 0, 1, 1)]) } == .limitExceeded)
    #expect(errorCode { try LinkPreview(rects: Array(repeating: Rect(0, 0, 1, 1), count: 100_001)) } == .limitExceeded)
  }

  /// The model is a grid of unit squares: a vertex is where one or three of four meet, and two where two touch at it.
  @Test func masksAgreeWithAGridOfSquares() throws {
    var dice = Dice(seed: 1)
    for _ in 0..<400 {
      let rects = (0..<dice.number(1...6)).map { _ in
        Rect(dice.length(0...7), dice.length(0...7), dice.length(0...5), dice.length(0...5))
      }
      let preview = try LinkPreview(
        rects: rects, style: BubbleStyle(padding: Size(width: 0.3, height: 0.2), radius: 0.6, minStep: 1.5))
      func isFilled(_ x: Int, _ y: Int) -> Bool {
        rects.contains { $0.contains(Point(Double(x) + 0.5, Double(y) + 0.5)) }
      }
      var vertices = 0
      for (x, y) in (0...13).flatMap({ x in (0...13).map { (x, $0) } }) {
        #expect(preview.mask.contains(Point(Double(x) + 0.5, Double(y) + 0.5)) == isFilled(x, y), "\(rects)")
        if isFilled(x, y) { #expect(preview.bubble.contains(Point(Double(x) + 0.01, Double(y) + 0.01)), "\(rects)") }
        let around = [isFilled(x - 1, y - 1), isFilled(x, y - 1), isFilled(x, y), isFilled(x - 1, y)]
        let count = around.count { $0 }
        vertices += count % 2 == 1 ? 1 : count == 2 && around[0] == around[2] ? 2 : 0
      }
      #expect(preview.mask.elements.count { $0 != .close } == vertices, "\(rects)")
      // A repeated rect also keeps the shortcut for two rects from being taken.
      #expect(try LinkPreview(rects: rects.shuffled(using: &dice) + [rects[0]]).mask == preview.mask, "\(rects)")
    }
  }
}
