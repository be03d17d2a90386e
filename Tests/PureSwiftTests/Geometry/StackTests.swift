import TestSupport
import Testing

@testable import LinkPathGeometry

struct StackTests {
  @Test func stackedRectsGiveWhatTheSweepGives() throws {
    var dice = Dice(seed: 70)
    var stacks = 0
    for _ in 0..<5000 {
      var y = 0.0
      let rects = (0..<dice.number(2...5)).map { _ in
        let noise = dice.pick([0, 0, 0, 0, 0, 0, 1e-13, -1e-13, 0.0007])
        let rect = Rect(Double(dice.number(0...4)) * 10.1 + noise, y + noise, Double(dice.number(1...6)) * 10.1, 20.3)
        y += dice.pick([20.3, 20.3, 20.3, 16, 16, 25, 9])
        return rect
      }
      var stack = Contours()
      guard stack.addStack(rects) else { continue }
      let swept = try Contours(sweeping: rects)
      #expect(
        stack.ranges == swept.ranges,
        "\(rects)")
      #expect(
        zip(stack.vertices, swept.vertices).allSatisfy { $0.distance(to: $1) < 1e-9 },
        "\(rects)")
      stacks += 1
    }
    #expect(stacks > 2000)
  }
}
