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
  /// Control characters are dropped, and `CDATA` is a comment even in MathML. Besides the usual blocks and styles,
  /// these are read:
  ///
  /// - `<br>`, `<wbr>`, `<bdi>`, `<bdo>`, `<base>`, `dir` and `lang`
  /// - `<q>`, with the quotation marks of its `lang`
  /// - a list's `type`, `start` and `reversed`, and an item's `type` and `value`
  /// - a cell's `colspan`, `rowspan`, `align` and `text-align`
  /// - the spoilers of Telegram and Matrix. One lasts to its end tag, even where a browser would end it with its
  ///   paragraph
  /// - `<details>`. Unless it is `open`, all of it but its `<summary>` is a spoiler
  /// - `id`, and an `<a>`'s `name`, as places for a document's own links
  ///
  /// What a browser would not show is left out: scripts, styles, the title, comments, templates, form fields,
  /// `noscript`, `svg`, the fallback inside media, and a closed `dialog`. So is an element with `hidden`, or with
  /// `display: none` or `visibility: hidden` in its `style`. No other CSS is read.
  ///
  /// As in a browser, `<script/>` opens a script and does not close it. A script that is never closed hides all that
  /// follows, and you get an `unread-content` warning.
  ///
  /// - Throws: `limitExceeded` past 16 MiB, 500,000 elements, 100,000 cells or elements nested 256 deep, and for input
  ///   built to make the parser blow up.
  public init(html: String, options: HTMLOptions = HTMLOptions()) throws(LinkPathError) {
    let reader = ElementReader(.html, options: options)
    try HTMLWalker.read(html, into: reader)
    self = try reader.finish()
  }
}
