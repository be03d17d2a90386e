/// The fonts to lay text out in, as families in fallback order.
///
/// The first family that is not an emoji font sets the text. Each grapheme that it lacks goes to the next family
/// that has it, and emoji go to an emoji font first. Providers are asked last.
public struct FontCollection: Sendable {
  package private(set) var families: [FontFamily]
  private(set) var providers: [any FontProvider] = []

  /// Groups `faces` into families, which fall back in the order in which they first appear.
  public init(faces: [FontFace]) { families = FontFamily.grouping(faces) }

  /// Loads font files, whose families fall back in the order given.
  ///
  /// - Throws: `invalidFont`, naming the file that cannot be read.
  public init(paths: [String]) throws(LinkPathError) {
    var faces: [FontFace] = []
    for path in paths { faces += try FontFace.faces(atPath: path) }
    self.init(faces: faces)
  }

  /// Fonts that a provider supplies as they are needed.
  public init(provider: some FontProvider) {
    families = []
    providers = [provider]
  }

  /// Fonts that are loaded once, and only if some text needs a character or a family that no other font has.
  public init(loadingWhenNeeded load: @escaping @Sendable () -> [FontFace]) { self.init(provider: LazyFonts(load)) }

  package init(families: [FontFamily]) { self.families = families }

  /// These fonts with the families of `other` behind them.
  public func fallingBack(to other: FontCollection) -> FontCollection {
    var result = self
    result.families += other.families
    result.providers += other.providers
    return result
  }

  /// The families of the first provider that has an answer.
  func providedFamilies(asking ask: (any FontProvider) -> [FontFace]) -> [FontFamily] {
    for provider in providers {
      let faces = ask(provider)
      if !faces.isEmpty { return FontFamily.grouping(faces) }
    }
    return []
  }
}
