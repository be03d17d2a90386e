import LinkPath
import Testing

/// Each property is tried on random text in every bundled script, with random options.
struct LayoutPropertyTests {
  private static let rounds = 400

  @Test func theMiddleOfEveryLinkRectHitsThatLink() throws {
    var dice = Dice(seed: 10)
    for _ in 0..<Self.rounds {
      var (container, options) = dice.setting()
      options.isolatesLinks = dice.oneIn(3)
      let layout = try engine.layout(dice.text(), in: container, options: options)
      for (index, link) in layout.links.enumerated() {
        for piece in layout.rects(of: link) {
          #expect(layout.hit(at: piece.rect.center).linkIndex == index, "\(layout.text.string)")
        }
      }
      for piece in layout.tokenRects { #expect(layout.hit(at: piece.rect.center).target == .token) }
    }
  }

  @Test func slopFindsWhatASearchOfEveryRectFinds() throws {
    var dice = Dice(seed: 11)
    for _ in 0..<Self.rounds {
      let layout = try dice.layout()
      guard !layout.isTruncated else { continue }
      let (point, slop) = (Point(dice.length(-20...200) + 0.31, dice.length(-20...120) + 0.17), dice.length(0...60))
      let distances = layout.links.map { link in
        layout.rects(of: link).map {
          point.distance(to: Point(point.x.clamped($0.rect.x, $0.rect.maxX), point.y.clamped($0.rect.y, $0.rect.maxY)))
        }.min() ?? .infinity
      }
      let nearest = distances.min().flatMap { least in least <= slop ? distances.firstIndex { $0 < least + 1e-9 } : nil
      }
      #expect(layout.hit(at: point, slop: slop).linkIndex == nearest, "\(layout.text.string)")
    }
  }

  @Test func noLineIsTooWideUnlessItIsOneGrapheme() throws {
    var dice = Dice(seed: 12)
    for _ in 0..<Self.rounds {
      let container = dice.container()
      let layout = try engine.layout(dice.text(), in: container, options: dice.options())
      let room = (container.width ?? .infinity) - container.insets.left - container.insets.right
      for line in layout.lines where line.rect.width > room + 1.0 / 64 + 1e-9 {
        let boxes = layout.text.attachments.filter { $0.range.overlaps(line.range) }
        let shown = Set(line.runs.flatMap(\.glyphs).filter { $0.advance > 0 }.map(\.cluster))
        #expect(shown.count + boxes.count <= 1, "\(layout.text.string[line.range].debugDescription) in \(room)")
      }
    }
  }

  @Test func addingALinkMovesNoGlyph() throws {
    var dice = Dice(seed: 13)
    for _ in 0..<Self.rounds {
      let string = dice.string()
      var (container, options) = dice.setting()
      // In Chromium a link's edge does change the kerning at a line's end.
      options.lineBreaks = .unicode
      let styles = dice.styles(for: string)
      let (plain, linked) = (
        try AttributedText(string, spans: styles, unit: .scalar),
        try AttributedText(string, spans: styles + dice.links(for: string), unit: .scalar)
      )
      let (before, after) = (
        try engine.layout(plain, in: container, options: options).glyphs,
        try engine.layout(linked, in: container, options: options).glyphs
      )
      #expect(before.difference(from: after).isEmpty, "\(Array(before.difference(from: after)))")
    }
  }

  @Test func aCaretsRectMapsBackToItsOffset() throws {
    var dice = Dice(seed: 14)
    for _ in 0..<Self.rounds {
      let layout = try dice.layout()
      let index = layout.text.index(at: dice.number(0...60), in: .grapheme)
      let isInsideBox = layout.text.attachments.contains { $0.range.lowerBound < index && index < $0.range.upperBound }
      // Beside something with no width, several carets are at one place.
      guard !isInsideBox, let rect = layout.rect(of: Caret(index, affinity: dice.pick([.upstream, .downstream]))),
        min(rect.width, rect.height) > 0.001
      else { continue }
      // So they are among spaces that hang past the edge of the room.
      let string = layout.text.string.unicodeScalars
      let neighbours: [Unicode.Scalar?] = [string[..<index].last, string[index...].first]
      let isBySpace = neighbours.contains(" ") || neighbours.contains("\t")
      let isWellInside = layout.lines.contains { $0.rect.outsetBy(dx: -1, dy: -1).contains(rect.center) }
      if isBySpace, !isWellInside { continue }
      #expect(layout.hit(at: rect.center).caret.index == index, "\(layout.text.string.debugDescription)")
    }
  }

  @Test func theMeasuredWidthGivesTheSameLines() throws {
    var dice = Dice(seed: 15)
    for _ in 0..<Self.rounds {
      let prepared = try engine.prepare(dice.text(), options: dice.options())
      let layout = try prepared.layout(in: Container(width: dice.length(60...300)))
      #expect(try prepared.layout(in: Container(width: layout.size.width)).lineTexts == layout.lineTexts)
    }
  }

  @Test func linesKeepOffExclusions() throws {
    var dice = Dice(seed: 16)
    for _ in 0..<Self.rounds {
      var container = Container(width: dice.length(120...260), alignment: dice.pick(Container.Alignment.allCases))
      container.exclusions = (0..<3).map { _ in
        Rect(dice.length(0...200), dice.length(0...80), dice.length(5...80), dice.length(5...50))
      }
      let layout = try engine.layout(dice.text(), in: container, options: dice.options())
      for (line, rect) in layout.lines.flatMap({ line in container.exclusions.map { (line, $0) } }) {
        #expect(line.rect.outsetBy(dx: -0.02, dy: -0.001).intersection(rect) == nil, "\(layout.text.string)")
      }
    }
  }
}
