internal import CHarfBuzz

/// Gives just the glyphs that `RunShaper` does, sooner. Every shortcut in shaping is behind this.
///
/// A run is cut into words at its separators. A word that nothing outside it affects is put together from known pairs
/// of letters, or else comes from the cache of words.
struct CachingShaper: ~Copyable {
  /// What stays the same for all the words of a run.
  private struct Setting {
    let scale: RunScale
    let context: ShapingContext
    let pairPlan: PairCache.PlanID?
    let cells: CellWriter
  }

  /// Graphemes through which letters can join: joining passes over invisible characters and lone marks.
  private static let carriersOfJoining: Traits = [.joining, .ignorable, .extending, .complexGrapheme]

  /// Graphemes that HarfBuzz may attach to the one before, even to a space.
  private static var leaningBack: Traits { [.mark, .extending, .ignorable] }

  var plain: RunShaper = RunShaper()
  private let separators: SeparatorCache
  private var pairs: PairCache
  private var words: WordCache
  private var batch: WordBatch = WordBatch()
  private var metBrokenSyllable: Bool = false

  init(
    separators: consuming SeparatorCache = SeparatorCache(), pairs: consuming PairCache = PairCache(),
    words: consuming WordCache = WordCache()
  ) {
    self.separators = separators
    self.pairs = pairs
    self.words = words
  }

  /// Fills in the cells of the job's run, and adds its glyphs.
  ///
  /// - Parameter mayCache: False shapes the run whole.
  mutating func shape(
    _ job: borrowing ShapingJob, mayCache: Bool, into cells: CellWriter, glyphs: inout Scratch<ShapedGlyph>
  ) {
    guard mayCache, canBeCut(job) else { return shapeWhole(job, into: cells, glyphs: &glyphs) }
    let glyphsBefore = glyphs.count
    metBrokenSyllable = false
    let context = ShapingContext(job)
    let pairPlan = pairs.plan(for: context) {
      PlainGlyphs.Plan(face: job.face, font: plain.font(for: job), properties: plain.properties(of: job))
    }
    shapeWords(of: job, Setting(scale: job.scale, context: context, pairPlan: pairPlan, cells: cells), glyphs: &glyphs)
    guard metBrokenSyllable else { return }
    glyphs.truncate(to: glyphsBefore)
    for cell in job.run.range { cells[flagsOf: cell].subtract(.shaping) }
    shapeWhole(job, into: cells, glyphs: &glyphs)
  }

  private mutating func shapeWhole(
    _ job: borrowing ShapingJob, into cells: CellWriter, glyphs: inout Scratch<ShapedGlyph>
  ) {
    let piece = plain.shape(job.run.range, of: job, seesContext: true)
    glyphs.append(contentsOf: piece.glyphs)
    cells.fill(from: job.run.range.lowerBound, with: piece, scale: job.scale)
  }

  /// HarfBuzz gives a broken syllable a dotted circle, unless it lies a multiple of 15 syllables after the last one.
  /// So a word that has one depends on its whole run, and is not kept.
  private mutating func noteBrokenSyllables(in piece: ShapedPiece, of job: borrowing ShapingJob) {
    guard let circle = job.face.glyph(for: 0x25CC) else { return }
    if piece.glyphs.contains(where: { $0.id == circle }) { metBrokenSyllable = true }
  }

  private mutating func canBeCut(_ job: borrowing ShapingJob) -> Bool {
    guard job.style.customFeatures == nil, job.run.orientation != .upright else { return false }
    let script = plain.script(job.run.script)
    let isNativelyRightToLeft = hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL
    if job.run.isRightToLeft == isNativelyRightToLeft { return true }
    // Against its script's direction, HarfBuzz reverses a run before it looks for syllables, which then take in the
    // spaces; or it looks through the whole run for digits, to decide whether to reverse it.
    return job.run.isRightToLeft && PlainGlyphs.Plan.simpleScripts.contains(script.rawValue)
  }

  private mutating func shapeWords(of job: borrowing ShapingJob, _ setting: Setting, glyphs: inout Scratch<ShapedGlyph>)
  {
    let cells = setting.cells
    let end = job.run.range.upperBound
    var index = job.run.range.lowerBound
    var batchedEnd = 0
    while index < end {
      let (word, separator) = nextWord(from: index, of: job)
      if !word.isEmpty { shape(word, of: job, setting, batchedEnd: &batchedEnd, glyphs: &glyphs) }
      guard let separator else { return }
      index = word.upperBound
      glyphs.append(separator)
      cells.fill(
        index, advance: setting.scale.advance(separator.advance, flags: cells[flagsOf: index]), glyphEnd: glyphs.count)
      index &+= 1
    }
  }

  /// The graphemes up to the next separator, and that separator's glyph. At the run's end there is none.
  @inline(__always)
  private func nextWord(from start: Int, of job: borrowing ShapingJob) -> (word: Range<Int>, separator: ShapedGlyph?) {
    let limit = job.run.range.upperBound
    let text = job.text
    var end = start
    while true {
      while end < limit, text.traits(of: end).isDisjoint(with: SeparatorCache.candidates) { end &+= 1 }
      guard end < limit else { break }
      if let glyph = separators.glyph(at: end, of: job),
        end &+ 1 == limit || job.text.traits(of: end &+ 1).isDisjoint(with: Self.leaningBack)
      {
        return (Range(uncheckedBounds: (start, end)), glyph)
      }
      end &+= 1
    }
    return (Range(uncheckedBounds: (start, limit)), nil)
  }

  /// - Parameter batchedEnd: How far the run's words have been looked at for a batch.
  @inline(__always)
  private mutating func shape(
    _ word: Range<Int>, of job: borrowing ShapingJob, _ setting: Setting, batchedEnd: inout Int,
    glyphs: inout Scratch<ShapedGlyph>
  ) {
    if let plan = setting.pairPlan,
      pairs.fill(word, of: job.text, plan: plan, scale: setting.scale, cells: setting.cells, glyphs: &glyphs)
    {
      return
    }
    var known = cachedPiece(for: word, of: job, setting)
    if known == nil, setting.pairPlan == nil, word.lowerBound >= batchedEnd {
      batchedEnd = cacheWords(from: word.lowerBound, of: job, setting)
      known = cachedPiece(for: word, of: job, setting)
    }
    let piece = known ?? shapeAndRemember(word, of: job, setting)
    glyphs.append(contentsOf: piece.glyphs)
    setting.cells.fill(from: word.lowerBound, with: piece, scale: setting.scale)
  }

  @inline(__always)
  private func cachedPiece(for word: Range<Int>, of job: borrowing ShapingJob, _ setting: Setting) -> ShapedPiece? {
    Self.isCacheable(word, of: job) ? words.piece(for: job.text.units(of: word), in: setting.context) : nil
  }

  @inline(never)
  private mutating func shapeAndRemember(_ word: Range<Int>, of job: borrowing ShapingJob, _ setting: Setting)
    -> ShapedPiece
  {
    let piece = plain.shape(word, of: job, seesContext: Self.joinsOutside(word, of: job))
    if let plan = setting.pairPlan, pairs.learn(word, of: job.text, shapedAs: piece, plan: plan) { return piece }
    if setting.pairPlan == nil { noteBrokenSyllables(in: piece, of: job) }
    if !metBrokenSyllable, Self.isCacheable(word, of: job) {
      words.store(piece, for: job.text.units(of: word), in: setting.context)
    }
    return piece
  }

  /// Shapes the next words that the cache lacks in one call, each with the separator that follows it.
  ///
  /// - Returns: How far it looked, which is past `start`.
  @inline(never)
  private mutating func cacheWords(from start: Int, of job: borrowing ShapingJob, _ setting: Setting) -> Int {
    batch.removeAll()
    let end = job.run.range.upperBound
    var index = start
    while index < end, !batch.isFull {
      let word = nextWord(from: index, of: job).word
      index = min(word.upperBound + 1, end)
      // A lone mark would settle on the grapheme before it in the batch.
      guard !word.isEmpty,
        job.text.traits(of: word.lowerBound).isDisjoint(with: Self.leaningBack.union(.complexGrapheme)),
        Self.isCacheable(word, of: job), cachedPiece(for: word, of: job, setting) == nil
      else { continue }
      batch.add(word, through: index, of: job.text)
    }
    if !batch.isEmpty { shapeAndRememberBatch(of: job, in: setting.context) }
    return index
  }

  private mutating func shapeAndRememberBatch(of job: borrowing ShapingJob, in context: ShapingContext) {
    let (text, places) = batch.finish()
    let all = plain.shape(0..<text.count, of: job, in: text, seesContext: false)
    noteBrokenSyllables(in: all, of: job)
    guard !metBrokenSyllable else { return }
    var cell = 0
    var glyph = 0
    func skipGlyphs(upTo end: Int) {
      for shaped in all.cells[cell..<end] { glyph += Int(shaped.glyphCount) }
      cell = end
    }
    for (start, end) in places {
      skipGlyphs(upTo: start)
      let first = glyph
      skipGlyphs(upTo: end)
      let piece = ShapedPiece(cells: all.cells[rebasing: start..<end], glyphs: all.glyphs[rebasing: first..<glyph])
      words.store(piece, for: text.units(of: start..<end), in: context)
    }
  }

  @inline(__always)
  private static func isCacheable(_ word: Range<Int>, of job: borrowing ShapingJob) -> Bool {
    job.text.unitRange(word).count <= WordCache.longestWord && !joinsOutside(word, of: job)
  }

  @inline(__always)
  private static func joinsOutside(_ word: Range<Int>, of job: borrowing ShapingJob) -> Bool {
    job.run.isCursive && (mayJoin(at: word.lowerBound, in: job.text) || mayJoin(at: word.upperBound, in: job.text))
  }

  private static func mayJoin(at boundary: Int, in text: GraphemeView) -> Bool {
    boundary > 0 && boundary < text.count && !text.traits(of: boundary - 1).isDisjoint(with: carriersOfJoining)
      && !text.traits(of: boundary).isDisjoint(with: carriersOfJoining)
  }
}
