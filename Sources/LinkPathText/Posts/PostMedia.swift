/// A photo, a video or another file that comes with a post. LinkPath never fetches it.
public struct PostMedia: Hashable, Sendable {
  /// What sort of file it is.
  @nonexhaustive
  public enum Kind: String, Hashable, Sendable, CaseIterable {
    /// A photo or a sticker.
    case image
    /// A video or a looping animation.
    case video
    /// Music or a voice message.
    case audio
    /// Anything else.
    case file
  }

  /// What sort of file it is.
  public var kind: Kind
  /// Its address, if the service gives one.
  public var url: String?
  /// The service's name for a file that has no address, such as Telegram's `file_id`.
  public var id: String?
  /// The address or the id of a picture that stands for it, such as a video's still.
  public var still: String?
  /// What it shows, in words; or a file's name.
  public var description: String?
  /// Its width in pixels. Bluesky gives only two numbers in its proportions.
  public var width: Int?
  /// Its height, likewise.
  public var height: Int?
  /// The place to keep in sight when it is cropped, from 0 at the left to 1 at the right.
  public var focusX: Double
  /// The same, from 0 at the top to 1 at the bottom.
  public var focusY: Double
  /// Whether it is covered until the reader asks for it.
  public var isSensitive: Bool
  /// Whether it is drawn small and uncropped, with nothing behind it.
  package var isSticker: Bool = false

  /// Creates media.
  public init(
    _ kind: Kind, url: String? = nil, id: String? = nil, still: String? = nil, description: String? = nil,
    width: Int? = nil, height: Int? = nil, focusX: Double = 0.5, focusY: Double = 0.5, isSensitive: Bool = false
  ) {
    self.kind = kind
    self.url = url
    self.id = id
    self.still = still
    self.description = description
    self.width = width
    self.height = height
    self.focusX = focusX
    self.focusY = focusY
    self.isSensitive = isSensitive
  }

  /// The name of its picture among the `images` of a picture or a message.
  public var imageName: String? { still ?? (kind == .image ? url ?? id : nil) }
}
