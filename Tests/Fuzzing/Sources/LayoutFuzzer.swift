import LinkPath

/// Takes options and spans from the first bytes and text from the rest, and then asks the layout everything.
struct LayoutFuzzer {
  private static let choiceBytes: Int = 112
  /// Byte values that are never UTF-8 stand for these, which the fuzzer would be slow to find.
  private static let rareText: [String] = [
    "שלום", "بيت", "👩‍🚀", "\u{AD}", "語", "ภาษา", "क्षि", "\u{2067}", "\u{2028}", "ffi", "\u{301}",
  ]

  private var container: Container
  private var options: TextOptions
  private let text: AttributedText

  init(_ bytes: [UInt8]) throws {
    var dice = Dice(bytes.prefix(Self.choiceBytes))
    container = Container(
      width: dice.maybeLength(), height: dice.maybeLength(), insets: Insets(all: dice.pick([0, 7])),
      alignment: dice.pick(Container.Alignment.allCases), maxLines: dice.pick([nil, 1, 2, 5]))
    container.truncation = dice.pick(Container.Truncation.allCases)
    container.verticalAlignment = dice.pick(Container.VerticalAlignment.allCases)
    container.rectHeight = dice.pick(Container.RectHeight.allCases)
    container.token = try dice.pick([nil, "", "… more", "עוד\n\t"]).map { try AttributedText($0) }
    container.tabWidth = dice.maybeLength()
    container.exclusions = (0..<dice.number(below: 3)).map { _ in dice.rect() }
    options = TextOptions(
      lineHeight: dice.pick([.natural, .multiple(0.5), .points(30)]), direction: dice.pick(WritingDirection.allCases),
      lineBreaks: dice.pick(LineBreaks.allCases))
    options.letterSpacing = dice.pick([0, 2, -20])
    options.wordSpacing = dice.pick([0, 0, 5, -9])
    options.isolatesLinks = dice.pick([false, true])
    options.writingMode = dice.pick(WritingMode.allCases)
    options.wordBreak = dice.pick(WordBreak.allCases)
    options.lineBreakStrictness = dice.pick(LineBreakStrictness.allCases)
    container.wrapStyle = dice.pick(Container.WrapStyle.allCases)
    container.truncateAt = dice.pick(Container.TruncationUnit.allCases)
    container.minFontSize = dice.pick([nil, nil, 9])
    container.pixelScale = dice.pick([nil, 1.5])
    let spans = (0..<6).map { _ in
      let start = dice.number(below: 64)
      var span = TextSpan(
        start: start, end: start + dice.number(below: 32), link: dice.pick([nil, "https://example.com"]),
        style: dice.pick([TextStyle(), .bold, .code, TextStyle(fontSize: 40)]),
        attachment: dice.pick([nil, nil, .emoji(url: nil), AttachmentBox(width: 0, height: 0)]),
        paragraph: dice.pick([nil, ParagraphStyle(indent: 30, firstIndent: -5, direction: .rightToLeft)]),
        isolate: dice.pick([nil, .auto, .rightToLeft]))
      span.ruby = dice.pick([nil, nil, nil, "よみがな"])
      return span
    }
    let expanded = bytes.dropFirst(Self.choiceBytes).flatMap {
      $0 < 0xF5 ? [$0] : Array(Self.rareText[Int($0) - 0xF5].utf8)
    }
    text = try AttributedText(String(decoding: expanded, as: UTF8.self), spans: spans, unit: .scalar)
  }

  func run(with engine: LayoutEngine) throws {
    let prepared = try engine.prepare(text, options: options)
    precondition(prepared.minimumWidth.isFinite && prepared.maximumWidth.isFinite)
    let layout = try prepared.layout(in: container)
    for visible in try layout.visibleLinks() {
      _ = layout.runs(in: visible.link.range)
      if let anchor = visible.preview.anchor { precondition(layout.hit(at: anchor, slop: 4).target != .none) }
    }
    for line in layout.lines {
      _ = (line.runs, line.rubyRuns, layout.selectionRects(of: line.range))
      for point in [line.rect.origin, line.rect.center, Point(x: line.rect.maxX + 1, y: line.rect.maxY)] {
        _ = (
          layout.rect(of: layout.hit(at: point).caret), layout.wordRange(at: point), layout.paragraphRange(at: point)
        )
      }
    }
    for attachment in text.attachments { _ = layout.frame(of: attachment) }
  }
}
