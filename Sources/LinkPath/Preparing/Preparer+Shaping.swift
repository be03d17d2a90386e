extension Preparer {
  /// A run with what it takes to shape it.
  private struct Setting {
    let run: TextRun
    let font: OpaquePointer?
    let scale: RunScale
    let context: WordCache.Context
    var pairPlan: UInt8 = 0
  }

  /// HarfBuzz's cost for each call is spread thinly enough over this many code units.
  private static let batchUnits: Int = 512

  /// Gives every cell its advance and glyphs, which collect in `tools.glyphs`.
  func shapeRuns(with tools: inout Tools) {
    // Around a fraction slash HarfBuzz turns on features that the cache does not account for.
    let mayCache = usesShortcuts && !text.graphemes.summary.contains(.fractionSlash)
    tools.glyphs.count = 0
    for run in runs {
      let style = styles[Int(run.style)]
      guard run.kind == .glyphs else {
        let box = run.kind == .box ? text.attachment(at: Int(run.start)).measured(em: style.size).width : 0
        for index in run.range {
          cells.fill(index, advance: index == run.start ? box : 0, glyphEnd: tools.glyphs.count)
        }
        continue
      }
      let face = tools.selector.faces[Int(run.face)]
      var setting = Setting(
        run: run, font: face.shaperFont, scale: RunScale(size: style.size, em: face.shapingEm, spacing: style.spacing),
        context: WordCache.Context(run: run, style: style))
      if mayCache, style.customFeatures == nil, !tools.shaper.guessesDirection(of: run) {
        setting.pairPlan = tools.pairs.plan(for: setting.context, face: face) {
          tools.shaper.properties(of: run, style: style)
        }
        shapeWords(setting, with: &tools)
      } else {
        let piece = tools.shaper.shape(
          run.range, of: view, run: run, style: style, font: setting.font, seesContext: true)
        tools.glyphs.append(contentsOf: piece.glyphs)
        cells.fill(from: Int(run.start), with: piece, scale: setting.scale)
      }
    }
  }

  /// A word is what lies between two context-free glyphs or run edges. If nothing outside it matters, it is put
  /// together from known pairs of letters, or else comes from the cache of words.
  private func shapeWords(_ setting: Setting, with tools: inout Tools) {
    let (items, cells, end) = (items, cells, Int(setting.run.end))
    var (index, batched) = (Int(setting.run.start), 0)
    while index < end {
      guard items[index].glyph == 0 else {
        tools.glyphs.append(ShapedGlyph(id: UInt32(items[index].glyph), advance: items[index].advance))
        cells.fill(
          index, advance: setting.scale.advance(items[index].advance, of: cells[index]), glyphEnd: tools.glyphs.count)
        index &+= 1
        continue
      }
      let word = word(from: index, before: end)
      index = word.upperBound
      if tools.pairs.fill(
        word, of: view, plan: setting.pairPlan, scale: setting.scale, cells: cells, glyphs: &tools.glyphs)
      {
        continue
      }
      let cached =
        isCacheable(word, in: setting.run) ? tools.words.piece(for: view.units(of: word), in: setting.context) : nil
      if cached == nil, setting.pairPlan == 0, word.lowerBound >= batched {
        (index, batched) = (word.lowerBound, cacheWords(from: word.lowerBound, setting, with: &tools))
        continue
      }
      let piece = cached ?? shape(word, setting, with: &tools)
      tools.glyphs.append(contentsOf: piece.glyphs)
      cells.fill(from: word.lowerBound, with: piece, scale: setting.scale)
    }
  }

  @inline(__always)
  private func word(from start: Int, before limit: Int) -> Range<Int> {
    var end = start
    while end < limit, items[end].glyph == 0 { end &+= 1 }
    return Range(uncheckedBounds: (start, end))
  }

  @inline(__always)
  private func isCacheable(_ word: Range<Int>, in run: TextRun) -> Bool {
    view.unitRange(word).count <= WordCache.longestWord && !seesContext(word, in: run)
  }

  @inline(__always)
  private func seesContext(_ word: Range<Int>, in run: TextRun) -> Bool {
    run.isCursive && (mayJoin(at: word.lowerBound) || mayJoin(at: word.upperBound))
  }

  /// Whether letters might join across a boundary. Joining passes over invisible characters and lone marks.
  private func mayJoin(at boundary: Int) -> Bool {
    let carriers: Traits = [.joining, .ignorable, .extending, .complexGrapheme]
    return boundary > 0 && !view.entries[boundary - 1].traits.isDisjoint(with: carriers)
      && !view.entries[boundary].traits.isDisjoint(with: carriers)
  }

  @inline(never)
  private func shape(_ word: Range<Int>, _ setting: Setting, with tools: inout Tools) -> ShapedPiece {
    let piece = tools.shaper.shape(
      word, of: view, run: setting.run, style: styles[Int(setting.run.style)], font: setting.font,
      seesContext: seesContext(word, in: setting.run))
    if !tools.pairs.learn(word, of: view, shapedAs: piece, plan: setting.pairPlan), isCacheable(word, in: setting.run) {
      tools.words.store(piece, for: view.units(of: word), in: setting.context)
    }
    return piece
  }

  /// Shapes the next words that the cache lacks in one call, each with the context-free grapheme that follows it.
  ///
  /// - Returns: How far it looked, which is past `start`.
  @inline(never)
  private func cacheWords(from start: Int, _ setting: Setting, with tools: inout Tools) -> Int {
    tools.batch.removeAll()
    var (index, end) = (start, Int(setting.run.end))
    while index < end, tools.batch.unitCount < Self.batchUnits {
      let word = word(from: index, before: end)
      index = min(word.upperBound + 1, end)
      // A lone mark would settle on the grapheme before it in the batch.
      guard !word.isEmpty,
        view.entries[word.lowerBound].traits.isDisjoint(with: [.extending, .ignorable, .complexGrapheme]),
        isCacheable(word, in: setting.run), tools.words.piece(for: view.units(of: word), in: setting.context) == nil
      else { continue }
      tools.batch.add(word, through: index, of: view)
    }
    guard !tools.batch.isEmpty else { return index }
    let batch = tools.batch.finish()
    let all = tools.shaper.shape(
      0..<batch.view.count, of: batch.view, run: setting.run, style: styles[Int(setting.run.style)], font: setting.font,
      seesContext: false)
    var (cell, glyph) = (0, 0)
    func skipGlyphs(upTo last: Int) {
      for shaped in all.cells[cell..<last] { glyph += Int(shaped.glyphCount) }
      cell = last
    }
    for word in batch.words {
      skipGlyphs(upTo: word.start)
      let first = glyph
      skipGlyphs(upTo: word.end)
      let piece = ShapedPiece(
        cells: all.cells[rebasing: word.start..<word.end], glyphs: all.glyphs[rebasing: first..<glyph])
      tools.words.store(piece, for: batch.view.units(of: word.start..<word.end), in: setting.context)
    }
    return index
  }
}
