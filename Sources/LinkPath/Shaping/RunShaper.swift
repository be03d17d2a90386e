internal import CHarfBuzz

/// Shapes graphemes by plain HarfBuzz, reusing one buffer.
struct RunShaper: ~Copyable {
  /// `Traits` has nine bits for a script's code.
  private static let scriptCount: Int = 1 << 9

  private let buffer: OpaquePointer? = hb_buffer_create()
  private var cells: Scratch<ShapedCell> = Scratch()
  private var glyphs: Scratch<ShapedGlyph> = Scratch()
  private var scripts: [hb_script_t?] = Array(repeating: nil, count: scriptCount)
  private var passingFonts: PassingFonts = PassingFonts()

  deinit { hb_buffer_destroy(buffer) }

  /// - Parameters:
  ///   - range: Graphemes of the job's run, or of `otherText`.
  ///   - seesContext: Whether letters join with those outside `range`.
  mutating func shape(
    _ range: Range<Int>, of job: borrowing ShapingJob, in otherText: GraphemeView? = nil, seesContext: Bool
  )
    -> ShapedPiece
  {
    fillBuffer(with: range, of: otherText ?? job.text, without: job.borrowedMarks, seesContext: seesContext)
    var properties = properties(of: job)
    hb_buffer_set_segment_properties(buffer, &properties)
    let features = job.style.features(isCursive: job.run.isCursive)
    let font = font(for: job)
    hb_shape(font, buffer, features, UInt32(features.count))
    if properties.direction == HB_DIRECTION_RTL { hb_buffer_reverse(buffer) }
    if properties.direction == HB_DIRECTION_TTB { turnPositions() }
    return collect(cellCount: range.count, font: font, isRightToLeft: job.run.isRightToLeft)
  }

  /// The HarfBuzz font to shape with, valid until the next is asked for.
  mutating func font(for job: borrowing ShapingJob) -> OpaquePointer? {
    guard job.style.customFeatures != nil || job.style.language?.isRare == true else { return job.face.shaperFont }
    return passingFonts.font(
      for: PassingFonts.Setting(face: job.face, language: job.style.language, features: job.style.customFeatures))
  }

  mutating func properties(of job: borrowing ShapingJob) -> hb_segment_properties_t {
    var properties = hb_segment_properties_t()
    properties.direction =
      job.run.orientation == .upright ? HB_DIRECTION_TTB : job.run.isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR
    properties.script = script(job.run.script)
    properties.language = job.style.language?.handle
    return properties
  }

  mutating func script(_ code: UInt16) -> hb_script_t {
    if let known = scripts[Int(code)] { return known }
    let script = hb_script_from_string(UnicodeData.name(ofScript: code), -1)
    scripts[Int(code)] = script
    return script
  }

  private func fillBuffer(
    with range: Range<Int>, of text: GraphemeView, without marks: [BorrowedMark], seesContext: Bool
  ) {
    let units = text.unitRange(range)
    let shown = seesContext ? text.units.indices : units
    hb_buffer_clear_contents(buffer)
    hb_buffer_add_utf16(
      buffer, text.units.baseAddress?.advanced(by: shown.lowerBound), Int32(shown.count),
      UInt32(units.lowerBound - shown.lowerBound), Int32(units.count))

    // Numbering clusters by grapheme makes HarfBuzz's clusters unions of ours.
    var count: UInt32 = 0
    guard let infos = hb_buffer_get_glyph_infos(buffer, &count) else { return }
    var grapheme = range.lowerBound
    var kept = 0
    for index in 0..<Int(count) {
      let unit = Int(infos[index].cluster) + shown.lowerBound
      if unit >= text.unitOffset(of: grapheme + 1) { grapheme += 1 }
      guard marks.isEmpty || !marks.hasMark(atUnit: unit) else { continue }
      infos[kept].codepoint = infos[index].codepoint
      infos[kept].cluster = UInt32(truncatingIfNeeded: grapheme - range.lowerBound)
      kept += 1
    }
    if kept < count { hb_buffer_set_length(buffer, UInt32(kept)) }
  }

  /// Makes x run down a vertical line and y to its right, so that upright glyphs are read as any others are.
  private func turnPositions() {
    let count = Int(hb_buffer_get_length(buffer))
    let positions = UnsafeMutableBufferPointer(start: hb_buffer_get_glyph_positions(buffer, nil), count: count)
    for (index, upright) in positions.enumerated() {
      positions[index].x_advance = 0 &- upright.y_advance
      positions[index].x_offset = 0 &- upright.y_offset
      positions[index].y_offset = upright.x_offset
    }
  }

  /// Reads the buffer, cluster by cluster. A cluster's glyphs all belong to its first cell.
  private mutating func collect(cellCount: Int, font: OpaquePointer?, isRightToLeft: Bool) -> ShapedPiece {
    let count = Int(hb_buffer_get_length(buffer))
    let infos = UnsafeBufferPointer(start: hb_buffer_get_glyph_infos(buffer, nil), count: count)
    let positions = UnsafeBufferPointer(start: hb_buffer_get_glyph_positions(buffer, nil), count: count)
    let cells = cells.take(cellCount)
    let glyphs = glyphs.take(count)
    cells.initialize(repeating: ShapedCell())
    var glyph = 0
    var cell = 0
    while glyph < count {
      let first = glyph
      var advance: Int32 = 0
      var glyphFlags: UInt32 = 0
      repeat {
        let position = positions[glyph]
        glyphs[glyph] = ShapedGlyph(
          id: infos[glyph].codepoint, advance: position.x_advance, dx: position.x_offset, dy: position.y_offset)
        advance &+= position.x_advance
        glyphFlags |= infos[glyph].mask
        glyph += 1
      } while glyph < count && (infos[glyph].cluster == infos[first].cluster || infos[glyph].cluster <= cell)
      let end = glyph < count ? Int(infos[glyph].cluster) : cellCount
      assert(cell < end && end <= cellCount, "clusters are numbered by grapheme, and rise")
      let isUnsafe = cell > 0 && glyphFlags & HB_GLYPH_FLAG_UNSAFE_TO_BREAK.rawValue != 0
      cells[cell] = ShapedCell(
        advance: advance, glyphCount: Int32(glyph - first), flags: isUnsafe ? .unsafeToBreak : [])
      if end - cell > 1 {
        let spacing = glyphs[first..<glyph].filter { $0.advance != 0 }
        share(
          advance, among: UnsafeMutableBufferPointer(rebasing: cells[cell..<end]),
          ligature: spacing.count == 1 ? spacing[0].id : nil, font: font, isRightToLeft: isRightToLeft)
      }
      cell = end
    }
    return ShapedPiece(cells: UnsafeBufferPointer(cells), glyphs: UnsafeBufferPointer(glyphs))
  }

  /// Divides a cluster's advance among its graphemes, at the font's carets if it has them and otherwise evenly.
  private func share(
    _ advance: Int32, among cells: UnsafeMutableBufferPointer<ShapedCell>, ligature: UInt32?, font: OpaquePointer?,
    isRightToLeft: Bool
  ) {
    var edges = (1..<cells.count).map { Int32(Int(advance) * $0 / cells.count) }
    var carets = edges
    var count = UInt32(edges.count)
    if let ligature,
      hb_ot_layout_get_ligature_carets(font, HB_DIRECTION_LTR, ligature, 0, &count, &carets) == edges.count,
      carets.allSatisfy({ $0 > 0 && $0 < advance })
    {
      edges = carets.map { isRightToLeft ? advance - $0 : $0 }.sorted()
    }
    for index in cells.indices {
      cells[index].advance = (index < edges.count ? edges[index] : advance) &- (index > 0 ? edges[index - 1] : 0)
      if index > 0 { cells[index].flags = .shaping }
    }
  }
}
