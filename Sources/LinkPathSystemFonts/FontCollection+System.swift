@_exported import LinkPath
import LinkPathPlatform

extension FontCollection {
  /// The installed fonts, found through Fontconfig, usually as `.bundled.fallingBack(to: .system)`.
  ///
  /// They answer to generic names, to family names that no other font has and to Fontconfig's aliases for those, and
  /// are the last fallback for any character. Fontconfig is not started until one of those is needed. Results then
  /// depend on what the machine has installed.
  public static let system: FontCollection = FontCollection(provider: SystemFonts())
}

private struct SystemFonts: FontProvider {
  private let catalog: Locked<Catalog?> = Locked(nil)

  func faces(inFamily name: String) -> [FontFace] {
    withCatalog { catalog in
      let named = catalog.faces { $0.families.contains(name) }
      guard named.isEmpty, let substitute = FontPattern.substitute(forFamily: name) else { return named }
      return catalog.faces { $0.families.first == substitute }
    }
  }

  func faces(covering scalar: Unicode.Scalar, language: String?) -> [FontFace] {
    withCatalog { catalog in
      let covering = catalog.entries(inOrderFor: language).lazy.filter { $0.covers(scalar) }
      // Fontconfig knows which languages a font covers, but not whose forms of Han characters it has.
      let region = Traits.of(scalar.value).contains(.ideographic) ? language.flatMap(HanRegion.init(language:)) : nil
      let regional = region.flatMap { region in covering.first { $0.region == region } }
      guard let family = (regional ?? covering.first)?.families.first else { return [] }
      return catalog.faces { $0.families.first == family && $0.covers(scalar) }
    }
  }

  private func withCatalog<Result>(_ body: (Catalog) -> Result) -> Result {
    catalog.withLock { known in
      let catalog = known ?? Catalog()
      known = catalog
      return body(catalog)
    }
  }
}
