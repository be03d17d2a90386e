@_exported import LinkPath
@_exported import LinkPathBasicFonts
@_exported import LinkPathCJKFonts
@_exported import LinkPathEmojiFont

extension FontCollection {
  /// All the fonts that are built into the program, which give the same results on every machine.
  ///
  /// They are those of `basic`, `cjk` and `emoji`. Each is opened when text first needs it.
  public static let bundled: FontCollection = separatelyBundled()

  /// The same fonts as faces of their own, for a thread that should share no reference counts with others.
  package static func separatelyBundled() -> FontCollection {
    // The symbols come after the emoji, so that a heart with no variation selector is still red.
    FontCollection(
      families: BasicFonts.leading + makeCJKFamilies() + [BasicFonts.monospace, makeEmojiFamily()] + BasicFonts.trailing
    )
  }
}
