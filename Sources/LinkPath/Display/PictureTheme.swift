/// The colours of a picture or a view. Start from `light` or `dark` and change what you like.
public struct PictureTheme: Hashable, Sendable {
  /// The page. It may be clear, for a view that lies over something else; cards and menus stay solid.
  public var background: RGBAColor
  /// Text that sets no colour of its own.
  public var text: RGBAColor
  /// Links that set no colour of their own. The selection and the focus ring are shades of it.
  public var link: RGBAColor
  /// Second lines, shortcuts, the truncation token, covers and the boxes of attachments.
  public var muted: RGBAColor
  /// Destructive items, and the warning on a deceptive link's card in a view.
  public var warning: RGBAColor
  /// A lifted link and its card.
  public var card: RGBAColor
  /// A menu. If it is not opaque, the blurred page shows through it, and each title is light or dark to suit.
  public var panel: RGBAColor
  /// What dims the blurred page behind a card or a lifted message.
  public var veil: RGBAColor
  /// Behind ranges that are marked, such as the matches of a search.
  public var match: RGBAColor
  private let highlightOpacity: Double
  private var ownHighlight: RGBAColor?

  /// The bubble behind a highlighted link. Until it is set, it is a shade of `link`.
  public var highlight: RGBAColor {
    get { ownHighlight ?? link.faded(to: highlightOpacity) }
    set { ownHighlight = newValue }
  }

  /// Dark text on white.
  public static let light: PictureTheme = PictureTheme(
    background: RGBAColor(hex: 0xFFFFFF), text: RGBAColor(hex: 0x1C1E21), link: RGBAColor(hex: 0x0B62D6),
    muted: RGBAColor(hex: 0x6E7580), warning: RGBAColor(hex: 0xD92D20), card: RGBAColor(hex: 0xFFFFFF),
    panel: RGBAColor(hex: 0xFBFBFD, alpha: 217), veil: RGBAColor(hex: 0x141A2A, alpha: 46),
    match: RGBAColor(hex: 0xFFD43B, alpha: 150), highlightOpacity: 36 / 255)

  /// Light text on near black.
  public static let dark: PictureTheme = PictureTheme(
    background: RGBAColor(hex: 0x15171A), text: RGBAColor(hex: 0xE9EBEE), link: RGBAColor(hex: 0x74B4FF),
    muted: RGBAColor(hex: 0xA9B0BB), warning: RGBAColor(hex: 0xFF7A70), card: RGBAColor(hex: 0x2B2F36),
    panel: RGBAColor(hex: 0x30353D, alpha: 217), veil: RGBAColor(hex: 0x000000, alpha: 120),
    match: RGBAColor(hex: 0x704A00, alpha: 235), highlightOpacity: 50 / 255)

  /// The background may be clear, and then says nothing.
  package var isDark: Bool { text.luma > 0.5 }
  package var textColors: TextColors { TextColors(text: text, link: link, muted: muted) }
}
