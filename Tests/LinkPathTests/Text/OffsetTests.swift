import LinkPath
import Testing

struct OffsetTests {
  @Test func everyUnitAgreesWithTheStandardLibrary() throws {
    var dice = Dice(seed: 71)
    for _ in 0..<200 {
      let string = (0..<dice.number(0...150)).map { _ in dice.pick(["a", "é", "語", "🎉", "e\u{301}"]) }.joined()
      let text = try AttributedText(string)
      let starts = Array(string.indices) + [string.endIndex]
      for unit in [OffsetUnit.utf8, .scalar] {
        let expected = starts.map { unit == .utf8 ? string.utf8[..<$0].count : string.unicodeScalars[..<$0].count }
        #expect(starts.map { text.offset(of: $0, in: unit) } == expected)
        let offset = dice.number(-2...expected[expected.count - 1] + 2)
        #expect(text.index(at: offset, in: unit) == starts[expected.firstIndex { $0 >= offset } ?? starts.count - 1])
      }
    }
  }

  @Test func graphemesAreThoseOfICU() throws {
    var dice = Dice(seed: 72)
    let scalars = Array(
      "a क्ष़ि\u{200D}\u{200C}\u{301}👩🏽🚀🇳🇴\r\n\u{0}한\u{1100}\u{1161}\u{11A8}\u{600}ខ្ำ\u{FE0F}".unicodeScalars)
    for _ in 0..<20_000 {
      let string = String(String.UnicodeScalarView((0..<dice.number(0...9)).map { _ in dice.pick(scalars) }))
      #expect(
        try Graphemes(string).entries == Graphemes(string, usesShortcuts: false).entries, "\(string.debugDescription)")
    }
  }

  @Test func plainHostsAreWhatIDNAMakesOfThem() {
    var dice = Dice(seed: 73)
    for _ in 0..<3000 {
      let host = (0..<dice.number(0...6)).map { _ in
        dice.pick(["a", "1", ".", ".", "-", "B", String(repeating: "x", count: 31)])
      }.joined()
      #expect(UnicodeData.asciiHost(host) == UnicodeData.idnaHost(host), "\(host)")
    }
  }
}
