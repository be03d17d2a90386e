/// The words that a view itself shows or speaks, for translating.
public struct ViewWords: Hashable, Sendable {
  /// The stock item that follows a link.
  public var open: String
  /// The stock item that copies a link's URL.
  public var copyLink: String
  /// The stock item that copies a selection, a message, or the text of a link that has no URL.
  public var copy: String
  /// What a screen reader calls a covered spoiler.
  public var spoiler: String
  /// What a screen reader calls the truncation token.
  public var showMore: String
  /// The warning on a deceptive link's card.
  public var deceptive: String
  /// What stands in place of a message that cannot be laid out.
  public var cannotShow: String
  /// Those for a post's media and its quote.
  public var post: PostWords

  /// Creates the English words.
  public init(
    open: String = "Open", copyLink: String = "Copy Link", copy: String = "Copy", spoiler: String = "Spoiler",
    showMore: String = "Show more", deceptive: String? = nil, cannotShow: String = "This message cannot be shown",
    post: PostWords = PostWords()
  ) {
    self.open = open
    self.copyLink = copyLink
    self.copy = copy
    self.spoiler = spoiler
    self.showMore = showMore
    self.deceptive = deceptive ?? LinkAddress.warning
    self.cannotShow = cannotShow
    self.post = post
  }
}

/// How a view looks.
public struct ViewStyle: Hashable, Sendable {
  /// The colours.
  public var theme: PictureTheme
  /// The shape of the bubbles.
  public var bubble: BubbleStyle
  /// The sizes of a menu's parts.
  public var metrics: MenuMetrics
  /// The size of a menu's titles. A card's text follows it, and the rows grow if they must.
  public var fontSize: Double
  /// The width of a link's card and the most that its height can be, or `nil` for links that only lift.
  public var cardSize: Size?
  /// Whether a page that is taller than the view has a scroll bar.
  public var showsScrollBar: Bool
  /// The view's own words.
  public var words: ViewWords

  /// Creates the usual style.
  public init(
    theme: PictureTheme = .light, bubble: BubbleStyle = BubbleStyle(), metrics: MenuMetrics = .desktop,
    fontSize: Double = 15, cardSize: Size? = Size(width: 300, height: 240), showsScrollBar: Bool = true,
    words: ViewWords = ViewWords()
  ) {
    self.theme = theme
    self.bubble = bubble
    self.metrics = metrics
    self.fontSize = fontSize
    self.cardSize = cardSize
    self.showsScrollBar = showsScrollBar
    self.words = words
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

extension MenuMetrics {
  /// A view's usual sizes. The bundled fonts have no ⌘, and most desktops spell the keys out.
  public static let desktop: MenuMetrics = MenuMetrics(
    rowHeight: 38, maximumWidth: 320,
    modifierNames: [.control: "Ctrl+", .option: "Alt+", .shift: "Shift+", .command: "Super+"])
}
