import LinkPathJSON
import Testing

/// Small documents with results worked out on paper, most of them faults that were reported in other libraries.
///
/// Text is Noto Sans Mono at size 10 on lines of 20. An expectation names only the keys that it cares about.
struct CaseTests {
  @Test(
    arguments: try [
      "layout", "label", "input", "reading", "engine", "rich-text", "typography", "safety", "markup", "posts",
    ]
    .flatMap {
      try fixtureLines("cases/\($0).jsonl")
    }
    .map(
      Case.init))
  func holds(_ example: Case) throws {
    let input = try #require(example.json["input"])
    let family = example.json["proportional"] == nil ? "Noto Sans Mono" : "Noto Sans"
    let command =
      example.json["command"]?.string ?? (input["rects"] != nil ? "wrap" : input["points"] != nil ? "hit" : "links")
    let fonts = (example.json["fonts"]?.array ?? []).map { " --font /usr/share/fonts/*/noto/\($0.string ?? "")" }
    let flags = (example.json["flags"]?.array ?? []).map { " \($0.string ?? "")" }
    let shell = try Shell(
      #"linkpath \#(command)\#((fonts + flags).joined()) --jsonl --defaults '{"family": "\#(family)", "fontSize": 10, "lineHeight": 2}'"#,
      input: input.text)
    compare(try #require(example.json["expect"]), with: try shell.json, at: "result")
  }

  struct Case: CustomTestStringConvertible {
    let json: JSONValue

    init(_ line: String) throws { json = try JSONValue(parsing: line) }

    var testDescription: String { json["name"]?.string ?? "" }
  }

  private func compare(_ expected: JSONValue, with actual: JSONValue, at place: String) {
    if let range = expected["between"]?.array?.compactMap(\.number) {
      #expect(actual.number.map((range[0]...range[1]).contains) == true, "\(place)")
    } else if let contours = expected["contours"]?.integer {
      #expect(actual.string?.count { $0 == "M" } == contours, "\(place)")
      if let curves = expected["curves"]?.integer { #expect(actual.string?.count { $0 == "C" } == curves, "\(place)") }
    } else if let members = expected.members {
      for member in members { compare(member.value, with: actual[member.key] ?? .null, at: "\(place).\(member.key)") }
    } else if let entries = expected.array {
      // A rect or a point may be written as a list.
      let found = actual.array ?? ["x", "y", "width", "height"].compactMap { actual[$0] }
      #expect(found.count == entries.count, "\(place)")
      #expect(!actual.isNull, "\(place)")
      for (index, pair) in zip(entries, found).enumerated() { compare(pair.0, with: pair.1, at: "\(place)[\(index)]") }
    } else if let number = expected.number {
      #expect(abs(number - (actual.number ?? .nan)) <= 0.02, "\(place)")
    } else if let isSet = expected.bool {
      // Any value but `false` counts, such as the text of a content warning.
      #expect((actual.bool ?? !actual.isNull) == isSet, "\(place)")
    } else {
      #expect(actual == expected, "\(place)")
    }
  }
}
