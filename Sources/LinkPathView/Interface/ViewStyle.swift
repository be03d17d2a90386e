/// The words that a view itself shows or speaks, for translating.
public struct ViewWords: Hashable, Sendable {
  /// The stock item that follows a link.
  public var open: String = "Open"
  /// The stock item that copies a link's URL.
  public var copyLink: String = "Copy Link"
  /// The stock item that copies a selection, a message, or the text of a link that has no URL.
  public var copy: String = "Copy"
  /// What a screen reader calls a covered spoiler.
  public var spoiler: String = "Spoiler"
  /// What a screen reader calls the truncation token.
  public var showMore: String = "Show more"
  /// The warning on a deceptive link's card.
  public var deceptive: String = LinkAddress.warning
  /// What stands in place of a message that cannot be laid out.
  public var cannotShow: String = "This message cannot be shown"
  /// Those for a post's media and its quote.
  public var post: PostWords = PostWords()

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
  /// The size of a menu's titles. A card's text follows it, and the rows grow if they must.
  public var fontSize: Double = 15
  /// The width of a link's card and the most that its height can be, or `nil` for links that only lift.
  public var cardSize: Size? = Size(width: 300, height: 240)
  /// Whether a page that is taller than the view has a scroll bar.
  public var showsScrollBar: Bool = true
  /// The view's own words.
  public var words: ViewWords = ViewWords()

  /// Creates the usual style.
  public init() {
    metrics.rowHeight = 38
    metrics.maximumWidth = 320
    // The bundled fonts have no ⌘, and most desktops spell the keys out.
    metrics.modifierNames = [.control: "Ctrl+", .option: "Alt+", .shift: "Shift+", .command: "Super+"]
  }

  var card: CardPainter.Style {
    CardPainter.Style(
      fontSize: fontSize, colors: theme.textColors, warningColor: theme.warning, warning: words.deceptive)
  }

  /// The metrics, grown where the font would not fit them.
  var fittingMetrics: MenuMetrics {
    var fitting = metrics
    fitting.rowHeight = max(metrics.rowHeight, 1.9 * fontSize)
    fitting.headingHeight = max(metrics.headingHeight, 1.5 * fontSize)
    fitting.subtitleHeight = max(metrics.subtitleHeight, 0.9 * fontSize)
    fitting.iconSize = max(metrics.iconSize, 1.1 * fontSize)
    return fitting
  }
}
