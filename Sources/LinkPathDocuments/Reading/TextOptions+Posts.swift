public import LinkPathMarkup

extension TextOptions {
  /// The options with which a post looks as its service shows it: in its language, and with each link isolated.
  public init(for post: SocialPost, fontSize: Double = 16, lineHeight: LineHeight = .natural) {
    self.init(fontSize: fontSize, lineHeight: lineHeight, language: post.language)
    isolatesLinks = true
  }
}
