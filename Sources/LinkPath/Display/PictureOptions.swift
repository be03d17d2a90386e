/// What a picture shows, and how large.
public struct PictureOptions: Hashable, Sendable {
  /// What is drawn.
  @nonexhaustive
  public enum View: String, Hashable, Sendable, CaseIterable {
    /// The text alone.
    case text
    /// The text with the bubble behind the picked link, or behind every link.
    case highlight
    /// The text with its lines, rects, mask, bubble, center and anchor drawn on it, and a legend.
    case debug
    /// The picked link, or else the first that shows, lifted on its bubble with nothing around it.
    case preview
    /// The text under its `byline`, with its `embeds`. With a `canvasSize` it is laid out anew, at the largest size that fits.
    case card
  }

  /// What is drawn.
  public var view: View
  /// The picked link's position in `TextLayout.links`, if one is picked.
  public var linkIndex: Int?
  /// The colours.
  public var theme: PictureTheme
  /// Pixels for each point. `nil` is 1, or with a `canvasSize`, whatever fills it.
  public var scale: Double?
  /// The colour behind everything. `nil` is the theme's, or for a preview, none.
  public var background: RGBAColor?
  /// A fixed size in pixels. The drawing is centred in it, and made smaller if it would not fit.
  public var canvasSize: Size?
  /// The least room around the drawing, in points.
  public var margin: Double
  /// The shape of the bubbles.
  public var bubbleStyle: BubbleStyle
  /// Whether spoilers show, and sensitive media, and a post that is under a content warning.
  public var revealsSpoilers: Bool
  /// Whether links are underlined, unless their own style says otherwise.
  public var underlinesLinks: Bool
  /// Ranges of the text to mark, such as the matches of a search.
  public var ranges: [Range<String.Index>]
  /// The images, by the names that `imageNames(for:)` lists. Any other is drawn as a placeholder.
  public var images: [String: DisplayImage]
  /// The author and the date, for a card.
  public var byline: Byline
  /// The name of the site that makes a card. It stands across from the author.
  public var siteName: String?
  /// The name of that site's logo among the `images`.
  public var siteLogo: String?
  /// A card's own words.
  public var words: PostWords
  /// The title of an HTML page or a PDF. `nil` is the first heading, or else the first words.
  public var title: String?
  /// The size of a PDF's pages, between which a long text is broken. Other formats show only the first.
  public var pageSize: Size?

  /// Creates options.
  public init(
    view: View = .highlight, linkIndex: Int? = nil, theme: PictureTheme = .light, scale: Double? = nil,
    background: RGBAColor? = nil, canvasSize: Size? = nil, margin: Double = 12,
    bubbleStyle: BubbleStyle = BubbleStyle(), revealsSpoilers: Bool = false, underlinesLinks: Bool = false,
    ranges: [Range<String.Index>] = [], images: [String: DisplayImage] = [:], byline: Byline = Byline(),
    siteName: String? = nil, siteLogo: String? = nil, words: PostWords = PostWords(), title: String? = nil,
    pageSize: Size? = nil
  ) {
    self.view = view
    self.linkIndex = linkIndex
    self.theme = theme
    self.scale = scale
    self.background = background
    self.canvasSize = canvasSize
    self.margin = margin
    self.bubbleStyle = bubbleStyle
    self.revealsSpoilers = revealsSpoilers
    self.underlinesLinks = underlinesLinks
    self.ranges = ranges
    self.images = images
    self.byline = byline
    self.siteName = siteName
    self.siteLogo = siteLogo
    self.words = words
    self.title = title
    self.pageSize = pageSize
  }

  /// The images that a picture of a text needs, each once: URLs to fetch, or for a file that has none, the service's id.
  /// What stays covered needs none.
  public func imageNames(for text: AttributedText) -> [String] {
    var shown = text
    guard view == .card else {
      shown.embeds = Embeds()
      return shown.imageNames(revealed: revealsSpoilers)
    }
    return (byline.imageNames + [siteLogo].compactMap(\.self) + shown.imageNames(revealed: revealsSpoilers))
      .withoutRepeats
  }

  /// A card's can be read on its background, unless that is so clear that there is no telling what it lies on.
  package var textColors: TextColors {
    let ground = background ?? theme.background
    guard view == .card, ground.alpha > 127 else { return theme.textColors }
    return theme.textColors.readable(on: ground.over(theme.isDark ? .black : .white))
  }
}

/// The kinds of file that a picture can be written as.
package enum PictureFormat: String, CaseIterable, Sendable { case svg, png, pdf, html }
