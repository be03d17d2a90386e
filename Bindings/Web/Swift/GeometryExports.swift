import LinkPathGeometry

/// Answers with the paths around the input, which is x, y, width and height for each rect.
@_expose(wasm, "wrap") @c
public func wrap(
  _ paddingWidth: Double, _ paddingHeight: Double, _ radius: Double, _ isContinuous: Bool, _ minStep: Double
) -> Int32 {
  let input = Call.input
  let rects = stride(from: 0, to: input.count, by: 4).map {
    Rect(x: input[$0], y: input[$0 + 1], width: input[$0 + 2], height: input[$0 + 3])
  }
  let style = BubbleStyle(
    padding: Size(width: paddingWidth, height: paddingHeight), radius: radius,
    corners: isContinuous ? .continuous : .circular, minStep: minStep)
  return Call.answer { output throws(LinkPathError) in output.write(try LinkPreview(rects: rects, style: style)) }
}

/// Answers with an outline between two others. The first `firstCount` numbers of the input are the first of them.
@_expose(wasm, "morph") @c
public func morph(_ firstCount: Int32, _ progress: Double) -> Int32 {
  Call.answer { output throws(LinkPathError) in output.write(nil, try inputMorph(firstCount).outline(at: progress)) }
}

/// Answers with either of those two, redrawn with the commands of the other.
@_expose(wasm, "matched_end") @c
public func matchedEnd(_ firstCount: Int32, _ isSecond: Bool) -> Int32 {
  Call.answer { output throws(LinkPathError) in
    let morph = try inputMorph(firstCount)
    output.write(nil, isSecond ? morph.end : morph.start)
  }
}

private func inputMorph(_ firstCount: Int32) throws(LinkPathError) -> OutlineMorph {
  let (input, cut) = (Call.input, Int(firstCount))
  return try OutlineMorph(from: Outline(numbers: input[..<cut]), to: Outline(numbers: input[cut...]))
}
