/// What a plan's lookups can do to which glyphs. Each part is worked out when it is first needed.
final class PlanAnalysis {
  let plan: ShapingPlan
  private let summaries: [LookupSummary]
  private let kernPairs: [(left: Int, right: Int)]

  private var typeface: Typeface { plan.face.typeface }

  /// Gives `nil` if any glyph may depend on any other.
  init?(_ plan: ShapingPlan) {
    let typeface = plan.face.typeface
    let pairs = plan.mayApplyKernTable ? typeface.withTable("kern") { KernTable(view: TableView($0)).pairs } : []
    summaries =
      typeface.lookups.summaries(of: plan.substitutions, in: .substitution)
      + typeface.lookups.summaries(of: plan.positionings, in: .positioning)
    guard let pairs, !summaries.contains(where: \.isUnbounded) else { return nil }
    kernPairs = pairs
    self.plan = plan
  }

  private lazy var involved: GlyphSet = GlyphSet(
    summaries.flatMap(\.reads.ranges) + kernPairs.flatMap { [$0.left...$0.left, $0.right...$0.right] })

  /// Whether nothing reads or changes a glyph, so that text can be cut on either side of it.
  func isContextFree(_ glyph: UInt32) -> Bool { !involved.contains(Int(glyph)) && typeface.isBase(glyph) }

  /// `nil` if the face has no space that text can ever be cut at.
  private(set) lazy var space: SpaceRules? = plan.face.glyph(for: 0x20).flatMap { glyph in
    guard typeface.isBase(glyph) else { return nil }
    var rules = SpaceRules(glyph: glyph, in: plan.face, substitutions: summaries.filter { !$0.replaces.isEmpty })
    rules.add(kernPairs)
    let isWhole = forEachLookup(among: summaries.filter { $0.reads.contains(Int(glyph)) }) { rules.add($0) }
    return isWhole && (plan.isSimple || rules.isEmpty) ? rules : nil
  }

  /// Whether plain words' glyphs each depend on the next letter alone. The old table moves both glyphs of a pair.
  var hasPlainPairs: Bool { plan.isSimple && !plan.mayApplyKernTable }

  private(set) lazy var plainPairs: PlainPairs? = {
    let pairs = PlainPairs(face: plan.face)
    let direct = summaries.filter {
      ($0.kind == .substitution ? plan.substitutions : plan.positionings).contains(UInt32($0.index))
    }
    return forEachLookup(among: direct) { pairs.add($0) } ? pairs : nil
  }()

  /// - Returns: Whether all of them could be read.
  private func forEachLookup(among wanted: [LookupSummary], _ visit: (Lookup) -> Void) -> Bool {
    LayoutTable.Kind.allCases.allSatisfy { kind in
      typeface.withLayoutTable(kind) { table in
        for summary in wanted where summary.kind == kind { visit(table.lookup(at: summary.index)) }
        return !table.view.budget.isExhausted
      }
    }
  }
}
