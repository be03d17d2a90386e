/// The fonts to lay text out in, as families in fallback order.
///
/// The first family that is not an emoji font sets the text. Each grapheme that it lacks goes to the next family
/// that has it, and emoji go to an emoji font first. Providers are asked last.
///
/// If no font has both a letter and its combining mark, the mark is taken from another font and centred on the letter.
///
/// Within a family, the nearest face is chosen as in CSS: first by `stretch`, which runs from 25 to 400, then by slant,
/// then by `weight`.
///
/// In a variable font, those three set the axes `wdth`, `ital` or `slnt`, and `wght`, and the font size sets `opsz`. A
/// span's `variations`, such as `["wdth": 75]`, override any axis. Line heights come from the instance that is used.
///
/// Where a family has no bold or no italic, they are imitated by thickening and leaning the outlines, which moves no
/// glyph. The face's `synthesis` says so, as do `syntheticBold` and `syntheticOblique` in JSON. The option `synthesis`
/// turns either off. Colour glyphs are never imitated.
///
/// With no installed fonts, `serif` is the families with "Serif" in their names, `monospace` the first family of fixed
/// width, and other generic names the usual fonts. Code always takes that first family of fixed width.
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
