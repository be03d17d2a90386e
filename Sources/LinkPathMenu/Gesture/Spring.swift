/// A value on its way to a target, as a function of time. Sending it elsewhere keeps its position and its speed.
package struct Spring {
  /// How far a menu has opened, before it sets out.
  package static var menuOpening: Spring { Spring(at: 0, period: 0.46, damping: 0.78) }

  /// The seconds that one undamped swing takes.
  private let period: Double
  /// Below 1. The lower it is, the further the value overshoots.
  private let damping: Double
  package private(set) var target: Double
  private var start: Double = -.infinity
  private var displacement: Double = 0
  private var velocity: Double = 0

  package init(at value: Double, period: Double, damping: Double = 0.99) {
    target = value
    self.period = period
    self.damping = damping
  }

  private var frequency: Double { 2 * .pi / period }

  /// From then on it is exactly at its target. What remained of the swing is about a thousandth.
  package var end: Double { start + 9 / (damping * frequency) }

  package func value(at time: Double) -> Double { target + state(at: time).displacement }

  package mutating func move(to newTarget: Double, at time: Double) {
    guard newTarget != target else { return }
    let now = state(at: time)
    displacement = target + now.displacement - newTarget
    velocity = now.velocity
    target = newTarget
    start = time
  }

  package mutating func jump(to value: Double) { self = Spring(at: value, period: period, damping: damping) }

  /// Coasts on from where it is, ever slower, as a flicked list does.
  package mutating func coast(speed: Double, at time: Double) {
    move(to: value(at: time) + speed / frequency, at: time)
    velocity = speed
  }

  /// The first moment from `time` on at which it is at or below its target.
  func arrival(after time: Double) -> Double {
    stride(from: time, to: end, by: 1 / 240).first { value(at: $0) <= target } ?? max(end, time)
  }

  private func state(at time: Double) -> (displacement: Double, velocity: Double) {
    guard time < end else { return (0, 0) }
    let elapsed = max(time - start, 0)
    let decay = damping * frequency
    let turn = frequency * (1 - damping * damping).squareRoot()
    let (cosine, sine) = Self.exponential(-decay * elapsed, turn * elapsed)
    let swing = (velocity + decay * displacement) / turn
    return (displacement * cosine + swing * sine, velocity * cosine - (decay * swing + turn * displacement) * sine)
  }

  /// The complex exponential, which the standard library lacks: a short series for a 1,024th, squared ten times.
  private static func exponential(_ real: Double, _ imaginary: Double) -> (Double, Double) {
    let step = (real: real / 1024, imaginary: imaginary / 1024)
    var result = (real: 1.0, imaginary: 0.0)
    for order in [4.0, 3, 2, 1] {
      let term = product(result, step)
      result = (1 + term.real / order, term.imaginary / order)
    }
    for _ in 0..<10 { result = product(result, result) }
    return result
  }

  private static func product(_ a: (Double, Double), _ b: (Double, Double)) -> (real: Double, imaginary: Double) {
    (a.0 * b.0 - a.1 * b.1, a.0 * b.1 + a.1 * b.0)
  }
}
