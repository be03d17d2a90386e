/// A value on its way to a target, as a function of time. Sending it elsewhere keeps its position and its speed.
struct Spring {
  /// The seconds that one undamped swing takes.
  private let period: Double
  /// Below 1. The lower it is, the further the value overshoots.
  private let damping: Double
  private(set) var target: Double
  private var start: Double = -.infinity
  private var displacement: Double = 0
  private var velocity: Double = 0

  init(at value: Double, period: Double, damping: Double = 0.99) {
    (target, self.period, self.damping) = (value, period, damping)
  }

  private var frequency: Double { 2 * .pi / period }

  /// From then on it is exactly at its target. What remained of the swing is about a thousandth.
  var end: Double { start + 9 / (damping * frequency) }

  func value(at time: Double) -> Double { target + state(at: time).displacement }

  mutating func move(to newTarget: Double, at time: Double) {
    guard newTarget != target else { return }
    let now = state(at: time)
    (displacement, velocity, target, start) = (target + now.displacement - newTarget, now.velocity, newTarget, time)
  }

  mutating func jump(to value: Double) { (target, start, displacement, velocity) = (value, -.infinity, 0, 0) }

  private func state(at time: Double) -> (displacement: Double, velocity: Double) {
    guard time < end else { return (0, 0) }
    let elapsed = max(time - start, 0)
    let (decay, turn) = (damping * frequency, frequency * (1 - damping * damping).squareRoot())
    let (cosine, sine) = Self.exponential(-decay * elapsed, turn * elapsed)
    let swing = (velocity + decay * displacement) / turn
    return (displacement * cosine + swing * sine, velocity * cosine - (decay * swing + turn * displacement) * sine)
  }

  /// The complex exponential, which the standard library lacks: a short series for a 1,024th, squared ten times.
  private static func exponential(_ real: Double, _ imaginary: Double) -> (Double, Double) {
    let (x, y) = (real / 1024, imaginary / 1024)
    var (a, b) = (1.0, 0.0)
    for order in [4.0, 3, 2, 1] { (a, b) = (1 + (a * x - b * y) / order, (a * y + b * x) / order) }
    for _ in 0..<10 { (a, b) = (a * a - b * b, 2 * a * b) }
    return (a, b)
  }
}
