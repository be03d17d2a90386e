/// The words that are drawn or spoken for a post's embeds, for translating.
public struct PostWords: Hashable, Sendable {
  /// On the cover of sensitive media.
  public var sensitive: String
  /// In place of a quote that the service withholds.
  public var withheld: String
  /// For an image that has no description.
  public var image: String
  /// For a video that has none.
  public var video: String
  /// For audio that has none.
  public var audio: String
  /// For any other file that has none.
  public var file: String

  /// Creates the English words.
  public init(
    sensitive: String = "Sensitive content", withheld: String = "The quoted post is not available",
    image: String = "Image", video: String = "Video", audio: String = "Audio", file: String = "File"
  ) {
    self.sensitive = sensitive
    self.withheld = withheld
    self.image = image
    self.video = video
    self.audio = audio
    self.file = file
  }

  func description(of media: PostMedia) -> String {
    media.description ?? [.image: image, .video: video, .audio: audio][media.kind] ?? file
  }
}
