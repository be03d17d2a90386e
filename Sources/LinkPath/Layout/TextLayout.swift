/// Text broken into lines and placed. Every query reads this finished layout and shapes nothing.
public struct TextLayout: Sendable {
  let prepared: PreparedText.Storage
  let token: PreparedText.Storage?
  let hidden: Range<Int>?
  package let lineBoxes: [LineBox]
  /// In text order, which is also line order.
  let fragments: [Fragment]
  /// For each line, the indices of its fragments from left to right.
  let visualOrder: [Int32]
  let adjusted: ShapedText
  package let container: Container
  var rectHeight: Container.RectHeight { container.rectHeight }
  /// The container's size, with that of the text where the container has none.
  package let containerSize: Size
  private(set) var targets: HitTargets = HitTargets()

  /// The widest line with its indent, and the height of the lines, plus the insets.
  ///
  /// Laying the text out at this width gives the same lines.
  public let size: Size

  init(
    prepared: PreparedText.Storage, token: PreparedText.Storage?, hidden: Range<Int>?, lineBoxes: [LineBox],
    fragments: [Fragment], visualOrder: [Int32], adjusted: ShapedText, container: Container, size: Size
  ) {
    (self.prepared, self.token, self.hidden, self.lineBoxes) = (prepared, token, hidden, lineBoxes)
    (self.fragments, self.visualOrder, self.adjusted) = (fragments, visualOrder, adjusted)
    (self.container, self.size) = (container, size)
    containerSize = Size(width: container.width ?? size.width, height: container.height ?? size.height)
    targets = HitTargets(self)
  }

  /// The text that was laid out, before any truncation.
  public var text: AttributedText { prepared.text }
  /// The links in text order, hidden ones included.
  public var links: [TextLink] { prepared.text.links }
  /// What was repaired in the text, and which glyphs and families are missing.
  public var warnings: [LinkPathWarning] { token.map { prepared.warnings + $0.warnings } ?? prepared.warnings }
  /// The lines from top to bottom. There is always one, and a final line end is followed by an empty one.
  public var lines: Lines { Lines(layout: self) }
  /// Whether some text gave way to the token.
  public var isTruncated: Bool { hidden != nil }

  /// The parts of the text that truncation left, in order.
  public var visibleRanges: [Range<String.Index>] {
    let count = prepared.text.graphemes.count
    let ranges = hidden.map { [0..<$0.lowerBound, $0.upperBound..<count] } ?? [0..<count]
    return ranges.filter { !$0.isEmpty }.map(prepared.text.graphemes.indices)
  }

  package var engine: LayoutEngine { prepared.engine }
  /// The face of text that sets no style. Underlines that follow its metrics make no step at a fallback font.
  public var primaryFace: FontFace { prepared.faces[Int(prepared.styles[0].primaryFace)] }
  package var preparedText: PreparedText { PreparedText(storage: prepared) }

  /// The lines that reach between two heights.
  package func lineIndices(from top: Double, to bottom: Double) -> Range<Int> {
    let first = lineBoxes.firstIndex(in: lineBoxes.indices) { $0.rect.maxY > top }
    return first..<lineBoxes.firstIndex(in: first..<lineBoxes.count) { $0.rect.y >= bottom }
  }

  /// - Parameter lines: At least one.
  package func graphemes(onLines lines: Range<Int>) -> Range<Int> {
    lineBoxes[lines.lowerBound].range.lowerBound..<lineBoxes[lines.upperBound - 1].range.upperBound
  }

  func cells(of fragment: Fragment) -> [Cell] { shapedText(in: fragment.cellStore).cells }

  func shapedText(in store: Fragment.Store) -> ShapedText {
    switch store {
    case .text: prepared.shaped
    case .adjusted: adjusted
    case .token: (token ?? prepared).shaped
    }
  }

  func source(of fragment: Fragment) -> PreparedText.Storage { fragment.isToken ? token ?? prepared : prepared }

  /// The x of the boundary that lies `step` graphemes into a fragment.
  @inline(__always)
  func x(atStep step: Int, of fragment: Fragment) -> Double {
    var advance = step == 0 ? 0 : fragment.width
    if step > 0, step < fragment.cellCount {
      let cells = cells(of: fragment)
      advance = cells[Int(fragment.firstCell) + step].offset - cells[Int(fragment.firstCell)].offset
    }
    return fragment.isRightToLeft ? fragment.x + (fragment.width - advance) : fragment.x + advance
  }

  /// The first fragment that ends after `grapheme`, or the number of fragments.
  func firstFragment(endingAfter grapheme: Int) -> Int {
    partitionPoint(in: fragments.indices) { fragments[$0].end > grapheme }
  }

  /// The fragment that shows `grapheme`, unless it is hidden or a line end.
  func fragment(showing grapheme: Int) -> Fragment? {
    let index = firstFragment(endingAfter: grapheme)
    return index < fragments.count && fragments[index].start <= grapheme ? fragments[index] : nil
  }
}
