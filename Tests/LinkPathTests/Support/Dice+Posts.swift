import LinkPath
import TestSupport

/// An image of one colour.
func solid(_ hex: UInt32, width: Int = 40, height: Int = 30) throws -> DisplayImage {
  let color = RGBAColor(hex: hex)
  let pixel = [color.blue, color.green, color.red, 255]
  return try DisplayImage(
    width: width, height: height, bytes: Array(repeatElement(pixel, count: width * height).joined()))
}

func post(_ string: String, _ embeds: Embeds, warning: String? = nil) throws -> AttributedText {
  var text = try AttributedText(string).detectingLinks()
  (text.embeds, text.contentWarning) = (embeds, warning)
  return text
}

extension Dice {
  private mutating func phrase(atMost most: Int) -> String {
    (0..<number(0...most)).map { _ in pick(["ferry", "a", "timetable", "example.com"]) }.joined(separator: " ")
  }

  /// Any mix of embeds, with images named "red".
  mutating func embeds(isQuoted: Bool = false) throws -> Embeds {
    var embeds = Embeds()
    for _ in 0..<pick([0, 0, 1, 1, 2, 3, 4, 6]) {
      embeds.media.append(
        PostMedia(
          pick(PostMedia.Kind.allCases), url: pick(["red", "lost"]), description: phrase(atMost: 30),
          width: number(1...900), height: number(1...900), isSensitive: oneIn(4)))
    }
    if oneIn(2) {
      embeds.poll = Poll(
        options: (0..<number(1...14)).map { _ in Poll.Option(phrase(atMost: 12), votes: number(0...9)) })
    }
    if oneIn(2) {
      embeds.linkCard = LinkCard(
        title: phrase(atMost: 20), description: phrase(atMost: 40), url: "https://example.com", imageName: "red")
    }
    if !isQuoted, oneIn(2) {
      embeds.quote = QuotedPost(
        try post(phrase(atMost: 60), self.embeds(isQuoted: true)), byline: Byline(name: phrase(atMost: 6), handle: "@a")
      )
    }
    return embeds
  }

  mutating func wholePost() throws -> AttributedText { try post(phrase(atMost: pick([0, 5, 80])), embeds()) }
}

extension DisplayList {
  /// Every mark but the groups, in order, with the way from its coordinates to the list's.
  var leaves: [(mark: Mark, place: Transform2D)] {
    marks.flatMap { mark in
      guard case .group(let group) = mark else { return [(mark: mark, place: Transform2D())] }
      return group.opacity == 0
        ? [] : DisplayList(group.marks).leaves.map { ($0.mark, $0.place.concatenating(group.transform)) }
    }
  }

  var images: [DisplayImage] { leaves.compactMap { if case .image(let image, _) = $0.mark { image } else { nil } } }

  var words: [(text: String, frame: Rect, color: RGBAColor)] {
    leaves.compactMap { mark, place in
      guard case .glyphs(let run, let color) = mark, let ink = run.inkBounds else { return nil }
      return (String(run.text), ink.applying(place), color)
    }
  }
}
