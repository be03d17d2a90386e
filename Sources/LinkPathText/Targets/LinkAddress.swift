/// A link's real target, made safe to show and cut around its host.
package struct LinkAddress: Hashable, Sendable {
  /// No card has room for more.
  private static let mostScalars: Int = 400

  package let beforeHost: String
  /// In ASCII, so that no look-alike letter can pass for another. It is empty if the target names none.
  package let host: String
  package let afterHost: String
  package let isDeceptive: Bool

  /// What a card says of a deceptive link.
  package static let warning: String = "This link does not lead where its text says."

  package init?(of link: TextLink) {
    guard let url = link.url, !url.isEmpty else { return nil }
    let parts = URLParts(url)
    let whole = parts.string.unicodeScalars
    let range = parts.hostRange(in: whole) ?? whole.endIndex..<whole.endIndex
    let written = String(whole[range])
    beforeHost = Self.shown(whole[..<range.lowerBound], limit: written.isEmpty ? Self.mostScalars : 60)
    host = UnicodeData.asciiHost(written) ?? Self.shown(whole[range], limit: Self.mostScalars)
    afterHost = Self.shown(whole[range.upperBound...], limit: Self.mostScalars)
    isDeceptive = link.isDeceptive
  }

  /// With all that is invisible, or steers the direction, spelled out.
  private static func shown(_ scalars: Substring.UnicodeScalarView, limit: Int) -> String {
    let kept = scalars.prefix(limit)
    let spelled = kept.map { scalar in
      let isShown = Traits.of(scalar.value).isDisjoint(with: [.ignorable, .control, .space, .bidirectional])
      return isShown ? String(scalar) : String(scalar).percentEncoded { _ in false }
    }
    return spelled.joined() + (kept.endIndex < scalars.endIndex ? "…" : "")
  }
}
