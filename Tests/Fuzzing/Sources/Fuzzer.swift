import Glibc
import LinkPathDocuments
import LinkPathFonts
import LinkPathMarkup

/// What libFuzzer calls with each input.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ bytes: UnsafePointer<UInt8>?, _ length: Int) -> Int32 {
  guard let fuzzer = Fuzzer.chosen else { fatalError("set FUZZ_TARGET") }
  try? fuzzer.test(Array(UnsafeBufferPointer(start: bytes, count: length)))
  return 0
}

/// The part that `FUZZ_TARGET` names. Refusing an input is fine; a trap, a leak or a hang is not.
enum Fuzzer: String {
  case json, detection, markdown, html, layout, geometry, edits, tables, morph, fonts

  static let engine: LayoutEngine = LayoutEngine(fonts: .bundled)
  static let chosen: Fuzzer? = getenv("FUZZ_TARGET").flatMap { Fuzzer(rawValue: String(cString: $0)) }

  func test(_ bytes: [UInt8]) throws {
    let string = String(decoding: bytes, as: UTF8.self)
    switch self {
    case .json:
      _ = try? SocialPost.posts(inJSON: string)
      let document = try LayoutDocument(json: string)
      _ = try document.resultJSON(with: Self.engine)
    case .detection:
      let resolver = LinkResolver(mentionURL: "/@{}", hashtagURL: "../{}", baseURL: String(string.prefix(24)))
      check(try AttributedText(string).detectingLinks().resolvingLinks(with: resolver))
    case .markdown: check(try MarkupFuzzer.markdown(bytes))
    case .html: check(try MarkupFuzzer.html(bytes))
    case .layout: try LayoutFuzzer(bytes).run(with: Self.engine)
    case .geometry: try testGeometry(bytes)
    case .edits: try EditFuzzer.run(bytes, with: Self.engine)
    case .tables: try TableFuzzer.run(bytes, with: Self.engine)
    case .morph: try testMorph(bytes)
    case .fonts: try FontFuzzer.run(bytes)
    }
  }

  private func check(_ text: AttributedText) {
    for (link, next) in zip(text.links, text.links.dropFirst()) {
      precondition(link.range.upperBound <= next.range.lowerBound)
    }
  }

  private func testGeometry(_ bytes: [UInt8]) throws {
    var dice = Dice(bytes[...])
    let style = BubbleStyle(
      padding: Size(width: dice.length(), height: dice.length()), radius: dice.length(),
      corners: dice.pick(BubbleStyle.Corners.allCases), minStep: dice.length())
    let preview = try LinkPreview(rects: (0..<bytes.count / 8).map { _ in dice.rect() }, style: style)
    for rect in preview.rects where min(rect.width, rect.height) > 1 {
      precondition(preview.mask.contains(rect.center))
    }
    precondition(!preview.bubble.svgData.contains("n"), "a number is nan or inf")
  }

  private func testMorph(_ bytes: [UInt8]) throws {
    var dice = Dice(bytes[...])
    let ends = try (0..<2).map { _ in
      let preview = try LinkPreview(rects: (0..<dice.number(below: 12)).map { _ in dice.rect() })
      return dice.pick([preview.mask, preview.bubble])
    }
    let morph = try OutlineMorph(from: ends[0], to: ends[1])
    for progress in [0, 0.3, 1, 1.2] {
      precondition(!morph.outline(at: progress).svgData.contains("n"), "a number is nan or inf")
    }
  }
}
