import LinkPathGeometry

/// A call reads numbers that the script has put into `input`, and leaves JSON in `output`.
///
/// A WebAssembly instance has one thread, and the exported functions call no script, so no two calls overlap.
enum Call {
  fileprivate(set) nonisolated(unsafe) static var input: UnsafeMutableBufferPointer<Double> = .init(
    start: nil, count: 0)
  fileprivate nonisolated(unsafe) static let output: AnswerWriter = AnswerWriter()

  /// Gives the length of what `write` wrote, or of its error.
  static func answer(_ write: (AnswerWriter) throws(LinkPathError) -> Void) -> Int32 {
    output.clear()
    do { try write(output) } catch { output.write(error) }
    return Int32(output.bytes.count)
  }
}

/// Makes room for the numbers of the next call.
@_expose(wasm, "reserve_input") @c
public func reserveInput(_ count: Int32) -> UnsafeMutablePointer<Double>? {
  Call.input.deallocate()
  Call.input = .allocate(capacity: Int(count))
  return Call.input.baseAddress
}

/// Where the last call's answer starts. The call itself returned its length.
@_expose(wasm, "output_start") @c
public func outputStart() -> UnsafePointer<UInt8>? { Call.output.bytes.baseAddress }

/// Swift seeds its hashes from this. No key here is a caller's, so a fixed seed is safe, and the module imports nothing.
@c(arc4random_buf)
public func fillHashSeed(_ bytes: UnsafeMutableRawPointer, _ count: Int) {
  bytes.initializeMemory(as: UInt8.self, repeating: 0, count: count)
}

extension Outline {
  /// Each command is its letter's code, followed by its coordinates in the order of SVG.
  init(numbers: Slice<UnsafeMutableBufferPointer<Double>>) {
    var rest = numbers
    func nextPoint() -> Point { Point(x: rest.removeFirst(), y: rest.removeFirst()) }
    var elements: [Element] = []
    while let letter = rest.popFirst() {
      switch UInt8(letter) {
      case UInt8(ascii: "M"): elements.append(.move(to: nextPoint()))
      case UInt8(ascii: "L"): elements.append(.line(to: nextPoint()))
      case UInt8(ascii: "C"):
        let (first, second) = (nextPoint(), nextPoint())
        elements.append(.curve(to: nextPoint(), control1: first, control2: second))
      default: elements.append(.close)
      }
    }
    self.init(elements: elements)
  }
}
