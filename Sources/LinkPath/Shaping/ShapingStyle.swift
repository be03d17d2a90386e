internal import CHarfBuzz

/// The part of a style that changes glyphs or their advances. Links and colours are not in it, so they split no run.
struct ShapingStyle: Equatable, Sendable {
  let chain: ChainID
  let primaryFace: FaceID
  let size: Double
  let spacing: Double
  let wordSpacing: Double
  /// How far from the line's baseline it sits, toward the line before.
  let rise: Double
  let language: ShapingLanguage?
  let customFeatures: [String: Int]?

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
