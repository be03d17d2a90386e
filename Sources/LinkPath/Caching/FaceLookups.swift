internal import CHarfBuzz
import LinkPathPlatform

/// What is known of one face's lookups. Each is read when a plan first has it, and threads share the results.
final class FaceLookups: Sendable {
  private struct Key: Hashable {
    let kind: LayoutTable.Kind
    let index: Int
  }

  /// HarfBuzz plans these for all text, but applies them only around a fraction slash.
  static let fractionFeatures: [String] = ["frac", "numr", "dnom"]

  private unowned let typeface: Typeface
  private let summaries: Locked<[Key: LookupSummary]> = Locked([:])
  private let rules: Locked<[Key: LookupRules?]> = Locked([:])
  private let fractionLookups: Locked<[LayoutTable.Kind: Set<UInt32>]> = Locked([:])

  /// Whether it has Apple's tables, or alternates that depend on how many were picked before in the run.
  let isUnpredictable: Bool

  init(_ typeface: Typeface) {
    self.typeface = typeface
    isUnpredictable =
      ["kerx", "mort", "morx", "trak"].contains(where: typeface.hasTable)
      || typeface.featureTags(in: .substitution).contains(openTypeTag("rand"))
  }

  /// Those of some lookups and of all that they call.
  func summaries(of indices: [UInt32], in kind: LayoutTable.Kind) -> [LookupSummary] {
    var waiting = indices.map(Int.init)
    var seen = Set(waiting)
    var found: [LookupSummary] = []
    let count = Int(hb_ot_layout_table_get_lookup_count(typeface.shaperFace, kind.tag))
    typeface.withLayoutTable(kind) { table in
      summaries.withLock { known in
        while let index = waiting.popLast() {
          let key = Key(kind: kind, index: index)
          let summary = known[key] ?? LookupSummary(index, of: table, in: typeface.shaperFace)
          known[key] = summary
          found.append(summary)
          waiting += summary.calls.filter { $0 < count && seen.insert($0).inserted }
        }
      }
    }
    return found
  }

  /// Gives `nil` if any of the lookups is too damaged to read.
  func rules(of lookups: [LookupSummary], space: UInt32?) -> [LookupRules]? {
    let found = rules.withLock { known in
      lookups.compactMap { summary in
        let key = Key(kind: summary.kind, index: summary.index)
        if let own = known[key] { return own }
        let own = typeface.withLayoutTable(key.kind) { table -> LookupRules? in
          let read = LookupRules(table.lookup(at: key.index), in: typeface, space: space.map(Int.init))
          return table.view.isExhausted ? nil : read
        }
        known[key] = .some(own)
        return own
      }
    }
    return found.count == lookups.count ? found : nil
  }

  /// The lookups that only the features for fractions name.
  func lookupsOnlyForFractions(in kind: LayoutTable.Kind) -> Set<UInt32> {
    fractionLookups.withLock { known in
      let found = known[kind] ?? findLookupsOnlyForFractions(in: kind)
      known[kind] = found
      return found
    }
  }

  private func findLookupsOnlyForFractions(in kind: LayoutTable.Kind) -> Set<UInt32> {
    let wanted = Self.fractionFeatures.map(openTypeTag)
    let tags = typeface.featureTags(in: kind)
    // At some axis values, another feature may take over their lookups.
    guard tags.contains(where: wanted.contains), !typeface.withLayoutTable(kind, \.hasFeatureVariations) else {
      return []
    }
    let required = requiredFeatures(in: kind)
    var theirs: Set<UInt32> = []
    var others: Set<UInt32> = []
    // `aalt` lists every alternate, and is never on unless it is asked for.
    for (index, tag) in tags.enumerated() where tag != openTypeTag("aalt") || required.contains(UInt32(index)) {
      let lookups = harfBuzzList {
        hb_ot_layout_feature_get_lookups(typeface.shaperFace, kind.tag, UInt32(index), 0, $0, $1)
      }
      if wanted.contains(tag), !required.contains(UInt32(index)) {
        theirs.formUnion(lookups)
      } else {
        others.formUnion(lookups)
      }
    }
    return theirs.subtracting(others)
  }

  /// The language system that HarfBuzz would take for a text.
  func languageSystem(in kind: LayoutTable.Kind, for properties: hb_segment_properties_t) -> LanguageSystem {
    LanguageSystem(in: kind, of: typeface.shaperFace, for: properties)
  }

  /// Whether a text's language has rules of its own in either table.
  func knowsLanguage(of properties: hb_segment_properties_t) -> Bool {
    LayoutTable.Kind.allCases.contains { languageSystem(in: $0, for: properties).isOfOwnLanguage }
  }

  /// The positions of the features that some language system always applies, whatever their tags.
  private func requiredFeatures(in kind: LayoutTable.Kind) -> Set<UInt32> {
    let face = typeface.shaperFace
    var required: Set<UInt32> = []
    for script in 0..<hb_ot_layout_table_get_script_tags(face, kind.tag, 0, nil, nil) {
      let languages = 0..<hb_ot_layout_script_get_language_tags(face, kind.tag, script, 0, nil, nil)
      for language in Array(languages) + [HB_OT_LAYOUT_DEFAULT_LANGUAGE_INDEX] {
        var feature: UInt32 = 0
        if hb_ot_layout_language_get_required_feature_index(face, kind.tag, script, language, &feature) != 0 {
          required.insert(feature)
        }
      }
    }
    return required
  }
}

extension Typeface {
  fileprivate func featureTags(in kind: LayoutTable.Kind) -> [UInt32] {
    harfBuzzList { hb_ot_layout_table_get_feature_tags(shaperFace, kind.tag, 0, $0, $1) }
  }
}
