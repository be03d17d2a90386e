import Foundation
import LinkPathJSON
import LinkPathRendering
import Testing

struct CardTests {
  private func card(_ string: String, size: Size = Size(width: 1200, height: 630)) throws -> Picture {
    var options = PictureOptions(view: .card)
    options.canvasSize = size
    options.byline = Byline(name: "Trains", handle: "@trains", date: "2031-04-09")
    return try Picture(engine.layout(AttributedText(string), in: Container(width: 320)), options: options)
  }

  @Test(arguments: [Size(width: 1200, height: 630), Size(width: 500, height: 900)])
  func longerTextIsSmallerAndThenCutAtAWord(size: Size) throws {
    let cards = try [1, size.height > size.width ? 120 : 36, 2000].map {
      try card(String(repeating: "timetable ", count: $0), size: size)
    }
    let layouts = cards.compactMap(\.layout)
    #expect(layouts[0].fontSize == 36)
    #expect((16.1..<36).contains(layouts[1].fontSize))
    #expect(layouts[2].fontSize == 16)
    #expect(layouts.map(\.isTruncated) == [false, false, true])
    #expect(layouts[2].text.string[layouts[2].visibleRanges[0]].hasSuffix("timetable"))
    for (card, layout) in zip(cards, layouts) {
      #expect(Double(card.canvas.width) == size.width)
      #expect(card.canvas.scale == size.width / 600)
      #expect(card.canvas.frame.union(layout.contentBounds) == card.canvas.frame)
    }
  }

  @Test(arguments: ["Stop. ", "Wait, ", "Well… ", "Go on.\n", "終わりです。"])
  func aCutDoesNotFollowAStop(sentence: String) throws {
    let layout = try #require(card(String(repeating: sentence, count: 500)).layout)
    #expect(layout.text.string[layout.visibleRanges[0]].last?.isLetter == true)
  }

  @Test(arguments: [300.0, 420, 500, 630])
  func japaneseBreaksBetweenPhrases(height: Double) throws {
    let phrases = ["冬の", "時刻表は", "月曜日から", "始まります。", "電車は", "三十分で", "七時に", "港に", "着きます。"]
    let layout = try #require(card(phrases.joined(), size: Size(width: 600, height: height)).layout)
    let starts = phrases.indices.map { phrases[$0...].joined() }
    try #require(layout.lines.count > 1)
    for line in layout.lines { #expect(starts.contains(String(layout.text.string[line.range.lowerBound...]))) }
  }

  @Test func aLongWordIsKeptWhole() throws {
    #expect(try card("Donaudampfschifffahrtsgesellschaft").layout?.lines.count == 1)
  }

  @Test func aPictureWarnsOfEachImageThatItLacks() throws {
    let spans = [0, 1, 2].map { TextSpan(start: $0, end: $0 + 1, attachment: .emoji(url: $0 == 1 ? "had" : "lost")) }
    let layout = try engine.layout(AttributedText("abc", spans: spans, unit: .utf8), in: Container(width: 320))
    var options = PictureOptions(view: .card)
    options.byline.avatarURL = "face"
    options.images = ["had": try DisplayImage(width: 1, height: 1, bytes: [0, 0, 0, 255])]
    #expect(
      try Picture(layout, options: options).warnings.map { "\($0.code): \($0.message)" }
        == ["face", "lost"].map { "missing-image: there is no image for \"\($0)\"" })
  }

  @Test func rangesAndUnderlinesAreDrawn() throws {
    let layout = try grid("a «link» match")
    var options = PictureOptions(view: .text)
    options.ranges = [try layout.text.range(of: "match")]
    options.underlinesLinks = true
    let fills = try Picture(layout, options: options).displayList.marks.compactMap { mark -> (Rect, RGBAColor)? in
      guard case .fill(let outline, let color) = mark else { return nil }
      return outline.bounds.map { ($0, color) }
    }
    #expect(fills.map(\.1) == [options.theme.match, options.theme.link])
    #expect(abs(fills[0].0.center.x - 57) < 1e-6)
    #expect(abs(fills[1].0.x - 12) < 1e-6)
    #expect(abs(fills[1].0.width - 24) < 1e-6)
  }

  @Test func theCommandDrawsImagesAndWarnsOfThoseThatItCannot() throws {
    let files = [
      "a.png": try fixtureImage("quarters.png"),
      "list.json": Array(#"{"a": "a.png", "b": "list.json", "c": "none"}"#.utf8),
      "post.json": Array(
        #"{"markdown": "![](a) ![](b)", "imageSizes": {"b": [9, 9]}, "author": {"name": "A", "avatar": "c"}}"#.utf8),
    ]
    let result = try Shell("linkpath render post.json --view card --images list.json --json --format svg", files: files)
      .json
    #expect(result["attachments"]?[0]?["rect"]?["width"]?.number == 32)
    #expect(result["warnings"]?.array?.map { $0["code"]?.string } == ["missing-image", "missing-image"])
    let svg = String(decoding: try #require(Data(base64Encoded: result["picture"]?.string ?? "")), as: UTF8.self)
    #expect(svg.hasPrefix("<svg"))
    #expect(svg.ranges(of: "data:image/png").count == 1)
    #expect(try Shell("linkpath render --text a -o a.png --images post.json", files: files).status == 1)
  }

  @Test func aListedImageFitsItsCardAndAMissingOneIsAPlaceholder() throws {
    let script = """
      linkpath render --text x --canvas 300x3000 -o tall.png && echo '{"tall": "tall.png"}' >list.json
      linkpath render --from markdown --images list.json --view card --canvas 1200x630 --author A -o card.png --json
      """
    let result = try Shell(script, input: "Before\n\n![](tall) ![](gone)\n\nAfter").json
    #expect(result["token"] == nil)
    #expect(result["attachments"]?.array?.count == 2)
    #expect(result["canvas"]?["scale"]?.number == 2)
    #expect(result["warnings"]?.array?.map { $0["code"]?.string } == ["missing-image"])
  }

  @Test func anIDBecomesOneSafeNameOfItsOwn() throws {
    let ids = [#""../up""#, #""-rf""#, "7", #""é""#, "7", "null", "\"\(String(repeating: "a", count: 999))\""]
    let shell = try Shell(
      "linkpath render --jsonl -o 'out/{id}.svg'",
      input: ids.map { #"{"id": \#($0), "text": "a"}"# }.joined(separator: "\n"))
    let files = try shell.jsonLines.map { $0["file"]?.string }
    #expect(files.dropLast() == ["out/%2E.%2Fup.svg", "out/%2Drf.svg", "out/7.svg", "out/%C3%A9.svg", nil, nil])
    #expect((100...200).contains(files[6]?.count ?? 0))
    #expect(shell.status == 1)
    #expect(try Shell("linkpath render --text a -o '{name}.png'").errors.contains("{name}"))
  }

  @Test func aDocumentsOwnDataUnderTheNewKeysIsOnlyWarnedOf() throws {
    let result = try Shell(
      "linkpath links --json", input: #"{"text": "a", "title": 1, "author": {"id": 2}, "date": 3}"#
    ).json
    #expect(result["warnings"]?.array?.count == 3)
  }
}
