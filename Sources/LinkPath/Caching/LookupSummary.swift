internal import CHarfBuzz

/// What one lookup reads, which is enough to tell that most have nothing to do with most glyphs.
struct LookupSummary: Sendable {
  let kind: LayoutTable.Kind
  let index: Int
  /// All the glyphs that it names. For one that can act on others too, all there are.
  private(set) var reads: GlyphSet
  private(set) var calls: [Int] = []
  /// Whether it can bring glyphs side by side that others stood between, or is too damaged to tell.
  private(set) var isUnbounded: Bool

  init(_ index: Int, of table: LayoutTable, in face: OpaquePointer?) {
    let named = hb_set_create()
    defer { hb_set_destroy(named) }
    hb_ot_layout_lookup_collect_glyphs(face, table.kind.tag, UInt32(index), named, named, named, nil)
    let lookup = table.lookup(at: index)
    kind = table.kind
    self.index = index
    reads = GlyphSet(copying: named)
    isUnbounded = lookup.ignoresBaseGlyphs
    for subtable in lookup.subtables {
      switch subtable {
      case .pair(let pair) where pair.adjustsBeforeClassZero || pair.movesSecondGlyph: reads = .all
      case .replacement(let replacement) where replacement.deletesGlyphs: isUnbounded = true
      case .context(let context):
        let reach = context.reach
        calls += reach.lookupIndices
        if reach.matchesClassZero { reads = .all }
      default: break
      }
    }
    if table.view.isExhausted { isUnbounded = true }
  }
}
