/// The words that are drawn or spoken for a post's embeds, for translating.
public struct PostWords: Hashable, Sendable {
  /// On the cover of sensitive media.
  public var sensitive: String = "Sensitive content"
  /// In place of a quote that the service withholds.
  public var withheld: String = "The quoted post is not available"
  /// For an image that has no description.
  public var image: String = "Image"
  /// For a video that has none.
  public var video: String = "Video"
  /// For audio that has none.
  public var audio: String = "Audio"
  /// For any other file that has none.
  public var file: String = "File"

  /// Creates the English words.
  public init() {}

  func description(of media: PostMedia) -> String {
    media.description ?? [.image: image, .video: video, .audio: audio][media.kind] ?? file
  }
}
