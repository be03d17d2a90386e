import Foundation
import LinkPathCore
import LinkPathJSON
import TestSupport
import Testing

struct JSONTests {
  @Test func decimalsAgreeWithPrintf() {
    var dice = Dice(seed: 3)
    for _ in 0..<5000 {
      let value = dice.length(-99_999...99_999) * dice.pick([1, 0.1, 0.01, 0.0001, 1000])
      let printed = String(format: "%.4f", value).replacing(/\.?0*$/, with: "", maxReplacements: 1)
      #expect(value.decimalText == (value == 0 ? "0" : printed))
    }
    #expect([-0.00004, 0.99996, 10_000].map(\.decimalText) == ["0", "1", "10000"])
  }

  @Test func stringsSurviveFoundationAndOurOwnParser() throws {
    var dice = Dice(seed: 4)
    for _ in 0..<1000 {
      let string = (0..<dice.number(0...24)).map { _ in
        dice.pick(["a", "a", "a", " ", "!", "\"", "\\", "\n", "\u{1B}", "\u{7F}", "\u{9B}", "\u{A0}", "語", "🎉"])
      }.joined()
      let written = JSONValue.array([.string(string)]).text
      #expect(try JSONDecoder().decode([String].self, from: Data(written.utf8)) == [string])
      #expect(!written.unicodeScalars.contains { $0.properties.generalCategory == .control })
      #expect(
        try JSONValue(parsing: String(decoding: JSONEncoder().encode([string]), as: UTF8.self))
          == .array([.string(string)]))
    }
  }

  @Test(arguments: ["", "{", "[1,]", "{\"a\" 1}", "01", "1.", "\"\\x\"", "\"a\nb\"", "nul", "{} {}", "\"\\u12"])
  func whatIsNotJSONIsRefused(text: String) { #expect(errorCode { try JSONValue(parsing: text) } == .invalidJSON) }

  @Test func aLoneSurrogateBecomesOneReplacement() throws {
    #expect(try JSONValue(parsing: #""\ud83da\ud83d\ude00""#).string == "\u{FFFD}a😀")
  }
}
