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
    "main.rs:12, README.MD a.b.py run.sh a.zip «www.a.md» «a.rs/b» «a.pl» «me@a.md»",
    "form.save() logger.info(x) a.com() «a.com»(a remark) «a.jp»(公式) «a.de» (b) «www.a.de»(b)",
  ])
  func findsWhatIsMarked(marked: String) throws {
    let expected = try AttributedText(marked: marked)
    #expect(try AttributedText(expected.string).detectingLinks().linkTexts == expected.linkTexts)
  }

  @Test(
    arguments: [
      ("\u{2068}https://example.com/a\u{2069} ok", ["https://example.com/a"]),
      ("example.com/a\u{200F}היום", ["https://example.com/a"]),
      (
        "example.com/a\u{200B}\u{2060} example.com\u{200C} example.com/b\u{3164}",
        [
          "https://example.com/a", "https://example.com", "https://example.com/b",
        ]
      ),
      ("exam\u{AD}ple.com/lo\u{200B}ng/❤️", ["https://example.com/long/❤️"]),
      ("今天去爬山了。我爱你 ok。me 他说@小明。我爱你", []), ("https://example.com。Google", ["https://example.com"]),
      ("https://example。com/a", ["https://example。com/a"]),
      ("a.com/b（转自） a.com/c【注】 a.com/d「e」", ["https://a.com/b", "https://a.com/c", "https://a.com/d"]),
      ("https://a✪example.com/1 https://✪df.ws/a.com https://i❤.ws https://a.com$b.com", []),
      ("a✪example.com pay$pal.com ex*mple.com/a.com exam\u{200B}ple.com", []),
      (
        "look👉example.com https://a.com🎉 https://a.com,b.com",
        ["https://example.com", "https://a.com", "https://a.com", "https://b.com"]
      ),
      ("a@http://example.com/b @ftp://example.com", ["http://example.com/b", "ftp://example.com"]),
      ("http:/example.com http:example.com http：//example.com sip:a@example.com", []),
      (
        "mailto:a@example.com?subject=Hi&cc=b@example.com. c@example.com?",
        [
          "mailto:a@example.com?subject=Hi&cc=b@example.com", "mailto:c@example.com",
        ]
      ),
      (#"/usr/lib/tool.pl ./run.sh src/main.rs ~/.config/_a+b.sh C:\Users\a.zip a.zip\b"#, []),
      (
        "官网/example.com //example.org / example.net",
        ["https://example.com", "https://example.org", "https://example.net"]
      ),
      ("xmpp:demo@example.com, xmpp:room@example.com?join", ["xmpp:demo@example.com", "xmpp:room@example.com?join"]),
      ("matrix:u/demo:example.com. matrix:3", ["matrix:u/demo:example.com"]),
      ("geo:48.2,-16.37;u=35, geo:0,0?q=a geo:12", ["geo:48.2,-16.37;u=35", "geo:0,0?q=a"]),
      ("tel:+1-201-555-0123;ext=7 Tel:112. Tel:020 7946 0958 hotel:123", ["tel:+12015550123;ext=7", "tel:112"]),
    ] as [(String, [String])])
  func targetsAreWhatWasMeant(text: String, targets: [String]) throws {
    #expect(try AttributedText(text).detectingLinks([.url, .email]).links.map(\.url) == targets)
  }

  @Test(
    arguments: [
      ("«+44 20 7946 0958», not 2031-01-05", ["+442079460958"]), ("«+44 (0)20 7946-0958» 12:30", ["+442079460958"]),
      ("(«+1 (201) 555.0123» 2031)", ["+12015550123"]), ("电话«+8613800138000»吧", ["+8613800138000"]),
      ("+3.14159265 +1 000 000 000 +0123456789 a+442079460958 +442079460958x +44 20", []),
    ] as [(String, [String])])
  func phoneNumbersAreFoundOnlyWhenAskedFor(marked: String, numbers: [String]) throws {
    let expected = try AttributedText(marked: marked)
    let found = try AttributedText(expected.string).detectingLinks([.phone])
    #expect(found.linkTexts == expected.linkTexts)
    #expect(found.links.map(\.url) == numbers.map { "tel:" + $0 })
    #expect(try AttributedText(expected.string).detectingLinks().links.isEmpty)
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
    #expect(text.linkTexts == ["T-12", "a.com"])
    #expect(text.links.map(\.kind.rawValue) == ["ticket", "url"])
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
    ("bank.com", #"https://example.com\@bank.com"#, true), ("/bank.com", "https://example.com", true),
    ("a*bank.com", "https://example.com", true), ("https:bank.com", "https://example.com", true),
    ("demo@example.com", "xmpp:demo@example.com", false),
    ("docs/README.md", "https://example.com/docs/README.md", false),
  ])
  func deceptionComparesHosts(shown: String, target: String, isDeceptive: Bool) throws {
    let text = try AttributedText(
      shown, spans: [TextSpan(shown.startIndex..<shown.endIndex, link: LinkTarget(url: target))])
    #expect(text.links[0].isDeceptive == isDeceptive)
  }
}
