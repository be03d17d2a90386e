import LinkPathGeometry
import TestSupport
import Testing

struct MorphTests {
  private let card = Outline(Rect(-20, 40, 300, 180), radius: 16)

  /// The rects of a link that wraps, in one direction or in two, and now and then around a hole.
  private func link(_ dice: inout Dice) throws -> LinkPreview {
    let lineCount = dice.number(1...4)
    var rects: [Rect] = []
    for line in 0..<lineCount {
      let left = line == 0 ? dice.length(0...150) : 0
      let right = line == lineCount - 1 && line > 0 ? dice.length(10...200) : dice.length(170...200)
      let cuts = [left, right] + (dice.oneIn(3) ? [0, 1].map { _ in dice.length(Int(left)...Int(right)) } : [])
      let edges = cuts.sorted()
      for start in stride(from: 0, to: edges.count, by: 2) {
        rects.append(Rect(edges[start], 20 * Double(line), edges[start + 1] - edges[start] + 0.5, 20))
      }
    }
    return try LinkPreview(rects: rects, style: BubbleStyle(corners: dice.pick(BubbleStyle.Corners.allCases)))
  }

  private func morphs(seed: Int) throws -> [(from: Outline, to: Outline, morph: OutlineMorph)] {
    var dice = Dice(seed: seed)
    let (first, second) = (try link(&dice), try link(&dice))
    return try [(first.mask, first.bubble), (first.bubble, card), (card, first.mask), (first.bubble, second.bubble)]
      .map { ($0, $1, try OutlineMorph(from: $0, to: $1)) }
  }

  @Test(arguments: 0..<40)
  func itIsExactAtBothEndsWithOneStructure(seed: Int) throws {
    var dice = Dice(seed: seed)
    for (from, to, morph) in try morphs(seed: seed) {
      #expect(Set([0, 0.3, 1].map { morph.outline(at: $0).svgData.filter(\.isLetter) }).count == 1)
      #expect(abs(morph.start.area - from.area) < 0.5 && abs(morph.end.area - to.area) < 0.5)
      for _ in 0..<12 {
        let point = Point(dice.length(-10...210) + 0.37, dice.length(-5...90) + 0.41)
        #expect(morph.start.contains(point) == from.contains(point) && morph.end.contains(point) == to.contains(point))
      }
    }
  }

  @Test(arguments: 0..<40)
  func itNeverCrossesItself(seed: Int) throws {
    for (_, _, morph) in try morphs(seed: seed) {
      for progress in [0.03, 0.4, 0.9] {
        // A crossing leaves an area that is wound twice, or the wrong way.
        let outline = morph.outline(at: progress)
        #expect(outline.windings.isSubset(of: [0, 1]), "\(outline.svgData)")
      }
    }
  }

  @Test func halfwayFromAMaskToItsBubbleHasHalfThePaddingAndRadius() throws {
    let rects = [Rect(60, 0, 80, 20), Rect(0, 20, 90, 20)]
    let preview = try LinkPreview(rects: rects)
    let half = try LinkPreview(rects: rects, style: BubbleStyle(padding: Size(width: 2, height: 1), radius: 3))
    #expect(try OutlineMorph(from: preview.mask, to: preview.bubble).outline(at: 0.5).svgData == half.bubble.svgData)
  }

  @Test func anEmptyOutlineIsAPointAndABadOneIsRefused() throws {
    #expect(try OutlineMorph(from: Outline(), to: card).outline(at: 0.5).bounds?.numbers == [55, 85, 150, 90])
    #expect(try OutlineMorph(from: card, to: Outline()).end.bounds?.numbers == [130, 130, 0, 0])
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
