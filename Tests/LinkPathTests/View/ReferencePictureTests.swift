import LinkPathMarkup
import LinkPathRendering
import LinkPathView
import Testing

/// The hold at five moments, side by side, against pictures that were looked at. `make record-pictures` draws them anew.
struct ReferencePictureTests {
  enum Subject: String, CaseIterable { case link, wrappedLink = "wrapped-link", message }

  private static let size = Size(width: 300, height: 380)
  /// Seconds after the press: held, rising, half way, open, and with the card's picture or a reaction under the finger.
  private static let moments = [0.42, 0.49, 0.55, 1.2, 2.4]
  private static let texts: [WritingDirection: [String]] = [
    .leftToRight: [
      "Are we still on for Saturday?", "Yes, I have [the tickets](https://example.com/tickets) here.",
      "Before you go, do look at [the winter timetable](https://example.com/winter) and dress warmly.",
      "The last boat leaves at ten, so we will wait in the café by the pier until it comes. Bring a hat, and something to read.",
    ],
    .rightToLeft: [
      "נפגשים בשבת?", "כן, [הכרטיסים](https://example.com/tickets) אצלי.",
      "قبل أن تسافر من الميناء راجع [جدول الشتاء الجديد](https://example.com/winter) كل صباح.",
      "הספינה האחרונה יוצאת בעשר, אז נחכה בבית הקפה ליד המזח עד שתגיע. הביאו כובע ומשהו לקרוא.",
    ],
  ]

  @Test(arguments: Subject.allCases, ["light-ltr", "light-rtl", "dark-ltr", "dark-rtl"])
  func theHoldLooksAsItDid(subject: Subject, look: String) throws {
    let view = try view(isDark: look.hasPrefix("dark"), direction: look.hasSuffix("rtl") ? .rightToLeft : .leftToRight)
    let strip = try strip(of: subject, in: view)
    let size = Size(width: 5 * Self.size.width, height: Self.size.height)
    let png = try DisplayRenderer().png(of: strip, size: size)
    try expect(png, looksLike: "hold/\(subject.rawValue)-\(look).png")
  }

  private func view(isDark: Bool, direction: WritingDirection) throws -> LinkView {
    let view = LinkView(engine: engine, size: Self.size)
    let layouts = try #require(Self.texts[direction]).enumerated().map { index, markdown in
      let side = index < 2 ? 28.0 : 16
      let container = Container(
        width: Self.size.width, insets: Insets(top: 11, left: side, bottom: 11, right: side),
        alignment: index == 1 ? .end : .start)
      return try engine.layout(AttributedText(markdown: markdown), in: container, options: TextOptions(fontSize: 15))
    }
    var texts = PlacedText.column(layouts)
    for (index, hex) in [isDark ? 0x2C3038 : 0xE9E9EE, 0x0B62D6 as UInt32].enumerated() {
      texts[index].bubble = MessageBubble(around: layouts[index], color: RGBAColor(hex: hex))
    }
    view.texts = texts
    view.style.theme = isDark ? .dark : .light
    view.style.cardSize = Size(width: 260, height: 200)
    view.style.metrics.minimumWidth = 200
    view.screen.direction = direction
    view.reactions = ["❤️", "👍", "🎉", "😂"]
    return view
  }

  private func strip(of subject: Subject, in view: LinkView) throws -> DisplayList {
    let links = view.elements.filter { $0.role == .link }
    let held = subject == .message ? view.elements[1] : links[subject == .link ? 0 : 1]
    try #require((held.frame.height > 30) == (subject != .link))
    _ = view.handle(.press(held.anchor, .finger(1)), at: 0)
    let frames = try Self.moments.enumerated().map { index, time in
      if index == 1 { _ = view.handle(.tick, at: 0.45) }
      if index == 4, let url = held.url { _ = view.setCard(try card(in: view), forURL: url, at: 1.2) }
      if index == 4 { _ = view.handle(.tick, at: 1.9) }
      if index == 4 { _ = view.handle(.move(view.accessibleElements[1].anchor, .finger(1)), at: 1.9) }
      _ = view.handle(.tick, at: time)
      return DisplayList.Mark.group(
        DisplayList.Group(
          view.frame(at: time).displayList.marks, transform: .translation(dx: Double(index) * Self.size.width, dy: 0),
          clip: Outline(Rect(0, 0, Self.size.width - 2, Self.size.height))))
    }
    return DisplayList(
      [.fill(Outline(Rect(0, 0, 5 * Self.size.width, Self.size.height)), RGBAColor(hex: 0x808080))] + frames)
  }

  private func card(in view: LinkView) throws -> LinkCard {
    let sky = try DisplayImage(width: 3, height: 1, bytes: [230, 150, 60, 255, 200, 180, 240, 255, 120, 200, 255, 255])
    let isMirrored = view.screen.direction == .rightToLeft
    return LinkCard(
      title: isMirrored ? "לוח הזמנים לחורף" : "Winter crossings", description: "Six a day, December to March",
      image: sky)
  }
}
