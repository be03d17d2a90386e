/// A count of lines on standard error, once a run has lasted a second, if that is a terminal and the results are not.
struct Progress {
  private let isWanted: Bool = Descriptor.standardError.isTerminal && !Descriptor.standardOutput.isTerminal
  private let start: ContinuousClock.Instant = .now
  private var lines: Int = 0
  private var isShown: Bool = false

  mutating func add(lines more: Int) {
    lines += more
    let elapsed = (.now - start) / .seconds(1)
    guard isWanted, elapsed >= 1 else { return }
    Descriptor.complain("\(lines) lines, \(Int(Double(lines) / elapsed)) a second")
    isShown = true
  }

  mutating func erase() {
    if isShown { Descriptor.complain("\r\u{1B}[K") }
    isShown = false
  }
}
