/// Text broken into lines and placed. Every query reads this finished layout.
public struct TextLayout: Sendable {
  /// One object, so that a layout is as cheap to pass around as a reference.
  final class Storage: Sendable {
    let store: ParagraphStore
    let container: Container
    let axes: WritingAxes
    /// In text order. There is at least one, and the last holds all that follows a cut.
    let paragraphs: [PlacedParagraph]
    let blocks: [PlacedBlock]
    let size: Size
    /// How far any link's rect reaches outside its line, along the block axis.
    let overhang: Double
    let hasTargets: Bool
    let graphemeCount: Int

    init(_ placement: consuming Placement, of store: ParagraphStore, in container: Container) {
      let page = Page(container, mode: store.checked.styles.options.writingMode)
      size = page.size(of: placement, insets: container.insets)
      var axes = page.axes
      if container.width == nil { axes.rightEdge = size.width }
      self.axes = axes
      overhang = placement.overhang ?? 0
      hasTargets = placement.overhang != nil
      paragraphs = placement.paragraphs
      blocks = placement.blocks
      graphemeCount = store.checked.text.graphemes.count
      self.store = store
      self.container = container
    }
  }

  let storage: Storage

  init(_ store: ParagraphStore, in container: Container, reuse: Reuse? = nil) throws(LinkPathError) {
    let placement = try BlockPlacer.place(store, in: container, reuse: reuse)
    guard placement.overflows, let least = container.minFontSize, least < store.checked.options.fontSize else {
      storage = Storage(placement, of: store, in: container)
      return
    }
    let shrunk = try Shrinker(store: store, container: container).largestFit(downTo: least)
    storage = Storage(shrunk.placement, of: shrunk.store, in: container)
  }

  /// The widest line with its indent and the room that exclusions take, and the height of the lines, plus the insets.
  ///
  /// Without exclusions, laying the text out at this width gives the same lines. In vertical text the width and the
  /// height change parts.
  public var size: Size { storage.size }
  /// The text that was laid out, before any truncation, with any text styles that the style sheet adds.
  public var text: AttributedText { storage.store.checked.text }
  /// The links in text order, hidden ones included.
  public var links: [TextLink] { storage.store.checked.text.links }
  /// The lines in reading order, which is from top to bottom but for a table's cells. There is always one, and a final line end is followed by an empty one.
  public var lines: Lines { Lines(layout: self) }
  /// Whether some text gave way to the token.
  public var isTruncated: Bool { storage.paragraphs[storage.paragraphs.count - 1].set.isCut }
  /// The size of text that sets none: that of the options, or less if the text has shrunk to fit.
  public var fontSize: Double { storage.store.checked.styles.options.fontSize }
  /// The way that its lines run. Whichever that is, all results are in the container's x and y.
  public var writingMode: WritingMode { storage.axes.mode }
  /// The face of text that sets no style. Underlines that follow its metrics make no step at a fallback font.
  public var primaryFace: FontFace { storage.store.checked.primaryFace }

  /// What was repaired in the text, which families are missing, and which glyphs are in the paragraphs that show.
  public var warnings: [LinkPathWarning] {
    let shown = 0...storage.paragraphs.count - 1
    guard isTruncated, let cut = lastParagraph.set.cut else { return storage.store.warnings(ofParagraphs: shown) }
    let tail = cut.tail.map { shown.contains($0.index) ? [] : [$0.index] } ?? []
    let own = storage.store.warnings(ofParagraphs: shown + tail)
    return own + cut.token.store.warnings(ofParagraphs: [0]).filter { !own.contains($0) }
  }

  /// The parts of the text that truncation left, in order.
  public var visibleRanges: [Range<String.Index>] {
    let count = graphemes.count
    let ranges = hidden.map { [0..<$0.lowerBound, $0.upperBound..<count] } ?? [0..<count]
    return ranges.filter { !$0.isEmpty }.map(graphemes.indices)
  }

  package var shownGraphemeCount: Int { graphemes.count - (hidden?.count ?? 0) }
  package var engine: LayoutEngine { storage.store.engine }
  package var preparedText: PreparedText { PreparedText(store: storage.store) }
  package var container: Container { storage.container }

  /// The container's size, with that of the text where the container has none.
  package var containerSize: Size {
    Size(width: storage.container.width ?? size.width, height: storage.container.height ?? size.height)
  }

  var graphemes: Graphemes { storage.store.checked.text.graphemes }
  package var axes: WritingAxes { storage.axes }
  var lastParagraph: PlacedParagraph { storage.paragraphs[storage.paragraphs.count - 1] }
  /// The graphemes that truncation hides.
  package var hidden: Range<Int>? { lastParagraph.set.cut?.hidden.shifted(by: lastParagraph.start) }

  /// The position among the placed paragraphs of the one that a grapheme belongs to.
  func paragraphPosition(at grapheme: Int) -> Int {
    storage.paragraphs.firstIndex(in: 1..<storage.paragraphs.count) { $0.start > grapheme } - 1
  }

  /// The placed paragraphs that some graphemes reach into.
  func paragraphs(in range: Range<Int>) -> ArraySlice<PlacedParagraph> {
    guard !range.isEmpty else { return [] }
    return storage.paragraphs[paragraphPosition(at: range.lowerBound)...paragraphPosition(at: range.upperBound - 1)]
  }

  /// The fragment that shows a grapheme, unless it is hidden or a line end.
  func fragment(showing grapheme: Int) -> (fragment: Fragment, paragraph: PlacedParagraph)? {
    let paragraph = storage.paragraphs[paragraphPosition(at: grapheme)]
    return paragraph.set.fragment(showing: grapheme - paragraph.start).map { ($0, paragraph) }
  }
}
