/// Takes one paragraph through the stages from text to glyphs, none of which knows a width. It owns their buffers and
/// caches, so it is costly to make and serves one thread at a time.
struct ParagraphPreparer: ~Copyable {
  /// One that a larger paragraph has swollen is not worth keeping.
  private static let largestKeptParagraph: Int = 1 << 18

  var selector: FontSelector
  var shaper: CachingShaper = CachingShaper()
  private var languages: ShapingLanguages = ShapingLanguages()
  private var breaks: BreakMarker
  private var levelResolver: LevelResolver = LevelResolver()
  private var classes: Scratch<GraphemeClass> = Scratch()
  private var extras: Scratch<ExtraGlyph> = Scratch()
  private var spareRuns: [TextRun] = []
  /// The last paragraph's, which the next shares if it has the same.
  private var lastStyles: [ShapingStyle] = []
  private var lastExtents: [LineExtent] = []
  private var isSwollen: Bool = false
  /// False turns off every fast path, for tests to compare against.
  private let usesShortcuts: Bool

  init(fonts: FontCollection, hyphenator: (any Hyphenator)? = nil, usesShortcuts: Bool) {
    breaks = BreakMarker(hyphenator: hyphenator, usesShortcuts: usesShortcuts)
    selector = FontSelector(fonts: fonts)
    self.usesShortcuts = usesShortcuts
  }

  var isWorthKeeping: Bool { !isSwollen && !selector.chains.isOvergrown && !shaper.plans.isFull }

  mutating func check(_ text: AttributedText, options: TextOptions, isOneParagraph: Bool) throws(LinkPathError)
    -> CheckedText
  {
    try CheckedText(
      text, options: options, isOneParagraph: isOneParagraph, hyphenator: breaks.hyphenator, chains: &selector.chains)
  }

  mutating func prepare(_ index: Int, of text: CheckedText) -> PreparedParagraph {
    text.withSource(ofParagraph: index) { source in
      if source.count >= Self.largestKeptParagraph { isSwollen = true }
      var cells = [Cell](repeating: Cell(), count: source.count + 1)
      let (items, level) = cells.withUnsafeMutableBufferPointer { prepare(source, of: text, cells: CellWriter($0)) }
      return PreparedParagraph(
        shaped: ShapedText(cells: cells, extras: Array(extras.elements)), items: items,
        faces: selector.chains.faces,
        level: level)
    }
  }

  private mutating func prepare(_ source: ParagraphSource, of text: CheckedText, cells: CellWriter) -> (
    ParagraphItems, level: UInt8
  ) {
    // They come first, since each takes its own turn with the buffers.
    let annotations = text.text.rubies.isEmpty ? [] : annotations(in: source, of: text)
    let summary = source.markCells(cells)
    if text.styles.options.wordSpacing != 0 { source.markWordSeparators(cells) }
    breaks.markBreaks(in: cells, of: source, in: text)

    let classes = classes.take(source.count)
    classes.initialize(repeating: GraphemeClass())
    let level = levelResolver.resolve(source, summary: usesShortcuts ? summary : nil, into: classes)
    ScriptResolver.resolve(source.graphemes, into: classes)
    let implied =
      summary.contains(.ideographic)
      ? ImpliedLanguage(of: source.graphemes, summary: summary) ?? text.impliedLanguage : nil
    var items = itemize(source, of: text, implying: implied, classes: UnsafeBufferPointer(classes))
    let followsBrowser = text.styles.options.lineBreaks == .browser
    if followsBrowser {
      BrowserShaping.splitRuns(of: &items, atNonJoinersIn: source.graphemes, faces: selector.chains.faces)
    }
    if followsBrowser, text.metrics.isVertical {
      BrowserShaping.splitRuns(&items.runs, of: source, atLinksOf: text.text)
    }
    if text.metrics.isVertical { items.runs.orient(in: source.graphemes, faces: selector.chains.faces) }
    let fitter = RubyFitter(
      text: source.graphemes, cells: cells, metrics: text.metrics, mode: text.styles.options.writingMode)
    if !annotations.isEmpty { fitter.setApart(annotations.map(\.cells), in: &items.runs) }

    // Around a fraction slash HarfBuzz turns on features that the caches do not account for.
    let mayCache = usesShortcuts && !summary.contains(.fractionSlash) && items.borrowedMarks.isEmpty
    extras.truncate()
    shape(items, in: source, of: text, mayCache: mayCache, cells: cells)
    measureExtents(of: &items, in: source, of: text)
    if followsBrowser { BrowserShaping.keepKerning(in: cells, of: source, atLinksOf: text.text) }
    if !annotations.isEmpty {
      fitter.fit(annotations, into: &items, faces: selector.chains.faces, extras: &extras)
    }
    if items.styles == lastStyles { items.styles = lastStyles } else { lastStyles = items.styles }
    if items.extents == lastExtents { items.extents = lastExtents } else { lastExtents = items.extents }
    return (items, level)
  }

  /// Those of the rubies that start in a paragraph.
  private mutating func annotations(in source: ParagraphSource, of text: CheckedText) -> [RubyFitter.Annotation] {
    let options = text.options.forRuby
    return text.text.rubies[text.text.rubyIndices(in: source.range)].compactMap { ruby in
      let style = text.text.styleRuns[text.text.styleRunIndex(at: ruby.graphemes.lowerBound)].style
      guard source.range.contains(ruby.graphemes.lowerBound),
        let annotation = AttributedText(annotation: ruby.annotation, besideTextIn: style),
        let checked = try? check(annotation, options: options, isOneParagraph: true)
      else { return nil }
      return RubyFitter.Annotation(
        cells: source.cells(of: ruby.graphemes), text: annotation, options: options, shaped: prepare(0, of: checked))
    }
  }

  private mutating func itemize(
    _ source: ParagraphSource, of text: CheckedText, implying implied: ImpliedLanguage?,
    classes: UnsafeBufferPointer<GraphemeClass>
  ) -> ParagraphItems {
    var styles = [text.styles.resolve(TextStyle(), implying: implied, chains: &selector.chains, languages: &languages)]
    var current = StyleID.base
    var itemizer = Itemizer(source, classes: classes, reusing: &spareRuns)
    for index in text.text.styleRunIndices(in: source.range) {
      let style =
        text.text.styleRuns[index].isPlain
        ? styles[.base]
        : text.styles.resolve(
          text.text.styleRuns[index].style, implying: implied, chains: &selector.chains, languages: &languages)
      // Neighbours that shape alike share an id, so that a colour or an underline splits no run.
      if style == styles[.base] {
        current = .base
      } else if style != styles[current] {
        current = StyleID(index: Int32(styles.count))
        styles.append(style)
      }
      let covered = source.cells(of: text.text.styleRuns[index].range)
      itemizer.add(covered, style: current, chain: style.chain, primaryFace: style.primaryFace, with: &selector)
    }
    spareRuns = itemizer.runs
    // The copy has no room to spare, and the next paragraph need not grow an array.
    return ParagraphItems(
      runs: spareRuns.withUnsafeBufferPointer(Array.init), styles: styles, missing: itemizer.missing,
      borrowedMarks: itemizer.borrowedMarks)
  }

  private mutating func shape(
    _ items: borrowing ParagraphItems, in source: ParagraphSource, of text: CheckedText, mayCache: Bool,
    cells: CellWriter
  ) {
    let faces = selector.chains.faces
    shaper.beginParagraph()
    items.lend(text: source.graphemes, faces: faces) { paragraph in
      for (index, run) in paragraph.runs.enumerated() {
        guard run.kind != .glyphs else {
          shaper.shape(runAt: index, of: paragraph, mayCache: mayCache, into: cells, extras: &extras)
          continue
        }
        let width = text.box(of: run, in: source, size: paragraph.scale(of: run).size)?.width ?? 0
        for cell in run.range { cells.fill(cell, advance: cell == run.start ? width : 0) }
      }
    }
  }

  /// Tells each run how much of a line it needs.
  private func measureExtents(of items: inout ParagraphItems, in source: ParagraphSource, of text: CheckedText) {
    let faces = selector.chains.faces
    // Text in a fallback font has a run for each word and each space, so most runs are like one just before.
    func isLike(_ run: TextRun, _ other: TextRun) -> Bool {
      run.kind != .box && other.kind != .box && run.face == other.face && run.style == other.style
    }
    items.extents.reserveCapacity(min(items.runs.count, 3))
    for index in items.runs.indices {
      let run = items.runs[index]
      if let like = (max(index - 4, 0)..<index).last(where: { isLike(run, items.runs[$0]) }) {
        items.runs[index].extent = items.runs[like].extent
        continue
      }
      let style = items.styles[run.style]
      items[extentOf: index] =
        text.box(of: run, in: source, size: style.size)?.extent
        ?? text.metrics.extent(
          ofTextWith: faces[run.face].metrics, primary: faces[style.primaryFace].metrics, size: style.size,
          rise: style.rise)
    }
  }
}

extension CheckedText {
  /// The measures of the attachment that a run is, if it is one.
  @inline(__always)
  fileprivate func box(of run: TextRun, in source: borrowing ParagraphSource, size: Double) -> (
    width: Double, extent: LineExtent
  )? {
    guard run.kind == .box else { return nil }
    return text.attachment(covering: source.start + Int(run.start))?.box.measured(
      em: size, isVertical: metrics.isVertical)
  }
}
