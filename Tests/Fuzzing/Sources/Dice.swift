import LinkPath

/// Reads choices off the fuzzer's bytes. Past their end every choice is the first.
struct Dice {
  private var rest: ArraySlice<UInt8>

  init(_ bytes: ArraySlice<UInt8>) { rest = bytes }

  mutating func number(below limit: Int) -> Int { Int(rest.popFirst() ?? 0) % max(limit, 1) }
  mutating func pick<Choice>(_ choices: [Choice]) -> Choice { choices[number(below: choices.count)] }
  mutating func length() -> Double { Double(number(below: 256)) * pick([1, 1, 0.25, 0.0004, 3000]) }
  mutating func maybeLength() -> Double? { pick([false, true]) ? length() : nil }
  mutating func rect() -> Rect { Rect(x: length(), y: length(), width: length(), height: length()) }
}
