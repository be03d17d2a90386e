/// What is known of the page behind a link. Wherever a card is drawn, it shows the link's real host too.
public struct LinkCard: Hashable, Sendable {
  /// The page's title.
  public var title: String?
  /// A sentence or two about it.
  public var description: String?
  /// A picture, which is cropped to fit.
  public var image: DisplayImage?
  /// The link that a post's card is for.
  public var url: String?
  /// With no `image`, the name of its picture among the `images` of a picture or a message.
  public var imageName: String?
  /// Whether its picture is left out until the reader asks for it.
  public var isSensitive: Bool

  /// Creates a card.
  public init(
    title: String? = nil, description: String? = nil, image: DisplayImage? = nil, url: String? = nil,
    imageName: String? = nil, isSensitive: Bool = false
  ) {
    self.title = title
    self.description = description
    self.image = image
    self.url = url
    self.imageName = imageName
    self.isSensitive = isSensitive
  }

  /// Whether it tells more than its link does.
  package var hasContent: Bool { title != nil || description != nil || image != nil }

  /// It as it is drawn: with its picture, if that is among `images` and may show.
  package func shown(with images: [String: DisplayImage], revealed: Bool) -> LinkCard {
    var card = self
    card.image = isSensitive && !revealed ? nil : image ?? imageName.flatMap { images[$0] }
    return card
  }

  /// Its URL as a link, which stands for itself.
  package var link: TextLink? { url.flatMap { $0.isEmpty ? nil : TextLink(standingFor: $0) } }
}
