/// A link's real target, made safe to show and cut around its host.
package struct LinkAddress: Hashable, Sendable {
  /// No card has room for more.
  private static let mostScalars: Int = 400
  /// Spelled out, each may take twelve letters, and a label shows only its first thousand.
  private static let mostHostScalars: Int = 70

  package let beforeHost: String
  /// In ASCII, so that no look-alike letter can pass for another. It is empty if the target names none.
  package let host: String
  package let afterHost: String
  /// The host as a heading: in its own letters if the link is honest, and after its scheme if that starts another app.
  package let site: String
  package let isDeceptive: Bool

  /// What a card says of a deceptive link.
  package static let warning: String = "This link does not lead where its text says."

  package var whole: String { beforeHost + host + afterHost }

  package init?(of link: TextLink) {
    guard let url = link.url, !url.isEmpty else { return nil }
    let parts = URLParts(url)
    let whole = parts.string.unicodeScalars
    let range = parts.hostRange(in: whole) ?? whole.endIndex..<whole.endIndex
    let written = String(whole[range])
    let ascii = UnicodeData.asciiHost(written.percentDecoded)
    beforeHost = Self.shown(whole[..<range.lowerBound], limit: written.isEmpty ? Self.mostScalars : 60)
    // The end of a host tells whose it is, so one that is padded past all reason loses its start.
    let ending = whole[range].suffix(Self.mostHostScalars)
    host =
      ascii ?? (ending.startIndex > range.lowerBound ? "…" : "")
      + Self.shown(ending, limit: Self.mostHostScalars).percentEncoded { $0 < 0x80 }
    afterHost = Self.shown(whole[range.upperBound...], limit: Self.mostScalars)
    isDeceptive = link.isDeceptive

    let name = isDeceptive ? host : ascii.map(UnicodeData.unicodeHost) ?? host
    let namesItsApp = !host.isEmpty && TargetSafety(of: url) != .harmless
    site = namesItsApp ? Self.shown(parts.scheme.unicodeScalars, limit: 60) + "//" + name : name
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
