/// How Markdown is read.
public struct MarkdownOptions: Sendable {
  /// What a single line end inside a paragraph becomes.
  @nonexhaustive
  public enum SoftBreaks: String, Hashable, Sendable, CaseIterable {
    /// A space, as on a web page.
    case space
    /// A line end, as in chat.
    case line
  }

  /// What a single line end inside a paragraph becomes.
  public var softBreaks: SoftBreaks
  /// Whether the Markdown is still arriving. Open emphasis and code are then closed, a table has its grid from its
  /// first cell, and a link that may be unfinished is plain text.
  ///
  /// It holds back what may be unfinished markup, but never shows a character that was not written. A table has its
  /// grid early only if its rows start with `|`.
  public var isPartial: Bool
  /// Boxes for images, by their URL as it is written. Any other image stands as its alt text.
  public var imageSizes: [String: AttachmentBox] {
    get { html.imageSizes }
    set { html.imageSizes = newValue }
  }
  /// How the HTML in it is read.
  package var html: HTMLOptions

  /// Creates options.
  public init(softBreaks: SoftBreaks = .space, isPartial: Bool = false, imageSizes: [String: AttachmentBox] = [:]) {
    self.softBreaks = softBreaks
    self.isPartial = isPartial
    html = HTMLOptions(imageSizes: imageSizes)
  }
}

extension AttributedText {
  /// Reads GitHub Flavored Markdown as people write it; the manual lists where that departs from the specification.
  ///
  /// Blocks keep their structure, a tab parts a table's cells, and an image with no size stands as its alt text.
  /// Bare links of `kinds` are detected outside code and explicit links.
  ///
  /// A bare URL ends at a tag, code, a link, or the end of emphasis that it lies in. A tag that is no HTML element is
  /// text, unless it is hidden or a spoiler. So is one that nothing outside code ends, if it has a capital, or would do
  /// nothing or only hide the sentence, as in `cp <source> <dir>`.
  ///
  /// Markdown that holds HTML is parsed with it as one page, so each can nest in the other. A script, a hidden element,
  /// a spoiler or `<details>` may span paragraphs. With no end tag, an element lasts for:
  ///
  /// - `<details>`: all that follows
  /// - any other inside a paragraph: the rest of that paragraph. With `isPartial`, a spoiler or one with `hidden` lasts
  ///   for all that follows
  /// - `<script>` or `<style>` at the start of a line: all that follows
  /// - one that never shows its content, such as `<video>`, in a block of HTML: the rest of that block, up to a blank
  ///   line
  /// - any other in a block of HTML: all that follows
  ///
  /// You get an `unread-content` warning for a script that is never closed, and for anything that hides all that
  /// follows.
  ///
  /// - Throws: `limitExceeded` past 16 MiB, for nesting 256 deep, past 100,000 cells, and for input built to make the
  ///   parser blow up.
  public init(
    markdown: String, options: MarkdownOptions = MarkdownOptions(), detecting kinds: Set<LinkKind> = [.url, .email]
  ) throws(LinkPathError) {
    guard markdown.utf8.count <= Limits.documentBytes else { throw Limits.documentTooLarge }
    var source = MarkdownHints.withoutMarks(markdown)
    if options.isPartial { source = PartialMarkdown.completing(source) }
    try MarkdownCost.check(source)
    let root = try MarkdownParser.parse(MarkdownHints.adding(to: source, isPartial: options.isPartial))
    defer { root.free() }
    try Footnotes.readContinuations(in: root)
    let reader = ElementReader(.markdown, options: options.html)
    try MarkdownWalker.read(root, options: options, into: reader)
    var text = try reader.finish()
    if options.isPartial, markdown.utf8.last?.isHTMLSpace == false { text.barLastWordFromDetection() }
    self = text.detectingLinks(kinds)
  }

  /// An address that is still arriving would lead somewhere else.
  private mutating func barLastWordFromDetection() {
    func isSpace(_ grapheme: Int) -> Bool { !graphemes.entries[grapheme].traits.isDisjoint(with: [.space, .endsLine]) }
    var end = graphemes.count
    while end > 0, isSpace(end - 1) { end -= 1 }
    var start = end
    while start > 0, !isSpace(start - 1) { start -= 1 }
    detectionBarriers.append(start..<end)
  }
}
