import Foundation
import LinkPathFoundation
import LinkPathMarkup
import Testing

extension AttributedText {
  /// Each block as its depth in dots, its kind, and for a leaf its text.
  var outline: [String] {
    blocks.map {
      String(repeating: ".", count: $0.depth) + $0.kind.rawValue + ($0.kind.isLeaf ? " \(string[$0.range])" : "")
    }
  }
}

struct EditingTests {
  @Test func aNameAndANoteJoinAParsedMessage() throws {
    var text = try AttributedText("Ann: ", style: .bold) + AttributedText(markdown: "see [it](/a)\n\n> q")
    try text.append(" (edited)", style: .italic)
    #expect(text.outline == ["paragraph Ann: see it", "quote", ".paragraph q (edited)"])
    #expect(text.linkTexts == ["it"])
    #expect(try text.style(of: "Ann") == .bold)
    #expect(try text.style(of: "see") == TextStyle())
    #expect(try text.style(of: "(e") == .italic)
  }

  @Test func aNoteStaysOutOfCodeAndTables() throws {
    #expect(try (AttributedText(markdown: "```\na\n```") + AttributedText("b")).outline == ["code a", "paragraph b"])
    #expect(try (AttributedText(markdown: "|a|\n|-|") + AttributedText("b")).outline.last == "paragraph b")
  }

  @Test(arguments: [(2..<2, "link"), (4..<4, "liXnk"), (6..<6, "link"), (2..<6, "X"), (1..<4, "nk"), (5..<8, "lin")])
  func aLinkGrowsOnlyFromInside(range: Range<Int>, shown: String) throws {
    var text = try AttributedText(marked: "a «link» b")
    try text.replaceSubrange(text.range(at: range, in: .utf8), with: "X")
    #expect(text.linkTexts == [shown])
  }

  @Test func anEditedLinkIsJudgedAgain() throws {
    var text = try AttributedText(marked: "«example.com»")
    try text.replaceSubrange(text.range(of: "xam"), with: "vil")
    #expect(text.links[0].isDeceptive)
  }

  @Test func typingTakesTheStyleBeforeItAndAMarkJoinsItsLetter() throws {
    var text = try AttributedText(markdown: "**e**[x](/a)")
    try text.replaceSubrange(text.range(at: 1..<1, in: .utf8), with: "\u{301}t")
    #expect(text.string == "e\u{301}tx")
    #expect(try text.style(of: "t") == .bold)
    #expect(text.linkTexts == ["x"])
  }

  @Test func aSliceKeepsItsShareAndItsWarning() throws {
    var text = try AttributedText(markdown: "# head\n\n> a [long link](/a) b\n\nend")
    text.contentWarning = "food"
    let slice = text[try text.range(of: "link b")]
    #expect(slice.outline == ["quote", ".paragraph link b"])
    #expect(slice.links[0].url == "/a")
    #expect(slice.contentWarning == "food")
  }

  @Test func joiningKeepsEachTextsBlocks() throws {
    let joined = try ["> a", "- b", "c"].map { try AttributedText(markdown: $0) }.joined(separator: "\n\n")
    #expect(joined.outline == ["quote", ".paragraph a", "list", ".item", "..paragraph b", "paragraph c"])
  }

  @Test func spansAreAddedAndRemoved() throws {
    let plain = try AttributedText(marked: "one «two» three")
    var text = plain
    let span = TextSpan(try text.range(of: "ne tw"), style: .bold)
    try text.addSpan(span)
    #expect(text != plain)
    #expect(text.spans.contains(span))
    text.removeSpan(span)
    #expect(text == plain)
    #expect(text.hashValue == plain.hashValue)
    try text.addSpan(TextSpan(text.range(of: "o th"), link: "/b"))
    try text.addSpan(TextSpan(text.range(of: "ree"), block: BlockRole(.quote)))
    #expect(text.linkTexts == ["o th"])
    #expect(text.outline == ["paragraph one two th", "quote", ".paragraph ree"])
    text.removeSpan(TextSpan(try text.range(of: "ree"), block: BlockRole(.quote)))
    #expect(!text.outline.contains("quote"))
  }

  @Test func overlappingSpansKnowEveryStyleProperty() {
    #expect(StyleProperty.all.count == Mirror(reflecting: TextStyle()).children.count)
  }

  @Test func editsAgreeWithAPlainModelAndSpansReadBack() throws {
    var dice = Dice(seed: 40)
    for _ in 0..<600 {
      var text = try dice.oneIn(2) ? dice.text() : dice.document()
      let new = try dice.oneIn(2) ? dice.text() : dice.document()
      let range = text.range(at: dice.range(in: text.graphemes.count), in: .grapheme)
      let before = text
      try text.replaceSubrange(range, with: new)
      let scalars = before.string.unicodeScalars
      let string = String(scalars[..<range.lowerBound]) + new.string + String(scalars[range.upperBound...])
      #expect(try text.graphemes.entries == AttributedText(string).graphemes.entries)
      let earlier = before.links.filter { $0.range.upperBound < range.lowerBound }
      #expect(
        text.links.starts(with: earlier) { ($0.text, $0.graphemes, $0.target) == ($1.text, $1.graphemes, $1.target) })
      #expect(try AttributedText(text.string, spans: text.spans) == text, "\(text.string.debugDescription)")
      #expect(try engine.layout(text, in: dice.container()).lines.count > 0)
    }
  }

  @Test func anAttributedStringKeepsStylesKindsAndAttachments() throws {
    let mention = TextSpan(6..<8, link: LinkTarget(url: nil, kind: .mention), id: "7")
    let boxes = [8..<9, 9..<10].map { TextSpan($0, attachment: .emoji(url: "/e")) }
    let spans = [TextSpan(0..<3, style: .bold), TextSpan(2..<5, link: url, style: .code), mention] + boxes
    let text = try AttributedText("abcde @fxx", spans: spans, unit: .utf8)
    #expect(try AttributedText(AttributedString(text)) == text)
  }

  private func edited(_ markdown: String, _ piece: String, to new: AttributedText) throws -> [String] {
    var text = try AttributedText(markdown: markdown)
    try text.replaceSubrange(text.range(of: piece), with: new)
    return text.outline
  }

  @Test func aCellOrAnItemOutlivesItsText() throws {
    let table = "|a|b|\n|-|-|\n|c|d|"
    #expect(try edited(table, "c", to: AttributedText("")).suffix(4) == [".row", "..cell", "..cell", "...paragraph d"])
    #expect(
      try edited(table, "c", to: AttributedText(markdown: "*x*")).suffix(4).starts(with: ["..cell", "...paragraph x"]))
    #expect(
      try edited("- a\n- b", "a", to: AttributedText(markdown: "> x")).starts(with: ["list", ".item", "..quote"]))
  }

  @Test func blocksJoinWhenWhatPartsThemGoes() throws {
    #expect(try edited("# one\n\ntwo", "\n\n", to: AttributedText("")) == ["heading onetwo"])
    #expect(try edited("one\n\ntwo", "e\n\nt", to: AttributedText("X")) == ["paragraph onXwo"])
    #expect(try edited("- one\n- two", "e\n• t", to: AttributedText("")) == ["list", ".item", "..paragraph onwo"])
    #expect(
      try (AttributedText(markdown: "**A:**") + AttributedText(markdown: "b\n\nc")).outline == [
        "paragraph A:b", "paragraph c",
      ])
    #expect(
      try (AttributedText(markdown: "a\n\n---") + AttributedText("x")).outline == [
        "paragraph a", "rule ", "paragraph x",
      ])
  }

  @Test func foundationsRangesAndGeometryConvert() throws {
    let text = try AttributedText("🎉ab")
    #expect(text.range(at: NSRange(location: 2, length: 9)).map(text.nsRange) == NSRange(location: 2, length: 2))
    #expect(text.range(at: NSRange(location: NSNotFound, length: 0)) == nil)
    #expect(Point(CGPoint(Point(1, 2))) == Point(1, 2))
  }
}
