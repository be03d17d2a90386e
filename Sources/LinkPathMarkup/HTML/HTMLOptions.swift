/// How HTML is read.
public struct HTMLOptions: Sendable {
  /// Boxes for images, by their `src` as it is written. Any other image stands as its alt text.
  public var imageSizes: [String: AttachmentBox]
  /// Asked about the images that are not among those.
  package var otherImages: (@Sendable (String) -> AttachmentBox?)?

  /// Creates options.
  public init(imageSizes: [String: AttachmentBox] = [:]) { self.imageSizes = imageSizes }

  func imageBox(for url: String) -> AttachmentBox? {
    guard var box = imageSizes[url] ?? otherImages?(url) else { return nil }
    box.url = box.url ?? url
    box.shrinksToFit = true
    return box
  }
}

extension AttributedText {
  /// Reads HTML, whole or a fragment, as a browser parses it. Nothing is fetched.
  ///
  /// White space collapses, blocks and tables keep their structure, and scripts, styles and hidden elements are left out.
  ///
  /// - Throws: `limitExceeded` past 16 MiB, 500,000 elements, 100,000 cells or elements nested 256 deep, and for input
  ///   built to make the parser blow up.
  public init(html: String, options: HTMLOptions = HTMLOptions()) throws(LinkPathError) {
    let reader = ElementReader(.html, options: options)
    try HTMLWalker.read(html, into: reader)
    self = try reader.finish()
  }
}
