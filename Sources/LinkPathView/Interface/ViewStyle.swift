/// The colours of a view. Start from `light` or `dark` and change what you like.
public struct ViewTheme: Hashable, Sendable {
  /// The page.
  public var background: RGBAColor
  /// Text that sets no colour of its own.
  public var text: RGBAColor
  /// Links that set no colour of their own. Highlights, the selection and the focus ring are shades of it.
  public var link: RGBAColor
  /// Second lines, shortcuts, the truncation token and covers.
  public var muted: RGBAColor
  /// Destructive items, and the warning on a deceptive link's card.
  public var warning: RGBAColor
  /// A lifted link and its card.
  public var card: RGBAColor
  /// A menu. If it is not opaque, the backgrounds of the texts show through it, and each title is light or dark to suit.
  public var panel: RGBAColor
  /// What lies over the page while a menu is open.
  public var veil: RGBAColor

  /// Dark text on white.
  public static let light: ViewTheme = ViewTheme(
    background: RGBAColor(hex: 0xFFFFFF), text: RGBAColor(hex: 0x1C1E21), link: RGBAColor(hex: 0x0B62D6),
    muted: RGBAColor(hex: 0x6E7580), warning: RGBAColor(hex: 0xD92D20), card: RGBAColor(hex: 0xFFFFFF),
    panel: RGBAColor(hex: 0xF4F5F8, alpha: 64), veil: RGBAColor(hex: 0xCED3DB, alpha: 200))

  /// Light text on near black.
  public static let dark: ViewTheme = ViewTheme(
    background: RGBAColor(hex: 0x15171A), text: RGBAColor(hex: 0xE9EBEE), link: RGBAColor(hex: 0x74B4FF),
    muted: RGBAColor(hex: 0xA9B0BB), warning: RGBAColor(hex: 0xFF7A70), card: RGBAColor(hex: 0x2B2F36),
    panel: RGBAColor(hex: 0x6A7280, alpha: 64), veil: RGBAColor(hex: 0x000000, alpha: 170))

  var highlight: RGBAColor { link.faded(to: 0.16) }
  var textColors: TextColors { TextColors(text: text, link: link, muted: muted) }

  /// This theme, or the stock one of the other kind if this one's text could not be read on such a ground.
  func suited(toDarkGround isDark: Bool) -> ViewTheme {
    isDark == (background.luma < 0.5) ? self : isDark ? .dark : .light
  }

  func suited(to ground: RGBAColor?) -> ViewTheme {
    guard let ground, ground.alpha > 127 else { return self }
    return suited(toDarkGround: ground.luma < 0.5)
  }
}

/// The words that a view itself shows or speaks, for translating.
public struct ViewWords: Hashable, Sendable {
  /// The stock item that follows a link.
  public var open: String = "Open"
  /// The stock item that copies a link's URL.
  public var copyLink: String = "Copy Link"
  /// The stock item that copies a selection, or the text of a link that has no URL.
  public var copy: String = "Copy"
  /// What a screen reader calls a covered spoiler.
  public var spoiler: String = "Spoiler"
  /// What a screen reader calls the truncation token.
  public var showMore: String = "Show more"
  /// The warning on a deceptive link's card.
  public var deceptive: String = LinkAddress.warning

  /// Creates the English words.
  public init() {}
}

/// How a view looks.
public struct ViewStyle: Hashable, Sendable {
  /// The colours.
  public var theme: ViewTheme = .light
  /// The shape of the bubbles.
  public var bubble: BubbleStyle = BubbleStyle()
  /// The sizes of a menu's parts.
  public var metrics: MenuMetrics = MenuMetrics()
  /// The size of a menu's titles. A card's text follows it.
  public var fontSize: Double = 15
  /// The size of a link's card, or `nil` for links that only lift.
  public var cardSize: Size? = Size(width: 300, height: 170)
  /// The view's own words.
  public var words: ViewWords = ViewWords()

  /// Creates the usual style.
  public init() {
    metrics.rowHeight = 38
    metrics.maximumWidth = 320
    // The bundled fonts have no ⌘, and most desktops spell the keys out.
    metrics.modifierNames = [.control: "Ctrl+", .option: "Alt+", .shift: "Shift+", .command: "Super+"]
  }
}
