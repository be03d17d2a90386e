import LinkPath
import LinkPathMarkup
import Testing

struct LimitTests {
  private func refusal(_ text: String, _ limits: LayoutLimits, maxLines: Int? = nil) throws -> String? {
    var limited = engine
    limited.limits = limits
    let linked = try AttributedText(text).detectingLinks()
    do { _ = try limited.layout(linked, in: Container(width: 1, maxLines: maxLines)) } catch {
      #expect(error.code == .limitExceeded)
      return error.message
    }
    return nil
  }

  @Test func aTextAtALimitIsTakenAndOnePastItIsRefused() throws {
    #expect(try refusal("éa", LayoutLimits(bytes: 3)) == nil)
    #expect(try refusal("éab", LayoutLimits(bytes: 3))?.contains("3 bytes") == true)
    #expect(try refusal("#a #b", LayoutLimits(links: 2)) == nil)
    #expect(try refusal("#a #b #c", LayoutLimits(links: 2))?.contains("links: the limit is 2") == true)
    // In a width of 1, each letter takes a line.
    for (fits, overflows) in [("abc", "abcd"), ("a\nb\nc", "a\nb\nc\n"), ("ab\nc", "ab\ncd")] {
      #expect(try refusal(fits, LayoutLimits(lines: 3)) == nil)
      #expect(try refusal(overflows, LayoutLimits(lines: 3))?.contains("lines: the limit is 3") == true)
    }
  }

  @Test func linesThatTruncationHidesDoNotCount() throws {
    #expect(try refusal("abcdef\n\n\n\n", LayoutLimits(lines: 3), maxLines: 3) == nil)
  }

  @Test(arguments: [Int.min, 0, .max]) func noValueTraps(value: Int) throws {
    #expect(try (refusal("a", LayoutLimits(bytes: value, lines: value, links: value)) == nil) == (value == .max))
  }

  @Test func aLeastWidthIsMeasuredPastTheLimitOnLines() throws {
    var limited = engine
    limited.limits.lines = 1
    var options = TextOptions(fontSize: 10)
    options.family = "Noto Sans Mono"
    #expect(try limited.prepare(AttributedText("a bb ccccc dd e f"), options: options).minimumWidth == 30)
  }

  @Test(arguments: ["*", "- - - -\n", "\n"]) func markdownThatWouldMakeMillionsOfNodesIsRefused(piece: String) {
    let error = #expect(throws: LinkPathError.self) {
      try AttributedText(markdown: String(repeating: piece, count: piece.count == 1 ? 2_000_001 : 260_000))
    }
    #expect(error?.message.contains("2,000,000") == true)
  }
}
