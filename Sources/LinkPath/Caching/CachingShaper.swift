/// Gives just the glyphs that `RunShaper` does, sooner. Every shortcut in shaping is behind this.
///
/// A run is cut into words at its separators and seams. A word that nothing outside it affects is put together from plain pairs
/// of letters, or else comes from the cache of words. Words that are new are shaped several to a call.
struct CachingShaper: ~Copyable {
  /// Graphemes through which letters can join: joining passes over invisible characters and lone marks.
  private static var carriersOfJoining: Traits { [.joining, .ignorable, .extending, .complexGrapheme] }
  /// How many graphemes past a new word others are looked for.
  private static let lookahead: Int = 1024

  var plain: RunShaper = RunShaper()
  private(set) var plans: PlanTable = PlanTable()
  private let separators: SeparatorCache
  private let pairs: PairCache
  private var words: WordCache
  private var batch: WordBatch = WordBatch()
  /// By plan, how far the paragraph's words have been looked at for a batch.
  private var batchedEnds: Scratch<(plan: PlanID, end: Int)> = Scratch()

  init(
    separators: consuming SeparatorCache = SeparatorCache(), pairs: consuming PairCache = PairCache(),
    words: consuming WordCache = WordCache()
  ) {
    self.separators = separators
    self.pairs = pairs
    self.words = words
  }

  mutating func beginParagraph() { batchedEnds.truncate() }

  /// Fills in the cells of one of a paragraph's runs.
  ///
  /// - Parameter mayCache: False shapes the run whole.
  @inline(__always)
  mutating func shape(
    runAt index: Int, of paragraph: borrowing ShapingParagraph, mayCache: Bool, into cells: CellWriter,
    extras: inout Scratch<ExtraGlyph>
  ) {
    let run = paragraph.runs[index]
    let extrasBefore = extras.count
    if mayCache, let plan = plans.facts(for: run, of: paragraph, shaper: &plain),
      shapeWords(ofRunAt: index, of: paragraph, plan: plan, into: cells, extras: &extras)
    {
      return
    }
    extras.truncate(to: extrasBefore)
    shapeWhole(paragraph.job(for: run), into: cells, extras: &extras)
  }

  @inline(never)
  private mutating func shapeWhole(_ job: ShapingJob, into cells: CellWriter, extras: inout Scratch<ExtraGlyph>) {
    for cell in job.run.range { cells[flagsOf: cell].subtract(.shaping) }
    let piece = plain.shape(job.run.range, of: job, seesContext: true)
    cells.fill(from: job.run.range.lowerBound, with: piece, scale: job.scale) { extras.append($0) }
  }

  /// - Returns: False if it met a word that depends on its whole run.
  @inline(__always)
  private mutating func shapeWords(
    ofRunAt position: Int, of paragraph: borrowing ShapingParagraph, plan: PlanFacts, into cells: CellWriter,
    extras: inout Scratch<ExtraGlyph>
  ) -> Bool {
    let run = paragraph.runs[position]
    let text = paragraph.text
    let scale = paragraph.scale(of: run)
    var index = run.range.lowerBound
    while index < run.range.upperBound {
      let (word, separator) = nextWord(from: index, in: run.range, of: text, plan: plan)
      if !word.isEmpty,
        !(plan.hasPlainPairs
          && pairs.fill(word, of: text, plan: plan.id, plans: plans, scale: scale, cells: cells, extras: &extras))
      {
        let known =
          Self.isCacheable(word, in: run, of: text) ? words.piece(for: text.units(of: word), plan: plan.id) : nil
        guard let piece = known ?? shapeNew(word, inRunAt: position, of: paragraph, plan: plan) else { return false }
        cells.fill(from: word.lowerBound, with: piece, scale: scale) { extras.append($0) }
      }
      index = word.upperBound
      guard let separator else { continue }
      let end = cells.offset(of: index) + scale.advance(separator.advance, flags: cells[flagsOf: index])
      cells.fill(index, with: separator, endingAt: end) { extras.append($0) }
      index &+= 1
    }
    return true
  }

  /// The graphemes up to the next separator, and that separator's glyph. At a seam or the run's end there is none.
  @inline(__always)
  private func nextWord(from start: Int, in run: Range<Int>, of text: GraphemeView, plan: PlanFacts) -> (
    word: Range<Int>, separator: ShapedGlyph?
  ) {
    if plan.mayHaveSeams, let seam = plans.firstSeam(in: start..<run.upperBound, of: text, plan: plan.id) {
      return (start..<seam, nil)
    }
    var end = start
    while true {
      while end < run.upperBound, text.traits(of: end).isDisjoint(with: SeparatorCache.candidates) { end &+= 1 }
      guard end < run.upperBound else { return (Range(uncheckedBounds: (start, end)), nil) }
      if let glyph = separators.glyph(at: end, in: run, of: text, plan: plan, plans: plans) {
        return (Range(uncheckedBounds: (start, end)), glyph)
      }
      end &+= 1
    }
  }

  /// Shapes a word that neither cache has, and keeps it. Gives `nil` if it depends on its whole run.
  @inline(never)
  private mutating func shapeNew(
    _ word: Range<Int>, inRunAt position: Int, of paragraph: borrowing ShapingParagraph, plan: PlanFacts
  ) -> ShapedPiece? {
    let job = paragraph.job(for: paragraph.runs[position])
    let text = paragraph.text
    if gatherBatch(from: word, inRunAt: position, of: paragraph, plan: plan),
      let piece = shapeBatch(like: job, plan: plan)
    {
      return piece
    }
    let joins = Self.joinsOutside(word, in: job.run, of: text)
    let piece = plain.shape(word, of: job, seesContext: joins)
    guard !Self.hasBrokenSyllable(piece, in: job.face, plan: plan) else { return nil }
    if !joins { remember(word, of: text, shapedAs: piece, plan: plan) }
    return piece
  }

  private mutating func remember(
    _ word: Range<Int>, of text: GraphemeView, shapedAs piece: ShapedPiece, plan: PlanFacts
  ) {
    if text.unitRange(word).count <= WordCache.longestWord {
      words.store(piece, for: text.units(of: word), plan: plan.id)
    }
  }

  /// HarfBuzz gives a broken syllable a dotted circle, unless it lies a multiple of 15 syllables after the last one.
  /// So a word that has one depends on its whole run, and is not kept.
  private static func hasBrokenSyllable(_ piece: ShapedPiece, in face: FontFace, plan: PlanFacts) -> Bool {
    guard !plan.isSimple, let circle = face.glyph(for: 0x25CC) else { return false }
    return piece.glyphs.contains { $0.id == circle }
  }

  // MARK: Batches

  /// Fills the batch with a new word and the next ones of its plan, in any run. Says whether it found any besides.
  private mutating func gatherBatch(
    from first: Range<Int>, inRunAt position: Int, of paragraph: borrowing ShapingParagraph, plan: PlanFacts
  ) -> Bool {
    let text = paragraph.text
    guard let spacer = plan.spacer, Self.canBeBatched(first, in: paragraph.runs[position], of: text),
      !batchedEnds.elements.contains(where: { $0.plan == plan.id && $0.end > first.lowerBound })
    else { return false }
    batch.removeAll()
    batch.add(first, of: text, spacer: spacer)
    let own = paragraph.runs[position]
    var last = first
    var index = first.upperBound
    let horizon = first.upperBound + Self.lookahead
    for run in paragraph.runs[position...] {
      guard run.start < horizon, !batch.isFull else { break }
      guard run.kind == .glyphs, run.face == own.face,
        run.isShaped(like: own) || plans.facts(for: run, of: paragraph, shaper: &plain)?.id == plan.id
      else { continue }
      index = max(index, run.range.lowerBound)
      while index < min(run.range.upperBound, horizon), !batch.isFull {
        let (word, separator) = nextWord(from: index, in: run.range, of: text, plan: plan)
        index = separator == nil ? word.upperBound : word.upperBound + 1
        guard Self.canBeBatched(word, in: run, of: text), !isKnown(word, of: text, plan: plan)
        else { continue }
        batch.add(word, of: text, spacer: spacer)
        last = word
      }
      index = min(index, run.range.upperBound)
    }
    if batchedEnds.count > 8 { batchedEnds.truncate() }
    batchedEnds.append((plan.id, index))
    return last != first
  }

  @inline(__always)
  private func isKnown(_ word: Range<Int>, of text: GraphemeView, plan: PlanFacts) -> Bool {
    plan.hasPlainPairs && pairs.canFill(word, of: text, plan: plan.id, plans: plans)
      || words.piece(for: text.units(of: word), plan: plan.id) != nil
  }

  /// Shapes and keeps the batch's words, and gives the first. A word beside a spacer that any rule has read is left out.
  private mutating func shapeBatch(like job: borrowing ShapingJob, plan: PlanFacts) -> ShapedPiece? {
    let (text, places) = batch.finish()
    let all = plain.shape(0..<text.count, of: job, in: text, seesContext: false)
    guard !Self.hasBrokenSyllable(all, in: job.face, plan: plan) else { return nil }
    // HarfBuzz marks a break as unsafe wherever a rule has matched across it.
    func isUnread(spacerAt cell: Int) -> Bool { all.cells[cell].flags.isEmpty && all.cells[cell + 1].flags.isEmpty }
    var firstPiece: ShapedPiece?
    var glyph = 0
    for (start, end) in places {
      let count = all.cells[start..<end].reduce(0) { $0 + Int($1.glyphCount) }
      let piece = ShapedPiece(
        cells: all.cells[rebasing: start..<end], glyphs: all.glyphs[rebasing: glyph..<glyph + count])
      glyph += count + (end < text.count ? Int(all.cells[end].glyphCount) : 0)
      guard start == 0 || isUnread(spacerAt: start - 1), end == text.count || isUnread(spacerAt: end) else { continue }
      remember(start..<end, of: text, shapedAs: piece, plan: plan)
      if start == 0 { firstPiece = piece }
    }
    return firstPiece
  }

  /// A lone mark would settle on the spacer before it in a batch.
  private static func canBeBatched(_ word: Range<Int>, in run: TextRun, of text: GraphemeView) -> Bool {
    !word.isEmpty && isCacheable(word, in: run, of: text)
      && text.traits(of: word.lowerBound).isDisjoint(with: SeparatorCache.leaningBack.union(.complexGrapheme))
  }

  @inline(__always)
  private static func isCacheable(_ word: Range<Int>, in run: TextRun, of text: GraphemeView) -> Bool {
    text.unitRange(word).count <= WordCache.longestWord && !joinsOutside(word, in: run, of: text)
  }

  @inline(__always)
  private static func joinsOutside(_ word: Range<Int>, in run: TextRun, of text: GraphemeView) -> Bool {
    run.isCursive && (mayJoin(at: word.lowerBound, in: text) || mayJoin(at: word.upperBound, in: text))
  }

  private static func mayJoin(at boundary: Int, in text: GraphemeView) -> Bool {
    boundary > 0 && boundary < text.count && !text.traits(of: boundary - 1).isDisjoint(with: carriersOfJoining)
      && !text.traits(of: boundary).isDisjoint(with: carriersOfJoining)
  }
}
