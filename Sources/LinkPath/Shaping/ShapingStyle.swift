internal import CHarfBuzz

/// The part of a style that changes glyphs or their advances. Links and colours are not in it, so they split no run.
struct ShapingStyle {
  let chain: Int32
  let primaryFace: Int32
  let size: Double
  let spacing: Double
  let language: hb_language_t?
  let customFeatures: [String: Int]?

  func shapesLike(_ other: ShapingStyle) -> Bool {
    chain == other.chain && size == other.size && spacing == other.spacing && language == other.language
      && customFeatures == other.customFeatures
  }

  /// - Parameter isCursive: Cursive text takes no letter spacing, and so keeps its ligatures.
  func features(isCursive: Bool) -> [hb_feature_t] {
    let dropsLigatures = spacing != 0 && !isCursive
    guard dropsLigatures || customFeatures != nil else { return [] }
    let implied = dropsLigatures ? ["liga": 0, "clig": 0, "dlig": 0, "hlig": 0] : [:]
    return implied.merging(customFeatures ?? [:]) { $1 }.sorted { $0.key < $1.key }.map {
      hb_feature_t(tag: openTypeTag($0), value: UInt32(clamping: $1), start: 0, end: .max)
    }
  }
}

/// HarfBuzz keeps every language that it is told of for good, so only so many are passed on.
struct ShapingLanguages {
  private static let known: Locked<[String: hb_language_t]> = Locked([:])

  /// This workspace's copy of what it has asked for, which needs no lock.
  private var own: [String: hb_language_t] = [:]

  mutating func language(for tag: String) -> hb_language_t? {
    if let language = own[tag] { return language }
    own[tag] = Self.known.withLock { known in
      if let language = known[tag] { return language }
      if known.count < 1024 { known[tag] = hb_language_from_string(tag, -1) }
      return known[tag]
    }
    return own[tag]
  }
}
