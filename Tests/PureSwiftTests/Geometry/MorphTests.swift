import Foundation
import LinkPathGeometry
import TestSupport
import Testing

struct MorphTests {
  private static let frame = Rect(-20, -40, 300, 180)
  private let card = Outline(frame, radius: 16)

  /// The rects of a link that wraps. In two directions, its first and last lines can have two each.
  private func link(_ dice: inout Dice, isVertical: Bool = false) throws -> LinkPreview {
    let lineCount = dice.number(1...4)
    var rects: [Rect] = []
    for line in 0..<lineCount {
      let left = line == 0 ? dice.length(0...150) : 0
      let right = line == lineCount - 1 && line > 0 ? dice.length(10...200) : dice.length(170...200)
      let isCut = (line == 0 || line == lineCount - 1) && dice.oneIn(2)
      let edges = ([left, right] + (isCut ? [0, 1].map { _ in dice.length(Int(left)...Int(right)) } : [])).sorted()
      for start in stride(from: 0, to: edges.count, by: 2) {
        rects.append(Rect(edges[start], 20 * Double(line), edges[start + 1] - edges[start] + 0.5, 20))
      }
    }
    if isVertical { rects = rects.map { Rect(100 - $0.maxY, $0.x / 2, $0.height, $0.width / 2) } }
    return try LinkPreview(rects: rects, style: BubbleStyle(corners: dice.pick(BubbleStyle.Corners.allCases)))
  }

  @Test(arguments: 0..<30, [false, true])
  func everyFrameOfALinkIsWholeRoundAndLargerThanTheLast(seed: Int, isVertical: Bool) throws {
    var dice = Dice(seed: seed)
    let link = try link(&dice, isVertical: isVertical)
    let frames = try OutlineMorph(from: link.bubble, to: card).keyframes(count: 13)
    #expect(frames.first == link.bubble)
    #expect(frames.last == card)
    for (step, (before, frame)) in zip(frames, frames.dropFirst()).enumerated() {
      #expect(frame.windings.isSubset(of: [0, 1]), "it crosses or overlaps itself: \(frame.svgData)")
      #expect(frame.pieces.allSatisfy { $0.area > 0 }, "it has a hole: \(frame.svgData)")
      #expect(frame.pieces.count <= before.pieces.count)
      #expect(frame.area > before.area)
      #expect(frame.sharpestTurn < 0.5, "it has a kink: \(frame.svgData)")
      // Each rect has gone straight toward the card.
      let progress = Double(step + 1) / 12
      for rect in link.rects { #expect(frame.contains(rect.center.interpolated(to: Self.frame.center, progress))) }
    }
  }

  @Test func twoPiecesStayTwoRoundedRectsUntilTheyMeet() throws {
    let style = BubbleStyle(padding: Size(width: 0, height: 0))
    let link = try LinkPreview(rects: [Rect(200, 0, 100, 20), Rect(0, 20, 100, 20)], style: style)
    let morph = try OutlineMorph(from: link.bubble, to: Outline(Rect(0, -40, 300, 140), radius: 14))
    let apart = morph.outline(at: 0.125).pieces
    #expect(
      apart.map(\.svgData) == [Rect(175, -5, 125, 35), Rect(0, 12.5, 125, 35)].map { Outline($0, radius: 7).svgData })
    #expect(morph.outline(at: 0.245).pieces.count == 1)
  }

  @Test(arguments: 0..<30)
  func nothingJumpsAtEitherEnd(seed: Int) throws {
    var dice = Dice(seed: seed)
    let (first, second) = (try link(&dice), try link(&dice))
    for (from, to) in [
      (first.mask, first.bubble), (first.bubble, card), (card, first.mask), (first.bubble, second.bubble),
    ] {
      let morph = try OutlineMorph(from: from, to: to)
      #expect(abs(morph.outline(at: 1e-4).area / from.area - 1) < 0.02)
      #expect(abs(morph.outline(at: 1 - 1e-4).area / to.area - 1) < 0.02)
    }
  }

  @Test func aLargeStepStaysAStep() throws {
    let style = BubbleStyle(padding: Size(width: 0, height: 0))
    let link = try LinkPreview(rects: [Rect(100, 0, 200, 60), Rect(0, 60, 200, 60)], style: style)
    let frame = try OutlineMorph(from: link.bubble, to: Outline(Rect(0, 0, 300, 120), radius: 6)).outline(at: 0.25)
    // The first rect now starts at 75 across, and the second at 45 down.
    #expect(!frame.contains(Point(70, 40)))
    #expect(frame.contains(Point(80, 40)))
  }

  @Test func eachRectMovesTowardTheOneThatIsMostLikeIt() throws {
    let from = try LinkPreview(rects: [Rect(0, 0, 10, 100), Rect(50, 0, 10, 20)]).mask
    let to = try LinkPreview(rects: [Rect(10, 0, 10, 100), Rect(40, 0, 10, 20)]).mask
    let halfway = try OutlineMorph(from: from, to: to).outline(at: 0.5)
    #expect(halfway.pieces.map(\.bounds) == [Rect(5, 0, 10, 100), Rect(45, 0, 10, 20)])
  }

  @Test func aSmallStepMeltsIntoTheCardsCorner() throws {
    let link = try LinkPreview(rects: [Rect(20, 0, 100, 20), Rect(0, 20, 100, 20)])
    let frame = try OutlineMorph(from: link.bubble, to: card).outline(at: 0.7)
    // With the steps of 6 points that are left, it would turn both ways.
    #expect(frame.turns.allSatisfy { $0 <= 1e-6 })
  }

  @Test(arguments: 0..<30)
  func itsTwoEndsFillWhatTheOutlinesDoWithTheSameCommands(seed: Int) throws {
    var dice = Dice(seed: seed)
    let first = try link(&dice)
    let ring = try LinkPreview(rects: [
      Rect(0, 0, 90, 20), Rect(0, 20, 20, 30), Rect(70, 20, 20, 30), Rect(0, 50, 90, 20),
    ])
    for (from, to) in [
      (first.mask, first.bubble), (first.bubble, card), (ring.bubble, first.bubble), (triangle, first.mask),
    ] {
      let morph = try OutlineMorph(from: from, to: to)
      let (start, end) = (morph.start, morph.end)
      #expect(start.svgData.filter(\.isLetter) == end.svgData.filter(\.isLetter))
      for _ in 0..<12 {
        let point = Point(dice.length(-10...210) + 0.37, dice.length(-5...90) + 0.41)
        #expect(start.contains(point) == from.contains(point))
        #expect(end.contains(point) == to.contains(point))
      }
    }
  }

  private var triangle: Outline {
    Outline(elements: [.move(to: Point(0, 0)), .line(to: Point(80, 10)), .line(to: Point(30, 60)), .close])
  }

  @Test func aSlantedOutlineMovesPointByPoint() throws {
    let morph = try OutlineMorph(from: triangle, to: triangle.applying(.scale(3)))
    #expect(abs(morph.outline(at: 0.5).area) == 4 * abs(triangle.area))
  }

  @Test func halfwayFromAMaskToItsBubbleHasHalfThePaddingAndRadius() throws {
    let rects = [Rect(60, 0, 80, 20), Rect(0, 20, 90, 20)]
    let preview = try LinkPreview(rects: rects)
    let half = try LinkPreview(rects: rects, style: BubbleStyle(padding: Size(width: 2, height: 1), radius: 3))
    #expect(try OutlineMorph(from: preview.mask, to: preview.bubble).outline(at: 0.5).svgData == half.bubble.svgData)
  }

  @Test func anEmptyOutlineIsAPointAndABadOneIsRefused() throws {
    #expect(try OutlineMorph(from: Outline(), to: card).outline(at: 0.5).bounds?.numbers == [55, 5, 150, 90])
    #expect(try OutlineMorph(from: card, to: Outline()).end.bounds?.numbers == [130, 50, 0, 0])
    #expect(try OutlineMorph(from: Outline(), to: Outline()).outline(at: .nan).isEmpty)
    #expect(errorCode { try OutlineMorph(from: Outline(Rect(0, 0, .nan, 1)), to: card) } == .invalidOption)
  }
}

extension Outline {
  /// The outline as short lines.
  fileprivate var chords: [(Point, Point)] {
    var (chords, start, pen) = ([(Point, Point)](), Point.zero, Point.zero)
    func line(to point: Point) {
      chords.append((pen, point))
      pen = point
    }
    for element in elements {
      switch element {
      case .move(let point): (start, pen) = (point, point)
      case .line(let point): line(to: point)
      case .close: line(to: start)
      case .curve(let end, let first, let second):
        let points = [pen, first, second, end]
        for step in 1...32 {
          let (t, s) = (Double(step) / 32, 1 - Double(step) / 32)
          let terms = zip([s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t], points)
          line(to: Point(terms.reduce(0) { $0 + $1.0 * $1.1.x }, terms.reduce(0) { $0 + $1.0 * $1.1.y }))
        }
      }
    }
    return chords
  }

  fileprivate var pieces: [Outline] {
    elements.split(separator: .close).map { Outline(elements: $0 + [.close]) }
  }

  /// In radians, at each joint of its short lines. An outer contour's are negative where it is convex.
  fileprivate var turns: [Double] {
    pieces.flatMap { piece in
      let steps = piece.chords.filter { $0.distance(to: $1) > 1e-6 }.map { Point($1.x - $0.x, $1.y - $0.y) }
      return zip(steps, steps.dropFirst() + steps.prefix(1)).map {
        atan2($0.x * $1.y - $0.y * $1.x, $0.x * $1.x + $0.y * $1.y)
      }
    }
  }

  fileprivate var sharpestTurn: Double { turns.map(abs).max() ?? 0 }

  fileprivate var area: Double { chords.reduce(0) { $0 + ($1.1.x * $1.0.y - $1.0.x * $1.1.y) / 2 } }

  /// The winding numbers of all stretches wider than a twentieth of a point, along 60 level lines.
  fileprivate var windings: Set<Int> {
    guard let bounds else { return [] }
    let chords = chords
    var found: Set<Int> = []
    for step in 0..<60 {
      let y = bounds.y + bounds.height * (Double(step) + 0.4321) / 60
      let crossings = chords.filter { ($0.y <= y) != ($1.y <= y) }
        .map { (x: $0.x + ($1.x - $0.x) * (y - $0.y) / ($1.y - $0.y), turn: $0.y < $1.y ? 1 : -1) }.sorted {
          $0.x < $1.x
        }
      var winding = 0
      for (crossing, next) in zip(crossings, crossings.dropFirst()) {
        winding += crossing.turn
        if next.x - crossing.x > 0.05 { found.insert(winding) }
      }
    }
    return found
  }
}
