extension Preparer {
  /// Gives spaces and punctuation the script before them, and a closing bracket that of its opener.
  func resolveScripts() {
    let (view, items) = (view, items)
    var openers: [(closer: UInt32, script: UInt16)] = []
    for paragraph in paragraphs {
      var script = view.entries[paragraph.range].first { $0.traits.hasOwnScript }?.traits.script ?? 0
      openers.removeAll(keepingCapacity: true)
      for index in paragraph.range {
        let traits = view.entries[index].traits
        if traits.hasOwnScript {
          script = traits.script
        } else if traits.contains(.sharedByScripts) {
          let next = view.entries[index + 1].traits.script
          script = UnicodeData.script(using: view.firstScalar(of: index), before: script, after: next)
        } else if traits.contains(.opensBracket) {
          if openers.count == 32 { openers.removeFirst() }
          openers.append((UnicodeData.pairedBracket(of: view.firstScalar(of: index)), script))
        } else if traits.contains(.closesBracket), case let scalar = view.firstScalar(of: index),
          let match = openers.lastIndex(where: { $0.closer == scalar })
        {
          script = openers[match].script
          openers.removeSubrange(match...)
        }
        items[index].script = script
      }
    }
  }

  /// Splits the text wherever its style, face, script or level changes.
  mutating func makeRuns(with tools: inout Tools) throws(LinkPathError) {
    styles.append(try shapingStyle(for: TextStyle(), with: &tools))
    runs.reserveCapacity(8)
    var style = 0
    for index in text.styleRuns.indices {
      let next =
        text.styleRuns[index].style.isEmpty
        ? styles[0] : try shapingStyle(for: text.styleRuns[index].style, with: &tools)
      if next.shapesLike(styles[0]) {
        style = 0
      } else if !next.shapesLike(styles[style]) {
        style = styles.count
        styles.append(next)
      }
      appendRuns(over: text.styleRuns[index].range, style: style, with: &tools.selector)
    }
  }

  private mutating func shapingStyle(for style: TextStyle, with tools: inout Tools) throws(LinkPathError)
    -> ShapingStyle
  {
    let isMonospace = style.isMonospace ?? style.isCode ?? false
    let request = FontRequest(
      family: style.family ?? (isMonospace ? nil : options.family), weight: style.weight ?? 400,
      isItalic: style.isItalic ?? false, isMonospace: isMonospace, variations: style.variations)
    let chain = try tools.selector.chain(for: request)
    if tools.selector.lacksFamily(chain), let family = request.family, warnings.count < text.warnings.count + 8 {
      let warning = LinkPathWarning(
        .unknownFamily, "no font is of the family \(family.quoted); add it with --font FILE or --system-fonts")
      if !warnings.suffix(8).contains(warning) { warnings.append(warning) }
    }
    let size = (style.fontSize ?? options.fontSize) * (style.fontScale ?? 1)
    try Limits.checkFontSize(size)
    return ShapingStyle(
      chain: chain, primaryFace: tools.selector.primaryFace(of: chain), size: size,
      spacing: style.letterSpacing ?? options.letterSpacing,
      language: (style.language ?? options.language).flatMap { tools.languages.language(for: $0) },
      customFeatures: style.features?.isEmpty == false ? style.features : nil)
  }

  private mutating func appendRuns(over range: Range<Int>, style: Int, with selector: inout FontSelector) {
    let (chain, primary) = (styles[style].chain, styles[style].primaryFace)
    var run = runs.popLast()
    var index = range.lowerBound
    while index < range.upperBound {
      if usesShortcuts, var open = run, open.kind == .glyphs, open.style == style {
        extend(&open, before: range.upperBound, in: chain, with: &selector)
        (run, index) = (open, Int(open.end))
        if index == range.upperBound { break }
      }
      defer { index += 1 }
      let (item, traits) = (items[index], view.entries[index].traits)
      var (kind, face) = (TextRun.Kind.glyphs, primary)
      if item.isBox {
        if cells[index].flags.contains(.continuesBox) {
          run?.end += 1
          continue
        }
        kind = .box
      } else if traits.contains(.control) {
        kind = traits.contains(.space) ? .tab : .blank
      } else if traits.intersection([.ignorable, .compound]) == .ignorable {
        // It draws nothing, so it stays with its neighbour and does not break that word's shaping.
        if let run, run.style == style { face = run.face }
      } else {
        face = chooseFace(for: index, traits: traits, in: chain, with: &selector)
      }
      if let open = run, kind == .glyphs, open.kind == .glyphs, open.face == face, open.script == item.script,
        open.level == item.level, open.style == style, item.levelBefore == .max
      {
        run?.end &+= 1
      } else {
        if let run { runs.append(run) }
        run = TextRun(
          start: Int32(index), end: Int32(index + 1), face: face, style: Int32(style), script: item.script,
          level: item.level, levelBefore: item.levelBefore, kind: kind)
      }
      if traits.contains(.joining) { run?.isCursive = true }
    }
    if let run { runs.append(run) }
  }

  /// Takes in the ordinary graphemes that follow a run and are set like it, which most of a text is.
  @inline(never)
  private func extend(_ run: inout TextRun, before limit: Int, in chain: Int32, with selector: inout FontSelector) {
    let (view, items, face, script, level) = (view, items, run.face, run.script, run.level)
    var (index, seen) = (Int(run.end), Traits())
    while index < limit {
      let traits = view.entries[index].traits
      guard traits.isDisjoint(with: [.control, .ignorable, .compound]), items[index].script == script,
        items[index].level == level, items[index].levelBefore == .max, !items[index].isBox
      else { break }
      let choice = selector.choice(for: view.firstScalar(of: index), in: chain)
      guard choice.face == face, !choice.isMissing else { break }
      (items[index].glyph, items[index].advance) = (choice.glyph, choice.advance)
      seen.formUnion(traits)
      index &+= 1
    }
    run.end = Int32(index)
    if seen.contains(.joining) { run.isCursive = true }
  }

  @inline(__always)
  private mutating func chooseFace(for index: Int, traits: Traits, in chain: Int32, with selector: inout FontSelector)
    -> Int32
  {
    let choice: FontSelector.Choice
    if traits.contains(.compound) {
      choice = selector.choice(forCompound: view.units(of: index..<index + 1), in: chain)
    } else {
      choice = selector.choice(for: view.firstScalar(of: index), in: chain)
    }
    (items[index].glyph, items[index].advance) = (choice.glyph, choice.advance)
    if choice.isMissing { noteMissing(index) }
    return choice.face
  }

  private mutating func noteMissing(_ index: Int) {
    missing.count += 1
    guard missing.examples.count < 8, case let grapheme = text.graphemes.substring(index..<index + 1) else { return }
    if !missing.examples.contains(grapheme) { missing.examples.append(grapheme) }
  }

  /// Works out how much of a line's height each run needs.
  mutating func measureRuns(faces: [FontFace]) {
    func natural(_ face: Int32, size: Double) -> VerticalExtent {
      let metrics = faces[Int(face)].metrics
      return VerticalExtent(
        above: (metrics.ascent + metrics.lineGap / 2) * size, below: (metrics.descent + metrics.lineGap / 2) * size)
    }
    strut = natural(styles[0].primaryFace, size: options.fontSize)
    let fixed = options.fixedLineHeight
    if let fixed {
      strut.above += (fixed - strut.height) / 2
      strut.below = fixed - strut.above
    }
    for index in runs.indices {
      let run = runs[index]
      let size = styles[Int(run.style)].size
      if run.kind == .box {
        runs[index].extent = text.attachment(at: Int(run.start)).measured(em: size).extent
      } else if fixed != nil {
        let growth = max(size / options.fontSize, 1)
        runs[index].extent = VerticalExtent(above: strut.above * growth, below: strut.below * growth)
      } else {
        runs[index].extent = natural(run.face, size: size).union(
          natural(styles[Int(run.style)].primaryFace, size: size))
      }
    }
  }
}
