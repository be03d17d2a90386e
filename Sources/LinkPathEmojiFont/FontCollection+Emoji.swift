internal import CEmojiFont
@_exported import LinkPath

extension FontCollection {
  /// The bundled font for emoji, Noto Color Emoji.
  public static let emoji: FontCollection = FontCollection(families: [makeEmojiFamily()])

  package static func makeEmojiFamily() -> FontFamily {
    FontFamily(name: "Noto Color Emoji", isForEmoji: true, members: [FamilyMember { bundled_noto_color_emoji(&$0) }])
  }
}
