import LinkPathMarkup
import Testing

@testable import LinkPath

struct ComposingTests {
  private func offsets(_ layout: TextLayout, from start: Int, _ movements: [Caret.Movement]) -> [Int] {
    var caret = Caret(layout.text.index(at: start, in: .grapheme))
    return movements.map {
      caret = layout.caret(from: caret, moving: $0)
      return layout.text.offset(of: caret.index, in: .grapheme)
    }
  }

  @Test func aCaretCrossesMixedDirectionsAsTheyAreSeen() throws {
    let layout = try grid("aאבגb")
    #expect(offsets(layout, from: 0, Array(repeating: .right, count: 6)) == [1, 3, 2, 1, 5, 5])
    #expect(offsets(layout, from: 5, Array(repeating: .left, count: 6)) == [4, 2, 3, 4, 0, 0])
  }

  @Test func aCaretMovesByWordsAndLines() throws {
    let layout = try grid("one, two\nx\nthree four")
    #expect(offsets(layout, from: 0, [.wordRight, .wordRight, .wordRight, .wordLeft, .wordLeft]) == [3, 8, 10, 9, 5])
    #expect(
      offsets(layout, from: 6, [.lineStart, .lineEnd, .right, .down, .down, .up, .up, .up]) == [
        0, 8, 9, 11, 21, 10, 1, 0,
      ])
    let kept = layout.caret(from: Caret(layout.text.index(at: 10, in: .utf8)), moving: .down, goalX: 36)
    #expect(layout.text.offset(of: kept.index, in: .utf8) == 17)
  }

  @Test func movingRightNeverMovesLeftOnALine() throws {
    var dice = Dice(seed: 42)
    for _ in 0..<200 {
      let layout = try engine.layout(dice.text(), in: Container(width: nil), options: dice.options())
      var caret = Caret(layout.text.index(at: dice.number(0...30), in: .grapheme))
      for _ in 0..<20 {
        let next = layout.caret(from: caret, moving: .right)
        if let from = layout.rect(of: caret), let to = layout.rect(of: next), from.y == to.y {
          #expect(to.maxX >= from.x - 1e-6, "\(layout.text.string.debugDescription)")
        }
        caret = next
      }
    }
  }

  @Test func onlyTheEditedParagraphIsSetAgain() throws {
    let before = try grid("a\nb\nc\nd")
    var text = before.text
    try text.replaceSubrange(text.range(of: "b"), with: "bbb")
    let after = try engine.layout(text, in: before.container, options: before.options, reusing: before)
    #expect(
      zip(before.storage.paragraphs, after.storage.paragraphs).prefix(3).map { $0.set === $1.set } == [
        true, false, true,
      ])
  }

  @Test func aReusedLayoutIsAFreshOne() throws {
    func summary(_ layout: TextLayout) throws -> [AnyHashable] {
      let hits = layout.links.flatMap(layout.rects).map { layout.hit(at: $0.rect.center) }
      return [
        layout.lines.map(\.rect), layout.lines.flatMap(\.runs), layout.blocks.map(layout.frame), hits, layout.size,
        layout.tokenRects, layout.warnings, try layout.visibleLinks().map(\.preview),
      ]
    }
    var dice = Dice(seed: 43)
    for _ in 0..<120 {
      var text = try [dice.text(), dice.document(), dice.text(), dice.text()].joined(separator: "\n")
      var container = dice.container()
      var options = dice.options()
      options.isolatesLinks = dice.oneIn(3)
      var layout = try engine.layout(text, in: container, options: options)
      for _ in 0..<4 {
        let range = text.range(at: dice.range(in: text.graphemes.count), in: .grapheme)
        switch dice.number(0...4) {
        case 0:
          try text.addSpan(
            dice.pick([
              TextSpan(range, style: .bold), TextSpan(range, link: url), TextSpan(range, isolate: .rightToLeft),
            ]))
        case 1: try text.append(dice.pick([" word", "\n", "\u{301}"]))
        case 2: container = dice.container()
        default: try text.replaceSubrange(range, with: dice.pick(["", "x", "\n", "שלום"]))
        }
        layout = try engine.layout(text, in: container, options: options, reusing: layout)
        let agrees = try summary(layout) == summary(engine.layout(text, in: container, options: options))
        #expect(agrees, "\(text.string.debugDescription)")
      }
    }
  }

  @Test(arguments: [
    ("aaaa\nb", [14.0, 28, 30, 12], true), ("aaaaaaaaaaaa\nb", [42, 28, 30, 12], true),
    ("aaaaaaaaaaaa", [42, 20, 30, 12], false),
  ])
  func aTimestampTucksInOrDropsBelow(string: String, frame: [Double], isOnLastLine: Bool) throws {
    let box = try grid(string, width: 100).trailingBox(ofSize: Size(width: 30, height: 12))
    #expect(box.frame.numbers == frame)
    #expect(box.isOnLastLine == isOnLastLine)
  }

  @Test func theTightBoxFollowsTheAlignment() throws {
    #expect(
      try grid("aa\naaaa", width: 100) { container, _ in container.alignment = .center }.contentBounds.numbers == [
        38, 0, 24, 40,
      ])
  }

  @Test func everythingLandsOnPixels() throws {
    var dice = Dice(seed: 44)
    for _ in 0..<100 {
      var container = dice.container()
      container.pixelScale = 1.5
      let layout = try engine.layout(dice.text(), in: container, options: dice.options())
      let rects = try layout.visibleLinks().flatMap { $0.preview.rects + [$0.preview.bubble.bounds].compactMap(\.self) }
      let places =
        rects.flatMap { [$0.x, $0.y, $0.maxX, $0.maxY] } + layout.lines.map(\.baseline) + [layout.size.height]
      #expect(places.allSatisfy { abs($0 * 1.5 - ($0 * 1.5).rounded()) < 1e-6 })
    }
  }

  @Test func scriptsAreSmallerAndLeaveTheBaseline() throws {
    let runs = try grid(AttributedText(html: "a<sup>b</sup><sub>c</sub>")).lines[0].runs
    #expect(runs.map { ($0.fontSize * 6).rounded() } == [60, 50, 50])
    #expect(runs.map { (($0.glyphs[0].position.y - runs[0].baseline) * 3).rounded() } == [0, -10, 6])
  }

  @Test func anUnderlineSkipsADescender() throws {
    let layout = try grid("aapaa")
    let pieces = layout.underlines(of: layout.lines[0].runs[0])
    // The stem of a p is in the left half of its cell.
    try #require(pieces.count == 2)
    #expect(pieces[0].maxX > 11)
    #expect(pieces[1].x < 15.5)
    #expect(pieces[0].x == 0)
    #expect(pieces[1].maxX.rounded() == 30)
    #expect(try #require(layout.inkBounds).maxY > pieces[0].maxY)
  }

  @Test func aVisibleLinkSaysIfASpoilerCoversIt() throws {
    let layout = try grid("«a» «b»", spans: [TextSpan(2..<3, style: TextStyle().with(\.isSpoiler, true))])
    #expect(try layout.visibleLinks().map(\.isSpoiler) == [false, true])
  }

  @Test(arguments: [Caret.Movement.left, .right])
  func aHeldKeyCrossesEveryLineAndStops(movement: Caret.Movement) throws {
    var dice = Dice(seed: 45)
    for _ in 0..<40 {
      let layout = try engine.layout(dice.document(), in: Container(width: 300))
      func visit(from start: Caret, _ movement: Caret.Movement) -> [Caret] {
        let carets = sequence(first: start) { caret in
          let next = layout.caret(from: caret, moving: movement)
          return next == caret ? nil : next
        }
        return Array(carets.prefix(3 * layout.text.graphemes.count + 3))
      }
      let far = visit(from: Caret(layout.text.string.startIndex), movement == .left ? .right : .left)
      let carets = visit(from: far[far.count - 1], movement)
      #expect(Set(carets).count == carets.count, "\(layout.text.string.debugDescription)")
      #expect(
        Set(carets.compactMap(layout.rect).map(\.y)) == Set(layout.lines.map(\.rect.y)),
        "\(layout.text.string.debugDescription)")
    }
  }
}
