/// Splits a paragraph into runs of one level, script, face and style.
struct Itemizer {
  private let text: GraphemeView
  private let classes: UnsafeBufferPointer<GraphemeClass>
  /// The attachments that have not been reached yet.
  private var boxes: ArraySlice<Range<Int>>
  private(set) var runs: [TextRun] = []
  /// The graphemes that no font has.
  private(set) var missing: [Int32] = []
  private(set) var borrowedMarks: [BorrowedMark] = []

  /// - Parameters:
  ///   - classes: The script and levels of each grapheme, borrowed for as long as this is used.
  ///   - spare: An array whose memory it takes for its runs.
  init(_ source: borrowing ParagraphSource, classes: UnsafeBufferPointer<GraphemeClass>, reusing spare: inout [TextRun])
  {
    assert(classes.count == source.count)
    text = source.graphemes
    boxes = source.boxes[...]
    self.classes = classes
    swap(&runs, &spare)
    runs.removeAll(keepingCapacity: true)
  }

  /// Adds the next graphemes, which all have one style.
  mutating func add(
    _ range: Range<Int>, style: StyleID, chain: ChainID, primaryFace: FaceID, with selector: inout FontSelector
  ) {
    // An attachment keeps the style of its first grapheme, so the last one may reach into this range.
    var index = max(range.lowerBound, runs.last?.range.upperBound ?? 0)
    while index < range.upperBound {
      var run = TextRun(
        start: Int32(index), end: Int32(index + 1), face: primaryFace, style: style, script: classes[index].script,
        level: classes[index].level, levelBefore: classes[index].levelBefore, kind: .glyphs,
        isCursive: text.traits(of: index).contains(.joining))
      if let box = boxes.first, box.lowerBound == index {
        boxes.removeFirst()
        run.kind = .box
        run.end = Int32(box.upperBound)
      } else if text.traits(of: index).contains(.control) {
        run.kind = text.traits(of: index).contains(.space) ? .tab : .blank
      } else {
        run.face = face(at: index, style: style, in: chain, with: &selector) ?? primaryFace
        extend(&run, before: min(range.upperBound, boxes.first?.lowerBound ?? .max), in: chain, with: &selector)
      }
      append(run)
      index = run.range.upperBound
    }
  }

  @inline(__always)
  private mutating func face(at index: Int, style: StyleID, in chain: ChainID, with selector: inout FontSelector)
    -> FaceID?
  {
    let traits = text.traits(of: index)
    // What draws nothing stays with its neighbour, so that it does not break that word's shaping.
    if traits.intersection([.ignorable, .compound]) == .ignorable {
      return runs.last?.style == style ? runs.last?.face : nil
    }
    let choice = Self.choice(at: index, of: text, traits: traits, in: chain, with: &selector)
    if choice.isMissing { complete(index, face: choice.face, in: chain, with: &selector) }
    return choice.face
  }

  /// Borrows the marks that a grapheme's face lacks, or else notes it as missing.
  @inline(never)
  private mutating func complete(_ index: Int, face: FaceID, in chain: ChainID, with selector: inout FontSelector) {
    if let marks = selector.marks(completing: index, of: text, face: face, in: chain) {
      borrowedMarks += marks
    } else {
      missing.append(Int32(index))
    }
  }

  @inline(__always)
  private static func choice(
    at index: Int, of text: GraphemeView, traits: Traits, in chain: ChainID, with selector: inout FontSelector
  )
    -> FontSelector.Choice
  {
    traits.contains(.compound)
      ? selector.choice(forCompound: text.units(of: index..<index + 1), in: chain)
      : selector.choice(for: text.firstScalar(of: index), in: chain)
  }

  /// Takes in the ordinary graphemes that follow a run's first and are set like it, which most of a text is.
  @inline(never)
  private func extend(_ run: inout TextRun, before limit: Int, in chain: ChainID, with selector: inout FontSelector) {
    let wanted = FontSelector.Choice(face: run.face)
    let sameClass = GraphemeClass(script: run.script, level: run.level)
    var index = run.range.upperBound
    var seen: Traits = []
    // Copies stay in registers, where the selector's writes cannot be taken to change them.
    let text = text
    let classes = classes
    let codes = selector.codes(of: chain)
    let wantedCode = Int(run.face.index) &+ 1
    while index < limit {
      let traits = text.traits(of: index)
      guard traits.isDisjoint(with: [.control, .ignorable]), classes[index].bits == sameClass.bits else { break }
      let code = traits.contains(.compound) ? 0 : Int(codes?[Int(text.units[text.unitOffset(of: index)])] ?? 0)
      guard
        code == wantedCode
          || code == 0 && Self.choice(at: index, of: text, traits: traits, in: chain, with: &selector) == wanted
      else { break }
      seen.formUnion(traits)
      index &+= 1
    }
    run.end = Int32(index)
    if seen.contains(.joining) { run.isCursive = true }
  }

  @inline(__always)
  private mutating func append(_ run: TextRun) {
    guard let last = runs.last, last.face == run.face, last.kind == .glyphs, run.kind == .glyphs,
      last.style == run.style,
      last.script == run.script, last.level == run.level, run.levelBefore == .max
    else {
      return runs.append(run)
    }
    runs[runs.count - 1].end = run.end
    if run.isCursive { runs[runs.count - 1].isCursive = true }
  }
}
