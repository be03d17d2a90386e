import LinkPathMarkup
import LinkPathView
import Testing

/// A link that misleads, or that starts another app, shows its card before it opens.
struct CautionTests {
  private static let doubtful = [
    ("[bank.example.com](https://example.org/a)", "https://example.org/a", "https://example.org/a"),
    ("[chat](irc://example.org/a)", "irc://example.org/a", "irc://example.org/a"),
    ("[here](https://ex\u{430}mple.com/a)", "https://ex\u{430}mple.com/a", "https://xn--exmple-4nf.com/a"),
  ]
  private let onLink = Point(30, 30)

  private func opened(in host: ViewHost) -> [String] { host.log.filter { $0.hasPrefix("open ") } }

  @Test(arguments: doubtful, [ViewPointer.mouse, .finger(1)])
  func aTapShowsTheCardAndOpenFollowsIt(link: (markdown: String, url: String, shown: String), by: ViewPointer) throws {
    let host = try ViewHost(link.markdown)
    host.tap(onLink, by)
    host.wait(1)
    #expect(opened(in: host) == [])
    #expect(host.drawnText.contains(link.shown))
    try host.tap(host.element("Open").anchor, by)
    host.wait(1)
    #expect(opened(in: host) == ["open \(link.url)"])
  }

  @Test(arguments: doubtful) func soDoesReturn(link: (markdown: String, url: String, shown: String)) throws {
    let host = try ViewHost(link.markdown)
    host.send(.key("Tab"), .key("Enter"), .key("Enter"))
    host.wait(1)
    #expect(opened(in: host) == [])
    host.send(.key("ArrowDown"), .key("Enter"))
    host.wait(1)
    #expect(opened(in: host) == ["open \(link.url)"])
  }

  @Test func aScreenReaderHearsTheWarningAndTheTarget() throws {
    let host = try ViewHost(Self.doubtful[0].0)
    try host.note(host.view.activate(host.element("bank.example.com").id, at: 0))
    #expect(opened(in: host) == [])
    let card = try #require(host.view.accessibleElements.first)
    #expect(card.label == "This link does not lead where its text says. https://example.org/a")
    host.note(host.view.activate(card.id, at: 1))
    #expect(opened(in: host) == ["open https://example.org/a"])
  }

  @Test func aDoubleClickDoesNotGetPastTheCard() throws {
    let host = try ViewHost(Self.doubtful[0].0)
    host.tap(onLink)
    host.wait(0.2)
    host.tap(Point(50, 40))
    host.wait(1)
    #expect(opened(in: host) == [])
    host.tap(onLink)
    #expect(opened(in: host) == ["open https://example.org/a"])
  }

  @Test(arguments: ["https://example.org", "mailto:a@example.org", "tel:112", "/a", "#a", "https://пример.рф"])
  func aHarmlessLinkOpensAtOnce(target: String) throws {
    let host = try ViewHost("[here](\(target))")
    host.tap(onLink)
    #expect(opened(in: host) == ["open \(target)"])
  }

  @Test(arguments: ["irc", "IRC:", "irc://"]) func soDoesOneOfTheHostsOwnSchemesUnlessItMisleads(scheme: String) throws
  {
    for (text, expected) in [("chat", ["open Irc://example.org"]), ("bank.com", [])] {
      let host = try ViewHost("[\(text)](Irc://example.org)")
      host.view.ownSchemes = [scheme]
      host.tap(onLink)
      #expect(opened(in: host) == expected)
    }
  }

  @Test func theCallersOwnScriptIsShownFirstToo() throws {
    let host = try ViewHost(AttributedText("run it", spans: [TextSpan(0..<6, link: "javascript:x")], unit: .utf8))
    host.tap(onLink)
    host.wait(1)
    #expect(opened(in: host) == [])
    #expect(host.drawnText.contains("javascript:x"))
  }

  @Test func theTargetShowsWhateverTheHostDoesToTheCard() throws {
    let host = try ViewHost(Self.doubtful[1].0)
    host.view.style.cardSize = nil
    host.view.configureMenu = { $0.cardSize = nil }
    host.note(host.view.setCard(LinkCard(title: "Your bank"), forURL: "irc://example.org/a", at: 0))
    host.tap(onLink)
    host.wait(1)
    #expect(host.drawnText.contains("irc://example.org"))
  }

  @Test(
    arguments: [150.0, 400], [String(repeating: ".secure-login", count: 9), String(repeating: "\u{AD}", count: 3000)])
  func aLongHostKeepsItsEndAndItsWarning(height: Double, padding: String) throws {
    let span = TextSpan(0..<10, link: LinkTarget(url: "https://paypal.com\(padding).evil.example/"))
    let host = try ViewHost(AttributedText("paypal.com", spans: [span], unit: .utf8))
    host.view.screen.size.height = height
    host.tap(onLink)
    host.wait(1)
    #expect(host.drawnText.contains("evil.example"))
    #expect(host.drawnText.contains("This link does not"))
  }

  @Test(arguments: [90.0, 150]) func withNoRoomForACardOpenNamesTheTarget(height: Double) throws {
    let host = try ViewHost(Self.doubtful[0].0)
    host.view.screen.size.height = height
    host.tap(onLink)
    host.wait(1)
    #expect(host.view.accessibleElements.contains { $0.label == "Open, example.org" })
  }
}
