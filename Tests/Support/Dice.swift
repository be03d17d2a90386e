/// Seeded random choices, by SplitMix64.
package struct Dice: RandomNumberGenerator {
  private var state: UInt64

  package init(seed: Int) { state = UInt64(seed) }

  package mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    let mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    let result = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return result ^ result >> 31
  }

  package mutating func number(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &self) }
  package mutating func length(_ range: ClosedRange<Int>) -> Double { Double(number(range)) }
  package mutating func pick<Choice>(_ choices: [Choice]) -> Choice { choices[number(0...choices.count - 1)] }
  package mutating func oneIn(_ odds: Int) -> Bool { number(1...odds) == 1 }
}
