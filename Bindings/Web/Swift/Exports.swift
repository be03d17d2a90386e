import LinkPathGeometry

// A call reads numbers that the script has put into `input`, and leaves JSON in `output`.
// A WebAssembly instance has one thread, and these functions call no script, so no two calls overlap.
private nonisolated(unsafe) var input: UnsafeMutableBufferPointer<Double> = .init(start: nil, count: 0)
private nonisolated(unsafe) var output: ByteBuffer = ByteBuffer()

/// Makes room for the numbers of the next call.
@_expose(wasm, "reserve_input") @c
public func reserveInput(_ count: Int32) -> UnsafeMutablePointer<Double>? {
  input.deallocate()
  input = .allocate(capacity: Int(count))
  return input.baseAddress
}

/// Where the last call's answer starts. The call itself returned its length.
@_expose(wasm, "output_start") @c
public func outputStart() -> UnsafePointer<UInt8>? { output.bytes.baseAddress }

/// Answers with the paths around the input, which is x, y, width and height for each rect.
@_expose(wasm, "wrap") @c
public func wrap(
  _ paddingWidth: Double, _ paddingHeight: Double, _ radius: Double, _ isContinuous: Bool, _ minStep: Double
) -> Int32 {
  let rects = stride(from: 0, to: input.count, by: 4).map {
    Rect(x: input[$0], y: input[$0 + 1], width: input[$0 + 2], height: input[$0 + 3])
  }
  let style = BubbleStyle(
    padding: Size(width: paddingWidth, height: paddingHeight), radius: radius,
    corners: isContinuous ? .continuous : .circular, minStep: minStep)
  return answer { () throws(LinkPathError) in output.append(json: try LinkPreview(rects: rects, style: style)) }
}

/// Answers with an outline between two others. The first `firstCount` numbers of the input are the first of them.
@_expose(wasm, "morph") @c
public func morph(_ firstCount: Int32, _ progress: Double) -> Int32 {
  answer { () throws(LinkPathError) in output.append(json: try inputMorph(firstCount).outline(at: progress)) }
}

/// Answers with either of those two, redrawn with the commands of the other.
@_expose(wasm, "matched_end") @c
public func matchedEnd(_ firstCount: Int32, _ isSecond: Bool) -> Int32 {
  answer { () throws(LinkPathError) in
    let morph = try inputMorph(firstCount)
    output.append(json: isSecond ? morph.end : morph.start)
  }
}

private func inputMorph(_ firstCount: Int32) throws(LinkPathError) -> OutlineMorph {
  try OutlineMorph(from: Outline(numbers: input[..<Int(firstCount)]), to: Outline(numbers: input[Int(firstCount)...]))
}

private func answer(_ write: () throws(LinkPathError) -> Void) -> Int32 {
  output.count = 0
  do { try write() } catch { output.append(json: error) }
  return Int32(output.count)
}

extension Outline {
  /// Each command is its letter's code, followed by its coordinates in the order of SVG.
  fileprivate init(numbers: Slice<UnsafeMutableBufferPointer<Double>>) {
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
