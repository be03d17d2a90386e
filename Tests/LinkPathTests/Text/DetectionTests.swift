import LinkPathText
import Testing

struct DetectionTests {
  @Test(arguments: [
    "see «https://example.com/a_(b)», then («example.com/c»).", "«http://bücher.example/ü?x=1#y»!",
    "«пример.рф» и «例え.jp»",
    "no.such-tld or 3.14 or a..com", "«help@example.com» «mailto:a.b@example.org»",
    "«@demo», «@demo@example.social» «@demo.example.com».",
    "«#tag» «#日本語» «#a1» #123 a#b", "请看«https://example.com/a»，好", "«a.aaa» «a.zw» a.aa a.zz",
    "https://user@example.com/x",
    "«https://example.com:8080/#frag»",
  ])
  func findsWhatIsMarked(marked: String) throws {
    let expected = try AttributedText(marked: marked)
    #expect(try AttributedText(expected.string).detectingLinks().linkTexts == expected.linkTexts)
  }

  @Test func codeAndExplicitLinksAreLeftAlone() throws {
    let text = try AttributedText(marked: "a.com «b.com x» c.com", spans: [TextSpan(0..<5, style: .code)])
      .detectingLinks()
    #expect(text.links.map(\.url) == ["https://example.com", "https://c.com"])
  }

  @Test func callersAddDetectorsOfTheirOwn() throws {
    struct Tickets: LinkDetector {
      func links(in text: String) -> [TextSpan<String.Index>] {
        text.ranges(of: /T-\d+/).map { TextSpan($0, link: LinkTarget(url: nil, kind: LinkKind(rawValue: "ticket"))) }
      }
    }
    let text = try AttributedText("🎉 T-12 at a.com").detectingLinks([.url], detectors: [Tickets()])
    #expect(text.linkTexts == ["T-12", "a.com"] && text.links.map(\.kind.rawValue) == ["ticket", "url"])
  }

  @Test func templatesTakeTheEncodedName() throws {
    let resolver = LinkResolver(mentionURL: "/@{}", hashtagURL: "tags/{}", baseURL: "https://example.com/a/b")
    let text = try AttributedText("@demo #é").detectingLinks().resolvingLinks(with: resolver)
    #expect(text.links.map(\.url) == ["https://example.com/@demo", "https://example.com/a/tags/%C3%A9"])
  }

  @Test func callingALinkAMentionDoesNotHideItsDeception() throws {
    let spans = [0..<9, 10..<26].map { TextSpan($0, link: LinkTarget(url: "https://example.com", kind: .mention)) }
    #expect(
      try AttributedText("@bank.com https://bank.com", spans: spans, unit: .utf8).links.map(\.isDeceptive) == [
        false, true,
      ])
  }

  /// From section 5.4 of RFC 3986.
  @Test(arguments: [
    ("g", "http://a/b/c/g"), ("//g", "http://g"), ("?y", "http://a/b/c/d;p?y"), ("#s", "http://a/b/c/d;p?q#s"),
    ("..", "http://a/b/"),
    ("../../../g", "http://a/g"), ("g;x=1/../y", "http://a/b/c/y"), ("g:h", "g:h"),
  ])
  func relativeTargetsResolve(reference: String, absolute: String) throws {
    let text = try AttributedText("x", spans: [TextSpan(0..<1, link: LinkTarget(url: reference))], unit: .utf8)
    #expect(try text.resolvingLinks(with: LinkResolver(baseURL: "http://a/b/c/d;p?q")).links[0].url == absolute)
  }

  @Test(arguments: [
    ("bank.com", "https://example.com", true), ("bank.com", "https://bank.com.example.com", true),
    ("bank.com", "https://bank.com@example.com", true), ("bank.com", "https://bank.com/x", false),
    ("ba\u{200B}nk.com", "https://example.com", true), ("bank。com", "https://example.com", true),
    ("a\u{202E}b", "https://example.com", true),
    ("WWW.Bücher.com", "https://xn--bcher-kva.com", false), ("README.md", "https://example.com/README.md", false),
    ("the guide", "https://example.com", false), ("bank.com", #"/\example.com"#, true),
    ("bank.com", #"https://example.com\@bank.com"#, true),
  ])
  func deceptionComparesHosts(shown: String, target: String, isDeceptive: Bool) throws {
    let text = try AttributedText(
      shown, spans: [TextSpan(shown.startIndex..<shown.endIndex, link: LinkTarget(url: target))])
    #expect(text.links[0].isDeceptive == isDeceptive)
  }
}
