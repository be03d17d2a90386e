import LinkPathPlatform

/// Text broken into lines and placed. Every query reads this finished layout.
public struct TextLayout: Sendable {
  /// One object, so that a layout is as cheap to pass around as a reference.
  final class Storage: Sendable {
    let text: PreparedParagraphs
    let engine: LayoutEngine
    let container: Container
    let axes: WritingAxes
    /// In text order. There is at least one, and the last holds all that follows a cut.
    let paragraphs: [PlacedParagraph]
    let bands: BandIndex
    let blocks: [PlacedBlock]
    let blockFrames: RectTree
    let size: Size
    let footer: Rect?
    /// Found at the first hit.
    let targets: MadeOnce<HitTargets> = MadeOnce()

    var source: SourceText { text.source }

    init(_ fit: consuming Fitter.Fit, in container: Container, engine: LayoutEngine) {
      let widest = fit.page.rules.scrollsWideBlocks ? max(fit.page.column.size, 0) : .infinity
      let logical = Size(width: min(fit.placement.inlineSize, widest), height: fit.placement.end - fit.placement.start)
      let (content, insets) = (fit.page.axes.turned(logical), container.insets)
      size = Size(
        width: container.roundedUp(content.width + insets.left + insets.right),
        height: container.roundedUp(content.height + insets.top + insets.bottom))
      var axes = fit.page.axes
      if container.width == nil { axes.rightEdge = size.width }
      self.axes = axes
      fit.placement.paragraphs.findBands()
      paragraphs = fit.placement.paragraphs
      bands = BandIndex(paragraphs)
      blocks = fit.placement.blocks
      blockFrames = blocks.isEmpty ? RectTree() : RectTree(blocks.map { RectTree.Box(axes.snapped($0.rect)) })
      text = fit.text
      self.engine = engine
      self.container = container
      footer = nil
    }

    init(_ other: Storage, footer: Rect) {
      (text, engine, container, axes) = (other.text, other.engine, other.container, other.axes)
      (paragraphs, bands, blocks, blockFrames) = (other.paragraphs, other.bands, other.blocks, other.blockFrames)
      self.footer = footer
      size = Size(
        width: max(other.size.width, footer.width + container.insets.left + container.insets.right),
        height: max(container.height ?? 0, footer.maxY + container.insets.bottom))
    }
  }

  let storage: Storage

  /// The widest line with its indent and the room that exclusions take, and the height of the lines, plus the insets.
  ///
  /// Without exclusions, laying the text out at this width gives the same lines. In vertical text the width and the
  /// height change parts.
  public var size: Size { storage.size }
  /// The text that was laid out, before any truncation, with any text styles that the style sheet adds.
  public var text: AttributedText { storage.source.text }
  /// The links in text order, hidden ones included.
  public var links: [TextLink] { storage.source.text.links }
  /// The lines in reading order, which is from top to bottom but for a table's cells. There is always one, and a final line end is followed by an empty one.
  public var lines: Lines { Lines(layout: self) }
  /// Whether some text gave way to the token.
  public var isTruncated: Bool { lastParagraph.set.cut != nil }
  /// The size of text that sets none: that of the options, or less if the text has shrunk to fit.
  public var fontSize: Double { storage.source.options.fontSize }
  /// The way that its lines run. Whichever that is, all results are in the container's x and y.
  public var writingMode: WritingMode { storage.axes.mode }
  /// The face of text that sets no style. Underlines that follow its metrics make no step at a fallback font.
  public var primaryFace: FontFace { storage.source.primaryFace }

  /// What was repaired in the text, which families are missing, and which glyphs are in the paragraphs that show.
  public var warnings: [LinkPathWarning] {
    let cut = lastParagraph.set.cut
    let own = storage.text.warnings(ofFirst: storage.paragraphs.count, and: cut?.tail)
    guard let token = cut?.token else { return own }
    let tokens = PreparedParagraphs(source: token.source.whole, paragraphs: [token.prepared]).warnings(ofFirst: 1)
    return own + tokens.filter { !own.contains($0) }
  }

  /// The parts of the text that truncation left, in order.
  public var visibleRanges: [Range<String.Index>] {
    let count = graphemes.count
    let ranges = hidden.map { [0..<$0.lowerBound, $0.upperBound..<count] } ?? [0..<count]
    return ranges.filter { !$0.isEmpty }.map(graphemes.indices)
  }

  package var shownGraphemeCount: Int { graphemes.count - (hidden?.count ?? 0) }
  package var engine: LayoutEngine { storage.engine }
  package var options: TextOptions { storage.source.options }
  /// It prepares what truncation has hidden.
  package var preparedText: PreparedText { engine.completing(storage.text) }
  package var container: Container { storage.container }

  /// The same text, at the size that it has here, in another container.
  package func layout(in container: Container) throws(LinkPathError) -> TextLayout {
    try engine.layout(storage.text, in: container)
  }

  /// Room under the text that counts as its content, so that a bubble takes it in.
  package var footer: Rect? { storage.footer }

  package func with(footer: Rect) -> TextLayout { TextLayout(storage: Storage(storage, footer: footer)) }

  /// Whether this is a copy of that very layout.
  package func isSame(as other: TextLayout) -> Bool { storage === other.storage }

  package func hasSpoiler(in graphemes: Range<Int>) -> Bool {
    // Asking the text would copy it first.
    !storage.source.text.spoilers.isEmpty && storage.source.text.hasSpoiler(in: graphemes)
  }

  var graphemes: Graphemes { storage.source.text.graphemes }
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
