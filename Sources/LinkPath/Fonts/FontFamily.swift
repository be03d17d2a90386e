/// The widths, weights and slants that share a name.
package struct FontFamily: Sendable {
  /// In lower case.
  let name: String
  let isMonospace: Bool
  /// Whether it is a colour font with no letters. It sets no text, and emoji go to it first.
  let isForEmoji: Bool
  /// Set for a name such as Noto Sans CJK JP, which is one of several that differ only in their last word.
  let regional: (group: String, region: HanRegion)?
  private(set) var members: [FamilyMember]

  package init(name: String, isMonospace: Bool = false, isForEmoji: Bool = false, members: [FamilyMember]) {
    self.name = name.lowercased()
    self.isMonospace = isMonospace
    self.isForEmoji = isForEmoji
    self.members = members
    regional = HanRegion.splitting(familyName: self.name)
  }

  /// The families of `faces`, in order of first appearance.
  static func grouping(_ faces: [FontFace]) -> [FontFamily] {
    var families: [FontFamily] = []
    for face in faces {
      if let known = families.firstIndex(where: { $0.name == face.family.lowercased() }) {
        families[known].members.append(FamilyMember(face))
      } else {
        families.append(
          FontFamily(
            name: face.family, isMonospace: face.isMonospace, isForEmoji: face.typeface.isForEmoji,
            members: [FamilyMember(face)]))
      }
    }
    return families
  }

  var hasOpticalSizes: Bool { members.contains(where: \.hasOpticalSizes) }

  func face(for request: FontRequest) -> FontFace? {
    members.min { $0.mismatch(request) < $1.mismatch(request) }?.open()?.instance(for: request)
  }
}

extension [FontFamily] {
  /// The same families, with each group of regional ones led by that of `region`.
  func preferring(_ region: HanRegion?) -> [FontFamily] {
    var ordered = self
    for (index, family) in enumerated() {
      guard let own = family.regional, own.region == region,
        let leader = ordered.firstIndex(where: { $0.regional?.group == own.group && $0.regional?.region != region }),
        leader < index
      else { continue }
      ordered.insert(ordered.remove(at: index), at: leader)
    }
    return ordered
  }
}
