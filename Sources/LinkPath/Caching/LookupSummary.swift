internal import CHarfBuzz

/// What one lookup reads and makes, which is enough to tell that most have nothing to do with most glyphs.
struct LookupSummary: Sendable {
  let kind: LayoutTable.Kind
  let index: Int
  /// All the glyphs that it names. For one that can act on others too, all there are.
  private(set) var reads: GlyphSet
  /// The glyphs that it can replace, and those that it can put in their place, not counting the lookups that it calls.
  private(set) var replaces: GlyphSet = .none
  private(set) var makes: GlyphSet = .none
  private(set) var calls: [Int] = []
  /// Whether it can bring glyphs side by side that others stood between, or is too damaged to tell.
  private(set) var isUnbounded: Bool

  init(_ index: Int, of table: LayoutTable, in face: OpaquePointer?) {
    let (around, inputs, outputs) = (hb_set_create(), hb_set_create(), hb_set_create())
    defer { for set in [around, inputs, outputs] { hb_set_destroy(set) } }
    hb_ot_layout_lookup_collect_glyphs(face, table.kind.tag, UInt32(index), around, inputs, around, outputs)
    hb_set_union(around, inputs)
    let lookup = table.lookup(at: index)
    kind = table.kind
    self.index = index
    reads = GlyphSet(copying: around)
    isUnbounded = lookup.ignoresBaseGlyphs
    var isContext = false
    for subtable in lookup.subtables {
      switch subtable {
      case .pair(let pair) where pair.adjustsBeforeClassZero || pair.movesSecondGlyph: reads = .all
      case .multiple(let multiple) where multiple.deletesGlyphs: isUnbounded = true
      case .context(let context):
        isContext = true
        calls += context.lookupIndices
        if context.matchesClassZero { reads = .all }
      default: break
      }
    }
    if kind == .substitution, !isContext {
      replaces = GlyphSet(copying: inputs)
      makes = GlyphSet(copying: outputs)
    }
    if table.view.budget.isExhausted { isUnbounded = true }
  }
}
